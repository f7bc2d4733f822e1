"""State names as people type them. A name is text, even if it looks like a number."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from gittins_engine.chains.numbers import Indices
from gittins_engine.errors import InputError, quoted, some_of

_WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:[.,]0+)?")
_AS_A_FLOAT = re.compile(r"\d{1,15}(?:[.,]0{1,15}|(?:[.,]\d{1,20})?[eE]\+\d\d)")


def spelt_alike(sources: list[str], ends: list[str]) -> tuple[list[str], list[str]]:
    """Two columns of names, with `3.0` and `3E+00` written as `3` if that is among them too.

    A program that takes one column for floats writes the same state both ways. numpy writes every
    state as `3.000e+00`, which nobody would type.
    """
    names = {*sources, *ends}
    by_numpy = all("e+" in name.lower() for name in names)
    plain = {
        name: whole
        for name in filter(_AS_A_FLOAT.fullmatch, names)
        if (whole := repr(float(name.replace(",", "."))).removesuffix(".0")) in names or by_numpy
    }
    if not plain:
        return sources, ends
    return [plain.get(name, name) for name in sources], [plain.get(name, name) for name in ends]


def numbered(names: Sequence[str]) -> tuple[list[str], Indices]:
    """The distinct names in order of appearance, and the place of each name among them."""
    index = {name: i for i, name in enumerate(dict.fromkeys(names))}
    return list(index), np.fromiter(map(index.__getitem__, names), np.intp, len(names))


def loose_spelling(name: str) -> str:
    """`name` without the differences that a reader would overlook: `GOAL  2`, `3.0`, `03`."""
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if name[:1] == "0" or name[-1:] == "0":
        whole = _WHOLE_NUMBER.fullmatch(name) if len(name) <= 40 else None
        return whole[1] if whole else name
    return name


def r_column_name(name: str) -> str:
    """What R's data frames make of a column's name: `X10` of `10`, and `a.b` of `a b`."""
    return re.sub(r"\W", ".", name if name[:1].isalpha() else f"X{name}")


def find_state(typed: str, states: Sequence[str]) -> str:
    """The state that `typed` names: exactly, or else loosely if only one fits."""
    for spelling in (typed, unicodedata.normalize("NFC", typed.strip())):
        if spelling in states:
            return spelling
    key = loose_spelling(typed)
    by_key = [loose_spelling(state) for state in states]
    fits = [state for state, other in zip(states, by_key, strict=True) if other == key]
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise InputError(f"{quoted(typed)} could be any of {some_of(fits)}; type it exactly.")
    from difflib import get_close_matches

    near = [states[by_key.index(match)] for match in get_close_matches(key, set(by_key), 3, 0.7)]
    hint = f"Did you mean {' or '.join(map(quoted, near))}?" if near else ""
    raise InputError(
        f"There is no state {quoted(typed)}. {hint or f'The states are {some_of(states)}.'}"
    )


def lookalikes(states: Iterable[str]) -> tuple[str, str] | None:
    """Two names that are loosely the same, if there are any."""
    seen: dict[str, str] = {}
    for state in states:
        if (first := seen.setdefault(loose_spelling(state), state)) != state:
            return first, state
    return None
