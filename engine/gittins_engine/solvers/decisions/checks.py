"""Two other ways to find the optimal values of a model with one player, which share no step with
policy iteration: a linear program, and for deterministic models Karp's best mean cycle."""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Flags, Floats
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.decisions.linear import as_sparse
from gittins_engine.solvers.decisions.payoffs import Objective, checked_discount

MAX_KARP_STATES = 1_000


class Cycles(NamedTuple):
    gains: Floats
    """The best mean of a cycle within reach of each state."""
    best: list[int]
    """The actions around the best cycle of all."""


def linear_program(model: DecisionModel, objective: Objective) -> Floats:
    """The least values that no action can beat, by HiGHS.

    Discounted, v >= r + beta P v for every action. On average, g >= P g and g + h >= r + P h. In
    total, v >= r + P v and v = 0 at the ends, which is the best that a policy that ends can do.
    """
    from scipy import sparse
    from scipy.optimize import Bounds, LinearConstraint, milp

    model, sign = _one_player(model)
    size, count = model.size, len(model.rewards)
    steps, limits = as_sparse(model.steps, size), -sign * model.rewards
    own = sparse.csr_array((np.ones(count), (np.arange(count), model.owners)), shape=(count, size))
    discount = 1 if isinstance(objective, str) else float(checked_discount(objective, exact=False))
    matrix, weights = discount * steps - own, np.ones(size)
    if objective == "average":
        matrix = sparse.block_array([[matrix, None], [-own, matrix]], format="csr")
        limits, weights = np.append(np.zeros(count), limits), np.append(weights, np.zeros(size))
    bounds = np.tile([-np.inf, np.inf], (len(weights), 1))
    if objective == "total":
        bounds[model.ends] = 0
    result = milp(
        weights, bounds=Bounds(*bounds.T), constraints=LinearConstraint(matrix, ub=limits)
    )
    if result.x is None:
        raise InputError(
            "The linear program has no solution: from some state, play need not or cannot end."
            if objective == "total"
            else f"HiGHS could not solve the linear program. {result.message}"
        )
    values: Floats = sign * result.x[:size] + 0
    return values


def best_mean_cycles(model: DecisionModel) -> Cycles:
    """The average rewards of a deterministic model, by Karp's theorem.

    The best cycle settles every state that can reach it. The other states lead only to each
    other, so the same is done again among them.
    """
    model, sign = _one_player(model)
    if not model.is_deterministic:
        raise InputError("Karp’s method needs a model with no chance in it.")
    if model.size > MAX_KARP_STATES:
        raise TooLargeError(f"Karp’s method is limited to {MAX_KARP_STATES:,} states.")
    gains, cycles = np.zeros(model.size), []
    left = np.ones(model.size, np.bool_)
    while left.any():
        cycles.append(_best_cycle(model, sign * model.rewards, left))
        reach, count = np.isin(np.arange(model.size), model.owners[cycles[-1]]), 0
        while count < (count := int(reach.sum())):
            reach[model.owners[reach[model.steps.indices]]] = True
        gains[reach & left] = model.rewards[cycles[-1]].mean()
        left &= ~reach
    return Cycles(gains, cycles[0])


def _best_cycle(model: DecisionModel, rewards: Floats, among: Flags) -> list[int]:
    """With D[k] the best reward of k steps, the best mean is the greatest, over states, of the
    least (D[n] - D[k])/(n - k). Any cycle on that state's best n steps attains it."""
    n, following = int(among.sum()), model.steps.indices
    walks = np.zeros((n + 1, model.size))
    for k in range(n):
        walks[k + 1] = np.maximum.reduceat(rewards + walks[k, following], model.first[:-1])
    means = ((walks[n] - walks[:n]) / np.arange(n, 0, -1)[:, None]).min(axis=0)
    state, taken = int(np.where(among, means, -np.inf).argmax()), dict[int, int]()
    while state not in taken:
        own = slice(model.first[state], model.first[state + 1])
        onward = rewards[own] + walks[n - len(taken) - 1, following[own]]
        taken[state] = int(own.start + onward.argmax())
        state = int(following[taken[state]])
    return list(taken.values())[list(taken).index(state) :]


def _one_player(model: DecisionModel) -> tuple[DecisionModel, int]:
    if model.is_game:
        raise InputError("This check is for models with one player, and here both have choices.")
    return model.in_numbers(exact=False), model.sign
