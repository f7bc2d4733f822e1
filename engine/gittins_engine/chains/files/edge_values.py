"""The numbers that edge lists and GraphML put on edges, and the weight they add up to."""

from collections.abc import Callable, Mapping

import numpy as np

from gittins_engine.chains.files.numerals import LARGEST, SMALLEST
from gittins_engine.chains.numbers import Numbers, zeros
from gittins_engine.errors import InputError

EDGE_MEANINGS = {
    **dict.fromkeys(["probability", "probabilities", "prob", "p", "chance"], "probability"),
    **dict.fromkeys(["weight", "weights", "conductance"], "weight"),
    "length": "length",
    "thickness": "thickness",
}
STATE_MEANINGS = {"cost": "cost", "costs": "cost", "reward": "reward", "rewards": "reward"}
TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


def edge_weights(
    values: Mapping[str, Numbers], count: int, exact: bool, error: Callable[[int, str], InputError]
) -> Numbers:
    """Each edge's probability if given, else its weight, else its thickness over its length."""
    for meaning, numbers in values.items():
        wrong = numbers <= 0 if meaning == "length" else numbers < 0
        if meaning not in STATE_MEANINGS and wrong.any():
            edge = int(wrong.argmax())
            bound = "above zero" if meaning == "length" else "zero or more"
            raise error(edge, f"The {meaning} is {numbers[edge]}; it must be {bound}.")
    for meaning in ("probability", "weight"):
        if meaning in values:
            return values[meaning]
    ones = zeros(count, np.empty(0, object if exact else float)) + 1
    thickness = values.get("thickness", ones)
    if "length" not in values:
        return thickness
    with np.errstate(over="ignore"):
        weights: Numbers = thickness / values["length"]
    wrong = (thickness > 0) & ((weights < float(SMALLEST)) | (weights > float(LARGEST)))
    if wrong.any():
        raise error(int(wrong.argmax()), "Thickness over length is out of range.")
    return weights
