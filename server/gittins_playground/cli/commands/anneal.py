"""`gittins anneal`."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import wraps
from typing import Any, get_args

import click

from gittins_engine.solvers.annealing import (
    Composition,
    MagicSquare,
    Problem,
    Schedule,
    anneal,
    success_rate,
)
from gittins_engine.solvers.annealing.compositions import Objective
from gittins_engine.solvers.annealing.magic import Deviation
from gittins_playground.cli.output import Report, reporting
from gittins_playground.cli.progress import progress_bar
from gittins_playground.cli.text_table import figure


@click.group()
def command() -> None:
    """Anneal a magic square or a composition.

    A run stops at the optimum, or else gives the best state it saw. What you leave out of the
    schedule is chosen to suit the problem.
    """


def annealing(pose: Callable[..., Problem[Any]]) -> Callable[..., Report]:
    """Gives a command that returns a problem the options of a schedule, and anneals it."""

    @click.option("--temperature", type=float, help="At the start; 0 is plain descent.")
    @click.option("--cooling", type=float, help="What each move multiplies the temperature by.")
    @click.option("--moves", type=int, help="The most to make.")
    @click.option("--seed", type=int, default=0, show_default=True)
    @click.option("--runs", type=int, help="Compare with plain descent over this many seeds.")
    @wraps(pose)
    def report(
        temperature: float | None,
        cooling: float | None,
        moves: int | None,
        seed: int,
        runs: int | None,
        **options: object,
    ) -> Report:
        problem = pose(**options)
        suggested = problem.schedule()
        schedule = suggested.changed(temperature, cooling, moves)
        if runs is None:
            return _one_run(problem, schedule, seed)
        rivals = {"yours": schedule} if schedule != suggested else {}
        rivals |= {"suggested": suggested, "descent": Schedule.descent(schedule.moves)}
        return _comparison(problem, rivals, runs, seed)

    return report


@command.command()
@click.option("--size", "-n", type=int, default=4, show_default=True, help="Cells along a side.")
@click.option(
    "--deviation",
    type=click.Choice(get_args(Deviation)),
    default="mean",
    show_default=True,
    help="Which distance of the lines' sums from the magic sum is the energy.",
)
@click.option(
    "--line-swaps",
    type=float,
    default=0.0,
    show_default=True,
    help="The share of moves that swap whole rows or columns, not two cells.",
)
@reporting
@annealing
def magic(size: int, deviation: Deviation, line_swaps: float) -> MagicSquare:
    """Make every row, column and diagonal add up alike."""
    return MagicSquare(size, deviation, line_swaps)


@command.command()
@click.option("--total", "-n", type=int, default=100, show_default=True)
@click.option("--terms", "-k", type=int, default=10, show_default=True)
@click.option(
    "--objective",
    type=click.Choice(get_args(Objective)),
    default="product",
    show_default=True,
    help="The greatest product, or the least mean of squares.",
)
@reporting
@annealing
def composition(total: int, terms: int, objective: Objective) -> Composition:
    """Split a total into terms, as well as can be."""
    return Composition(total, terms, objective)


def _one_run(problem: Problem[Any], schedule: Schedule, seed: int) -> Report:
    with progress_bar("Annealing") as progress:
        found = anneal(problem, schedule, seed, progress)
    columns: Sequence[str]
    if isinstance(problem, MagicSquare):
        columns, rows = [f"c{i + 1}" for i in range(problem.size)], found.state
    else:
        columns, rows = ["term", "value"], list(enumerate(found.state, 1))
    verdict = (
        "the optimum" if found.optimal else f"short of the optimum, {figure(problem.optimum or 0)}"
    )
    return Report(
        asdict(found) | {"seed": seed, "schedule": asdict(schedule)},
        columns,
        rows,
        f"Energy {figure(found.energy)}: {verdict}. Moves: {found.moves:,}. Seed: {seed}.",
    )


def _comparison(problem: Problem[Any], rivals: dict[str, Schedule], runs: int, seed: int) -> Report:
    results = {}
    for name, schedule in rivals.items():
        with progress_bar(f"Annealing: {name}") as progress:
            rate = success_rate(problem, schedule, runs, seed, progress)
        results[name] = asdict(schedule) | {"success_rate": rate}
    return Report(
        {"schedules": results, "runs": runs, "seed": seed},
        ("schedule", "temperature", "final_temperature", "moves", "success_rate"),
        [
            (
                name,
                each.temperature,
                each.final_temperature,
                each.moves,
                results[name]["success_rate"],
            )
            for name, each in rivals.items()
        ],
        f"Success is reaching the optimum. Runs: {runs:,}. First seed: {seed}.",
    )
