"""A problem of your own: a start, an energy and a proposal, in plain Python."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import ClassVar, Generic, TypeVar

from gittins_engine.errors import InputError
from gittins_engine.solvers.annealing.schedule import Schedule

S = TypeVar("S")

PROBES = 200
MOVES = 100_000


@dataclass(frozen=True)
class Landscape(Generic[S]):
    """`propose(state, luck)` returns a neighbour as a new object, drawing on `luck`, a
    `random.Random`. A run stops early if the energy comes down to `optimum`. An infinite energy
    forbids a state."""

    start: S
    energy: Callable[[S], float]
    propose: Callable[[S, Random], S]
    optimum: float | None = None

    compiles: ClassVar[bool] = False

    def walker(self, seed: int) -> "LandscapeWalker[S]":
        return LandscapeWalker(self, Random(seed))

    def schedule(self) -> Schedule:
        """From the mean change of energy on a short random walk, to far below the least."""
        walker, changes = self.walker(0), []
        for _ in range(PROBES):
            if (rise := walker.propose()) < math.inf:
                walker.accept()
            if 0 < abs(rise) < math.inf:
                changes.append(abs(rise))
        hot = fmean(changes or [1])
        return Schedule.between(hot, min(hot / 1000, min(changes, default=1) / 10), MOVES)


class LandscapeWalker(Generic[S]):
    def __init__(self, landscape: Landscape[S], random: Random) -> None:
        self.random, self._propose, self._measure = random, landscape.propose, landscape.energy
        self._state = self._next = landscape.start
        self._energy = self._next_energy = float(self._measure(landscape.start))
        if math.isnan(self._energy):
            raise InputError("The energy of the start is NaN.")
        self.keep()

    def propose(self) -> float:
        self._next = state = self._propose(self._state, self.random)
        self._next_energy = energy = self._measure(state)
        if energy == self._energy:  # infinite energies have no difference
            return 0.0
        if energy != energy:
            raise InputError(f"The energy of {state!r:.80} is NaN.")
        if state is self._state:
            raise InputError("`propose` changed the state it was given. It must return a new one.")
        return energy - self._energy

    def accept(self) -> float:
        self._state, self._energy = self._next, self._next_energy
        return self._energy

    def keep(self) -> None:
        self._kept = self._state, self._energy

    def state(self, kept: bool) -> S:
        return self._kept[0] if kept else self._state

    def energy(self, kept: bool) -> float:
        return float(self._kept[1] if kept else self._energy)
