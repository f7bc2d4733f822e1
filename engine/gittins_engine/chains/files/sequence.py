"""A sequence of states as people type or paste it."""

import re
import unicodedata

from gittins_engine.chains.files.source import Source, too_large

MAX_BYTES = 50_000_000

_SEPARATOR = r"[,;\t→]|--?>"
_QUOTES = "\"'“”‘’"


def read_sequence(source: Source) -> list[str]:
    """The states in `source`, in order.

    If there are commas, semicolons, tabs or arrows, those and line ends part the states, and a name
    may hold spaces. Otherwise any white space does, and one word alone is a state a letter.
    """
    if len(source.data) > MAX_BYTES:
        raise too_large(source.name, f"{MAX_BYTES // 10**6} MB")
    text = unicodedata.normalize("NFC", source.text()).strip().removeprefix("[").removesuffix("]")
    if re.search(_SEPARATOR, text):
        cells = re.split(rf"{_SEPARATOR}|[\r\n]", text)
    else:
        cells = text.split()
        cells = list(cells[0]) if len(cells) == 1 else cells
    states = [state for cell in cells if (state := cell.strip().strip(_QUOTES))]
    if len(states) < 2:
        raise source.error("A sequence needs at least two states, such as: sun rain rain.")
    return states
