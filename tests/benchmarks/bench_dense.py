"""Dense chains beside markovianbandit and quantecon, with LAPACK's LU as the floor."""

import numpy as np
import quantecon
from harness import Row, best_time, close, race
from scipy.linalg import lu_factor

import gittins_engine as ge
from gittins_engine.solvers.elimination import Factors
from gittins_engine.solvers.structure import in_fixed_order

with np.errstate():  # importing it changes numpy's error settings
    import markovianbandit

DISCOUNT = 0.9


def random_matrix(size):
    weights = np.random.default_rng(size).random((size, size))
    return weights / weights.sum(axis=1, keepdims=True)


def indices(size, target, peer_runs):
    P, rewards = random_matrix(size), 1 + np.random.default_rng(0).random(size)
    ours, our_time = best_time(lambda: ge.gittins_indices(P, rewards, DISCOUNT))
    theirs, their_time = best_time(
        lambda arm: arm.gittins_indices(discount=DISCOUNT),
        setup=lambda: markovianbandit.rested_bandit_from_P1_R1(P, rewards),
        runs=peer_runs,
    )
    assert close(ours, theirs)
    work = f"Gittins indices, dense, n = {size:,}"
    yield Row(work, "markovianbandit", our_time, their_time, target)
    if size >= 1000:
        yield Row(work, "one lu_factor (the floor)", our_time, best_time(lambda: lu_factor(P))[1])


def absorption(size):
    P, ends = random_matrix(size), np.arange(size) < 2

    def chance_of_first_end():
        blocks = in_fixed_order(P.copy(), ends).blocks(size)
        chance = (np.arange(size) == 0).astype(float)
        Factors(blocks, like=P).pull_back(chance)
        return chance[~ends]

    expected = np.linalg.solve(np.eye(size - 2) - P[2:, 2:], P[2:, 0])
    return race(
        f"Absorption probabilities, dense, n = {size:,}",
        chance_of_first_end,
        "one lu_factor",
        lambda: lu_factor(P),
        target=1 / 3,
        agree=lambda ours, _: close(ours, expected),
    )


def rows():
    yield from indices(100, target=2, peer_runs=2)  # which also compiles the peer
    yield from indices(2000, target=15, peer_runs=2)
    yield from indices(4000, target=15, peer_runs=1)
    P = random_matrix(2000)
    yield race(
        "Stationary distribution, dense, n = 2,000",
        lambda: ge.stationary_distributions(P),
        "quantecon",
        lambda: quantecon.MarkovChain(P).stationary_distributions,
        target=8,
    )
    yield absorption(2000)
