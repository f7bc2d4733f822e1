"""Errors that mean "your input is wrong", and the warning that says what was assumed about it.

Their messages are written to be shown to users.
"""

import warnings
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from inspect import currentframe
from typing import NamedTuple


class Choice(NamedTuple):
    """An option that would settle a doubt. Each interface words it in its own way."""

    purpose: str
    """What it does, as an order: "scale each row to sum to 1"."""
    option: str
    value: bool | str | list[str] = True


class InputError(ValueError):
    """Something the caller supplied cannot be used; the message names the cause."""

    def __init__(self, cause: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(cause)
        self.cause, self.choices = cause, choices

    def worded(self, how: Callable[[Choice], str]) -> str:
        """The cause, and a sentence for each choice that ends by saying `how` to make it."""
        return " ".join(
            [self.cause, *(f"To {each.purpose}, {how(each)}." for each in self.choices)]
        )

    def for_pages(self) -> dict[str, object]:
        """The cause as `error`, and any `choices` as data, which a page turns into buttons."""
        choices = [choice._asdict() for choice in self.choices]
        return {"error": self.cause, **({"choices": choices} if choices else {})}

    def __str__(self) -> str:
        return self.worded(lambda choice: f"pass {choice.option}={choice.value!r}")


class ChainError(InputError):
    """A chain is not valid. `state` is the state at fault, where there is one."""

    def __init__(self, cause: str, state: Hashable = None, choices: Sequence[Choice] = ()) -> None:
        super().__init__(cause, choices)
        self.state = state


class NotIndexableError(InputError):
    """A restless arm has no Whittle indices. `state` turns back to playing as the charge rises."""

    def __init__(self, cause: str, state: Hashable) -> None:
        super().__init__(cause)
        self.state = state


class TooLargeError(InputError):
    """The work would pass a stated limit on memory or time."""


class InputWarning(UserWarning):
    """The input was used, on an assumption that the message names."""


def warn(message: str) -> None:
    """Issue an `InputWarning` against the line that called into this package."""
    frame, depth = currentframe(), 1
    while frame and frame.f_globals["__name__"].startswith(f"{__package__}."):
        frame, depth = frame.f_back, depth + 1
    warnings.warn(message, InputWarning, stacklevel=depth)


@contextmanager
def gathered_warnings() -> Iterator[list[str]]:
    """A list that, once the block ends, holds the message of each `InputWarning` from it."""
    messages: list[str] = []
    with warnings.catch_warnings(record=True, action="always", category=InputWarning) as caught:
        yield messages
    messages += [str(each.message) for each in caught if each.category is InputWarning]


def quoted(text: str) -> str:
    """A user's text as a message shows it: short, and with no control characters."""
    return repr(text if len(text) <= 40 else f"{text[:39]}…")


def some_of(names: Sequence[Hashable], most: int = 6) -> str:
    shown = (quoted(name) if isinstance(name, str) else repr(name) for name in names[:most])
    return ", ".join(shown) + (", …" if len(names) > most else "")
