"""A board as the editor holds it and as its file has it."""

from gittins_engine.games.board import Board
from gittins_engine.games.protocol import Json

MAX_BYTES = 5_000_000


def editable(board: Board) -> Json:
    """Without defaults, and without the lies that are compiled from a golf course."""
    fields = board.model_dump(mode="json", exclude_defaults=True, exclude={"lies"})
    return {"format": board.format, "game": board.game, **fields}
