"""What each learner has answered, and the mistakes that their matches add to it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import insert, select

from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.protocol import Action
from gittins_engine.play.puzzles import Attempt, posed
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.live import LiveMatch
from gittins_playground.services import Services
from gittins_playground.storage.learners import same_learner
from gittins_playground.storage.tables import attempts, matches

ATTEMPTS_REMEMBERED = 500
MATCHES_SEARCHED = 3
MAX_VERTICES = 30
"""A mistake on a larger board than this would not be a pleasant puzzle."""


class PuzzleAnswer(NamedTuple):
    puzzle: str
    action: Action


class PuzzleRecord(NamedTuple):
    history: Sequence[Attempt]
    last: PuzzleAnswer | None


class PuzzleRecords:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database

    def of(self, player: str) -> PuzzleRecord:
        query = (
            select(attempts)
            .where(same_learner(attempts.c.player, player))
            .order_by(attempts.c.id.desc())
            .limit(ATTEMPTS_REMEMBERED)
        )
        rows = self._database.rows(query)
        history = [Attempt(row.puzzle, row.correct, row.match is not None) for row in rows[::-1]]
        answers = (PuzzleAnswer(row.puzzle, row.action) for row in rows if row.match is None)
        return PuzzleRecord(history, next(answers, None))

    def add(self, player: str, answer: PuzzleAnswer, right: bool, match: str | None = None) -> None:
        row = {"player": player, **answer._asdict(), "correct": right, "match": match}
        self._database.write(lambda connection: connection.execute(insert(attempts), row))

    def add_match_mistakes(self, player: str) -> None:
        """Make a puzzle of the costliest move in each of the player's latest flawed matches."""
        latest = (
            select(matches.c.id)
            .where(same_learner(matches.c.player, player), matches.c.game == "chips")
            .where(matches.c.mistakes > 0, matches.c.room.is_(None))
            .order_by(matches.c.started.desc())
            .limit(MATCHES_SEARCHED)
            .subquery()
        )
        used = select(attempts.c.id).where(
            same_learner(attempts.c.player, player), attempts.c.match == latest.c.id
        )
        query = select(latest.c.id).where(~used.exists())
        for key in self._database.read(lambda connection: connection.scalars(query).all()):
            # With no space for new boards just now, the mistake waits for a later deal.
            with suppress(RefusalError), self._services.matches.open(key, fresh=True) as live:
                if mistake := self._costliest(live):
                    self.add(player, mistake, right=False, match=key)

    def _costliest(self, live: LiveMatch) -> PuzzleAnswer | None:
        board = live.solved.board
        if not isinstance(board, ChipBoard) or len(board.vertices) > MAX_VERTICES:
            return None
        move = max(live.match.moves, key=lambda move: move.price.mistake)
        if live.board_name and move.state == board.chips:
            return PuzzleAnswer(live.board_name, move.action)
        return PuzzleAnswer(self._services.boards.save(posed(board, move.state)), move.action)
