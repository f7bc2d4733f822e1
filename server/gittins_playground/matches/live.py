"""A match as the server holds it: the engine's match, and who may do what with it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from gittins_engine.games.protocol import Json
from gittins_engine.play.match import Match
from gittins_engine.play.view import CoachMode, setting, view
from gittins_playground.matches.boards import SolvedBoard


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

    def view(self, since: int) -> dict[str, object]:
        """What has changed from turn `since` on."""
        shown = self.solved.work(lambda: view(self.match, self.coach, since))
        shown["match"] = self.id
        shown["practice"] = self.practice
        if self.match.over:
            shown["teaches"] = self.solved.board.teaches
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
            "yours": viewer == self.player,
        }
