"""Setting the values that policy iteration found against those of other methods."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains import Chain
from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Floats
from gittins_engine.solvers.par import advise

TOLERANCE = 1e-6
"""A share of the largest value, or of 1. The linear program is no more accurate."""


class Agreement(NamedTuple):
    gap: float
    """The greatest difference in any state."""
    agrees: bool


def agreement(ours: Floats, theirs: Floats) -> Agreement:
    gap = float(abs(theirs - ours).max())
    return Agreement(gap, bool(gap <= TOLERANCE * max(1, abs(theirs).max())))


def joint_pars(model: DecisionModel, chains: Sequence[Chain]) -> Floats:
    """The values of the `joint_model` of chips on these chains, found from their grades alone."""
    return np.array(
        [
            advise(list(zip(chains, state, strict=True))).par if isinstance(state, tuple) else 0.0
            for state in model.states
        ]
    )
