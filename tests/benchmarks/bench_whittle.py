"""Whittle indices beside markovianbandit. Both sides test that the arm is indexable."""

import numpy as np
from harness import Row, best_time

import gittins_engine as ge

with np.errstate():  # importing it changes numpy's error settings
    import markovianbandit


def indices(size, target, discount=0.9, power=1):
    """A higher `power` gives each row a few likely steps, so that the arm mixes slowly."""
    random = np.random.default_rng(size)
    weights = random.random((2, size, size)) ** power
    arm = *weights / weights.sum(axis=2, keepdims=True), *random.random((2, size))
    ours, our_time = best_time(lambda: ge.whittle_indices(*arm, discount))
    theirs, their_time = best_time(
        lambda peer: peer.whittle_indices(check_indexability=True, discount=discount),
        setup=lambda: markovianbandit.restless_bandit_from_P0P1_R0R1(*arm),
    )
    assert np.allclose(ours, theirs, rtol=0, atol=1e-9)
    kind = "dense" if power == 1 else "uneven"
    work = f"Whittle indices, {kind}, n = {size:,}, {'average' if discount == 1 else discount}"
    return Row(work, "markovianbandit", our_time, their_time, target)


def rows():
    yield indices(10, target=1)
    yield indices(100, target=1)
    yield indices(1000, target=4)
    yield indices(2000, target=4)
    yield indices(1000, target=4, discount=1)
    yield indices(1000, target=None, power=100)
