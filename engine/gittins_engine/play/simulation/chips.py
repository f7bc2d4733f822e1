"""The chip game as the library states it: any number of chips, each on a chain of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from gittins_engine.chains import Chain, State
from gittins_engine.chains.numbers import Floats
from gittins_engine.games.protocol import Action, Outcome, Side
from gittins_engine.solvers.grading import solve
from gittins_engine.solvers.par import listed_chips
from gittins_engine.solvers.structure import distances

Chips: TypeAlias = Sequence[tuple[Chain, State]]
Position: TypeAlias = tuple[State, ...]


class ChipsOnChains:
    """A state is the tuple of the chips' states; an action is a chip's number, from "0"."""

    def __init__(self, chips: Chips) -> None:
        chips = listed_chips(chips)
        self.chains = tuple(chain for chain, _ in chips)
        self.start: Position = tuple(state for _, state in chips)
        self.numbers = tuple(map(str, range(len(chips))))

    def mover(self, state: Position) -> Side | None:
        return None if any(map(Chain.is_target, self.chains, state)) else Side.MIN

    def actions(self, state: Position) -> Sequence[Action]:
        return self.numbers if self.mover(state) else ()

    def outcomes(self, state: Position, action: Action) -> Sequence[Outcome[Position]]:
        chip = int(action)
        chain, before, after = self.chains[chip], state[:chip], state[chip + 1 :]
        cost = chain.cost(state[chip])
        return [
            Outcome("", chance, cost, (*before, to, *after))
            for to, chance in chain.steps(state[chip])
        ]

    def stream(self, state: Position, action: Action) -> str:
        # Lettered as on a board, so that a board and its chain give the same games.
        return chr(ord("A") + int(action))

    def payoff(self, state: Position) -> float:
        return 0.0

    def figures(self, name: str) -> list[Mapping[State, float]]:
        """Each chip's "grade", "hitting_time" or "distance", by state."""
        by_chain = {
            chain: dict(zip(chain.states, _FIGURES[name](chain).tolist(), strict=True))
            for chain in set(self.chains)
        }
        return [by_chain[chain] for chain in self.chains]


_FIGURES: Mapping[str, Callable[[Chain], Floats]] = {
    "grade": lambda chain: solve(chain).grade,
    "hitting_time": lambda chain: solve(chain).hitting_time,
    "distance": lambda chain: distances(chain.table, chain.target_mask),
}
