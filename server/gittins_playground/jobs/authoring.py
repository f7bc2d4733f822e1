"""What a kind of job is written with. Workers import this, so it loads no web stack."""

import time
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from cachetools import LRUCache, cached
from pydantic import Field, PrivateAttr
from pydantic_core import from_json, to_json

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board, Data
from gittins_engine.games.catalogue import built_in_board, built_in_boards, parse_board
from gittins_engine.games.protocol import Game, Side

if TYPE_CHECKING:
    from gittins_playground.matches.boards import SolvedBoard
    from gittins_playground.services import Services
    from gittins_playground.sockets import Client

T = TypeVar("T")
Name = Annotated[str, Field(max_length=80, pattern=r"^[\w-]+$")]

BOARDS_REMEMBERED = 8


class JobRequest(Data):
    def prepared(self, services: "Services", client: "Client") -> Self:
        """The request as its worker gets it. This runs in the server, so it may look things up
        and refuse with `InputError`, but must be brief."""
        return self


class BoardRequest(JobRequest):
    """A job on the board of a `match`, on a named `board` of a `game`, or on a board's JSON."""

    match: Name | None = None
    game: Name | None = None
    board: Name | dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    """By default, where the match or the board starts."""
    side: Side | None = None
    _content: bytes | None = PrivateAttr(None)

    def prepared(self, services: "Services", client: "Client") -> Self:
        if self.match is not None:
            with services.matches.open(self.match) as live:
                match = live.match
                position = self.position or match.game.position(match.start)
                ready = self.model_copy(
                    update={"position": position, "side": self.side or match.side}
                )
                ready._content = content_of(live.solved)
        elif isinstance(self.board, dict):
            ready = self.model_copy(update={"board": None})
            ready._content = to_json({"game": self.game} | self.board)
        elif self.game is None:
            raise InputError("Name a match, a game or a board to work on.")
        elif self.board is None or self.board in built_in_boards(self.game):
            ready = self
        else:
            ready = self.model_copy()
            ready._content = content_of(services.boards.named(self.game, self.board))
        return ready

    def opened(self) -> tuple[Game[Any], Any]:
        """The game and the state to start from. A worker solves a board only once."""
        name = self.board if isinstance(self.board, str) else None
        game = build_board(self._content) if self._content else _build_named(self.game, name)
        return game, game.start if self.position is None else game.restore(self.position)


def paced(items: Iterable[T], seconds: float = 0.1) -> Iterator[T]:
    """The latest of `items` every so many `seconds`, and always the last."""
    due, unsent = time.monotonic() + seconds, list[T]()
    for item in items:
        unsent = [item]
        if time.monotonic() >= due:
            yield unsent.pop()
            due = time.monotonic() + seconds
    yield from unsent


@cached(LRUCache(BOARDS_REMEMBERED), key=lambda solved: solved.hash)
def content_of(solved: "SolvedBoard") -> bytes:
    """A board travels to a worker as JSON: pickling a large one would hold up the event loop."""
    return solved.board.model_dump_json(exclude_none=True).encode()


@lru_cache(BOARDS_REMEMBERED)
def read_board(content: bytes) -> Board:
    return parse_board(from_json(content))


@lru_cache(BOARDS_REMEMBERED)
def build_board(content: bytes) -> Game[Any]:
    return read_board(content).build()


@lru_cache(BOARDS_REMEMBERED)
def _build_named(game: str, name: str | None) -> Game[Any]:
    return built_in_board(game, name).build()
