"""Matrices and vectors that carry labels, as pandas and xarray make them: matched by label.

Neither package is imported. A side that is numbered 0, 1, 2, ... and shares no label with the
other has no names, and is taken in order.
"""

import sys
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Indices, Numbers, as_given
from gittins_engine.errors import ChainError, some_of

Labels: TypeAlias = Sequence[Hashable]


class Labelled(Protocol):
    """A DataFrame or a Series."""

    def to_numpy(self) -> Any: ...


class Frame(NamedTuple):
    """An array, and the labels along each of its axes."""

    values: Numbers
    axes: list[Labels]

    def along(self, axis: int, labels: Labels, what: str, whose: str) -> "Frame":
        """With one axis, which is `what`, in the order of `labels`, which are `whose`."""
        axes = [labels if i == axis else each for i, each in enumerate(self.axes)]
        return Frame(self.values.take(order_of(self.axes[axis], labels, what, whose), axis), axes)


def frame_of(data: Any, what: str, numeric: bool = True) -> Frame | None:
    """`data` with its labels, if it has any."""
    if hasattr(data, "dims") and hasattr(data, "get_index"):
        axes = [data.get_index(name).tolist() for name in data.dims]
    elif hasattr(data, "axes") and hasattr(data, "to_numpy"):
        axes = [each.tolist() for each in data.axes]
        if (gaps := np.argwhere(np.asarray(data.isna()))).size:
            at = [labels[i] for labels, i in zip(axes, gaps[0], strict=True)]
            raise ChainError(f"The {what} have a missing value (nan) at {some_of(at)}.", at[0])
    elif hasattr(data, "columns") and hasattr(data, "to_numpy"):
        axes = [range(len(data)), list(data.columns)]
    elif isinstance(data, list | tuple) and data and hasattr(data[0], "axes"):
        return _stacked(data, what)
    else:
        return None
    for labels in axes:
        if len(set(labels)) < len(labels):
            [(repeated, _)] = Counter(labels).most_common(1)
            raise ChainError(f"The {what} have the label {repeated!r} more than once.")
    return Frame(as_given(data.to_numpy(), what) if numeric else data.to_numpy(), axes)


def labelled_like(values: Any, *given: Any) -> Any:
    """`values` with the labels of the first of `given` that pandas made, if there is one.

    A vector takes the labels of its rows, and a matrix those of a DataFrame of the same shape.
    """
    for each in given:
        if any_from_pandas(each):
            pandas = sys.modules["pandas"]
            if np.shape(values) == (len(each),):
                return pandas.Series(values, each.index)
            if np.shape(values) == each.shape:
                return pandas.DataFrame(values, each.index, each.columns)
    return values


def any_from_pandas(*given: Any) -> bool:
    return any(type(each).__module__.partition(".")[0] == "pandas" for each in given)


def with_labels(values: Any, *axes: Labels) -> Any:
    """A Series or a DataFrame, for an answer to pandas input whose labels go in another order."""
    pandas = sys.modules["pandas"]
    return (pandas.Series if len(axes) == 1 else pandas.DataFrame)(
        values, *(pandas.Index(list(labels)) for labels in axes)
    )


def _stacked(parts: Sequence[Any], what: str) -> Frame:
    """A list of Series or of DataFrames, each put in the order of the first."""
    frames = [frame for part in parts if (frame := frame_of(part, what))]
    if len(frames) < len(parts) or len({len(frame.axes) for frame in frames}) > 1:
        raise ChainError(f"Either all of the {what} must have labels, or none.")
    for axis, labels in enumerate(frames[0].axes):
        frames = [frame.along(axis, labels, what, "first of them") for frame in frames]
    names = [getattr(part, "name", None) for part in parts]
    outer = names if len({*names} - {None}) == len(names) else range(len(names))
    return Frame(np.stack([frame.values for frame in frames]), [outer, *frames[0].axes])


def as_mapping(values: Any) -> Mapping[Any, Any]:
    """A mapping as it is, or a Series as one."""
    if isinstance(values, Mapping):
        return values
    frame = frame_of(values, "numbers")
    if frame is None or len(frame.axes) != 1:
        raise ChainError(f"Expected numbers by state, not a {type(values).__name__}.")
    return dict(zip(frame.axes[0], frame.values.tolist(), strict=True))


def is_unnamed(labels: Labels) -> bool:
    return all(type(label) is int and label == i for i, label in enumerate(labels))


def places_of(labels: Labels, wanted: Labels) -> list[int | None]:
    """Where each of `wanted` is among `labels`. A CSV reader may make "3" of the label 3."""
    exact = {label: i for i, label in enumerate(labels)}
    taken = {exact[each] for each in wanted if each in exact}
    spelt = {str(label): i for i, label in enumerate(labels) if i not in taken}
    return [exact[each] if each in exact else spelt.pop(str(each), None) for each in wanted]


def order_of(
    labels: Labels, wanted: Labels, what: str, whose: str, optional: Collection[Hashable] = ()
) -> Indices:
    """`places_of`, if the two fit; -1 for an `optional` one that is not there."""
    places = places_of(labels, wanted)
    if set(places) == {None} and len(labels) == len(wanted) and is_unnamed(labels):
        return np.arange(len(labels))
    used = set(places)
    spare = [label for i, label in enumerate(labels) if i not in used]
    pairs = zip(wanted, places, strict=True)
    missing = [each for each, place in pairs if place is None and each not in optional]
    if spare or missing:
        faults = (("have", spare), ("lack", missing))
        found = " and ".join(f"{verb} {some_of(names)}" for verb, names in faults if names)
        raise ChainError(f"The labels of the {what} do not fit the {whose}: they {found}.")
    return np.array([-1 if place is None else place for place in places], np.intp)


def square(frame: Frame, states: Labels | None) -> Frame:
    """A matrix with its columns in the order of its rows, and both in that of any `states`."""
    rows, columns = frame.axes
    if is_unnamed(rows) and len(rows) == len(columns) and set(places_of(columns, rows)) == {None}:
        frame = Frame(frame.values, [columns, columns])
    frame = frame.along(1, frame.axes[0], "columns", "rows")
    if states is None:
        return frame
    if is_unnamed(frame.axes[0]) and None in places_of(frame.axes[0], states):
        return Frame(frame.values, [states, states])
    return frame.along(0, states, "matrix", "states").along(1, states, "matrix", "states")


def by_state(
    values: Any, states: Labels, what: str, optional: Collection[Hashable] = ()
) -> Numbers:
    """A number for each of `states`, from a sequence in their order or from labelled values.

    An `optional` state that has no value gets 0.
    """
    frame = frame_of(values, what)
    if isinstance(values, Mapping):
        frame = Frame(as_given(list(values.values()), what), [list(values)])
    if frame and frame.values.shape[1:] == (1,):
        frame = Frame(frame.values[:, 0], frame.axes[:1])
    if frame is None or len(frame.axes) != 1:
        return as_given(values, what)
    order = order_of(frame.axes[0], states, what, "states", optional)
    return np.append(frame.values, np.zeros(1, frame.values.dtype))[order]
