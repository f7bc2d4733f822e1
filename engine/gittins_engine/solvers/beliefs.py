"""What the solvers of arms that learn have in common: their arguments, and how far to look."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gittins_engine.chains.labels import frame_of, labelled_like
from gittins_engine.chains.numbers import Floats, as_floats, as_given
from gittins_engine.errors import InputError, TooLargeError

SMALLEST, LARGEST = 1e-300, 1e15


def broadcast(**given: ArrayLike) -> tuple[Floats, ...]:
    """The arguments as floats of one shape. Those with labels take the order of the first."""
    arrays, leader = {}, None
    for name, values in given.items():
        what = f"values of {name}"
        if frame := frame_of(values, what):
            first, axes = leader = leader or (name, frame.axes)
            if len(frame.axes) != len(axes):
                raise InputError(
                    f"With labels, {first} and {name} must be two Series or two DataFrames."
                )
            for axis, labels in enumerate(axes):
                frame = frame.along(axis, labels, what, f"values of {first}")
        arrays[name] = as_floats(frame.values if frame else as_given(values, what), what)
    try:
        return np.broadcast_arrays(*arrays.values())
    except ValueError:
        shapes = ", ".join(f"{name} has shape {each.shape}" for name, each in arrays.items())
        raise InputError(f"The shapes do not fit: {shapes}.") from None


def labelled(values: Floats, *given: ArrayLike) -> Any:
    """`values` in the form of the arguments that were broadcast: a number, an array or labelled."""
    return labelled_like(values[()], *[each for each in given if frame_of(each, "values")][:1])


def check_positive(**given: Floats) -> None:
    for name, values in given.items():
        if not (valid := (values >= SMALLEST) & (values <= LARGEST)).all():
            wrong = values[~valid][0]
            bounds = f"from {SMALLEST} to 1e15" if wrong > 0 else "above 0"
            raise InputError(f"{name} must be {bounds}, not {wrong:g}.")


def origins(counts: Floats) -> Floats:
    """For each count, the least of `counts` from which whole steps lead to it.

    A step is whole up to the rounding of the count, since 0.1 + 7 - 7 is not 0.1 in floats.
    """
    _, kinds = np.unique((counts % 1).round(8), return_inverse=True)
    least = np.full(len(counts), np.inf)
    np.minimum.at(least, kinds, counts)
    steps = counts - least[kinds]
    return np.where(abs(steps - steps.round()) <= 2 * np.spacing(counts), least[kinds], counts)


def fewest_pulls(
    is_enough: Callable[[int], bool], most: int, remedy: str = "Lower the discount"
) -> int:
    """The least look-ahead that is enough, from 1 to `most`."""
    if not is_enough(most):
        raise TooLargeError(
            f"This needs more than {most:,} pulls of look-ahead. {remedy}, or allow a larger error."
        )
    return bisect_left(range(most), True, lo=1, key=is_enough)
