"""Weber's proof of the index theorem, as sums that can be worked out and drawn.

An arm's *fair charge* is its index: at that price a pull, playing it just breaks even. Its
*prevailing charge* is the lowest fair charge that it has had so far. Any strategy's expected reward
is at most its expected prevailing charges, and Gittins's are equal. An arm's charges only fall and
do not depend on the strategy, so Gittins pays them from the highest down, and no order pays more.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.games.bandits import ArmsGame
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.strategies import Strategy
from gittins_engine.play.luck import flip, outcome_of_flip
from gittins_engine.solvers.grading import solve


class Pull(NamedTuple):
    place: int
    reward: float
    fair: float
    prevailing: float


class ExpectedTotals(NamedTuple):
    """What a strategy wins and what it is charged: expected discounted sums."""

    reward: float
    charges: float


def profit(game: ArmsGame, arm: int, charge: float) -> float:
    """The expected profit of pulling `arm` once at `charge` a pull, and then while it pays.

    With the choice of stopping, an arm is worth E[max(C - charge, 0)] / (1 - discount), where C is
    its prevailing charge when the casino closes: the chip's prize, turned over.
    """
    total, ending = -charge, 1 - game.discount
    for step in game.steps(arm, game.start.at[arm]):
        chain, place = game.chip(arm, step.state)
        prizes, chances = solve(chain).prize_law(place)
        onward = chances @ np.maximum(game.ceiling - ending * prizes - charge, 0) / ending
        total += step.probability * (step.points + game.discount * float(onward))
    return total


def pulls_in_advance(game: ArmsGame, arm: int, seed: str, count: int) -> list[Pull]:
    """An arm's first `count` pulls, with all its flips made in advance."""
    pulls: list[Pull] = []
    place, prevailing = game.start.at[arm], np.inf
    for number in range(count):
        step = outcome_of_flip(game.steps(arm, place), flip(seed, game.letters[arm], number))
        fair = game.index(arm, place)
        prevailing = min(prevailing, fair)
        pulls.append(Pull(place, step.points, fair, prevailing))
        place = step.state
    return pulls


def gittins_order(paths: Sequence[Sequence[Pull]], count: int) -> list[int]:
    """The arms that Gittins pulls, in turn. It sees only each arm's present fair charge."""
    used, order = [0] * len(paths), []
    for _ in range(count):
        arm = max(range(len(paths)), key=lambda arm: paths[arm][used[arm]].fair)
        used[arm] += 1
        order.append(arm)
    return order


def expected_totals(game: ArmsGame, strategy: Strategy[BanditState[int]]) -> ExpectedTotals:
    """Solved on the joint states and charges that `strategy` can reach, so for small boards."""
    from scipy.sparse import coo_array, eye_array
    from scipy.sparse.linalg import spsolve

    start = game.start.at, tuple(game.indices(game.start).values())
    numbers, states = {start: 0}, [start]
    steps: list[tuple[int, int, float]] = []
    paid = []
    for number, (at, charges) in enumerate(states):  # which grows as states are reached
        actions = strategy.choices(BanditState(at), None)
        paid.append(np.zeros(2))
        for arm in map(game.letters.index, actions):
            for step in game.steps(arm, at[arm]):
                lowest = min(charges[arm], game.index(arm, step.state))
                after = (
                    (*at[:arm], step.state, *at[arm + 1 :]),
                    (*charges[:arm], lowest, *charges[arm + 1 :]),
                )
                if numbers.setdefault(after, len(states)) == len(states):
                    states.append(after)
                chance = step.probability / len(actions)
                steps.append((number, numbers[after], chance))
                paid[number] += chance * step.points, chance * charges[arm]
    rows, columns, chances = map(np.array, zip(*steps, strict=True))
    moves = coo_array((chances, (rows, columns)), shape=(len(states), len(states)))
    totals = spsolve((eye_array(len(states)) - game.discount * moves).tocsc(), np.array(paid))
    return ExpectedTotals(*totals[0].tolist())
