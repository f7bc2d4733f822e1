"""The profits of a square of beliefs against every charge, from which a game's prices come."""

import numpy as np

from gittins_engine.chains.numbers import Floats
from gittins_engine.solvers.bernoulli.profits import Future, profits_and_times

FIRST_CHARGES = 33


def profit_curves(
    a: int, b: int, side: int, discount: float, error: float
) -> tuple[Floats, Floats]:
    """Charges from 0 to 1, and the profit at each of Beta(`a` + i, `b` + j), for i, j < `side`.

    The cut lowers a profit by at most `error`, and the chord between two charges raises it by at
    most that. A profit is convex and its slope is minus its time, so it lies between that chord
    and the two tangents. Charges are added wherever those are too far apart.
    """
    wins, losses = np.indices((side, side), float).reshape(2, -1)
    deepest_first = np.argsort(-wins - losses)

    def square(charges: Floats) -> Floats:
        asked, starts = np.tile(deepest_first, len(charges)), np.arange(len(charges)) * side**2
        found = profits_and_times(
            a + wins[asked], b + losses[asked], starts, charges, Future(discount), error
        )
        return np.reshape(found, (2, len(charges), -1))[..., deepest_first.argsort()]

    charges, worth = np.empty(0), np.empty((2, 0, side**2))
    more = np.linspace(0, 1, FIRST_CHARGES)
    while len(more):
        order = (charges := np.append(charges, more)).argsort()
        charges, worth = charges[order], np.hstack([worth, square(more)])[:, order]
        (profits, times), widths = worth, np.diff(charges)
        chords = -np.diff(profits, axis=0) / widths[:, None]
        left, right = (times[:-1] - chords).clip(0), (chords - times[1:]).clip(0)
        gaps = widths * (left * right / (left + right + 1e-300)).max(axis=1)
        parts = np.ceil(np.sqrt(gaps / error))  # Where a curve is smooth, a gap goes as a square.
        cuts = [charges[k] + widths[k] * np.arange(1, n) / n for k, n in enumerate(parts) if n > 1]
        more = np.concatenate([np.empty(0), *cuts])
    return charges, worth[0].T.reshape(side, side, -1).copy()
