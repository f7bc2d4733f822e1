"""All that can be said of a board while it is being made, and why it cannot yet be played."""

from collections.abc import Sequence
from typing import Any

from gittins_engine.errors import ChainError, InputError
from gittins_engine.games.board import Board
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.protocol import Game, Json
from gittins_engine.solvers.grading import grades, hitting_times


def survey(board: Board) -> Json:
    """`overlays` if its states can be graded; then `advice`, or else the `problem` in its way."""
    if isinstance(board, ChipBoard):
        return _survey_drawing(board)
    if not board.traits.editable:
        raise InputError(f"A {board.game} board has no grades.")
    game = board.build()
    return {
        "scene": game.scene(),
        "position": game.position(game.start),
        "overlays": game.overlays(game.start),
        "advice": _advice(game),
    }


def _survey_drawing(board: ChipBoard) -> Json:
    targets = {vertex.name for vertex in board.vertices if vertex.target}
    if not targets:
        return _problem("There is no target for the chips to reach.", [])
    try:
        chain = board.chain()
    except ChainError as error:
        return _problem(str(error), [str(error.state)])
    times = hitting_times(chain)
    found = {"overlays": {"grade": grades(chain), "hitting_time": times}}
    try:
        return found | {"advice": _advice(board.played_on(chain))}
    except InputError as error:
        arrived = [chip for chip in board.chips if chip in targets]
        return found | _problem(str(error), arrived or board.chips)


def _problem(message: str, vertices: Sequence[str]) -> dict[str, object]:
    return {"problem": {"message": message, "vertices": vertices}}


def _advice(game: Game[Any]) -> Json:
    values = game.values(game.start)
    options = {
        letter: {**game.facts(game.start, letter), "expected": expected}
        for letter, expected in values.expected.items()
    }
    why = game.explain(game.start, values.best[0])
    return {"par": values.par, "best": values.best, "options": options, "why": why}
