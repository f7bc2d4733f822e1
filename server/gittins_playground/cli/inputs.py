"""The FILE that a command is pointed at, and the states that its options name."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from gittins_engine.chains import Chain
from gittins_engine.chains.files import ChainFile, SourceFile, chain_in
from gittins_engine.chains.files.names import find_state
from gittins_engine.chains.files.source import MAX_BYTES, check_size
from gittins_engine.errors import InputError, gathered_warnings
from gittins_playground.cli.file_options import File
from gittins_playground.cli.output import warn
from gittins_playground.cli.text_table import printable
from gittins_playground.files.doubts import doubts, is_board, unpaid_rewards

target_option = click.option(
    "--target",
    "-t",
    "targets",
    metavar="STATE",
    multiple=True,
    help="A state that ends the game; repeat for more. Default: those the file marks.",
)
chip_option = click.option(
    "--chip",
    "-c",
    "chips",
    metavar="STATE",
    multiple=True,
    help="Where a chip sits; repeat for each. Default: a board's own chips.",
)


class Position(NamedTuple):
    """A chain, and the chips that its file put on it."""

    source: SourceFile
    chain: Chain
    start: Sequence[str] = ()

    def chips(self, typed: Sequence[str]) -> list[tuple[Chain, str]]:
        """The chips that `--chip` named, or else the file's own."""
        states = [str(state) for state in self.chain.states]
        with self.source.named_in_errors():
            chosen = [find_state(chip, states) for chip in typed] or self.start
            if not chosen:
                raise InputError("Say where the chips are, with --chip STATE for each.")
        return [(self.chain, state) for state in chosen]


def read_source(file: File) -> SourceFile:
    """The file at its path, or standard input if that is `-`."""
    path, options = file
    name = "standard input" if path == "-" else printable(click.format_filename(path))
    try:
        if path != "-":
            check_size(name, Path(path).stat().st_size)
        with click.open_file(path, "rb") as opened:
            return SourceFile(name, opened.read(MAX_BYTES + 1), options)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}.") from None


def read_file(source: SourceFile, exact: bool) -> ChainFile:
    """The matrix, edge list or GraphML in `source`, with a warning for anything doubtful."""
    file = chain_in(source, exact)
    for warning in doubts(file):
        warn(warning)
    return file


def read_position(source: SourceFile, targets: Sequence[str], exact: bool) -> Position:
    """The chain in a file of any kind, with the targets that `--target` named or else its own."""
    if is_board(source):
        from gittins_playground.files.boards import board_in, chain_and_chips

        board = board_in(source)
        with source.named_in_errors():
            return Position(source, *chain_and_chips(board, targets))
    file = read_file(source, exact)
    if not targets and not file.targets:
        raise source.error("Say which state ends the game, with --target STATE.")
    with gathered_warnings() as warnings:
        chain = file.chain(targets)
    for warning in warnings + unpaid_rewards(file):
        warn(warning)
    return Position(source, chain)
