"""Slow answers straight from the definitions, sharing no method with the solvers."""

from itertools import product

import numpy as np
from scipy.sparse import csr_array


def joint_values(chains):
    """Value iteration on the joint state space of one chip on each chain.

    Returns (par, expected): `par[i, j, ...]` by state index, and `expected[k]` the same for
    moving chip k first. Some chip must be sure to reach a target, or this does not converge.
    """
    shape = tuple(len(chain.states) for chain in chains)
    matrices = [csr_array(transition_matrix(chain)) for chain in chains]
    over = np.zeros(shape, bool)
    costs = []
    for k, chain in enumerate(chains):
        along = [-1 if axis == k else 1 for axis in range(len(chains))]
        over |= np.reshape([chain.is_target(state) for state in chain.states], along)
        costs.append(np.reshape([chain.cost(state) for state in chain.states], along))
    par = np.zeros(shape)
    for _ in range(1_000_000):
        expected = [
            cost + _along(k, P, par)
            for k, (P, cost) in enumerate(zip(matrices, costs, strict=True))
        ]
        better = np.where(over, 0, np.min(expected, axis=0))
        if np.allclose(better, par, rtol=1e-14, atol=0):
            return better, expected
        par = better
    raise AssertionError("Value iteration did not converge.")


def restart_grade(chain, state):
    """The least expected cost from `state` with free jumps back to it, over every policy."""
    P, v = transition_matrix(chain), chain.index(state)
    others = [i for i, s in enumerate(chain.states) if i != v and not chain.is_target(s)]
    finish = P[:, [chain.is_target(s) for s in chain.states]].sum(axis=1)
    costs = np.array([chain.cost(s) for s in chain.states])
    ratios = [np.inf]
    for kept in _subsets(others):
        visits = _visits(P, [v, *kept])
        if visits is not None and visits @ finish[[v, *kept]] > 1e-12:
            ratios.append(visits @ costs[[v, *kept]] / (visits @ finish[[v, *kept]]))
    return min(ratios)


def stopping_index(P, rewards, discount, state):
    """The best discounted reward per discounted play, over every set of states to play on in."""
    others = [i for i in range(len(P)) if i != state]
    return max(
        np.average(rewards[[state, *kept]], weights=_visits(discount * P, [state, *kept]))
        for kept in _subsets(others)
    )


def transition_matrix(chain):
    P = np.zeros((len(chain.states),) * 2)
    for i, state in enumerate(chain.states):
        for following, probability in chain.steps(state):
            P[i, chain.index(following)] = probability
    return P


def _along(axis, P, values):
    """The mean of `values` after one step of the chip on that axis."""
    turned = values.swapaxes(0, axis)
    return (P @ turned.reshape(len(turned), -1)).reshape(turned.shape).swapaxes(0, axis)


def _subsets(items):
    for flags in product((False, True), repeat=len(items)):
        yield [item for item, flag in zip(items, flags, strict=True) if flag]


def _visits(P, inside):
    """Expected visits to each of `inside`, from its first, before leaving; None if it may not."""
    staying = np.eye(len(inside)) - P[np.ix_(inside, inside)]
    return np.linalg.inv(staying)[0] if np.linalg.cond(staying) < 1e10 else None
