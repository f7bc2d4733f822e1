"""Large discounted models with one player: policy iteration with rough evaluations.

Solving a policy's equations exactly is wasted while many of its actions are about to change. A
sweep, v = r + beta P v, costs one product. If the best actions would raise the values by between
low and high, the optimal values are higher still by between low and high times beta/(1 - beta)
(MacQueen), so only the spread of the rise has to shrink. Where states mix quickly it shrinks far
faster than beta would suggest. Where they do not, steps mostly stay near, which makes
elimination cheap; failing that, the exact iteration takes over at the end.
"""

import math
from collections.abc import Callable, Iterator
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.solvers.decisions.equations import as_sparse
from gittins_engine.solvers.decisions.payoffs import EPSILON

if TYPE_CHECKING:
    from scipy.sparse import csr_array

PRECISION = 5e-11
"""The error to settle for, as a share of the largest value."""
SWEEPS_A_ROUND = 24
SWEEPS_TO_A_SOLVE = 250
"""About how many sweeps could be made in the time that the exact iteration needs to finish."""
MAX_ROUNDS = 200
COMPILE_FROM_STATES = 10_000


class Estimate(NamedTuple):
    policy: Indices
    values: Floats
    error_bound: float
    switches: int
    settled: bool


def sweep(model: DecisionModel, discount: float) -> Iterator[Estimate]:
    """Better and better estimates, until one is `settled` or more sweeps would be slow."""
    sign, steps, best_of = model.sign, as_sparse(model.steps, model.size), _maximiser(model.first)
    rewards = model.rewards if sign > 0 else -model.rewards
    policy, values, scores = model.first[:-1], np.zeros(model.size), rewards
    horizon, slow, narrow = discount / (1 - discount), False, model.size >= COMPILE_FROM_STATES
    for _ in range(MAX_ROUNDS):
        best = best_of(scores)
        changing = np.flatnonzero(best > scores[policy])
        policy = _switched(model, policy, changing, scores, best)
        rise = best - values
        low, high = float(rise.min()), float(rise.max())
        estimate = best + horizon * (low + high) / 2
        scale = float(abs(estimate).max())
        bound = horizon * (high - low + 4 * EPSILON * scale)
        settled = bound <= PRECISION * scale
        yield Estimate(policy, sign * estimate, bound, len(changing), settled)
        if settled or (slow and len(changing) <= (0 if narrow else model.size // 20_000)):
            return

        chosen, values = steps[policy], rewards[policy]
        if slow and narrow:
            from gittins_engine.solvers.decisions.compiled import eliminate

            narrow = eliminate(chosen.indptr, chosen.indices, chosen.data, discount, values)
        if not (slow and narrow):
            enough = PRECISION * scale / horizon / 2 or EPSILON
            # The fewer actions change, the longer an evaluation stays of use.
            share = len(changing) / model.size
            goal = enough if share < 1e-4 else max(enough, (high - low) * min(0.1, share))
            chosen.data *= discount
            values, slow = _swept(chosen, rewards[policy], best, goal, enough)
        scores = np.asarray(steps @ (discount * values))
        scores += rewards


def _swept(
    steps: "csr_array[np.float64]", rewards: Floats, values: Floats, goal: float, enough: float
) -> tuple[Floats, bool]:
    """The values after a round of sweeps, which ends early if their spread falls to `goal`; and
    whether, at the last rate, it would be slow to fall to `enough`."""
    spreads = []
    for _ in range(SWEEPS_A_ROUND):
        before, values = values, np.asarray(steps @ values)
        values += rewards
        spreads.append(float(np.ptp(values - before)))
        if spreads[-1] <= goal:
            return values, False
    shrinking = math.log(spreads[-3] / spreads[-1]) / 2
    return values, shrinking * SWEEPS_TO_A_SOLVE < math.log(spreads[-1] / enough)


def _maximiser(first: Indices) -> Callable[[Floats], Floats]:
    """The function from the scores of actions to each state's highest."""
    count = first[1]
    if count <= 8 and (np.diff(first) == count).all():  # Several times quicker, on short runs.
        return lambda scores: reduce(np.maximum, scores.reshape(-1, count).T)
    return lambda scores: np.maximum.reduceat(scores, first[:-1])


def _switched(
    model: DecisionModel, policy: Indices, states: Indices, scores: Floats, best: Floats
) -> Indices:
    """`policy` with each of `states` on its first action that scores `best`."""
    policy, actions = policy.copy(), model.first[states]
    while len(states):
        policy[states] = actions
        short = np.flatnonzero(scores[actions] < best[states])
        states, actions = states[short], actions[short] + 1
    return policy
