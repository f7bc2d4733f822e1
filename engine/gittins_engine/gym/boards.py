"""The board, or the chips, that an environment's `game` and `board` arguments name."""

import json
import math
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from gittins_engine.chains import Chain, State
from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import (
    GAMES,
    board_for,
    built_in_board,
    built_in_boards,
    parse_board,
)
from gittins_engine.games.chip_rules import ChipRules, ChipsOnChains
from gittins_engine.games.protocol import Encoding, Json
from gittins_engine.solvers.par import advise, listed_chips

GivenBoard: TypeAlias = str | PathLike[str] | dict[str, Any] | Board | None


class ChipsWithoutBoard(ChipRules[Any], plain_rules=True):
    """The chip game on a caller's own chains."""

    def __init__(self, chips: ChipsOnChains) -> None:
        super().__init__(chips)
        if not self.mover(self.start):
            raise InputError("A chip starts on a target, so the game would be over at once.")
        if advise(chips).par == math.inf:
            raise InputError("No chip is sure to reach a target, so the game might never end.")

    def encoding(self) -> Encoding[tuple[State, ...]]:
        def numbers(state: tuple[State, ...]) -> list[int]:
            return [chain.index(at) for chain, at in zip(self.chains, state, strict=True)]

        return Encoding(self.letters, [len(chain) for chain in self.chains], numbers)

    def position(self, state: tuple[State, ...]) -> Json:
        return {"chips": [str(at) for at in state]}


def chosen(game: str | ChipsOnChains | None, board: GivenBoard) -> Board | ChipsOnChains:
    if game is None or isinstance(game, str):
        return _board(game, board)
    if board is not None or not isinstance(game, list | tuple):
        raise InputError(
            "`game` is a game's name or, with no `board`, a list of (chain, state) pairs."
        )
    return listed_chips(game)


def _board(game: str | None, given: GivenBoard) -> Board:
    """`given` is a built-in board's name, or a board, its JSON or its file."""
    if isinstance(given, Chain | list | tuple):
        raise InputError("A chain is no board. Give game=[(chain, state), ...], with each chip.")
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
