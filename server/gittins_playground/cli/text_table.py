"""Tables for a terminal, with numbers lined up on the decimal point.

Drawn here rather than by rich, which takes longer to import than a small chain takes to solve,
and many seconds over 100,000 rows.
"""

import math
import os
import sys
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

import click

Cell: TypeAlias = str | bool | int | float | Fraction | None

# One long cell, such as a huge fraction, must not stretch every row.
MAX_PADDING = 40


def figure(number: float | Fraction) -> str:
    """A fraction in full; a float to six digits, or to its units if those are more."""
    if not isinstance(number, float):
        return str(number)
    if math.isinf(number):
        return ("-" if number < 0 else "") + _drawable("∞", "inf")
    return f"{number:.0f}" if 99_999 < abs(number) < 1e15 else f"{number:.6g}"


def printable(text: str) -> str:
    """A user's text with control characters spelt out, so that it cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def text_table(columns: Sequence[str], rows: Sequence[Sequence[Cell]], summary: str = "") -> str:
    drawn = [
        _column(title.replace("_", " ").capitalize(), [row[i] for row in rows])
        for i, title in enumerate(columns)
    ]
    header, *body = ("  ".join(cells).rstrip() for cells in zip(*drawn, strict=True))
    rule = "  ".join(_drawable("─", "-") * _width(column[0]) for column in drawn)
    if not os.environ.get("NO_COLOR"):
        header, rule = click.style(header, bold=True), click.style(rule, dim=True)
    lines = [header, rule, *body] if rows else []
    if summary:
        lines += [""] * bool(rows) + [printable(line) for line in summary.split("\n")]
    return "\n".join(lines).encode(_encoding(), "backslashreplace").decode(_encoding())


def _column(title: str, cells: Sequence[Cell]) -> list[str]:
    """The title and the cells, all of one width."""
    numeric = {str, bool}.isdisjoint(map(type, cells))
    texts = [title, *(_aligned(cells) if numeric else map(_text, cells))]
    widths = list(map(_width, texts))
    full = min(max(widths), MAX_PADDING)
    return [
        " " * (full - width) + text if numeric else text + " " * (full - width)
        for text, width in zip(texts, widths, strict=True)
    ]


def _aligned(numbers: Sequence[Cell]) -> list[str]:
    texts = list(map(_text, numbers))
    decimals = [len(text) - text.find(".") if "." in text else 0 for text in texts]
    most = max(decimals, default=0)
    return [text + " " * (most - count) for text, count in zip(texts, decimals, strict=True)]


def _text(cell: Cell) -> str:
    if isinstance(cell, float):
        return figure(cell)
    if isinstance(cell, str):
        return printable(cell)
    if cell is None or isinstance(cell, bool):
        return "yes" if cell else ""
    return str(cell)


def _width(text: str) -> int:
    if text.isascii() or text.strip() == "∞":
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _encoding() -> str:
    return sys.stdout.encoding or "utf-8"


def _drawable(symbol: str, plain: str) -> str:
    return symbol if symbol.encode(_encoding(), "ignore") else plain
