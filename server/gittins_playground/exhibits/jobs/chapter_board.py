"""A chapter's board: its drawing, the boards to offer instead, and its name in one of the games."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Self

from pydantic import PrivateAttr

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import (
    board_for,
    built_in_boards,
    built_in_trees,
    games_played_on,
)
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.proof.tour import rotors
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Name
from gittins_playground.exhibits.chapters import ChapterRequest

if TYPE_CHECKING:
    from gittins_playground.matches.store import Matches

QUICK = True


class Request(ChapterRequest):
    game: Name | None = None
    _playable: str | None = PrivateAttr(None)

    def prepared(self, matches: "Matches") -> Self:
        ready = super().prepared(matches)
        if self.game is None:
            return ready
        if self.game not in (games := games_played_on("chips")):
            raise InputError(f"The proof has no {self.game!r}. Try: {', '.join(games)}.")
        if self.board not in built_in_boards(self.game):
            board = board_for(self.game, self.solved(matches).board)
            ready._playable = matches.boards.save(board)
        return ready


def run(request: Request) -> Iterator[Json]:
    game = request.chip_game()
    yield {
        "name": request.board,
        "title": request.chip_board().title,
        "scene": game.scene(),
        "chips": game.start,
        "grades": game.grade,
        "hitting_times": game.hitting_time,
        "playable": request._playable or request.board,
        "boards": _titles(built_in_boards("chips")),
        "trees": _titles(_trees()),
    }


@cache
def _trees() -> Mapping[str, Board]:
    """The built-in boards on which the first chip has a whirling tour."""
    trees: dict[str, Board] = {}
    for name, board in {**built_in_trees(), **built_in_boards("chips")}.items():
        with suppress(InputError):
            if isinstance(board, ChipBoard) and rotors(board, board.chips[0]):
                trees[name] = board
    return trees


def _titles(boards: Mapping[str, Board]) -> Json:
    return {name: board.title for name, board in boards.items()}
