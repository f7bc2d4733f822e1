"""Matches in the database. The database decides each turn; memory is only a cache."""

import json
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, bindparam, case, func, insert, select, text, update

from gittins_engine.games.protocol import Json, Side
from gittins_engine.memory import MEMORY
from gittins_engine.play.match import Match, Opponent
from gittins_engine.play.view import CoachMode
from gittins_playground.core.concurrency import Locks
from gittins_playground.core.effort import put_class_first
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.boards import Boards, SolvedBoard
from gittins_playground.matches.live import LiveMatch, Seat
from gittins_playground.storage.database import Database, Work
from gittins_playground.storage.learners import same_learner
from gittins_playground.storage.prepared import Prepared
from gittins_playground.storage.tables import matches, mistakes, moves

BYTES_A_MATCH, BYTES_A_MOVE = 2_000, 700

# A move is stored only if it follows a stored one: otherwise its turn is null, which is refused.
# So a match in memory that is ahead of a restored backup cannot leave a gap in the log.
_NEXT_TURN = text(
    "CASE WHEN :number = 0 THEN 0 ELSE"
    " (SELECT m.turn + 1 FROM moves m WHERE m.match = :key AND m.turn = :number - 1) END"
)
_INSERT_MOVES = Prepared(insert(moves).values(match=bindparam("key"), turn=_NEXT_TURN))
_INSERT_MISTAKES = Prepared(insert(mistakes))
_FINISH = Prepared(update(matches).where(matches.c.id == bindparam("key")))


class Matches:
    def __init__(self, database: Database, boards: Boards) -> None:
        self._database = database
        self.boards = boards
        self._locks = Locks()
        self.on_finish: list[Callable[[LiveMatch], None]] = []

    def start(
        self,
        player: str,
        solved: SolvedBoard,
        board_name: str | None,
        match: Match[Any],
        coach: CoachMode,
        practice: bool,
        seat: Seat | None = None,
    ) -> LiveMatch:
        """Store a new match, with the computer's opening move if it has one.

        Raises `IntegrityError` if the player already has a match in that `seat`.
        """
        self.boards.keep(solved)
        solved.work(match.let_computer_move)
        # Knowing the id is what lets someone watch, so it must not be guessable.
        key = secrets.token_urlsafe(12)
        practice = practice or coach == CoachMode.BEFORE
        live = LiveMatch(key, player, solved, board_name, match, coach, practice, seat)
        row = {
            "id": key,
            "player": player,
            "game": solved.board.game,
            "board": solved.hash,
            "board_name": board_name,
            "seed": match.seed,
            "start": match.game.position(match.start),
            "side": match.side,
            "opponent": match.opponent,
            "coach": coach,
            "practice": practice,
            "started": time.time(),
            **(seat._asdict() if seat else {}),
        }
        add_moves = _adding_moves(live, since=0)

        def store(connection: Connection) -> None:
            connection.execute(insert(matches), row)
            add_moves(connection)

        self._database.write(store)
        self._remember(live)
        return live

    @contextmanager
    def open(self, key: str, fresh: bool = False, viewer: str | None = None) -> Iterator[LiveMatch]:
        """Hold a match, so that nobody sees a change to it before that change is stored.

        `fresh` first catches up with whatever another process may have stored. A match in a
        room holds answers that classmates are still looking for, so it opens only when the
        `viewer` is its player.
        """
        with self._locks[key]:
            live = MEMORY.get(("match", key))
            if live is None or fresh:
                live = self._load(key, live, viewer)
            if live.seat and viewer == live.player:
                put_class_first()
            self._remember(live)
            if live.seat and viewer != live.player:
                raise RefusalError("private", "A match played in a room stays in that room.")
            yield live

    def save_moves(self, live: LiveMatch, since: int) -> None:
        """Store the moves from turn `since` on. Raises `IntegrityError` if it is not next."""
        try:
            self._database.write(_adding_moves(live, since), brief=True)
        except BaseException:
            MEMORY.forget(("match", live.id))  # Memory is now ahead of the database.
            raise
        if live.match.over:
            for listener in self.on_finish:
                listener(live)

    def set_coach(self, live: LiveMatch, mode: CoachMode) -> None:
        if mode == CoachMode.BEFORE:
            self.mark_practice(live)
        self._update(live, coach=mode)
        live.coach = mode

    def mark_practice(self, live: LiveMatch) -> None:
        """Note that the player was helped. Help after the last move takes nothing away."""
        if not live.practice and not live.match.over:
            self._update(live, practice=True)
            live.practice = True

    def ladder(self, player: str, game: str) -> Json:
        """For each named board that `player` has finished on any device, whether perfectly."""
        perfect = case(((matches.c.mistakes == 0) & ~matches.c.practice, 1), else_=0)
        query = (
            select(matches.c.board_name, func.max(perfect))
            .where(same_learner(matches.c.player, player), matches.c.game == game)
            .where(matches.c.board_name.is_not(None), matches.c.score.is_not(None))
            .group_by(matches.c.board_name)
        )
        rows = self._database.rows(query)
        return {name: "perfect" if best else "played" for name, best in rows}

    def _remember(self, live: LiveMatch) -> None:
        MEMORY.put(("match", live.id), live, BYTES_A_MATCH + BYTES_A_MOVE * live.match.turn)
        # Its board comes second, and so is never forgotten while a match still holds on to it.
        self.boards.remember(live.solved)

    def _update(self, live: LiveMatch, **values: object) -> None:
        statement = update(matches).where(matches.c.id == live.id).values(values)
        self._database.write(lambda connection: connection.execute(statement))

    def _load(self, key: str, known: LiveMatch | None, viewer: str | None) -> LiveMatch:
        def read(connection: Connection) -> tuple[Any, Sequence[tuple[str, str, bool]]]:
            log = (
                select(moves.c.action, moves.c.outcome, moves.c.forced)
                .where(moves.c.match == key)
                .order_by(moves.c.turn)
            )
            row = connection.execute(select(matches).where(matches.c.id == key)).first()
            return row, connection.execute(log).all()

        row, log = self._database.read(read)
        if row is None:
            MEMORY.forget(("match", key))
            raise RefusalError("missing", "There is no such match on this server.")
        if row.room and viewer == row.player:
            put_class_first()
        if known and _logged(known.match) == log[: known.match.turn]:
            solved, match = known.solved, known.match
        else:
            solved = self.boards.stored(row.board)
            start = solved.coach.game.restore(row.start)
            match = Match(solved.coach, row.seed, start, Side(row.side), Opponent(row.opponent))

        def replay() -> None:
            for action, outcome, forced in log[match.turn :]:
                match.record(action, outcome, forced)

        solved.work(replay)
        mode = CoachMode(row.coach)
        seat = Seat(row.room, row.step, row.number) if row.room else None
        return LiveMatch(key, row.player, solved, row.board_name, match, mode, row.practice, seat)


def _logged(match: Match[Any]) -> list[tuple[str, str, bool]]:
    return [(move.action, move.outcome.name, move.forced) for move in match.moves]


def _adding_moves(live: LiveMatch, since: int) -> Work[None]:
    match = live.match
    rows = [
        {
            "key": live.id,
            "number": turn,
            "action": move.action,
            "outcome": move.outcome.name,
            "forced": move.forced,
        }
        for turn, move in enumerate(match.moves[since:], since)
    ]
    result = _result(live) if match.over else None
    wrong_moves = _wrong_moves(live) if match.over and live.seat else []

    def add(connection: Connection) -> None:
        if rows:
            _INSERT_MOVES.execute(connection, rows)
        if result:
            _FINISH.execute(connection, [result])
        if wrong_moves:
            _INSERT_MISTAKES.execute(connection, wrong_moves)

    return add


def _result(live: LiveMatch) -> Json:
    match = live.match
    decisions = sum(not match.is_computer(move.side) for move in match.moves)
    return {
        "key": live.id,
        "score": match.score,
        "mistakes": match.mistakes,
        "decisions": decisions,
    }


def _wrong_moves(live: LiveMatch) -> list[Json]:
    match = live.match
    return [
        {
            "match": live.id,
            "turn": turn,
            "position": json.dumps(match.game.position(move.state)),
            "action": move.action,
            "price": move.price.mistake,
        }
        for turn, move in enumerate(match.moves)
        if move.side == match.side and move.price.mistake
    ]
