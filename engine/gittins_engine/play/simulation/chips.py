"""The chip game as the library states it: any number of chips, each on a chain of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.numbers import Floats
from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Outcome, Side
from gittins_engine.solvers.grading import solve

Chips: TypeAlias = Sequence[tuple[Chain, State]]
Position: TypeAlias = tuple[State, ...]


class ChipsOnChains:
    """A state is the tuple of the chips' states; an action is a chip's number, from "0"."""

    def __init__(self, chips: Chips) -> None:
        if not chips or not all(_is_chip(chip) for chip in chips):
            raise InputError("Chips are a list of one or more (chain, state) pairs.")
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


def _is_chip(chip: object) -> bool:
    return isinstance(chip, tuple | list) and len(chip) == 2 and isinstance(chip[0], Chain)


def _distances(chain: Chain) -> Floats:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    table, size = chain.table, len(chain)
    backwards = csr_array((table.data, table.indices, table.indptr), shape=(size, size)).T
    targets = np.flatnonzero(chain.target_mask)
    return dijkstra(backwards, indices=targets, unweighted=True, min_only=True)


_FIGURES: Mapping[str, Callable[[Chain], Floats]] = {
    "grade": lambda chain: solve(chain).grade,
    "hitting_time": lambda chain: solve(chain).hitting_time,
    "distance": _distances,
}
