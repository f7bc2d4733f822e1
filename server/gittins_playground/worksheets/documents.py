"""The sheets and the key as HTML. The command and the page share it, so it needs no Flask."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Literal, NamedTuple, TypeAlias

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.play.exercises.topic import ChoicePart, NumberPart
from gittins_playground.core.folders import SITE
from gittins_playground.worksheets import picture
from gittins_playground.worksheets.order import KINDS, Order
from gittins_playground.worksheets.questions import Question, Version

Document: TypeAlias = Literal["sheets", "key"]
COLUMNS = 9
"""How many answers fit across the key."""


def content(document: Document, order: Order, versions: list[Version]) -> str:
    """For a page that has `static/worksheets/paper.css`."""
    template = _TEMPLATES.get_template(f"{document}.html")
    return template.render(order=order, versions=versions)


def whole_file(document: Document, order: Order, versions: list[Version]) -> str:
    """A page that needs no other file."""
    return _TEMPLATES.get_template("file.html").render(
        title=f"Key: {order.heading}" if document == "key" else order.heading,
        style=(SITE / "static" / "worksheets" / "paper.css").read_text("utf-8"),
        content=content(document, order, versions),
    )


class Column(NamedTuple):
    heading: str
    parts: list[NumberPart | ChoicePart]
    """One for each version."""


def _answer_tables(versions: list[Version]) -> list[list[Column]]:
    """A column for each part of each question. A question's columns stay in one table."""
    tables: list[list[Column]] = [[]]
    for number, questions in enumerate(zip(*versions, strict=True), 1):
        parts = list(zip(*(question.parts for question in questions), strict=True))
        if len(tables[-1]) + len(parts) > COLUMNS:
            tables.append([])
        letters = ascii_lowercase if len(parts) > 1 else [""]
        tables[-1] += [Column(f"{number}{letters[i]}", list(each)) for i, each in enumerate(parts)]
    return tables


def _picture(question: Question) -> picture.Picture | None:
    checkpoint()
    if KINDS[question.kind].game != "chips":
        return None
    return picture.picture_of(ChipBoard.model_validate(question.deal.board))


def _spelled(part: NumberPart | ChoicePart) -> tuple[str, str]:
    """An answer, and another way in which students may write it: `$3.50` and `= 7/2`."""
    if isinstance(part, ChoicePart):
        return part.answer, ""
    sign, size = "−" * (part.answer < 0), abs(part.answer)
    if (100 * size).denominator > 1:
        return f"{sign}{part.unit}{size}", f"≈ {sign}{float(size):.3f}"
    if size.denominator > 1:
        return f"{sign}{part.unit}{float(size):.2f}", f"= {sign}{size}"
    return f"{sign}{part.unit}{size}", ""


def _points(points: Sequence[complex]) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


_TEMPLATES = Environment(
    loader=FileSystemLoader(SITE / "templates" / "worksheets" / "paper"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_TEMPLATES.globals |= {"kinds": KINDS, "letters": ascii_lowercase, "shapes": picture}
_TEMPLATES.filters |= {
    "answer_tables": _answer_tables,
    "picture": _picture,
    "spelled": _spelled,
    "points": _points,
}
