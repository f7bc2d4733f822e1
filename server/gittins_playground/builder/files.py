"""Boards to and from files, for the editor and for `gittins play`. Workers import this."""

import json
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from math import inf

from gittins_engine.chains.files import SourceFile, chain_in, read_chain_file
from gittins_engine.chains.files.names import find_state
from gittins_engine.chains.files.source import too_large
from gittins_engine.chains.matrices import check_steps
from gittins_engine.errors import InputError, gathered_warnings, some_of
from gittins_engine.games.board import Board, checked
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.drawings.reading import board_of_file, bound_to_be_targets
from gittins_engine.games.drawings.writing import STEP_COLUMNS, graphml, step_rows
from gittins_engine.solvers.grading import hitting_times
from gittins_playground.files.boards import MAX_BYTES, aimed_at, board_in
from gittins_playground.files.doubts import doubts, is_board, unpaid_rewards
from gittins_playground.files.spreadsheet import csv_bytes


def read_board(
    source: SourceFile, targets: Sequence[str] = (), costs: bool = True
) -> tuple[Board, list[str]]:
    """The board in any file that the command line reads, and warnings about it."""
    if len(source.data) > MAX_BYTES:
        raise too_large(source.name, "5 MB")
    if is_board(source):
        board = board_in(source)
        if not targets:
            return board, []
        with source.named_in_errors():
            if not isinstance(board, ChipBoard):
                raise InputError(f"A {board.game} board takes no --target.")
            return aimed_at(board, targets), []
    file = chain_in(source) if costs else replace(chain_in(source), costs=None)
    with gathered_warnings() as noted:
        board = board_of_file(file, targets)
    warnings = [*doubts(file), *noted, *unpaid_rewards(file)]
    if len(board.model_dump_json(exclude_unset=True).encode()) > MAX_BYTES:
        raise too_large(source.name, "5 MB once it is drawn as a board")
    if not targets and not file.targets and (ends := bound_to_be_targets(file)):
        warnings.append(f"{source.name}: Made a target, having no step out: {some_of(ends)}.")
    return board, warnings


def read_playable(
    source: SourceFile, targets: Sequence[str], chips: Sequence[str]
) -> tuple[Board, list[str]]:
    """`read_board`, with chips as typed, or else the file's own, or else placed far out."""
    board, warnings = read_board(source, targets)
    with source.named_in_errors():
        if isinstance(board, ChipBoard):
            if not any(vertex.target for vertex in board.vertices):
                raise InputError("Say which state ends the game, with --target STATE.")
            names = [vertex.name for vertex in board.vertices]
            placed = [find_state(chip, names) for chip in chips] or board.chips
            if not placed and (placed := _far_out(board)):
                warnings.append(f"Chips start on {some_of(placed)}; choose others with --chip.")
            board = checked(ChipBoard, dict(board) | {"chips": placed})
        elif chips:
            raise InputError(f"A {board.game} board takes no --chip.")
        board.build()
    return board, warnings


def _far_out(board: ChipBoard) -> list[str]:
    """The two states from which a target takes longest to reach, of those that surely do."""
    times = {str(state): time for state, time in hitting_times(board.chain()).items() if time > 0}
    return nlargest(2, times, key=lambda state: (times[state] < inf, times[state]))


def write_board(board: Board, form: str) -> str:
    """The text of a file that `read_board` turns back into the same grades."""
    if form == "json":
        return _json(board)
    if not isinstance(board, ChipBoard):
        raise InputError(f"A {board.game} board can be exported only as JSON.")
    try:
        _check_finished(board)
    except InputError as error:
        raise InputError(f"This cannot be exported yet, except as Board JSON. {error}") from None
    text = (
        graphml(board) if form == "graphml" else csv_bytes(STEP_COLUMNS, step_rows(board)).decode()
    )
    if len(read_chain_file(text.encode(), "The export").states) != len(board.vertices):
        raise InputError(
            "Not every vertex would survive in this format: each needs a step or a star, and a "
            "name that differs from the rest by more than spaces. JSON keeps everything."
        )
    return text


def _check_finished(board: ChipBoard) -> None:
    """A file holds a chain, which may lack a target but no step."""
    if any(vertex.target for vertex in board.vertices):
        board.chain()
    else:
        states, steps = board.steps()
        check_steps(steps, states)


def _json(board: Board) -> str:
    """One vertex or edge to a line, so that a person can read and change it."""

    def spelled(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(map(spelled, value)) + "\n]"
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    fields = (f'"{name}": {spelled(value)}' for name, value in board.as_file().items())
    return "{\n" + ",\n".join(fields) + "\n}\n"
