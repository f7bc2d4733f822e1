"""Runs of the annealer: whole, a few moves at a time, or over many seeds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from gittins_engine.errors import InputError
from gittins_engine.solvers.annealing import loop
from gittins_engine.solvers.annealing.loop import Problem
from gittins_engine.solvers.annealing.schedule import Schedule
from gittins_engine.solvers.checks import MAX_SEED, check_whole
from gittins_engine.tabular import ResultTable, Tabular, fields_of

if TYPE_CHECKING:
    from gittins_engine.solvers.elimination import Progress

S = TypeVar("S")


@dataclass(frozen=True)
class Annealed(Tabular, Generic[S]):
    """The best state that a run saw."""

    state: S
    energy: float
    optimal: bool
    """Whether that energy is the problem's known optimum."""
    moves: int
    temperature: float
    """Where the cooling had got to."""

    def _tabulate(self) -> ResultTable:
        columns = fields_of([self], "energy", "optimal", "moves", "temperature", "state")
        return ResultTable("The best state of an annealing run", columns, keys=0)


class Annealing(Tabular, Generic[S]):
    """A run under way. It takes the same course however its moves are divided among calls."""

    def __init__(
        self, problem: Problem[S], schedule: Schedule | None = None, seed: int = 0
    ) -> None:
        check_whole("seed", seed, 0, MAX_SEED)
        self.schedule = schedule or problem.schedule()
        self.walker = problem.walker(int(seed))
        self.temperature = float(self.schedule.temperature)
        self.energy = self.least = self.walker.energy(kept=False)
        self.moves = self.accepted = 0
        self.rise = 0.0
        """What the last proposal would have added to the energy, or did."""
        self._optimum = -math.inf if (optimum := problem.optimum) is None else float(optimum)
        self._compiles = problem.compiles

    @property
    def state(self) -> S:
        return self.walker.state(kept=False)

    @property
    def optimal(self) -> bool:
        return bool(self.least <= self._optimum)

    @property
    def over(self) -> bool:
        return self.optimal or self.moves >= self.schedule.moves

    def advance(self, moves: int) -> None:
        """Make `moves` more moves, or as many as are left."""
        if self.over:
            return
        make_moves = loop.make_moves
        if self._compiles:
            from gittins_engine.solvers.annealing import compiled

            make_moves = compiled.make_moves
        made, accepted, self.rise, self.temperature, self.energy, self.least = make_moves(
            self.walker,
            int(min(moves, self.schedule.moves - self.moves)),
            self.temperature,
            float(self.schedule.cooling),
            self.energy,
            self.least,
            self._optimum,
        )
        self.moves += made
        self.accepted += accepted

    def moments(self, until: int | None = None) -> Iterator[int]:
        """Go on to the end, or to move `until`, giving the count of moves every moment or so."""
        last = self.schedule.moves if until is None else until
        while not self.over and self.moves < last:
            self.advance(min(2_000_000 if self._compiles else 1_000, last - self.moves))
            yield self.moves

    def best(self) -> Annealed[S]:
        kept = bool(self.energy > self.least)
        state, energy = self.walker.state(kept), self.walker.energy(kept)
        return Annealed(state, energy, self.optimal, self.moves, self.temperature)

    def _tabulate(self) -> ResultTable:
        columns = fields_of([self], "moves", "accepted", "temperature", "energy", "least", "over")
        return ResultTable("An annealing run", columns, keys=0)


def anneal(
    problem: Problem[S],
    schedule: Schedule | None = None,
    seed: int = 0,
    progress: "Progress | None" = None,
) -> Annealed[S]:
    """The best state seen on one run, which stops early at a known optimum.

    With no `schedule`, the problem supplies one that suits it.
    """
    run = Annealing(problem, schedule, seed)
    for moves in run.moments():
        if progress:
            progress(moves, run.schedule.moves)
    return run.best()


def success_rate(
    problem: Problem[object],
    schedule: Schedule | None = None,
    runs: int = 20,
    seed: int = 0,
    progress: "Progress | None" = None,
) -> float:
    """The share of `runs` runs, on the seeds from `seed` up, that reach the known optimum."""
    check_whole("number of runs", runs, 1, 10**9)
    if problem.optimum is None:
        raise InputError("Success means reaching the optimum, so the problem must give one.")
    schedule, successes = schedule or problem.schedule(), 0
    for done in range(runs):
        if progress:
            progress(done, runs)
        successes += anneal(problem, schedule, seed + done).optimal
    return successes / runs
