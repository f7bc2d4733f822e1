"""Decision models beside quantecon. Both sides start from the same arrays and build a model."""

import sys
from pathlib import Path

import numpy as np
from harness import race
from quantecon.markov import DiscreteDP

import gittins_engine as ge

sys.path.append(str(Path(__file__).parents[1]))
from support.decisions import scattered_arrays

STATES, ACTIONS, OUTCOMES = 100_000, 4, 5
EPSILON = 1e-8
METHODS = {"pi": "quantecon policy iteration", "mpi": "quantecon mpi at 1e-8"}


def agree(ours, theirs):
    """Our bound holds against their answer, which is itself good to EPSILON."""
    near = abs(ours.v - theirs.v).max() <= ours.error_bound + EPSILON
    tight = ours.error_bound <= EPSILON
    return near and tight and np.array_equal(ours.sigma, theirs.sigma)


def beside(method, work, arguments, target=None):
    return race(
        f"MDP, {work}, discount {arguments[2]}",
        lambda: ge.solve_mdp(*arguments),
        METHODS[method],
        lambda: DiscreteDP(*arguments).solve(method, epsilon=EPSILON),
        target,
        agree,
    )


def rows():
    for name, reach, method, target in [("nearby", 5, "pi", 2), ("random", None, "mpi", 1)]:
        R, Q, *pairs = scattered_arrays(STATES, ACTIONS, OUTCOMES, reach)
        for discount in (0.95, 0.99):
            work = f"{STATES:,} x {ACTIONS}, {name} successors"
            yield beside(method, work, (R, Q, discount, *pairs), target)
    random = np.random.default_rng(0)
    for size in (30, 250, 1000):
        R, Q = random.random((size, ACTIONS)), random.dirichlet(np.ones(size), (size, ACTIONS))
        yield beside("pi", f"{size:,} x {ACTIONS}, dense", (R, Q, 0.95))
