"""`gittins worksheet`."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from gittins_engine.errors import InputError, quoted
from gittins_engine.games.board import checked
from gittins_engine.games.protocol import Json
from gittins_playground.cli.output import write
from gittins_playground.worksheets.documents import whole_file
from gittins_playground.worksheets.order import KINDS, MOST_QUESTIONS, MOST_VERSIONS, TITLE, Order
from gittins_playground.worksheets.questions import Question, Version, versions_of

COUNT = click.IntRange(1, MOST_QUESTIONS)
FILE = click.Path(dir_okay=False, writable=True, readable=False, allow_dash=True)
KIND_LIST = "\b\nKinds:\n" + "\n".join(f"  {name:<19}{kind.title}" for name, kind in KINDS.items())


@click.command(epilog=KIND_LIST)
@click.option(
    "--kind",
    "kinds",
    metavar="KIND[:N]",
    multiple=True,
    help="A kind of question, perhaps with its own count; repeat for more.",
)
@click.option("--count", type=COUNT, default=4, show_default=True, help="Questions of each kind.")
@click.option("--versions", type=click.IntRange(1, MOST_VERSIONS), default=1, show_default=True)
@click.option("--title", default=TITLE, show_default=True)
@click.option("--seed", type=int, help="Decides the numbers. Default: a new one, hard to guess.")
@click.option("--output", "-o", type=FILE, default="-", help="Default: standard output.")
@click.option("--key", type=FILE, help="Write the answers and worked solutions to this file.")
@click.option("--json", "as_json", is_flag=True, help="Give questions and answers as JSON instead.")
def command(
    kinds: Sequence[str],
    count: int,
    versions: int,
    title: str,
    seed: int | None,
    output: str,
    key: str | None,
    as_json: bool,
) -> None:
    """Write a worksheet or an exam to print.

    The sheets are one HTML page, and the key is another. Open each in a browser, and print it.
    """
    asked = {"counts": _counts(kinds, count), "versions": versions, "title": title}
    order = checked(Order, asked if seed is None else asked | {"seed": seed})
    _check_files([output, key] if key else [output], can_replace=seed is not None)
    dealt = versions_of(order)
    if key:
        _write(key, whole_file("key", order, dealt))
    _write(output, _json(order, dealt) if as_json else whole_file("sheets", order, dealt))
    if seed is None:
        click.echo(f"Seed: {order.seed}. Keep it from students: it gives the key.", err=True)


def _counts(kinds: Sequence[str], usual: int) -> dict[str, int]:
    if not kinds:
        raise InputError(f"Say what to ask, with --kind and one of {', '.join(KINDS)}.")
    counts: Counter[str] = Counter()
    for typed in kinds:
        kind, colon, count = typed.partition(":")
        try:
            counts[kind] += COUNT(count) if colon else usual
        except click.BadParameter:
            raise InputError(
                f"In --kind {quoted(typed)}, the count must be from 1 to {MOST_QUESTIONS:,}."
            ) from None
    return counts


def _check_files(paths: Sequence[str], can_replace: bool) -> None:
    """Before either is written. Files from an unknown seed may be all that is left of that seed."""
    if len({Path(path).resolve() for path in paths}) < len(paths):
        raise InputError("The key needs a file of its own. Give --key and --output different ones.")
    for file in [Path(path) for path in paths if path != "-"]:
        if not file.parent.is_dir():
            raise InputError(f"There is no folder {quoted(str(file.parent))}.")
        if file.is_file() and file.stat().st_size and not can_replace:
            raise InputError(
                f"{quoted(file.name)} exists, and a new seed would put other questions in it. "
                "Choose another name, or add --seed to replace it."
            )


def _write(path: str, text: str) -> None:
    if path == "-":
        write(text.encode())
        return
    try:
        Path(path).write_bytes(f"{text}\n".encode())
    except OSError as error:
        raise InputError(f"{quoted(path)}: {error.strerror}.") from None


def _json(order: Order, versions: list[Version]) -> str:
    questions = [
        {"version": version, "number": number, **_described(question)}
        for version, questions in enumerate(versions, 1)
        for number, question in enumerate(questions, 1)
    ]
    return json.dumps({"title": order.heading, "seed": order.seed, "questions": questions})


def _described(question: Question) -> Json:
    board, exercise = question.deal.board, question.exercise
    chips = board.get("chips", []) if isinstance(board, dict) else []
    return {
        "kind": question.kind,
        "prompt": exercise.prompt,
        "tables": [table._asdict() for table in exercise.tables],
        "board": board,
        "position": question.deal.position,
        "vertex": chips[0] if len(chips) == 1 else None,
        "answer": str(question.numbers[-1].answer),
        "parts": [{"label": part.label, "answer": str(part.answer)} for part in question.parts],
        "solution": "\n".join(line.text for line in exercise.solution),
    }
