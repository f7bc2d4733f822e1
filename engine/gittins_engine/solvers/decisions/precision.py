"""The numbers that a model is solved in: floats, pairs of floats, or fractions on a budget."""

from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction

import numpy as np

from gittins_engine.chains.decision_model import LARGEST_REWARD, DecisionModel
from gittins_engine.chains.numbers import Floats, Number, Numbers
from gittins_engine.errors import InputError

EPSILON = float(np.finfo(float).eps)
MAX_EXACT_STATES = 200
TIE = 1e-9
"""The most that a policy called optimal in floats may lose, as a share of a state's own scale."""


class Precision(IntEnum):
    """The ways to judge switches, in the order in which they are tried. Near ties that each lose
    a little can lead round in a circle, so floats get a second try that leaves ties unbroken."""

    FLOATS = 0
    FLOATS_LEAVING_TIES = 1
    PAIRS = 2
    PAIRS_LEAVING_TIES = 3
    FRACTIONS = 4


class PrecisionError(InputError):
    """The numbers in use cannot settle a question, or cannot in the time allowed."""

    def __init__(self, message: str = "Rounding hides which action is best.") -> None:
        super().__init__(message)


@dataclass
class Budget:
    """Work left for fractions, in products of small ones. Each takes a few microseconds."""

    left: float

    def spend(self, products: int, like: Fraction | int = 1) -> None:
        length = (like.numerator.bit_length() + like.denominator.bit_length()) / 500
        self.left -= products * (1 + length + length**2 / 16)
        if self.left < 0:
            raise PrecisionError


def in_numbers(model: DecisionModel, exact: bool) -> DecisionModel:
    """`model` in Fractions or in floats. Either way, a short float is the decimal it prints as."""
    if not exact and any(map(_is_short, (model.rewards, model.steps.data))):
        steps = model.steps._replace(data=widened(model.steps.data))
        model = replace(model, steps=steps, rewards=widened(model.rewards))
    return model.in_numbers(exact)


def widened(numbers: Numbers) -> Numbers:
    if not _is_short(numbers):
        return numbers
    distinct, places = np.unique(numbers, return_inverse=True)
    return distinct.astype(str).astype(float)[places]


def least_size(rewards: Floats) -> float:
    """The size of the smallest reward that is not 0. No state's scale is less."""
    return float(abs(rewards).min(initial=LARGEST_REWARD, where=rewards != 0))


def _is_short(numbers: Numbers) -> bool:
    return numbers.dtype.kind == "f" and numbers.itemsize < 8


def to_floats(fractions: Numbers) -> Floats:
    try:
        return fractions.astype(float)
    except OverflowError:
        raise InputError("Some values here are too large for floats. Solve this exactly.") from None


def rounded_up(bound: Number, values: Floats) -> float:
    """`bound`, with room for its own rounding and for that of the finite `values`."""
    largest = abs(values).max(initial=0, where=np.isfinite(values))
    return float(bound * (1 + 8 * EPSILON) + 2 * EPSILON * largest)
