"""What a strategy of the chip game pays, and the prize that it collects, with no sampling.

Under a fixed strategy the chips and their teasers' prizes form one absorbing chain. Both means
follow from its expected numbers of visits.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.errors import TooLargeError
from gittins_engine.games.chips import ChipGame, Chips
from gittins_engine.games.proof.teasers import RichUncle
from gittins_engine.games.strategies import Strategy

MAX_POSITIONS = 8_000


class Means(NamedTuple):
    cost: float
    prize: float


def exact_means(game: ChipGame, strategy: Strategy[Chips]) -> Means:
    """For a strategy that is sure to finish, has no memory, and breaks its ties evenly."""
    from scipy.sparse import coo_array
    from scipy.sparse.linalg import spsolve

    uncle = RichUncle(game)
    positions, numbers = [uncle.start], {uncle.start: 0}
    entries: list[tuple[int, int, float]] = []  # Of the transpose of I - P.
    gains: list[Means] = []
    for number, position in enumerate(positions):  # The list grows as positions are found.
        if len(positions) > MAX_POSITIONS:
            raise TooLargeError(f"This strategy can reach over {MAX_POSITIONS:,} positions.")
        entries.append((number, number, 1.0))
        actions = strategy.choices(position.chips, None) if uncle.mover(position) else ()
        costs = (game.chain.cost(position.chips[game.letters.index(each)]) for each in actions)
        gains.append(Means(sum(costs) / max(1, len(actions)), uncle.payoff(position)))
        for action in actions:
            for _, chance, _, after in uncle.outcomes(position, action):
                if after not in numbers:
                    numbers[after] = len(positions)
                    positions.append(after)
                entries.append((numbers[after], number, -chance / len(actions)))
    rows, columns, values = zip(*entries, strict=True)
    start = np.eye(1, len(positions))[0]
    visits = spsolve(coo_array((values, (rows, columns))).tocsc(), start)
    return Means(*(visits @ np.array(gains)).tolist())
