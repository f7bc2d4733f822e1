"""Requests for a job on a board. Workers import this, so it loads no web stack."""

from abc import abstractmethod
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from pydantic import PrivateAttr
from pydantic_core import from_json, to_json

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import built_in_board, built_in_boards, parse_board
from gittins_engine.games.protocol import Game, Side
from gittins_engine.memory import MEMORY, remembered
from gittins_playground.core.fields import Name
from gittins_playground.jobs.authoring import JobRequest

if TYPE_CHECKING:
    from gittins_playground.matches.boards import SolvedBoard
    from gittins_playground.matches.store import Matches

BUILT_IN_BOARDS_AT_HAND = 8


class SolvedBoardRequest(JobRequest):
    """A request to which the server may add a board that it holds."""

    _content: bytes = PrivateAttr(b"")
    _built_in: bool = PrivateAttr(True)

    @abstractmethod
    def prepared(self, matches: "Matches") -> Self:
        """The request as its worker gets it. This runs in the server, so it may look things up
        and refuse with `InputError`, but must be brief."""

    def is_built_in(self) -> bool:
        return self._built_in

    def carrying(self, solved: "SolvedBoard", built_in: bool, **changes: object) -> Self:
        ready = self.model_copy(update=changes)
        ready._content, ready._built_in = _content_of(solved), built_in
        return ready


class BoardRequest(SolvedBoardRequest):
    """A job on the board of a `match`, on a named `board` of a `game`, or on a board's JSON."""

    match: Name | None = None
    game: Name | None = None
    board: Name | dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    """By default, where the match or the board starts."""
    side: Side | None = None

    def prepared(self, matches: "Matches") -> Self:
        if self.match is not None:
            with matches.open(self.match) as live:
                match, solved = live.match, live.solved
            position = self.position or match.game.position(match.start)
            # Without the match's id, all who play one board from one start ask the same thing.
            changes = {"match": None, "position": position, "side": self.side or match.side}
            if name := _built_in_name(matches, solved):
                return self.model_copy(update=changes | {"game": solved.board.game, "board": name})
            return self.carrying(solved, built_in=False, **changes)
        if isinstance(self.board, dict):
            ready = self.model_copy(update={"board": None})
            ready._content, ready._built_in = to_json({"game": self.game} | self.board), False
            return ready
        if self.game is None:
            raise InputError("Name a match, a game or a board to work on.")
        if self.board is None or self.board in built_in_boards(self.game):
            return self
        return self.carrying(matches.boards.named(self.game, self.board), built_in=False)

    def opened(self) -> tuple[Game[Any], Any]:
        """The game and the state to start from."""
        name = self.board if isinstance(self.board, str) else None
        game = build_board(self._content) if self._content else _build_named(self.game, name)
        return game, game.start if self.position is None else game.restore(self.position)


def with_board(matches: "Matches", request: JobRequest) -> JobRequest:
    return request.prepared(matches) if isinstance(request, SolvedBoardRequest) else request


def _built_in_name(matches: "Matches", solved: "SolvedBoard") -> str | None:
    """Found by content, since a match in a room does not know its board's name."""
    game, title = solved.board.game, solved.board.title
    namesakes = (name for name, board in built_in_boards(game).items() if board.title == title)
    named = matches.boards.named
    return next((name for name in namesakes if named(game, name).hash == solved.hash), None)


def _content_of(solved: "SolvedBoard") -> bytes:
    """A board travels to a worker as JSON: pickling a large one would hold up the event loop."""
    content: bytes | None = MEMORY.get(key := ("board's JSON", solved.hash))
    if content is None:
        content = solved.content().encode()
        MEMORY.put(key, content)
    return content


@remembered
def parsed_board(content: bytes) -> Board:
    return parse_board(from_json(content))


def build_board(content: bytes) -> Game[Any]:
    """A game that is solved as it is played would outgrow its measured size, so it is not kept."""
    board = parsed_board(content)
    return board.build() if board.traits.solved_as_played else _solved(content)


@remembered
def _solved(content: bytes) -> Game[Any]:
    game = parsed_board(content).build()
    game.values(game.start)  # So that its size includes its solution.
    return game


@lru_cache(BUILT_IN_BOARDS_AT_HAND)
def _build_named(game: str, name: str | None) -> Game[Any]:
    return built_in_board(game, name).build()
