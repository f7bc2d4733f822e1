"""The registered games and their built-in boards, in the order of their ladders."""

import json
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from gittins_engine.errors import InputError
from gittins_engine.games.bandits import ArmsBoard, BernoulliBoard, ProjectBoard
from gittins_engine.games.board import Board, checked
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.coins import CoinBoard
from gittins_engine.games.golf import GolfBoard
from gittins_engine.games.proof import boards as proof

PROOF_GAMES: Mapping[str, type[proof.ProofBoard]] = {
    "reward": proof.RewardBoard,
    "restarts": proof.RestartBoard,
    "teaser": proof.TeaserBoard,
    "grand-teaser": proof.GrandTeaserBoard,
    "uncle": proof.UncleBoard,
}
"""These have no boards of their own: each is played on any board of the chip game."""
GAMES: Mapping[str, type[Board]] = {
    "chips": ChipBoard,
    "golf": GolfBoard,
    "coins": CoinBoard,
    **PROOF_GAMES,
    "arms": ArmsBoard,
    "bernoulli": BernoulliBoard,
    "projects": ProjectBoard,
}


def parse_board(data: object) -> Board:
    """The board that decoded JSON describes."""
    if not isinstance(data, dict):
        raise InputError("A board is a JSON object with a game, a title and that game's fields.")
    return checked(_board_type(data.get("game")), data)


@cache
def built_in_boards(game: str) -> Mapping[str, Board]:
    """The ladder of `game`, by name: the file `03-fast-lane.json` is third, named `fast-lane`."""
    _board_type(game)
    if game in PROOF_GAMES:
        return {name: board_for(game, board) for name, board in built_in_boards("chips").items()}
    return _boards_in(game)


@cache
def built_in_trees() -> Mapping[str, Board]:
    """Boards of the chip game that were made for the whirling tour."""
    return _boards_in("trees")


def board_for(game: str, board: Board) -> Board:
    """`board`, wrapped if it is a board of the chip game and `game` is played on those."""
    if game in PROOF_GAMES and isinstance(board, ChipBoard):
        return PROOF_GAMES[game].around(board)
    return board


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


def _boards_in(folder: str) -> dict[str, Board]:
    paths = (files("gittins_engine.games") / "boards" / folder).iterdir()
    return {
        path.name.removesuffix(".json").partition("-")[2]: parse_board(
            json.loads(path.read_bytes())
        )
        for path in sorted(paths, key=lambda path: path.name)
    }


def _board_type(game: object) -> type[Board]:
    if not isinstance(game, str) or game not in GAMES:
        raise InputError(f"There is no game called {game!r:.40}. Try: {', '.join(GAMES)}.")
    return GAMES[game]
