"""Dealing puzzles and judging answers. A puzzle is a board of the chip game, known by its name."""

from dataclasses import asdict
from itertools import takewhile

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.protocol import Action, Json
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match
from gittins_engine.play.puzzles import (
    Level,
    due,
    judge,
    level_of,
    owed,
    tempting_rules,
)
from gittins_engine.play.view import CoachMode, setting, view
from gittins_engine.play.working import has_working
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.boards import SolvedBoard
from gittins_playground.matches.events import working_reply
from gittins_playground.puzzles.dealing import dealt_board, keep_if_dealt, new_name
from gittins_playground.puzzles.record import PuzzleAnswer, PuzzleRecord, PuzzleRecords
from gittins_playground.services import Services
from gittins_playground.web.sockets import Client


class DealRequest(Data):
    level: Level = Level.EASY
    skip: Word | None = None
    """The puzzle on show, which is not to be dealt again even if it is due."""


class PuzzleRequest(Data):
    puzzle: Word


class AnswerRequest(PuzzleRequest):
    action: Word


class PuzzleEvents:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._records = PuzzleRecords(services)

    def deal(self, client: Client, request: DealRequest) -> Json:
        self._records.add_match_mistakes(client.player)
        record = self._records.of(client.player)
        name = due(record.history)
        # The puzzle answered last is shown with its solution, so it must wait its turn.
        if name is None or name in (request.skip, record.last and record.last.puzzle):
            name = new_name(request.level)
        return self._show(name, record)

    def open(self, client: Client, request: PuzzleRequest) -> Json:
        return self._show(request.puzzle, self._records.of(client.player))

    def answer(self, client: Client, request: AnswerRequest) -> Json:
        coach = self.board(request.puzzle).coach
        game, record = coach.game, self._records.of(client.player)
        if request.action not in game.actions(game.start):
            letters = ", ".join(game.actions(game.start))
            raise InputError(f"{request.action!r} is not a chip here. Try: {letters}.")
        # The first answer stands, so sending it twice, or a second guess, changes nothing.
        if not record.last or record.last.puzzle != request.puzzle:
            right = request.action in coach.values(game.start).best
            self._records.add(client.player, PuzzleAnswer(request.puzzle, request.action), right)
            record = self._records.of(client.player)
        return self._show(request.puzzle, record)

    def working(self, client: Client, request: PuzzleRequest) -> Json:
        last = self._records.of(client.player).last
        if not last or last.puzzle != request.puzzle:
            raise RefusalError("held", "The working is shown once you have answered the puzzle.")
        game = self.board(request.puzzle).coach.game
        return working_reply(game, game.start, last.action)

    def board(self, name: str) -> SolvedBoard:
        if dealt := dealt_board(self._services, name):
            return dealt
        try:
            return self._services.boards.named("chips", name)
        except InputError:
            raise InputError(f"There is no puzzle called {name!r:.40} on this server.") from None

    def _show(self, name: str, record: PuzzleRecord) -> Json:
        """The question; and the solution, only if this is what the player has just answered."""
        solved = self.board(name)
        match = Match(solved.coach, seed="")
        earlier = [attempt for attempt in record.history if attempt.puzzle == name]
        question = {**view(match, CoachMode.END), **setting(match), "intro": solved.board.intro}
        shown = {"name": name, "view": question, "tally": _tally(record)}
        if record.last and record.last.puzzle == name:
            action = record.last.action
            keep_if_dealt(self._services, name, solved)  # The solution links to a match on it.
            return {"puzzle": shown | {"solution": budgeted(lambda: _solve(solved.coach, action))}}
        if name in owed(record.history):
            return {"puzzle": shown | {"again": "match" if earlier[-1].in_match else "puzzle"}}
        return {"puzzle": shown}


def _solve(coach: Coach[tuple[str, ...]], action: Action) -> Json:
    game = coach.game
    assert isinstance(game, ChipGame)
    start, values = game.start, coach.values(game.start)
    by_rule = judge(tempting_rules(game), start, values)
    verdict = {
        **coach.advice(start),
        "mistake": values.expected[action] - values.par,
        "why": coach.explain(start, action),
    }
    return {
        "move": {"action": action, "side": game.mover(start), "verdict": verdict},
        "rules": [asdict(each) for each in by_rule],
        "level": level_of(by_rule),
        "has_working": has_working(game),
        "overlays": game.overlays(start),
    }


def _tally(record: PuzzleRecord) -> Json:
    marks = [attempt.right for attempt in record.history if not attempt.in_match]
    return {
        "answered": len(marks),
        "right": sum(marks),
        "streak": sum(takewhile(bool, reversed(marks))),
        "owed": len(owed(record.history)),
    }
