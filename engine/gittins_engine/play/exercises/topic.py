"""What an exercise is, and what a topic must do to make one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, TypeAlias

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_board, parse_board
from gittins_engine.games.protocol import Action, Game, Json, S
from gittins_engine.games.wording import listed
from gittins_engine.games.working import Line

TOLERANCE = 0.0099
"""Two decimal places are enough, rounded or cut off."""


class Deal(NamedTuple):
    board: str | dict[str, Any]
    """A built-in board's name, or a board file's content. For a topic with no game, its model."""
    position: Json | None = None
    misleading: bool | None = None
    """Whether the topic's tempting rule picks a wrong move here, if it has such a rule."""

    def that_misleads(self, misleading: bool) -> "Deal":
        return self._replace(misleading=misleading)


class Verdict(NamedTuple):
    right: bool
    reply: str
    """For a wrong answer, what that particular answer overlooks."""


class Table(NamedTuple):
    """Numbers that a question gives, such as a chain's chances. Each row starts with its name."""

    caption: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Exercise:
    prompt: str
    reason: str
    """Why the answer is what it is, in a sentence or two."""
    solution: tuple[Line, ...]
    overlay: str | None = None
    """One of the game's overlays, such as "grade", that is part of the question."""
    places: tuple[str, ...] = ()
    """The parts of the board that the prompt is about."""
    tables: tuple[Table, ...] = ()
    """All that is needed where there is no picture, as on paper."""
    pictured: bool = True
    """False if the tables are clearer than its game's picture."""


@dataclass(frozen=True, kw_only=True)
class NumberExercise(Exercise):
    answer: Fraction
    unit: str = "$"
    """Empty for a chance or a count."""
    slips: Mapping[Fraction, str]
    """The answers that common errors give, each with a reply to that error."""

    def judge(self, given: float) -> Verdict:
        if _near(given, self.answer):
            return Verdict(True, self.reason)
        replies = (reply for slip, reply in self.slips.items() if _near(given, slip))
        too = "high" if given > self.answer else "low"
        return Verdict(False, next(replies, f"That is too {too}. {self.reason}"))


@dataclass(frozen=True, kw_only=True)
class MoveExercise(Exercise):
    slips: Mapping[Action, str]
    """Every wrong move, with a reply to it."""

    def judge(self, given: Action) -> Verdict:
        return Verdict(given not in self.slips, self.slips.get(given, self.reason))


@dataclass(frozen=True, kw_only=True)
class NumberPart:
    label: str
    answer: Fraction
    unit: str = "$"
    slips: Mapping[Fraction, str]

    def is_right(self, given: str | float) -> bool:
        return _near(float(given), self.answer)

    def slip(self, given: str | float) -> str | None:
        return next((say for slip, say in self.slips.items() if _near(float(given), slip)), None)


@dataclass(frozen=True, kw_only=True)
class ChoicePart:
    label: str
    options: tuple[str, ...]
    answer: str
    slips: Mapping[str, str]

    def is_right(self, given: str | float) -> bool:
        return given == self.answer

    def slip(self, given: str | float) -> str | None:
        return self.slips.get(str(given))


@dataclass(frozen=True, kw_only=True)
class PartsExercise(Exercise):
    """A few numbers and choices, which are answered together."""

    parts: tuple[NumberPart | ChoicePart, ...]

    def judge(self, given: Sequence[str | float]) -> Verdict:
        """The reply is to the first wrong part, and names the others."""
        answered = zip(self.parts, given, strict=True)
        wrong = [(part, each) for part, each in answered if not part.is_right(each)]
        if not wrong:
            return Verdict(True, self.reason)
        (first, said), *others = wrong
        reply = first.slip(said) or f"“{first.label}” is wrong. {self.reason}"
        if others:
            reply += f" Also wrong: {listed([f'“{part.label}”' for part, _ in others])}."
        return Verdict(False, reply)


Posed: TypeAlias = NumberExercise | MoveExercise | PartsExercise


@dataclass(frozen=True)
class Topic:
    """An exercise follows from its board alone, so a stored board always asks the same thing."""

    title: str
    game: str | None
    """None if it is about a model that is no game's board, such as a Markov chain."""
    deal: Callable[[Random], Deal]
    pose: Callable[..., Posed]
    """Given a game and a state, or else a model. Raises `InputError` if it cannot ask of them."""
    deal_for_marks: Callable[[Random], Deal] | None = None
    """For pencil and paper. Its deals are equally hard, and few of them share an answer."""

    def deal_as(self, misleading: bool, random: Random) -> Deal:
        """A deal on which the tempting rule fails, or one on which it works."""
        while (deal := self.deal(random)).misleading not in (None, misleading):
            pass
        return deal

    def ask(self, deal: Deal) -> Posed:
        return self.pose(deal.board) if self.game is None else self.pose(*self.opened(deal))

    def opened(self, deal: Deal) -> tuple[Game[Any], Any]:
        """The game and the state of a deal, for a topic that has a game."""
        board, position, _ = deal
        named = isinstance(board, str)
        game = (built_in_board(str(self.game), str(board)) if named else parse_board(board)).build()
        return game, game.start if position is None else game.restore(position)


def _near(given: float, exact: Fraction) -> bool:
    return abs(given - exact) < TOLERANCE


def slips_from(answer: Fraction, *slips: tuple[Fraction, str]) -> dict[Fraction, str]:
    """Those that can be told from the answer. If two errors give one number, the first is kept."""
    kept: dict[Fraction, str] = {}
    for slip, reply in slips:
        if not _near(float(slip), answer):
            kept.setdefault(slip, reply)
    return kept


def only_best(game: Game[S], state: S) -> Action:
    """The answer to a question about a move."""
    best = game.values(state).best
    if not best:
        raise InputError("The game is over, so there is nothing to ask.")
    if len(best) > 1:
        raise InputError(f"{listed(best)} tie, so no one move is the answer.")
    return best[0]
