"""Bernoulli indices beside markovianbandit, which must be given the arm cut off as a matrix."""

import numpy as np
from harness import race

import gittins_engine as ge
from gittins_engine.solvers.bernoulli import look_ahead

with np.errstate():  # importing it changes numpy's error settings
    import markovianbandit

DISCOUNT = 0.9
ERROR = 1e-3


def table(depth):
    """The beliefs within `depth` pulls of Beta(1, 1), to the same error on both sides."""
    last = depth + look_ahead(DISCOUNT, 2, ERROR)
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


def rows():
    yield table(1)
    yield table(20)
