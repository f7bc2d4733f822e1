"""`gittins chain`."""

from collections.abc import Sequence
from dataclasses import replace

import click
import numpy as np

from gittins_engine.chains.files import SourceFile
from gittins_engine.chains.files.names import find_state
from gittins_engine.chains.files.sequence import doubts, read_sequence
from gittins_engine.chains.numbers import Numbers
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.markov import ChainAnalysis, estimate_chain
from gittins_playground.cli.file_options import File, file_argument
from gittins_playground.cli.inputs import read_file, read_position, read_source
from gittins_playground.cli.output import Report, exact_option, reporting, warn
from gittins_playground.cli.progress import progress_bar
from gittins_playground.cli.text_table import Cell, figure
from gittins_playground.files.doubts import is_board

MAX_PRINTED = 10_000_000


@click.command()
@file_argument
@click.option(
    "--target",
    "-t",
    "targets",
    metavar="STATE",
    multiple=True,
    help="Make a state absorbing; repeat for more. Default: those the file marks.",
)
@click.option("--start", metavar="STATE", help="Add where a walk from here spends its time.")
@click.option("--steps", "-n", type=int, help="With --start, add where it is after this many.")
@click.option(
    "--path",
    "-p",
    metavar="STATE",
    multiple=True,
    help="Add a path's probability; repeat in order.",
)
@click.option(
    "--matrix",
    type=click.Choice(["power", "limit", "average", "passage"]),
    help="Show P^steps, its limit, its time average, or the mean first-passage times.",
)
@click.option("--estimate", is_flag=True, help="FILE is a sequence of states: estimate P from it.")
@exact_option
@reporting
def command(
    file: File,
    targets: Sequence[str],
    start: str | None,
    steps: int | None,
    path: Sequence[str],
    matrix: str | None,
    estimate: bool,
    exact: bool,
) -> Report:
    """Analyse a Markov chain.

    Finds its classes and their periods, a stationary distribution for each closed class, the
    chance of ending in each, and the expected steps until then.

    FILE is a matrix, an edge list, GraphML or a board; - is standard input.
    """
    if estimate and (targets or start or steps is not None or path or matrix or exact):
        raise click.UsageError("--estimate goes with no option but --json or --csv.")
    if matrix == "power" and steps is None:
        raise click.UsageError("Say which power, with --steps.")
    if steps is not None and start is None and matrix != "power":
        raise click.UsageError("--steps needs --start STATE or --matrix power.")
    source = read_source(file)
    if estimate:
        return _estimated(source)
    with progress_bar("Analysing") as progress:
        chain = _read(source, targets, exact, progress)
        with source.named_in_errors():
            report = _overview(chain)
            report = report if start is None else _with_start(report, chain, start, steps)
            report = _with_path(report, chain, path) if path else report
            return _with_matrix(report, chain, matrix, steps or 0) if matrix else report


def _read(
    source: SourceFile, targets: Sequence[str], exact: bool, progress: Progress
) -> ChainAnalysis:
    if is_board(source):
        return ChainAnalysis(read_position(source, targets, exact).chain, None, exact, progress)
    file = read_file(source, exact)
    # Time is counted in steps, so a file's costs need not be valid ones.
    P = replace(file, costs=None).chain(targets) if targets or file.targets else file.transitions()
    return ChainAnalysis(P, file.states, exact, progress)


def _overview(chain: ChainAnalysis) -> Report:
    names, ends = _names(chain), [str(each.states[0]) for each in chain.closed_classes]
    _check_printable(len(names) * len(ends))
    numbered = {
        state: (i, each) for i, each in enumerate(chain.classes, 1) for state in each.states
    }
    homes = [numbered[state] for state in chain.states]
    transient = [i for i, (_, home) in enumerate(homes) if not home.closed]
    chances, times = chain.absorption.probability.tolist(), chain.absorption.time.tolist()

    columns = ["state", "class", "closed", "period", "stationary"]
    shares = chain.stationary.sum(axis=0).tolist()
    rows: list[list[Cell]] = [
        [name, number, home.closed, home.period, share]
        for name, (number, home), share in zip(names, homes, shares, strict=True)
    ]
    if transient:
        closed = [i for i, each in enumerate(chain.classes, 1) if each.closed]
        columns += ["absorption_time", *(f"ends_in_class_{number}" for number in closed)]
        rows = [[*row, time, *ends] for row, time, ends in zip(rows, times, chances, strict=True)]

    return Report(
        {
            "stationary": [_by_state(names, row) for row in chain.stationary],
            "absorption": {names[i]: dict(zip(ends, chances[i], strict=True)) for i in transient},
            "absorption_time": {names[i]: times[i] for i in transient},
            "classes": [each._asdict() for each in chain.classes],
            "has_limit": chain.why_no_limit is None,
            "why_no_limit": chain.why_no_limit,
        },
        columns,
        rows,
        _verdict(chain),
    )


def _verdict(chain: ChainAnalysis) -> str:
    count = len(chain.closed_classes)
    stationary = (
        "There is one stationary distribution."
        if count == 1
        else f"Each of the {count:,} closed classes has its own stationary distribution."
    )
    if chain.why_no_limit:
        return f"{stationary} P^n has no limit.\n{chain.why_no_limit}"
    if count == 1:
        return f"{stationary} Every row of P^n tends to it."
    return f"{stationary} P^n has a limit."


def _with_start(report: Report, chain: ChainAnalysis, typed: str, steps: int | None) -> Report:
    names = _names(chain)
    start = chain.states[names.index(find_state(typed, names))]
    added = {"time_average": chain.time_average(start)}
    if steps is not None:
        added["distribution"] = chain.distribution(start, steps)
    cells = np.column_stack(list(added.values())).tolist()
    return replace(
        report,
        data={**report.data, **{key: _by_state(names, row) for key, row in added.items()}},
        columns=[*report.columns, *added],
        rows=[[*row, *more] for row, more in zip(report.rows, cells, strict=True)],
    )


def _with_path(report: Report, chain: ChainAnalysis, typed: Sequence[str]) -> Report:
    names = _names(chain)
    path = [chain.states[names.index(find_state(each, names))] for each in typed]
    chance = chain.path_probability(path)
    return replace(
        report,
        data={**report.data, "path_probability": chance},
        summary=f"{report.summary}\nFrom its start, the path has probability {figure(chance)}.",
    )


def _with_matrix(report: Report, chain: ChainAnalysis, kind: str, steps: int) -> Report:
    """The table becomes the matrix, an entry a row, so that it fits however many states it has."""
    names = _names(chain)
    _check_printable(len(names) ** 2)
    if kind == "power":
        column, matrix = "probability", chain.power(steps)
    elif kind == "passage":
        column, matrix = "mean_steps", chain.first_passage_times
    elif kind == "limit" and chain.why_no_limit:
        raise InputError(f"P^n has no limit. {chain.why_no_limit} Try --matrix average.")
    else:
        column, matrix = "probability", chain.time_averages
    by_origin = {name: _by_state(names, row) for name, row in zip(names, matrix, strict=True)}
    return replace(
        report,
        data={**report.data, kind: by_origin},
        columns=("from", "to", column),
        rows=[(origin, *entry) for origin, row in by_origin.items() for entry in row.items()],
    )


def _estimated(source: SourceFile) -> Report:
    walk = read_sequence(source)
    with source.named_in_errors():
        _check_printable(len(set(walk)) ** 2)
        states, *matrices = estimate_chain(walk)
    names = [str(state) for state in states]
    for doubt in doubts(walk):
        warn(f"{source.name}: {doubt}")
    columns = ("count", "probability", "low", "high")
    left = np.flatnonzero(matrices[0].any(axis=1))
    found = {
        column: {names[i]: _by_state(names, matrix[i]) for i in left}
        for column, matrix in zip(columns, matrices, strict=True)
    }
    summary = f"Low and high bound a 95% interval. Steps: {len(walk) - 1:,}."
    if len(left) < len(names):
        summary += f" The sequence never leaves {walk[-1]!r}, so that has no row."
    return Report(
        found,
        ("from", "to", *columns),
        [(u, v, *(found[each][u][v] for each in columns)) for u in found["count"] for v in names],
        summary,
    )


def _names(chain: ChainAnalysis) -> list[str]:
    return [str(state) for state in chain.states]


def _by_state(names: Sequence[str], row: Numbers) -> dict[str, Cell]:
    return dict(zip(names, row.tolist(), strict=True))


def _check_printable(numbers: int) -> None:
    if numbers > MAX_PRINTED:
        raise TooLargeError(f"The answer has {numbers:,} numbers; the limit is {MAX_PRINTED:,}.")
