"""`gittins table`."""

from fractions import Fraction

import click
import numpy as np

import gittins_engine as ge
from gittins_engine.chains.files.numerals import parse_number
from gittins_engine.errors import InputError
from gittins_playground.cli.output import Report, reporting
from gittins_playground.cli.progress import busy_bar

MAX_SIZE = {"bernoulli": 1_000, "normal": 100_000}
DEFAULT_ERROR = {"bernoulli": 1e-6, "normal": 1e-5}


def _number(text: str) -> Fraction:
    try:
        return parse_number(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("kind", type=click.Choice(list(MAX_SIZE), case_sensitive=False))
@click.option(
    "--discount",
    "-d",
    metavar="NUMBER",
    type=_number,
    required=True,
    help="What a reward one step later is worth: 0.9, 9/10 or 90%.",
)
@click.option("--size", metavar="N", type=int, required=True, help="The largest a and b, or n.")
@click.option(
    "--horizon",
    metavar="H",
    type=int,
    help="The most pulls left to a Bernoulli arm. It allows a discount of 1.",
)
@click.option(
    "--error",
    metavar="NUMBER",
    type=_number,
    help="How far out an index may be.  [default: 1e-6 for bernoulli, 1e-5 for normal]",
)
@reporting
def command(
    kind: str, discount: Fraction, size: int, horizon: int | None, error: Fraction | None
) -> Report:
    """Write a table of Gittins indices for arms that learn.

    A bernoulli arm pays 1 with a chance believed to be Beta(a, b). A normal arm has paid n rewards
    of standard deviation 1, which average 0.
    """
    if not 1 <= size <= MAX_SIZE[kind]:
        raise InputError(f"The size must be from 1 to {MAX_SIZE[kind]:,}, not {size:,}.")
    if kind == "normal" and horizon is not None:
        raise InputError("Only a bernoulli table takes a horizon.")
    within = DEFAULT_ERROR[kind] if error is None else float(error)
    counts = np.arange(1, size + 1)
    with busy_bar("Indexing"):
        if kind == "bernoulli":
            a = counts[:, None]
            indices = ge.bernoulli_indices(a, counts, float(discount), within, horizon)
            axes, promise = ["a", "b"], "too low by at most"
        else:
            indices = ge.normal_indices(counts, float(discount), error=within)
            axes, promise = ["n"], "within"
    summary = f"Before rounding, each index is {promise} {within:g}."
    if within < 1e-6:
        summary += " For more than six digits, add --csv or --json."
    places = np.indices(indices.shape).reshape(len(axes), -1) + 1
    return Report(
        {"discount": float(discount), "horizon": horizon, "error": within}
        | dict.fromkeys(axes, counts.tolist())
        | {"index": indices.tolist()},
        (*axes, "index"),
        list(zip(*places.tolist(), indices.ravel().tolist(), strict=True)),
        summary,
    )
