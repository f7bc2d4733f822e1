"""The board that an environment's `game` and `board` arguments name."""

import json
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import (
    GAMES,
    board_for,
    built_in_board,
    built_in_boards,
    parse_board,
)

GivenBoard: TypeAlias = str | PathLike[str] | dict[str, Any] | Board | None


def chosen_board(game: str | None, given: GivenBoard) -> Board:
    """`given` is a built-in board's name, or a board, its JSON or its file."""
    if isinstance(given, str) and given.lstrip().startswith("{"):
        given = _parsed(given)
    elif isinstance(given, PathLike) or (isinstance(given, str) and Path(given).suffix):
        given = _parsed(Path(given).read_bytes())
    if given is None or isinstance(given, str):
        return built_in_board(game or _game_of(given), given)
    board = given if isinstance(given, Board) else parse_board(given)
    board = board_for(game or board.game, board)
    if game and board.game != game:
        raise InputError(f"That is a board of {board.game}, not of {game}.")
    return board


def _game_of(name: str | None) -> str:
    """The first game that has a built-in board called `name`, or else chips."""
    return next((game for game in GAMES if name and name in built_in_boards(game)), "chips")


def _parsed(text: str | bytes) -> Board:
    try:
        data = json.loads(text)
    except ValueError as error:
        raise InputError(f"That board is not valid JSON: {error}.") from None
    return parse_board(data)
