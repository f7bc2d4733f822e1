"""`gittins simulate`."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from gittins_engine.chains.files import SourceFile
from gittins_playground.cli.file_options import File, file_argument
from gittins_playground.cli.inputs import chip_option, read_position, read_source, target_option
from gittins_playground.cli.output import Report, reporting
from gittins_playground.cli.progress import progress_bar
from gittins_playground.cli.text_table import figure
from gittins_playground.files.doubts import is_board

if TYPE_CHECKING:
    from gittins_engine.games.chip_rules import ChipsOnChains
    from gittins_engine.games.protocol import Rules
    from gittins_engine.play.simulation import Performance, RaceResults


@click.command()
@file_argument
@target_option
@chip_option
@click.option("--games", "-n", default=10_000, show_default=True, type=click.IntRange(1, 10**12))
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**63 - 1))
@click.option(
    "--strategy",
    "-s",
    "strategies",
    metavar="NAME",
    multiple=True,
    help="A strategy to race; repeat for more. Default: all of them.",
)
@reporting
def command(
    file: File,
    targets: Sequence[str],
    chips: Sequence[str],
    games: int,
    seed: int,
    strategies: Sequence[str],
) -> Report:
    """Race strategies against each other on the same flips.

    "Beats" is the share of games in which a strategy did strictly better than the first one. The
    same seed gives the same results.

    FILE is a matrix, an edge list, GraphML or a board of any game; - is standard input.
    """
    # Imported here so that `gittins --help` does not load the games.
    from gittins_engine.play.simulation import race

    source = read_source(file)
    subject = _subject(source, targets, chips)
    with source.named_in_errors(), progress_bar("Playing") as progress:
        for results in race(subject, strategies or None, games, seed):
            progress(results.games, games)
    return _report(results, seed)


def _subject(
    source: SourceFile, targets: Sequence[str], chips: Sequence[str]
) -> "ChipsOnChains | Rules[Any]":
    if is_board(source) and not targets and not chips:
        from gittins_playground.files.boards import board_in

        board = board_in(source)
        with source.named_in_errors():
            return board.build()
    return read_position(source, targets, exact=False).chips(chips)


def _report(results: "RaceResults", seed: int) -> Report:
    first = next(iter(results.strategies))
    columns = ("mean", "stderr", "trapped", "overlong")
    figures = {
        name: (each.mean, each.stderr, each.trapped, each.overlong)
        for name, each in results.strategies.items()
    }
    summary = [f"Par is {figure(results.par)}. Games: {results.games:,}. Seed: {seed}."]
    summary += filter(None, (_caveat(*pair) for pair in results.strategies.items()))
    return Report(
        {
            "strategies": {
                name: {**dict(zip(columns, row, strict=True)), "beats": results.wins[name]}
                for name, row in figures.items()
            },
            "par": results.par,
            "games": results.games,
            "seed": seed,
        },
        ("strategy", *columns, f"beats_{first}"),
        [(name, *row, results.wins[name].get(first)) for name, row in figures.items()],
        "\n".join(summary),
    )


def _caveat(name: str, performance: "Performance") -> str:
    if performance.mean is None:
        return f"{name} has no mean: some games were stopped at the limit on moves."
    if math.isinf(performance.mean):
        return f"{name} can get trapped, so its mean is infinite."
    return ""
