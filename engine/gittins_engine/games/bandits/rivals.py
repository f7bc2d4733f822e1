"""The usual rivals of the index on Bernoulli arms. `beliefs` holds each arm's a, then each b."""

from collections.abc import Callable

import numpy as np

from gittins_engine.chains.numbers import Floats
from gittins_engine.games.strategies import ArmScores


def upper_bounds(beliefs: Floats) -> Floats:
    """UCB1: an arm's share of wins plus sqrt(2 ln(all pulls) / its pulls), records included."""
    wins, losses = beliefs - 1
    pulls = wins + losses
    spread, tried = 2 * np.log(np.maximum(pulls.sum(axis=0), 1)), np.maximum(pulls, 1)
    return np.where(pulls, wins / tried + np.sqrt(spread / tried), np.inf)


def sampled_chances(beliefs: Floats, throw: Callable[[], Floats]) -> Floats:
    """A chance for each arm, drawn from its belief."""
    from scipy.special import betaincinv

    return np.asarray(betaincinv(beliefs[0], beliefs[1], throw()), float)


UCB = ArmScores(lambda arm, belief: belief, lambda beliefs, throw: upper_bounds(beliefs))
THOMPSON = ArmScores(lambda arm, belief: belief, sampled_chances)
