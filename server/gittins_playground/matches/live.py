"""A match as the server holds it: the engine's match, and who may do what with it."""

import re
import secrets
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from gittins_engine.games.catalogue import built_in_boards
from gittins_engine.games.protocol import Json
from gittins_engine.play.match import Match
from gittins_engine.play.view import CoachMode, setting, view
from gittins_playground.matches.boards import SolvedBoard

SECRET_SEED = re.compile("[0-9a-f]{32}")


def secret_seed() -> str:
    """A seed for a player who does not choose one. It matches `SECRET_SEED`."""
    return secrets.token_hex(16)


class Practice(StrEnum):
    """Why a match is only practice."""

    POSITION = "position"
    SEED = "seed"
    HELP = "help"


class Star(StrEnum):
    """How a match stands toward its board's star on the ladder."""

    OPEN = "open"
    EARNED = "earned"
    MISSED = "missed"


class Seat(NamedTuple):
    """Where a match is played in a room: it is its player's `number`th of that step, from 0."""

    room: str
    step: int
    number: int


@dataclass(slots=True)
class LiveMatch:
    id: str
    player: str
    solved: SolvedBoard
    board_name: str | None
    """The name that the board was asked for by, if any."""
    match: Match[Any]
    coach: CoachMode
    practice: bool
    """Whether it was seeded, set up or helped, and so cannot count as perfect play."""
    seat: Seat | None = None

    @property
    def why_practice(self) -> Practice | None:
        if not self.practice:
            return None
        if self.match.start != self.match.game.start:
            return Practice.POSITION
        return (
            Practice.HELP if self.seat or SECRET_SEED.fullmatch(self.match.seed) else Practice.SEED
        )

    @property
    def star(self) -> Star | None:
        """None if no star is at stake. `Matches.ladder` applies this rule to stored results."""
        if self.practice or self.board_name not in built_in_boards(self.solved.board.game):
            return None
        if self.match.over:
            return Star.EARNED if self.match.perfect else Star.MISSED
        # A silent coach must not give a mistake away.
        return Star.OPEN if self.match.perfect or self.coach == CoachMode.END else Star.MISSED

    @property
    def holds_working(self) -> bool:
        """In a room, a past move's working would give the grades of spots that chips go on to."""
        return self.seat is not None and not self.match.over and self.coach != CoachMode.BEFORE

    def view(self, since: int) -> dict[str, object]:
        """What has changed from turn `since` on."""
        shown = self.solved.work(lambda: view(self.match, self.coach, since))
        shown["match"] = self.id
        shown["practice"] = self.practice
        shown["why_practice"] = self.why_practice
        shown["star"] = self.star
        if self.match.over:
            shown["teaches"] = self.solved.board.teaches
            shown["has_working"] = self.solved.has_working
        return shown

    def whole_view(self, viewer: str) -> Json:
        """All that a page needs to draw the match from nothing."""
        board = self.solved.board
        return {
            **self.view(since=0),
            **setting(self.match),
            "game": board.game,
            "board": self.board_name,
            "title": board.title,
            "intro": board.intro,
            "has_working": self.solved.has_working and not self.holds_working,
            "yours": viewer == self.player,
        }
