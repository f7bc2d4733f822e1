"""The playground's own boards as input: their targets and chips are the defaults."""

from collections.abc import Sequence

import orjson

from gittins_engine.chains import Chain
from gittins_engine.chains.files import SourceFile
from gittins_engine.chains.files.names import find_state
from gittins_engine.chains.titles import Options
from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import parse_board
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.chips import ChipGame

MAX_BYTES = 5_000_000
"""The largest file that is read as a board."""


def board_in(source: SourceFile) -> Board:
    if source.options != Options():
        raise source.error("A board leaves nothing in doubt, so it takes no options for reading.")
    text = source.text
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise source.error(f"This is not valid JSON: {error.msg}.", error.lineno, "line") from None
    with source.named_in_errors():
        return parse_board(data)


def chain_and_chips(board: Board, targets: Sequence[str]) -> tuple[Chain, Sequence[str]]:
    if isinstance(board, ChipBoard):
        return (aimed_at(board, targets) if targets else board).chain(), board.chips
    game = board.build()
    if not isinstance(game, ChipGame):
        raise InputError(
            f"A {board.game} board has no chain, targets or chips. Try advise or simulate, "
            "with no --target or --chip."
        )
    if targets:
        raise InputError(f"A {board.game} board has its own target; leave out --target.")
    return game.chain, game.start


def aimed_at(board: ChipBoard, typed: Sequence[str]) -> ChipBoard:
    names = [vertex.name for vertex in board.vertices]
    targets = {find_state(target, names) for target in typed}
    vertices = [v.but(target=v.name in targets) for v in board.vertices]
    return board.but(vertices=tuple(vertices))
