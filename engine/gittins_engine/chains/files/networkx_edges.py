"""What `networkx.write_edgelist` writes: two names, which may be tuples, and their attributes."""

import re

from gittins_engine.chains.files.bare_edges import read_with_guessed_direction
from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.numerals import Numerals
from gittins_engine.chains.files.records import RecordTable
from gittins_engine.chains.files.sheet import checked_lines
from gittins_engine.chains.files.source import SourceFile, too_large
from gittins_engine.chains.titles import Cells

MAX_ATTRIBUTES = 1_000

_TUPLE = r"\([^()]*+\)"
_NAME = rf"[^\t]++(?=\t)|{_TUPLE}|[^\s,;]++"
_EDGE = re.compile(rf"\s*+({_NAME})[\s,;]++({_NAME})(?:[\s,;]++(\{{.*\}}))?\s*")
_OPENING = re.compile(rf"[^{{]+[\s,;]\{{(['\"].*)?\}}\s*|{_TUPLE} {_TUPLE}\s*")
_TEXT = r"""'[^']*+'|"[^"]*+\""""
_NESTED = rf"\[[^\[\]]*+\]|{_TUPLE}|\{{[^{{}}]*+\}}"
_ATTRIBUTE = re.compile(rf"({_TEXT}|\b\w++): *+(?:np\.\w++\()?({_TEXT}|{_NESTED}|[^,)}}]++)")


def is_from_networkx(source: SourceFile) -> bool:
    lines = (line for line in source.opening.splitlines() if not line.startswith("#"))
    return bool(_OPENING.fullmatch(next(lines, "")))


def read_networkx_edges(source: SourceFile, exact: bool) -> ChainFile:
    rows, comments = [], []
    columns: dict[str, dict[int, str]] = {"from": {}, "to": {}}
    for number, line in enumerate(checked_lines(source), 1):
        if not line.startswith("# ") and (found := _EDGE.fullmatch(line)):
            rows.append(number)
            for title, value in _ATTRIBUTE.findall(found[3] or ""):
                columns.setdefault(title.strip("'\""), {})[number] = value.strip("'\" ")
            columns["from"][number], columns["to"][number] = found[1], found[2]
        elif line.lstrip().startswith("#"):
            comments.append(line)
        elif line.strip():
            cause = "This should be two names and {attributes}. Part names with spaces by tabs."
            raise source.error(cause, number)
    if len(columns) > MAX_ATTRIBUTES:
        raise too_large(source.name, f"{MAX_ATTRIBUTES:,} kinds of attribute")
    cells: dict[str, Cells] = {title: list(map(own.get, rows)) for title, own in columns.items()}
    records = RecordTable(source, cells, rows, None, Numerals(exact), comments=comments)
    return read_with_guessed_direction(records, [])
