"""Errors that mean "your input is wrong". Their messages are written to be shown to users."""

from collections.abc import Hashable


class InputError(ValueError):
    """Something the caller supplied cannot be used; the message names the cause."""


class ChainError(InputError):
    """A chain is not valid. `state` is the state at fault, where there is one."""

    def __init__(self, message: str, state: Hashable = None) -> None:
        super().__init__(message)
        self.state = state


class TooLargeError(InputError):
    """The work would pass a stated limit on memory or time."""
