"""Boards, each stored once by content hash, solved once, and shared by all its matches.

A board is asked for by name: a built-in board's own, or the short id that saving it gave. An id
names one content hash for ever.
"""

import json
import re
import time
from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, TypeVar

from cachetools import LRUCache
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import board_for, built_in_board, built_in_boards, parse_board
from gittins_engine.play.coach import Coach
from gittins_playground.allowance import Allowance
from gittins_playground.concurrency import Locks, in_thread
from gittins_playground.sockets import RefusalError
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import boards, links

BOARDS_IN_MEMORY = 64
BYTES_A_BOARD = 5_000
"""What any new board counts as against the allowance, on top of its size."""
SLOW_SECONDS = 0.05
LONG_PAR = 100
ID_LENGTH = 8
_ID = re.compile(rf"[a-z2-7]{{{ID_LENGTH},52}}")

T = TypeVar("T")


@dataclass(frozen=True)
class SolvedBoard:
    hash: str
    board: Board
    coach: Coach[Any]
    slow: bool
    """Whether a move or a review on it may take long enough to hold up other players."""

    def work(self, task: Callable[[], T]) -> T:
        """Price some positions. On a quick board a thread costs more than it saves."""
        return in_thread(task) if self.slow else task()


def _solve(key: str, board: Board) -> SolvedBoard:
    began = time.thread_time()
    coach = Coach(board.build())
    par = coach.values(coach.game.start).par
    slow = time.thread_time() - began > SLOW_SECONDS or abs(par) > LONG_PAR
    return SolvedBoard(key, board, coach, slow or board.solved_as_played)


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._solved: LRUCache[str, SolvedBoard] = LRUCache(BOARDS_IN_MEMORY)
        self._built_in: dict[tuple[str, str], SolvedBoard] = {}
        self._locks = Locks()
        self._room = Allowance(burst=100e6, a_minute=10e6)

    def named(self, game: str, name: str) -> SolvedBoard:
        """The built-in or saved board of `game` that has this name."""
        if name not in built_in_boards(game) and (solved := self.saved(name)):
            board = board_for(game, solved.board)
            if board.game != game:
                raise InputError(f"{name!r} is a {board.game} board, not a {game} board.")
            return solved if board is solved.board else self.add(board)
        key = game, name
        with self._locks[key]:
            if key not in self._built_in:
                self._built_in[key] = self.add(built_in_board(game, name))
            return self._built_in[key]

    def save(self, board: Board) -> str:
        """Store `board` for good, and return its id: the shortest free start of its hash."""
        key = self.add(board).hash
        spelled = b32encode(bytes.fromhex(key)).decode().lower()
        length = ID_LENGTH
        while not self._claim(spelled[:length], key):
            length += 1
        return spelled[:length]

    def saved(self, name: str) -> SolvedBoard | None:
        """The board whose id is `name`, if there is one."""
        key = self._linked(name) if _ID.fullmatch(name) else None
        return self.stored(key) if key else None

    def add(self, board: Board) -> SolvedBoard:
        """Solve and store `board`. Raises `InputError`, storing nothing, if it cannot be played."""
        compiled = in_thread(board.compiled)
        content = compiled.model_dump_json(exclude_none=True)
        key = sha256(content.encode()).hexdigest()
        with self._locks[key]:
            if (solved := self._solved.get(key)) is None:
                # Boards are kept for good, and new players are free, so this limit is in all.
                if not self._room.spend(None, len(content) + BYTES_A_BOARD):
                    raise RefusalError("busy", "Too many new boards. Try again in a minute.")
                solved = in_thread(lambda: _solve(key, compiled))
                row = {"hash": key, "content": content}
                with suppress(IntegrityError):
                    self._database.write(lambda connection: connection.execute(insert(boards), row))
                self._solved[key] = solved
            return solved

    def stored(self, key: str) -> SolvedBoard:
        """The board with this content hash."""
        with self._locks[key]:
            if (solved := self._solved.get(key)) is None:
                query = select(boards.c.content).where(boards.c.hash == key)
                content = self._database.read(lambda database: database.execute(query).scalar_one())
                solved = in_thread(lambda: _solve(key, parse_board(json.loads(content))))
                self._solved[key] = solved
            return solved

    def _claim(self, name: str, key: str) -> bool:
        """Give the id `name` to the board with this hash, unless another board has it."""
        row = {"id": name, "board": key}
        with suppress(IntegrityError):
            self._database.write(lambda connection: connection.execute(insert(links), row))
        return self._linked(name) == key

    def _linked(self, name: str) -> str | None:
        query = select(links.c.board).where(links.c.id == name)
        return self._database.read(lambda connection: connection.execute(query).scalar())
