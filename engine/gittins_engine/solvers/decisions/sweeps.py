"""Large discounted models with one player: policy iteration with rough evaluations.

Solving a policy's equations exactly is wasted while many of its actions are about to change. A
sweep, v = r + beta P v, costs one product. If the best actions would raise the values by between
low and high, the optimal values are higher still by between low and high times beta/(1 - beta)
(MacQueen), so only the spread of the rise has to shrink. Where states mix quickly it shrinks far
faster than beta would suggest. Where they do not, the exact iteration takes over at the end.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.solvers.decisions.equations import as_sparse
from gittins_engine.solvers.decisions.payoffs import EPSILON

PRECISION = 5e-11
"""The error to settle for, as a share of the largest value."""
SWEEPS_A_ROUND = 24
SWEEPS_TO_A_SOLVE = 250
"""About how many sweeps could be made in the time that the exact iteration needs to finish."""
MAX_ROUNDS = 200


class Estimate(NamedTuple):
    policy: Indices
    values: Floats
    error_bound: float
    switches: int
    settled: bool


def sweep(model: DecisionModel, discount: float) -> Iterator[Estimate]:
    """Better and better estimates, until one is `settled` or more sweeps would be slow."""
    sign, steps = model.sign, as_sparse(model.steps, model.size)
    rewards = model.rewards if sign > 0 else -model.rewards
    policy, values, scores = model.first[:-1], np.zeros(model.size), rewards
    horizon, slow = discount / (1 - discount), False
    for _ in range(MAX_ROUNDS):
        best = np.maximum.reduceat(scores, model.first[:-1])
        changing = np.flatnonzero(best > scores[policy])
        policy = _switched(model, policy, changing, scores, best)
        rise = best - values
        low, high = float(rise.min()), float(rise.max())
        estimate = best + horizon * (low + high) / 2
        scale = float(abs(estimate).max())
        bound = horizon * (high - low + 4 * EPSILON * scale)
        settled = bound <= PRECISION * scale
        yield Estimate(policy, sign * estimate, bound, len(changing), settled)
        if settled or (slow and len(changing) <= model.size // 20_000):
            return

        enough = PRECISION * scale / horizon / 2
        goal = max(enough, (high - low) * min(0.1, len(changing) / model.size))
        chosen, paid, values, spread = steps[policy], rewards[policy], best, high - low
        chosen.data *= discount
        for _ in range(SWEEPS_A_ROUND // 2):
            before, previous = chosen @ values + paid, spread
            values = chosen @ before + paid
            if (spread := float(np.ptp(values - before))) <= goal:
                break
        shrinking = math.log(previous / spread) / 2 if spread > goal else math.inf
        slow = shrinking * SWEEPS_TO_A_SOLVE < math.log(max(1, spread / (enough or EPSILON)))
        scores = steps @ (discount * values)
        scores += rewards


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
