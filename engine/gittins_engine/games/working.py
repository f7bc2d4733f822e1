"""What a game offers so that its figures can be worked out on the page, a line at a time."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, runtime_checkable

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import TooLargeError
from gittins_engine.games.arithmetic import SIGN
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


@runtime_checkable
class SharesWorking(Protocol):
    """A game whose actions need much of the same working, as chips on one board do."""

    def shared_working(self, state: Any, actions: Sequence[Action], figure: str) -> Iterable[Line]:
        """`working` for several actions at once, with nothing worked out twice."""


@runtime_checkable
class LimitsWorking(Protocol):
    """A game whose larger boards have no working at all."""

    def check_workable(self) -> None:
        """Raise `TooLargeError` if this board is one of them."""


@runtime_checkable
class WordsComparison(Protocol):
    """A game whose deciding figure is not an amount of money that goes by its own name."""

    figure_called: ClassVar[str]

    def spell(self, figure: float, digits: int) -> str:
        """The figure, or a mistake, to so many decimal places at most."""


MOST_LINES = 120
"""Enough for every position on the built-in chip boards, most of which need far fewer."""
LINE_WORDS, LINE_LETTERS = 27, 180
"""Sentences share a line while it is no longer than this. An equation counts as one word."""


class Page:
    """A worked solution as it is written. `advice` says what to try if it grows too long."""

    def __init__(self, advice: str) -> None:
        self.lines: list[Line] = []
        self._advice = advice

    def begin(self, sentence: Line) -> None:
        """Write a sentence on a new line."""
        if len(self.lines) == MOST_LINES:
            raise TooLargeError(f"The working would take over {MOST_LINES} lines. {self._advice}")
        checkpoint()
        self.lines.append(sentence)

    def add(self, sentence: Line) -> None:
        """Write a sentence on the last line, if there is room for it."""
        last = self.lines[-1]
        text = f"{last.text} {sentence.text}"
        if len(SIGN.sub("", text).split()) > LINE_WORDS or len(text) > LINE_LETTERS:
            self.begin(sentence)
            return
        places = tuple(dict.fromkeys(last.places + sentence.places))
        self.lines[-1] = Line(text, places, tuple(dict.fromkeys(last.actions + sentence.actions)))
