"""A sequence of states as people type or paste it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from gittins_engine.chains.files.names import lookalikes
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.files.source import SourceFile, too_large
from gittins_engine.errors import quoted

MAX_BYTES = 50_000_000

# In a shorter sequence, it is no surprise that a state comes only once.
FEWEST_TO_JUDGE = 10

_SEPARATOR = r"[,;\t→]|--?>"
_QUOTES = "\"'“”‘’"


def read_sequence(source: SourceFile) -> list[str]:
    """The states in `source`, in order.

    If there are commas, semicolons, tabs or arrows, those and line ends part the states, and a name
    may hold spaces. So it may in a column, where the same few lines keep coming. Otherwise any
    white space parts them, and one word alone is a state a letter.
    """
    if len(source.data) > MAX_BYTES:
        raise too_large(source.name, f"{MAX_BYTES // 10**6} MB")
    text = unicodedata.normalize("NFC", _text(source)).strip().removeprefix("[").removesuffix("]")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if re.search(_SEPARATOR, text) or 2 * len(set(lines)) <= len(lines):
        cells = re.split(rf"{_SEPARATOR}|[\r\n]", text)
    else:
        cells = text.split()
        cells = list(cells[0]) if len(cells) == 1 else cells
    states = [state for cell in cells if (state := cell.strip().strip(_QUOTES))]
    if len(states) < 2:
        raise source.error("A sequence needs at least two states, such as: sun rain rain.")
    return states


def _text(source: SourceFile) -> str:
    if not source.is_workbook:
        return source.text
    sheet = Sheet.of(source)
    return "".join(f"{cell}\t\n" for row in range(len(sheet)) for cell in sheet.filled(row))


def doubts(walk: Sequence[str]) -> Iterator[str]:
    """Signs that `walk` is not the sequence that was meant."""
    counts = Counter(walk)
    if alike := lookalikes(counts):
        yield f"{' and '.join(map(quoted, alike))} are counted as different states."
    if len(walk) < FEWEST_TO_JUDGE:
        return
    if 2 * list(counts.values()).count(1) > len(counts):
        yield "Most states come only once. If this is a table, give just its column of states."
    elif counts[walk[0]] == 1:
        yield f"{quoted(walk[0])} is counted as a state. If it is a heading, take it out."
