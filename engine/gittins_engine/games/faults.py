"""What is wrong with some checked data, as a sentence such as "The title cannot be empty."

Every board, lesson, event and job is checked by `checked`, which words its refusals here.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gittins_engine.errors import quoted

_KINDS = {
    "text": ("string_type", "string_unicode"),
    "a whole number": ("int_type", "int_parsing", "int_from_float"),
    "a number": ("float_type", "float_parsing", "finite_number", "decimal_type", "decimal_parsing"),
    "true or false": ("bool_type", "bool_parsing"),
    "a list": ("list_type", "tuple_type", "frozen_set_type", "set_type"),
    "a JSON object": ("dict_type", "model_type", "model_attributes_type"),
}
_KIND_WANTED = {fault: kind for kind, faults in _KINDS.items() for fault in faults}
_BOUNDS = {
    "greater_than": "above",
    "greater_than_equal": "at least",
    "less_than": "below",
    "less_than_equal": "at most",
}
_SINGULARS = {"vertices": "vertex", "biases": "bias", "boxes": "box", "strategies": "strategy"}


def worded(invalid: ValidationError, data: object) -> str:
    """The first fault that checking `data` found."""
    faults = invalid.errors()
    path = _path(faults[0], data)
    # A field that may be of several kinds fails once as each. The kind it was meant as says most.
    alike = [fault for fault in faults if _path(fault, data)[: len(path)] == path]
    fault = max(alike, key=lambda each: (len(_path(each, data)), each["type"] not in _KIND_WANTED))
    path = _path(fault, data)
    if fault["type"] == "extra_forbidden":
        within = f" in {_subject(path[:-1])}" if path[:-1] else ""
        return f"There is no field called {quoted(str(path[-1]))}{within}."
    cause = complaint(fault)
    if cause[0].islower():
        sentence = f"{_subject(path)} {cause}."
        return sentence[0].upper() + sentence[1:]
    return f"In {_subject(path)}: {cause}" if path else cause


class _Place(NamedTuple):
    """A place in a list, counted from 1."""

    number: int
    alone: bool


def _path(fault: ErrorDetails, data: object) -> list[str | _Place]:
    """The keys and places that lead to a fault, without the names of the types tried on the way."""
    path: list[str | _Place] = []
    for depth, part in enumerate(fault["loc"], 1):
        missing = fault["type"] == "missing" and depth == len(fault["loc"])
        if isinstance(data, Mapping) and (part in data or missing):
            path.append(str(part))
            data = data.get(part)
        elif isinstance(data, list | tuple) and isinstance(part, int):
            path.append(_Place(part + 1, alone=len(data) == 1 and not missing))
            data = data[part] if part < len(data) else None
    return path


def _subject(path: Sequence[str | _Place]) -> str:
    """`the cost of the 3rd vertex`."""
    names: list[str] = []
    for before, part in zip([None, *path], path, strict=False):
        if isinstance(part, str):
            names.append(part if part.isalpha() and len(part) <= 40 else f"field {quoted(part)}")
            continue
        plural = isinstance(before, str) and before.endswith("s") and names[-1] == before
        noun = _singular(names.pop()) if plural else "entry"
        names.append(noun if part.alone else f"{_ordinal(part.number)} {noun}")
    return " of ".join(f"the {name}" for name in reversed(names)) or "this"


def _singular(plural: str) -> str:
    return _SINGULARS.get(plural, plural.removesuffix("s"))


def complaint(fault: ErrorDetails) -> str:
    """What follows the subject; or, with a capital, a sentence that a model wrote for itself."""
    kind, given, limits = fault["type"], fault["input"], fault.get("ctx", {})
    match kind:
        case "value_error":
            return str(limits["error"])
        case "missing":
            return "must be given"
        case "string_too_short" | "too_short" if limits["min_length"] == 1:
            return "cannot be empty"
        case "string_too_long":
            return f"can have at most {limits['max_length']:,} characters, not {len(given):,}"
        case "too_short":
            return f"must have at least {limits['min_length']:,} entries"
        case "too_long":
            most = limits["max_length"]
            return f"can have at most {most:,} {'entry' if most == 1 else 'entries'}"
        case "decimal_max_places":
            return f"can have at most {limits['decimal_places']} decimal places"
        case "decimal_max_digits":
            return f"can have at most {limits['max_digits']} digits"
        case "enum" | "literal_error":
            return f"must be {limits['expected']}{_instead(given)}"
        case "union_tag_invalid":
            tag, known = limits["discriminator"].strip("'"), limits["expected_tags"]
            return f"must have one of {known} as its {tag}{_instead(limits['tag'])}"
        case "union_tag_not_found":
            return f"must have a field called {limits['discriminator']}"
        case _ if kind in _BOUNDS:
            [bound] = limits.values()
            return f"must be {_BOUNDS[kind]} {_number(bound)}{_instead(given)}"
        case _ if kind in _KIND_WANTED:
            return f"must be {_KIND_WANTED[kind]}{_instead(given)}"
    return f"cannot be {quoted(given)}" if isinstance(given, str) else "cannot be used as it is"


def _instead(given: object) -> str:
    if isinstance(given, str) and given:
        return f", not {quoted(given)}"
    if isinstance(given, int | float) and not isinstance(given, bool) and abs(given) < 1e20:
        return f", not {_number(given)}"
    return ""


def _number(value: float) -> str:
    return f"{value:,}".removesuffix(".0")


def _ordinal(count: int) -> str:
    endings = {} if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{count:,}{endings.get(count % 10, 'th')}"
