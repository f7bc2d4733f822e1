"""`gittins index`."""

from fractions import Fraction

import click

from gittins_engine.chains.files.numerals import parse_number
from gittins_engine.errors import InputError
from gittins_engine.solvers.bandits import gittins_indices
from gittins_playground.cli.file_options import File, file_argument
from gittins_playground.cli.inputs import read_file, read_source
from gittins_playground.cli.output import Report, exact_option, reporting, warn
from gittins_playground.cli.progress import progress_bar
from gittins_playground.files.doubts import is_board


def _discount(text: str) -> Fraction:
    try:
        discount = parse_number(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None
    if not 0 <= discount < 1:
        raise click.BadParameter(f"It must be at least 0 and less than 1, not {text}.")
    return discount


@click.command()
@file_argument
@click.option(
    "--discount",
    "-d",
    metavar="NUMBER",
    type=_discount,
    required=True,
    help="What a reward one step later is worth: 0.9, 9/10 or 90%.",
)
@exact_option
@reporting
def command(file: File, discount: Fraction, exact: bool) -> Report:
    """Find the Gittins indices of a bandit arm.

    A state's index is the charge per play at which playing on and stopping are equally good.

    FILE is a matrix or an edge list with a "reward" column, or GraphML with a "reward" on its
    nodes; - is standard input.
    """
    source = read_source(file)
    arm = None if is_board(source) else read_file(source, exact)
    if arm is None or arm.rewards is None:
        raise source.error(
            "There are no rewards here. A matrix or edge list needs a header with a last column "
            "'reward', and GraphML a 'reward' on its nodes."
        )
    if arm.costs is not None:
        warn(f"{source.name}: Costs are for the chip game, and play no part in an index.")
    transitions = arm.transitions()
    with source.named_in_errors(), progress_bar("Indexing") as progress:
        indices = gittins_indices(transitions, arm.rewards, discount, exact, progress).tolist()
    return Report(
        {"index": dict(zip(arm.states, indices, strict=True))},
        ("state", "reward", "index"),
        list(zip(arm.states, arm.rewards.tolist(), indices, strict=True)),
    )
