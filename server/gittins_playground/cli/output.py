"""What a command found, shown as a table, as JSON or as CSV."""

import json
import math
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import wraps

import click

from gittins_engine.errors import InputError
from gittins_playground.cli.text_table import Cell, text_table
from gittins_playground.files.spreadsheet import csv_bytes


@dataclass(frozen=True)
class Report:
    data: Mapping[str, object]
    """The answer as `--json` gives it."""
    columns: Sequence[str]
    """The header of the CSV; the table shows `hitting_time` as "Hitting time"."""
    rows: Sequence[Sequence[Cell]]
    summary: str = ""
    """What the table comes to, in a sentence or two below it."""


exact_option = click.option("--exact", is_flag=True, help="Work in fractions, with no rounding.")


def reporting(find: Callable[..., Report]) -> Callable[..., None]:
    """Gives a command that returns a `Report` the options `--json` and `--csv`, and prints it."""

    @click.option("--json", "as_json", is_flag=True, help="Print JSON.")
    @click.option("--csv", "as_csv", is_flag=True, help="Print CSV for a spreadsheet.")
    @wraps(find)
    def command(as_json: bool, as_csv: bool, **options: object) -> None:
        if as_json and as_csv:
            raise click.UsageError("Choose --json or --csv, not both.")
        sys.set_int_max_str_digits(0)  # An exact answer may run to many thousand digits.
        report = find(**options)
        if as_json:
            write(json.dumps(_for_json(report.data), allow_nan=False))
        elif as_csv:
            write(csv_bytes(report.columns, report.rows), nl=False)
        else:
            write(text_table(report.columns, report.rows, report.summary))

    return command


def write(output: str | bytes, nl: bool = True) -> None:
    try:
        click.echo(output, nl=nl)
    except BrokenPipeError:
        raise  # click ends quietly
    except OSError as error:
        # Otherwise Python would try to write the rest as it exits, and fail again.
        with suppress(OSError):
            sys.stdout.close()
        raise InputError(f"The output could not be written: {error.strerror}.") from None


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


def _for_json(value: object) -> object:
    """`value` with fractions and infinities, which JSON lacks, as strings."""
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): _for_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_for_json(item) for item in value]
    return value
