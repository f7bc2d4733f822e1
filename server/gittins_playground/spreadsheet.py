"""CSV that opens rightly in a spreadsheet: text stays text, and accents survive."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_FORMULA_AFTER_BREAK = re.compile(r"(?<=[;\t])(?=\s*[-=+@])")


def as_text(cell: str) -> str:
    """`cell`, behind an apostrophe if a spreadsheet would otherwise run it as a formula."""
    if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell):
        cell = f"'{cell}"
    return _FORMULA_AFTER_BREAK.sub("'", cell)


def csv_bytes(
    header: Sequence[str], rows: Iterable[Sequence[object]], quote_text: bool = False
) -> bytes:
    """A table as CSV. Strings are kept as text, numbers keep every digit, and None is blank.

    `quote_text` quotes every string, so that no mark inside one can be taken for the delimiter.
    """
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if quote_text else csv.QUOTE_MINIMAL).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (header, *rows)
    )
    text = file.getvalue()
    # Excel takes a file for UTF-8 only if it is marked; scripts are happier without the mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
