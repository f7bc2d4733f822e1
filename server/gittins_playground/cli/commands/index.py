"""`gittins index`."""

from contextlib import suppress
from fractions import Fraction

import click

from gittins_engine.chains.files import ChainFile, SourceFile
from gittins_engine.chains.files.numerals import parse_number
from gittins_engine.errors import InputError, quoted
from gittins_engine.solvers.bandits import gittins_indices
from gittins_playground.cli.file_options import File, file_argument
from gittins_playground.cli.inputs import read_file, read_source
from gittins_playground.cli.output import Report, exact_option, reporting, warn
from gittins_playground.cli.progress import progress_bar
from gittins_playground.files.doubts import is_board

DISCOUNTS = "It must be at least 0 and less than 1, or 1 for a restless arm"


def _discount(text: str) -> Fraction:
    try:
        discount = parse_number(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None
    if not 0 <= discount <= 1:
        raise click.BadParameter(f"{DISCOUNTS}, not {text}.")
    return discount


@click.command()
@file_argument
@click.option(
    "--discount",
    "-d",
    metavar="NUMBER",
    type=_discount,
    required=True,
    help="What a reward one step later is worth: 0.9, 9/10 or 90%. "
    "For a restless arm, 1 means the average reward.",
)
@click.option(
    "--rest",
    metavar="ACTION",
    help="Which action of a restless arm rests. Default: the one whose name says so.",
)
@exact_option
@reporting
def command(file: File, discount: Fraction, rest: str | None, exact: bool) -> Report:
    """Find an arm's Gittins or Whittle indices.

    A state's index is the charge per play at which playing and not playing are equally good.

    FILE is a matrix or an edge list with a "reward" column, or GraphML with a "reward" on its
    nodes; - is standard input. A restless arm, which also moves while it rests, is a sheet with the
    columns state, action, next, probability and reward, and two actions.
    """
    source = read_source(file)
    try:
        arm = None if is_board(source) else read_file(source, exact)
    except InputError:
        if not _has_actions(source):
            raise
        return _restless(source, discount, rest, exact)
    if rest is not None:
        raise source.error("This has no 'action' column, so --rest has no action to name.")
    return _rested(source, arm, discount, exact)


def _has_actions(source: SourceFile) -> bool:
    from gittins_engine.chains.files.decision_file import has_actions

    with suppress(InputError):
        return not source.options.ignores("action") and has_actions(source)
    return False


def _rested(source: SourceFile, arm: ChainFile | None, discount: Fraction, exact: bool) -> Report:
    if discount == 1:
        raise click.BadParameter(f"{DISCOUNTS}, which has two actions.", param_hint="--discount")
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


def _restless(source: SourceFile, discount: Fraction, rest: str | None, exact: bool) -> Report:
    from gittins_engine.chains.decision_model import DecisionModel
    from gittins_engine.chains.files.decision_file import decisions_in
    from gittins_engine.chains.restless_arm import resting_and_playing
    from gittins_engine.solvers.whittle import whittle_indices

    model, warnings = decisions_in(source, exact)
    if not isinstance(model, DecisionModel):
        raise source.error("This is a parity game, not an arm.")
    for warning in warnings:
        warn(warning)
    with source.named_in_errors(), progress_bar("Indexing") as progress:
        resting, playing = resting_and_playing(model, rest)
        arm = resting.steps, playing.steps, resting.rewards, playing.rewards
        indices = whittle_indices(*arm, discount, exact, progress, states=model.states).tolist()
    states = [str(state) for state in model.states]
    return Report(
        {"index": dict(zip(states, indices, strict=True)), "rest": resting.name},
        ("state", "index"),
        list(zip(states, indices, strict=True)),
        f"The arm is indexable. Below a state's index, {quoted(playing.name)} is worth its charge; "
        f"above it, {quoted(resting.name)} is best.",
    )
