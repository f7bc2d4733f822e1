"""Dense chains beside markovianbandit and quantecon, with LAPACK's LU as the floor."""

import numpy as np
import quantecon
from harness import Row, best_time, close, race
from scipy.linalg import lu_factor

import gittins_engine as ge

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
    """From the user's matrix to the answer: checks and the search for classes are timed too."""
    P = random_matrix(size)
    P[:2] = np.eye(2, size)
    sides = np.column_stack([P[2:, :2], np.ones(size - 2)])
    expected = np.linalg.solve(np.eye(size - 2) - P[2:, 2:], sides)
    return race(
        f"Absorption probabilities and hitting times, dense, n = {size:,}",
        lambda: ge.ChainAnalysis(P).absorption,
        "one lu_factor",
        lambda: lu_factor(P),
        target=1 / 3,
        agree=lambda ours, _: close(np.column_stack(ours)[2:], expected),
    )


def first_passage(size):
    P = random_matrix(size)

    def by_the_fundamental_matrix():
        """The textbook's formula, which subtracts, and needs the chain to be one class."""
        Z = np.linalg.inv(np.eye(size) - P + 1 / size)
        return (np.eye(size) + Z.diagonal() - Z) / Z.mean(axis=0)

    return race(
        f"First-passage times, all pairs, dense, n = {size:,}",
        lambda: ge.ChainAnalysis(P).first_passage_times,
        "one inverse (the floor)",
        by_the_fundamental_matrix,
    )


def rows():
    yield from indices(100, target=2, peer_runs=2)  # which also compiles the peer
    yield from indices(2000, target=20, peer_runs=2)
    yield from indices(4000, target=20, peer_runs=1)
    P = random_matrix(2000)
    yield race(
        "Stationary distribution, dense, n = 2,000",
        lambda: ge.stationary_distributions(P),
        "quantecon",
        lambda: quantecon.MarkovChain(P).stationary_distributions,
        target=8,
    )
    yield absorption(2000)
    yield first_passage(1000)
