"""Par and the price of every move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.solvers.grading import solve


class Move(NamedTuple):
    state: State
    grade: float
    hitting_time: float
    expected: float
    mistake: float
    best: bool


class Advice(NamedTuple):
    par: float
    moves: tuple[Move, ...]


def advise(chips: Sequence[tuple[Chain, State]], exact: bool = False) -> Advice:
    if any(chain.is_target(state) for chain, state in chips):
        return Advice(0.0, ())
    at = [(solve(chain, exact), chain.index(state)) for chain, state in chips]
    levels = np.unique(np.concatenate([s.levels for s, _ in at]))

    def value(moved: int) -> float:
        tail = np.prod(
            [
                np.cumsum(s.law(i, j == moved)[::-1])[::-1][
                    np.searchsorted(s.levels, levels[:-1], "right")
                ]
                for j, (s, i) in enumerate(at)
            ],
            axis=0,
        )
        return np.inf if tail[-1] > 0 else np.array([np.diff(levels[:-1]) @ tail[:-1]]).item()

    par, lowest, moves = value(-1), min(s.grade.item(i) for s, i in at), []
    for j, ((chain, state), (s, i)) in enumerate(zip(chips, at, strict=True)):
        best = s.grade.item(i) <= (lowest if exact else lowest * (1 + 1e-9))
        expected = par if best else chain.numbers(exact)[1].item(i) + value(j)
        mistake = 0.0 if expected == par else expected - par
        moves.append(Move(state, s.grade.item(i), s.hitting_time.item(i), expected, mistake, best))
    return Advice(par, tuple(moves))
