"""What a game offers so that its figures can be worked out on the page, a line at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, runtime_checkable

from gittins_engine.games.protocol import Action


class Line(NamedTuple):
    """A plain sentence or two of a worked solution, and the parts of the board that it uses."""

    text: str
    places: tuple[str, ...] = ()
    """As the game's renderer knows them, such as the names of vertices."""
    actions: tuple[Action, ...] = ()
    """Whose chips, arms, boxes or coins it is about."""


@runtime_checkable
class ShowsWorking(Protocol):
    def working(self, state: Any, action: Action, figure: str) -> Iterable[Line]:
        """How one of the coach's figures for `action` is found, using nothing not yet shown.

        `figure` is one of its `facts`, or "expected". Raises `TooLargeError` if that takes more
        lines than a person would read.
        """
