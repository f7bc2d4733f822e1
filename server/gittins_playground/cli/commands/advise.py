"""`gittins advise`."""

import math
from collections.abc import Sequence
from typing import Any

import click

from gittins_engine.chains import Chain
from gittins_engine.chains.files import SourceFile
from gittins_engine.chains.numbers import Number
from gittins_engine.errors import InputError
from gittins_engine.games.chips import LETTERS, ChipGame
from gittins_engine.games.protocol import Game
from gittins_engine.play.working import worked_solution
from gittins_engine.solvers.par import Advice, advise
from gittins_playground.cli.file_options import File, file_argument
from gittins_playground.cli.inputs import chip_option, read_position, read_source, target_option
from gittins_playground.cli.output import Report, exact_option, reporting
from gittins_playground.cli.progress import progress_bar
from gittins_playground.cli.text_table import figure
from gittins_playground.files.doubts import is_board


@click.command()
@file_argument
@target_option
@chip_option
@exact_option
@click.option("--working", is_flag=True, help="Also derive the two lowest grades, line by line.")
@reporting
def command(
    file: File, targets: Sequence[str], chips: Sequence[str], exact: bool, working: bool
) -> Report:
    """Say which chip to move, and price every move.

    Par is the expected cost of perfect play. "Expected" is the cost of moving that chip first and
    playing perfectly afterwards, and the mistake is how far that is above par.

    FILE is a matrix, an edge list, GraphML or a board of any game; - is standard input.
    """
    source = read_source(file)
    if is_board(source) and not targets and not chips and (game := _game_without_chips(source)):
        with source.named_in_errors():
            return _first_moves(game, exact, working)
    position = read_position(source, targets, exact)
    placed = position.chips(chips)
    with position.source.named_in_errors(), progress_bar("Grading") as progress:
        advice = advise(placed, exact, progress)
        lines = _working(placed) if working else []
    data = {"par": advice.par, "moves": [move._asdict() for move in advice.moves]}
    return Report(
        data | {"working": lines} if working else data,
        ("state", "grade", "hitting_time", "expected", "mistake", "best"),
        [
            (str(move.state), move.grade, move.hitting_time, move.expected, move.mistake, move.best)
            for move in advice.moves
        ],
        "\n".join([*lines, _verdict(advice)]),
    )


def _game_without_chips(source: SourceFile) -> Game[Any] | None:
    # Imported here so that `gittins --help` does not load every game.
    from gittins_engine.games.chip_board import ChipBoard
    from gittins_playground.files.boards import board_in

    board = board_in(source)
    with source.named_in_errors():
        game = None if isinstance(board, ChipBoard) else board.build()
    return None if isinstance(game, ChipGame) else game


def _first_moves(game: Game[Any], exact: bool, working: bool) -> Report:
    """Each move at the start of any game, with the figures that its coach shows."""
    if exact:
        raise InputError("Only chips can be advised in fractions. Leave out --exact.")
    values = game.values(game.start)
    moves: list[dict[str, Any]] = [
        {
            "move": action,
            **game.facts(game.start, action),
            "expected": expected,
            "mistake": 0.0 if action in values.best else abs(expected - values.par),
            "best": action in values.best,
        }
        for action, expected in values.expected.items()
    ]
    lines = [line.text for line in worked_solution(game)] if working else []
    data = {"par": values.par, "moves": moves}
    verdict = f"The best move is {' or '.join(values.best)}. Par is {figure(values.par)}."
    return Report(
        data | {"working": lines} if working else data,
        list(moves[0]),
        [list(move.values()) for move in moves],
        "\n".join([*lines, verdict]),
    )


def _working(placed: Sequence[tuple[Chain, str]]) -> list[str]:
    if len(placed) > len(LETTERS):
        raise InputError(f"The working is shown for up to {len(LETTERS)} chips.")
    game = ChipGame(placed[0][0], [state for _, state in placed], {})
    chips = ", ".join(f"{c} is on {at}" for c, at in zip(game.letters, game.start, strict=True))
    return [f"{chips}.", *(line.text for line in worked_solution(game))]


def _verdict(advice: Advice[Number]) -> str:
    if not advice.moves:
        return "A chip is on a target, so the game is over. Par is 0."
    if advice.par == math.inf:
        return "Par is infinite: every chip may get trapped."
    best = dict.fromkeys(str(move.state) for move in advice.moves if move.best)
    return f"Move the chip on {' or '.join(best)}. Par is {figure(advice.par)}."
