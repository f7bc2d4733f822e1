"""Boards, each stored once by content hash, solved once, and shared by all its matches.

A board is asked for by name: a built-in board's own, or the short id that saving it gave. An id
names one content hash for ever.
"""

import json
import re
from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import board_for, built_in_board, built_in_boards, parse_board
from gittins_engine.games.protocol import Game
from gittins_engine.memory import MEMORY, size_of
from gittins_engine.play.coach import REMEMBERED_STATES, Coach
from gittins_engine.play.working import has_working
from gittins_playground.core.allowance import Allowance
from gittins_playground.core.concurrency import Locks, in_thread
from gittins_playground.core.effort import budgeted, is_for_class
from gittins_playground.core.refusals import DATABASE_AWAY, RefusalError
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import boards, links

BYTES_A_BOARD = 5_000
"""What any new board counts as against the allowance, on top of its size."""
REMEMBERED_IF_BUILT_IN = 1_024
"""Positions. Whole classes share these boards, and there are few of them, all small."""
ID_LENGTH = 8
_ID = re.compile(rf"[a-z2-7]{{{ID_LENGTH},52}}")

T = TypeVar("T")


@dataclass(eq=False)
class SolvedBoard:
    hash: str
    board: Board
    coach: Coach[Any]
    slow: bool
    """Whether a move or a review on it may take long enough to hold up other players."""
    length: int
    """Of its JSON."""
    built_in: bool = False
    size: int = 0
    priced_when_measured: int = 0

    def __post_init__(self) -> None:
        self.has_working = has_working(self.coach.game)

    def content(self) -> str:
        """Its JSON, from which its hash was made."""
        return self.work(lambda: _content(self.board))

    def work(self, task: Callable[[], T]) -> T:
        """Price some positions. On a quick board a thread costs more than it saves."""
        if not self.slow:
            return task()
        # A match that was stopped in the middle of a move would be ahead of its log.
        return in_thread(task) if self.built_in else budgeted(task, stoppable=False)


def _content(board: Board) -> str:
    return board.model_dump_json(exclude_none=True)


def _coach(game: Game[Any], built_in: bool) -> Coach[Any]:
    coach = Coach(game, REMEMBERED_IF_BUILT_IN if built_in else REMEMBERED_STATES)
    coach.values(game.start)  # So that the first price is found here, and not on a move.
    return coach


def _solve(key: str, board: Board, length: int, built_in: bool = False) -> SolvedBoard:
    coach = _coach(board.build(), built_in)
    return SolvedBoard(key, board, coach, board.slow_to_price(coach.game), length, built_in)


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._built_in: dict[tuple[str, str], SolvedBoard] = {}
        self._in_use: WeakValueDictionary[str, SolvedBoard] = WeakValueDictionary()
        self._locks = Locks()
        self._space = Allowance(burst=100e6, a_minute=10e6)

    def named(self, game: str, name: str) -> SolvedBoard:
        """The built-in or saved board of `game` that has this name."""
        if name not in built_in_boards(game) and (solved := self.saved(name)):
            board = board_for(game, solved.board)
            if board.game != game:
                raise InputError(f"{name!r} is a {board.game} board, not a {game} board.")
            return solved if board is solved.board else self.solved(board)
        return self.built_in((game, name), lambda: built_in_board(game, name))

    def built_in(self, key: tuple[str, str], make: Callable[[], Board]) -> SolvedBoard:
        """A board that ships with the playground. It waits for no turn, and uses no allowance."""
        with self._locks[key]:
            if key not in self._built_in:
                solved = self._solved(make(), built_in=True)
                self.keep(solved)
                self._built_in[key] = solved
            return self._built_in[key]

    def save(self, board: Board) -> str:
        """Store `board` for good, and return its id: the shortest free start of its hash."""
        self.keep(solved := self.solved(board))
        key = solved.hash
        spelled = b32encode(bytes.fromhex(key)).decode().lower()
        length = ID_LENGTH
        while not self._claim(spelled[:length], key):
            length += 1
        return spelled[:length]

    def saved(self, name: str) -> SolvedBoard | None:
        """The board whose id is `name`, if there is one."""
        key = self._linked(name) if _ID.fullmatch(name) else None
        return self.stored(key) if key else None

    def solved(self, board: Board) -> SolvedBoard:
        """Raises `InputError` if it cannot be played. It is not stored until it is kept."""
        return self._solved(board, built_in=False)

    def keep(self, solved: SolvedBoard) -> None:
        """Store a board for good, before a match, a link or a room refers to it."""
        query = select(boards.c.hash).where(boards.c.hash == solved.hash)
        # It is asked every time, since a restored backup may lack a board that was stored.
        if self._database.scalar(query):
            return
        # New players are free, so this limit is in all. Classes share one that others cannot drain.
        size = solved.length + BYTES_A_BOARD
        if not (solved.built_in or self._space.spend(is_for_class(), size)):
            raise RefusalError("busy", "Too many new boards. Try again in a minute.")
        self._store(solved)

    def stored(self, key: str) -> SolvedBoard:
        """The board with this content hash."""
        with self._locks[key]:
            if (solved := self._in_use.get(key)) is None:
                query = select(boards.c.content).where(boards.c.hash == key)
                content = self._database.scalar(query)
                if content is None:  # It was only being tried out, and has been forgotten.
                    raise RefusalError("unavailable", "The server is short of memory. Try again.")
                solved = budgeted(
                    lambda: _solve(key, parse_board(json.loads(content)), len(content))
                )
                self._in_use[key] = solved
            self.remember(solved)
            return solved

    def remember(self, solved: SolvedBoard) -> None:
        """Note that it has just been used."""
        if solved.built_in:  # It is kept for good, so the cache could never free it.
            return
        # It grows as it remembers positions, and ever more slowly.
        if (priced := solved.coach.positions_priced) > 2 * solved.priced_when_measured:
            solved.priced_when_measured = priced
            solved.size = solved.work(lambda: size_of(solved))
        MEMORY.put(("board", solved.hash), solved, solved.size)

    def _solved(self, board: Board, built_in: bool) -> SolvedBoard:
        run: Callable[[Callable[[], Any]], Any] = in_thread if built_in else budgeted
        compiled, content = run(lambda: (made := board.compiled(), _content(made)))
        key = sha256(content.encode()).hexdigest()
        with self._locks[key]:
            solved = self._in_use.get(key) or run(
                lambda: _solve(key, compiled, len(content), built_in)
            )
            if built_in and not solved.built_in:  # A resumed match or a copy loaded it first.
                solved.coach = run(lambda: _coach(solved.coach.game, built_in))
                solved.built_in = True
            self._in_use[key] = solved
            self.remember(solved)
            return solved

    def _store(self, solved: SolvedBoard) -> None:
        row = {"hash": solved.hash, "content": solved.content()}
        with suppress(IntegrityError):
            self._database.write(lambda connection: connection.execute(insert(boards), row))

    def _claim(self, name: str, key: str) -> bool:
        """Give the id `name` to the board with this hash, unless another board has it."""
        row = {"id": name, "board": key}
        with suppress(IntegrityError):
            self._database.write(lambda connection: connection.execute(insert(links), row))
        if (linked := self._linked(name)) is None:  # A backup without the board was just restored.
            raise RefusalError("unavailable", DATABASE_AWAY)
        return linked == key

    def _linked(self, name: str) -> str | None:
        query = select(links.c.board).where(links.c.id == name)
        return self._database.scalar(query)
