"""The rules of the chip game: pick a chip, pay for it to take one random step, and get any chip to
a target. There may be any number of chips, each on a chain of its own.

A state is the tuple of the chips' states.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import contains
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from gittins_engine.chains import Chain, State, TransitionTable
from gittins_engine.chains.numbers import Floats
from gittins_engine.games.protocol import Action, Outcome, Side, Values
from gittins_engine.games.strategies import (
    Ranking,
    ScoreTables,
    Strategy,
    Switching,
    perfect,
    random,
    ranked_strategy,
)
from gittins_engine.solvers.grading import solve
from gittins_engine.solvers.par import advise
from gittins_engine.solvers.structure import distances

V = TypeVar("V", bound=State)
ChipsOnChains: TypeAlias = Sequence[tuple[Chain, State]]

FIGURES: Mapping[str, Callable[[Chain], Floats]] = {
    "grade": lambda chain: solve(chain).grade,
    "hitting_time": lambda chain: solve(chain).hitting_time,
    "distance": lambda chain: distances(chain.table, chain.target_mask),
}
"""What a strategy may rank chips by. The distance is the fewest steps to a target."""


class StepTable(NamedTuple):
    """All of a chip's steps, for the compiled simulator: their chances and their points."""

    chain: Chain
    table: TransitionTable
    points: Floats


class ChipRules(Generic[V]):
    """`letters` are the actions that move the chips. Without them, chips are numbered from "0"."""

    plain_rules: ClassVar[bool] = True
    """Whether the class changes at most what a step does. Only then do the chip strategies and the
    compiled simulator apply. It is not inherited: say `class Golf(ChipGame, plain_rules=True)`."""

    def __init_subclass__(cls, plain_rules: bool = False) -> None:
        super().__init_subclass__()
        cls.plain_rules = plain_rules

    def __init__(self, chips: Sequence[tuple[Chain, V]], letters: Sequence[Action] = ()) -> None:
        self.chains = tuple(chain for chain, _ in chips)
        self.start = tuple(state for _, state in chips)
        self.letters = tuple(letters or map(str, range(len(chips))))
        self._numbers = {letter: chip for chip, letter in enumerate(self.letters)}
        targets = {chain: frozenset(chain.targets) for chain in set(self.chains)}
        self._targets = [targets[chain] for chain in self.chains]

    def mover(self, state: tuple[V, ...]) -> Side | None:
        return None if any(map(contains, self._targets, state)) else Side.MIN

    def actions(self, state: tuple[V, ...]) -> Sequence[Action]:
        return self.letters if self.mover(state) else ()

    def outcomes(self, state: tuple[V, ...], action: Action) -> Sequence[Outcome[tuple[V, ...]]]:
        chip = self._numbers[action]
        before, after = state[:chip], state[chip + 1 :]
        return [
            Outcome(name, probability, points, (*before, to, *after))
            for name, probability, points, to in self.chip_steps(chip, state[chip])
        ]

    def chip_steps(self, chip: int, at: V) -> Sequence[tuple[Any, float, float, Any]]:
        """The name, chance, cost and end of each step from `at`. A step is named for its end."""
        chain = self.chains[chip]
        cost = chain.cost(at)
        return [(to, chance, cost, to) for to, chance in chain.steps(at)]

    def step_table(self, chain: Chain) -> StepTable:
        """`chip_steps` from every state of one of the chains."""
        return StepTable(chain, chain.table, chain.table.per_entry(chain.costs))

    def stream(self, state: tuple[V, ...], action: Action) -> str:
        """A letter even for a numbered chip, so that a board and its chain give the same games."""
        return chr(ord("A") + self._numbers[action])

    def payoff(self, state: tuple[V, ...]) -> float:
        return 0.0

    def values(self, state: tuple[V, ...]) -> Values:
        if not (actions := self.actions(state)):
            return Values(0.0, {}, ())
        advice = advise(list(zip(self.chains, state, strict=True)))
        moves = dict(zip(actions, advice.moves, strict=True))
        return Values(
            par=advice.par,
            expected={letter: move.expected for letter, move in moves.items()},
            best=tuple(letter for letter, move in moves.items() if move.best),
        )

    def figures(self, name: str) -> ScoreTables:
        """One of `FIGURES` for each chip, by state."""
        by_chain = {chain: by_state(chain, name) for chain in set(self.chains)}
        return [by_chain[chain] for chain in self.chains]

    def strategies(self) -> Sequence[Strategy[Any]]:
        if not self.plain_rules:
            return perfect(self), random(self)

        def ranked(label: str, when: Switching, figure: str | None, about: str) -> Strategy[Any]:
            def scores() -> ScoreTables:
                if figure:
                    return self.figures(figure)
                return [dict.fromkeys(chain.states, 0.0) for chain in self.chains]

            return ranked_strategy(label, about, self.letters, Ranking(when, cache(scores)))

        lowest, never, in_turn = Switching.TO_LOWEST, Switching.NEVER, Switching.IN_TURN
        alone = "the one that would do best alone"
        return (
            ranked("Gittins", lowest, "grade", "Moves the one with the lowest grade."),
            ranked("Lowest hitting time", lowest, "hitting_time", f"Moves {alone}."),
            ranked("Nearest", lowest, "distance", "Moves the one nearest the target."),
            ranked("Never switch", never, "hitting_time", f"Picks {alone}, and stays with it."),
            ranked("Take turns", in_turn, None, "Moves each in turn, starting with the first."),
            ranked("Random", lowest, None, "Moves any one, with equal chance."),
        )


def by_state(chain: Chain, figure: str) -> dict[Any, float]:
    return dict(zip(chain.states, FIGURES[figure](chain).tolist(), strict=True))
