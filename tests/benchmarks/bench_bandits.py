"""Tables of Bernoulli and normal indices."""

from dataclasses import replace

import numpy as np
from harness import race
from scipy.linalg import lu_factor

import gittins_engine as ge
from gittins_engine.solvers.bernoulli.profits import Future
from support.normal_arms import normal_index

with np.errstate():  # importing it changes numpy's error settings
    import markovianbandit

DISCOUNT = 0.9
ERROR = 1e-3


def table(depth):
    """The beliefs within `depth` pulls of Beta(1, 1). The peer is given the arm as a matrix."""
    last = depth + Future(DISCOUNT).look_ahead(2, ERROR)
    pulls, wins = np.tril_indices(last + 1)
    states, mean = np.arange(len(wins)), (1 + wins) / (2 + pulls)
    P = np.zeros((len(states), len(states)))
    after_loss = np.where(pulls < last, states + pulls + 1, states)
    P[states, after_loss] += 1 - mean
    P[states, after_loss + (pulls < last)] += mean
    asked = pulls <= depth

    def theirs():
        arm = markovianbandit.rested_bandit_from_P1_R1(P, mean)
        return arm.gittins_indices(discount=DISCOUNT)[asked]

    return race(
        f"Bernoulli indices to {ERROR}, {asked.sum()} beliefs",
        lambda: ge.bernoulli_indices(1 + wins[asked], 1 + (pulls - wins)[asked], DISCOUNT, ERROR),
        "markovianbandit",
        theirs,
        target=2,
        agree=lambda ours, theirs: np.allclose(ours, theirs, rtol=0, atol=ERROR),
    )


def arm_by_arm(a, b, discount, error):
    """Newton's method on each arm's own triangle of beliefs, 16 arms to a vector.

    A short look ahead comes first, and an arm's time rides in the imaginary part of its profit.
    """
    pulls = Future(discount).look_ahead(2, 0.99 * error)
    indices, seen = a / (a + b), a + b
    for ahead in (pulls // 4 + 1, pulls):
        for arms in np.array_split(np.arange(len(a)), len(a) // 16):
            while len(arms):
                wins, fee = a[arms] + np.arange(ahead + 1.0)[:, None], 1j - indices[arms]
                worth = (wins / (seen[arms] + ahead) + fee) / (1 - discount)
                for pull in reversed(range(ahead)):
                    worth *= (worth.real > 0) * discount
                    gain = worth[1:] - worth[:-1]
                    gain += 1
                    gain *= wins[: pull + 1] / (seen[arms] + pull)
                    gain += worth[:-1]
                    worth = np.add(gain, fee, out=gain)
                indices[arms] += worth[0].real / worth[0].imag
                arms = arms[worth[0].real > 0.01 * error]
    return indices


def trial_table():
    """The peer does every 103rd arm, and its time is scaled up to all of them."""
    a, b = np.indices((100, 100)).reshape(2, -1) + 1
    some = slice(None, None, 103)
    row = race(
        "Bernoulli indices to 1e-4, 100 x 100, discount 0.99",
        lambda: ge.bernoulli_indices(a, b, 0.99, 1e-4),
        "one arm at a time",
        lambda: arm_by_arm(a[some], b[some], 0.99, 1e-4),
        target=200,
        agree=lambda ours, theirs: np.allclose(ours[some], theirs, rtol=0, atol=1e-4),
    )
    return replace(row, theirs=row.theirs * len(a) / len(a[some]))


def normal_table():
    matrix = np.random.default_rng(1).random((4000, 4000))
    checked = np.array([1, 30, 1000])
    expected = [normal_index(n, 0.99, pulls=1200) for n in checked]
    return race(
        "Normal indices to 1e-5, n = 1 to 1,000, discount 0.99",
        lambda: ge.normal_indices(np.arange(1, 1001), 0.99),
        "lu_factor at n = 4,000",
        lambda: lu_factor(matrix),
        target=0.5,
        agree=lambda ours, _: np.allclose(ours[checked - 1], expected, rtol=0, atol=1e-5),
    )


def rows():
    yield table(1)
    yield table(20)
    yield trial_table()
    yield normal_table()
