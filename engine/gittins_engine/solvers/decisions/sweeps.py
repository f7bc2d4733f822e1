"""Discounted models with one player: policy iteration with rough evaluations.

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
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.solvers.decisions import methods
from gittins_engine.solvers.decisions.methods import Steps
from gittins_engine.solvers.decisions.precision import EPSILON, MAX_EXACT_STATES, TIE, least_size

TOLERANCE = 5e-11
"""The error to settle for, as a share of the largest value. It must also be within `TIE` of the
smallest scale that a state has."""
SWEEPS_A_ROUND = 24
SWEEPS_TO_A_SOLVE = 250
"""About how many sweeps could be made in the time that the exact iteration needs to finish."""
MAX_ROUNDS, MAX_ROUGH_ROUNDS = 1_000, 200


class Approximation(NamedTuple):
    policy: Indices
    values: Floats
    error_bound: float
    switches: int
    settled: bool


def sweep(
    first: Indices, rewards: Floats, steps: Steps, discount: float, miss: float
) -> Iterator[Approximation]:
    """Ever better approximations for MAX, until one is `settled` or more sweeps would be slow.

    The arrays are by action, as in a `DecisionModel`, but a reward may be -inf. No row's sum is
    further from 1 than `miss`.
    """
    size, best_of = len(first) - 1, _maximiser(first)
    policy, values, scores = first[:-1], np.zeros(size), rewards
    horizon, slow = discount / (1 - discount), methods.solves_before_sweeping(steps)
    solvable, solved = methods.may_solve_in_place(steps), False
    terms = size if isinstance(steps, np.ndarray) else int(np.diff(steps.indptr).max())
    rounding, swept, allowed = miss + (terms + 2) * EPSILON, 0.0, math.inf
    for rounds in range(MAX_ROUNDS):
        best = best_of(scores)
        changing = (best > scores[policy]).nonzero()[0]
        policy = _switched(first, policy, changing, scores, best)
        rise = best - values
        low, high = float(rise.min()), float(rise.max())
        estimate = best + horizon * (low + high) / 2
        sizes = abs(estimate)
        scale = float(sizes.max())
        bound = horizon * (high - low) + 2 * (rounding * swept + 2 * EPSILON * scale) * (
            1 + horizon
        )
        close = horizon * (high - low + 4 * EPSILON * scale) <= TOLERANCE * scale
        if close and bound > (allowed := TIE * float(sizes.min())):
            sizes += abs(rewards[policy]) + discount * (steps[policy] @ sizes)
            allowed = TIE * max(float(sizes.min()), least_size(rewards))
        settled = close and bound <= allowed
        if settled and size <= MAX_EXACT_STATES:
            rivals = scores >= (best - 2 * bound).repeat(first[1:] - first[:-1])
            if np.count_nonzero(rivals) > size:
                return  # Fractions may split the tie.
        yield Approximation(policy, estimate, bound, len(changing), settled)
        if solvable:
            stuck = solved and not len(changing)
        else:
            stuck = rounds >= MAX_ROUGH_ROUNDS or (slow and len(changing) <= size // 20_000)
        only_rounding_is_left = high - low <= 16 * EPSILON * scale
        if settled or stuck or only_rounding_is_left or not discount:
            return

        chosen, values = steps[policy], rewards[policy]
        if slow and solvable:
            solvable = solved = methods.solve_in_place(chosen, discount, values)
        if not solved:
            enough = min(TOLERANCE * scale, allowed) / horizon / 2 or EPSILON
            # The fewer actions change, the longer an evaluation stays of use.
            share = len(changing) / size
            goal = enough if share < 1e-4 else max(enough, (high - low) * min(0.1, share))
            chosen *= discount
            values, slow = _swept(chosen, rewards[policy], best, goal, enough)
        # Adding to all the values alike changes no estimate, and smaller ones round less.
        least, most = float(values.min()), float(values.max())
        values -= (shift := min(max(least, 0), most))
        swept = max(most - shift, shift - least)
        scores = np.asarray(steps @ (discount * values))
        scores += rewards


def _swept(
    steps: Steps, rewards: Floats, values: Floats, goal: float, enough: float
) -> tuple[Floats, bool]:
    """The values after a round of sweeps, which ends early if their spread falls to `goal`; and
    whether, at the last rate, it would be slow to fall to `enough`."""
    spreads = []
    for _ in range(SWEEPS_A_ROUND):
        before, values = values, np.asarray(steps @ values)
        values += rewards
        rise = values - before
        spreads.append(float(rise.max() - rise.min()))
        if spreads[-1] <= goal:
            return values, False
    shrinking = math.log(spreads[-3] / spreads[-1]) / 2
    return values, shrinking * SWEEPS_TO_A_SOLVE < math.log(spreads[-1] / enough)


def _maximiser(first: Indices) -> Callable[[Floats], Floats]:
    """The function from the scores of actions to each state's highest."""
    count = first[1]
    # Several times quicker, on many short runs.
    if len(first) > 500 and count <= 8 and (np.diff(first) == count).all():
        return lambda scores: reduce(np.maximum, scores.reshape(-1, count).T)
    return lambda scores: np.maximum.reduceat(scores, first[:-1])


def _switched(
    first: Indices, policy: Indices, states: Indices, scores: Floats, best: Floats
) -> Indices:
    """`policy` with each of `states` on its first action that scores `best`."""
    policy, actions = policy.copy(), first[states]
    if len(states) and len(policy) <= 1_000:  # Too few to repay a pass for each action.
        tops = (scores == best.repeat(first[1:] - first[:-1])).nonzero()[0]
        policy[states] = tops[tops.searchsorted(actions)]
        return policy
    while len(states):
        policy[states] = actions
        short = np.flatnonzero(scores[actions] < best[states])
        states, actions = states[short], actions[short] + 1
    return policy
