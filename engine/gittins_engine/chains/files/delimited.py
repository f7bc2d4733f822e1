"""Text as the rows of a table: its lines, its delimiter and its quotes."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from gittins_engine.chains.files.source import SourceFile

# How many rows, and how much of each, are searched for the delimiter and the header.
HEAD_ROWS = 40
HEAD_WIDTH = 2_000
BETWEEN_CELLS = "\0"
"""Parts cells that may hold any other mark. No text contains it."""

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_WORD_OR_DECIMAL = re.compile(r"[^,;|\t]*|-?\d+,\d+(?:[eE][-+]\d+)?")
_QUOTED_OR_PADDING = re.compile(r'"[^"]*"|\s+(?=[,;|])|(?<=[,;|])\s+')


class Rows(NamedTuple):
    """Each row is one string, so that a large matrix is never held as millions of them."""

    lines: list[str]
    separator: str
    """What parts the cells of `lines`."""
    delimiter: str
    """What parted them in the file."""
    has_quotes: bool = False


def tidy(text: str) -> str:
    """`text` without the differences that nobody can see."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text).replace("\xa0", " "))


def lines_of(source: SourceFile, most: int) -> list[str]:
    """At most `most` lines, and then all the rest as one."""
    text = tidy(source.text)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n", most)


def delimited_rows(source: SourceFile, lines: list[str]) -> Rows:
    delimiter, has_quotes = _delimiter(lines), any('"' in line for line in lines)
    if delimiter != " " and not has_quotes:
        return Rows(lines, delimiter, delimiter)
    return Rows(list(_unquoted(source, lines, delimiter)), BETWEEN_CELLS, delimiter, has_quotes)


def _delimiter(lines: list[str]) -> str:
    """The least ordinary of the marks that run through the first rows.

    Commas also turn up in titles and decimals, so they count only when nothing else does.
    """
    head: list[str] = []
    for line in lines:
        if len(head) == HEAD_ROWS:
            break
        if line.strip() and not line.startswith("# "):
            head.append(_QUOTED_OR_PADDING.sub("", line[:HEAD_WIDTH]))
    # A tab that only ends the line is padding if another mark parts the cells.
    head = [line.rstrip() if re.search("[,;|]", line) else line for line in head]
    if all(map(_has_only_decimal_commas, head)):
        return " "
    counts = {mark: sum(mark in line for line in head) for mark in "\t;|,"}
    most = max(counts.values())
    if most < min(2, len(head)) or not most:
        return " "
    return next(mark for mark, count in counts.items() if count >= min(most, max(2, most / 2)))


def _has_only_decimal_commas(line: str) -> bool:
    """Whether spaces part the cells, as in `0,5 0,5`."""
    words = line.split(" ")
    return len(words) > 1 and all(map(_WORD_OR_DECIMAL.fullmatch, words))


def _unquoted(source: SourceFile, lines: list[str], delimiter: str) -> Iterator[str]:
    """Each row with its cells parted by `BETWEEN_CELLS`. A quoted cell may span lines."""
    rest = iter(lines)
    for number, line in enumerate(rest, 1):
        if delimiter == " ":
            line = " ".join(line.split())
        if '"' not in line:
            yield line.replace(delimiter, BETWEEN_CELLS)
            continue
        # Programs quote the names and leave the numbers, so most of a row needs no parsing.
        head, _, tail = line.rpartition(f'"{delimiter}')
        if head.count('"') % 2 and '"' not in tail:
            line, tail = f'{head}"', BETWEEN_CELLS + tail.replace(delimiter, BETWEEN_CELLS)
        else:
            tail = ""
        try:
            rows = csv.reader(_continued(line, rest), delimiter=delimiter, skipinitialspace=True)
            yield BETWEEN_CELLS.join(next(rows)) + tail
        except csv.Error:
            raise source.error("A quote opens here and never closes.", number) from None


def _continued(line: str, rest: Iterator[str]) -> Iterator[str]:
    yield line
    yield from (f" {following}" for following in rest)
    raise csv.Error
