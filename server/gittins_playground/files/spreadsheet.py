"""CSV that opens rightly in a spreadsheet: text stays text, and accents survive."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from gittins_engine.chains.files.escaping import escaped

_OTHER_DELIMITER = re.compile(r"[;|\t]")


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A table as CSV. Strings are kept as text, numbers keep every digit, and None is blank."""
    table = [
        [escaped(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (header, *rows)
    ]
    texts = "".join(cell for row in table for cell in row if isinstance(cell, str))
    # Unquoted, such a mark could be taken for the delimiter.
    quote = _OTHER_DELIMITER.search(texts)
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if quote else csv.QUOTE_MINIMAL).writerows(table)
    text = file.getvalue()
    # Excel takes a file for UTF-8 only if it is marked; scripts are happier without the mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
