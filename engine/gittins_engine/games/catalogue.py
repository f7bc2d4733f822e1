"""The registered games and their built-in boards, in the order of their ladders."""

import json
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from gittins_engine.errors import InputError
from gittins_engine.games.bandits import ArmsBoard, BernoulliBoard, ProjectBoard
from gittins_engine.games.board import Board, checked
from gittins_engine.games.boxes import BoxBoard
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.coins import CoinBoard
from gittins_engine.games.golf import GolfBoard
from gittins_engine.games.proof import boards as proof

GAMES: Mapping[str, type[Board]] = {
    board.model_fields["game"].default: board
    for board in (
        ChipBoard,
        GolfBoard,
        BoxBoard,
        CoinBoard,
        proof.RewardBoard,
        proof.RestartBoard,
        proof.TeaserBoard,
        proof.GrandTeaserBoard,
        proof.UncleBoard,
        ArmsBoard,
        BernoulliBoard,
        ProjectBoard,
    )
}
"""Each game's kind of board, by the game's name, in the order of the menu."""


def parse_board(data: object) -> Board:
    """The board that decoded JSON describes."""
    if not isinstance(data, dict):
        raise InputError("A board is a JSON object with a game, a title and that game's fields.")
    return checked(_board_type(data.get("game")), data)


@cache
def built_in_boards(game: str) -> Mapping[str, Board]:
    """The ladder of `game`, by name."""
    if other := _board_type(game).traits.played_on:
        return {name: board_for(game, board) for name, board in built_in_boards(other).items()}
    return _boards_in(game)


@cache
def built_in_trees() -> Mapping[str, Board]:
    """Boards of the chip game that were made for the whirling tour."""
    return _boards_in("trees")


def board_for(game: str, board: Board) -> Board:
    """`board`, wrapped if `game` is played on the boards of its game."""
    kind = _board_type(game)
    return kind.around(board) if kind.traits.played_on == board.game else board


def games_played_on(game: str) -> list[str]:
    """The other games that use the boards of `game`."""
    return [name for name, kind in GAMES.items() if kind.traits.played_on == game]


def first_board_name(game: str) -> str:
    return next(iter(built_in_boards(game)))


def built_in_board(game: str, name: str | None = None) -> Board:
    """The board called `name`, or the first of the ladder."""
    boards = built_in_boards(game)
    name = name or first_board_name(game)
    if name not in boards:
        guess = "".join(f" Did you mean {near!r}?" for near in get_close_matches(name, boards, 1))
        raise InputError(f"There is no {game} board called {name!r}.{guess}")
    return boards[name]


def numbered_files(folder: Traversable) -> dict[str, bytes]:
    """A folder's JSON files in order, by name: `03-fast-lane.json` is third, named `fast-lane`."""
    return {
        path.name.removesuffix(".json").partition("-")[2]: path.read_bytes()
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.name.endswith(".json")
    }


def _boards_in(folder: str) -> dict[str, Board]:
    found = numbered_files(files("gittins_engine.games") / "boards" / folder)
    return {name: parse_board(json.loads(content)) for name, content in found.items()}


def _board_type(game: object) -> type[Board]:
    if not isinstance(game, str) or game not in GAMES:
        raise InputError(f"There is no game called {game!r:.40}. Try: {', '.join(GAMES)}.")
    return GAMES[game]
