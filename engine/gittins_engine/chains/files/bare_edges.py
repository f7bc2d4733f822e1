"""Edge lists whose columns are not titled `from` and `to`: two names, then perhaps a number."""

import re
from collections import Counter

import numpy as np

from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.delimited import HEAD_ROWS
from gittins_engine.chains.files.edge_list import (
    BOTH_WAYS,
    ENDS,
    ONE_WAY,
    read_edge_list,
    stated_direction,
)
from gittins_engine.chains.files.names import numbered
from gittins_engine.chains.files.numerals import looks_numeric
from gittins_engine.chains.files.records import Header, RecordTable, read_records
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.row_sums import RowSums, are_whole
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.chains.titles import PROBABILITY, are_figures, counts, keyword
from gittins_engine.errors import quoted

_WHOLE = re.compile(r"-?\d+(\.0+)?|\d(\.\d+)?[eE]\+\d+")


def find_bare_header(sheet: Sheet) -> Header | None:
    """Titles for a table whose rows are two names and perhaps a number."""
    rows = [row for row in range(min(len(sheet), HEAD_ROWS)) if not sheet.is_comment(row)]
    if len(rows) < 2 or sheet.lines[rows[-1]].count(sheet.separator) > HEAD_ROWS:
        return None
    [(width, _)] = Counter(len(sheet.filled(row)) for row in reversed(rows)).most_common(1)
    body = rows[next(i for i, row in enumerate(rows) if len(sheet.filled(row)) == width) :]
    above, margin = body[0] - 1, sheet.indent(body[0])
    titles = sheet.titles_in_comment(above, width)
    # R and pandas number the rows, and give those numbers no title.
    is_short = above in rows and len(sheet.filled(above)) == width - 1 > 1
    if is_short and counts([sheet.cell(row, margin) for row in body]):
        titles, margin, width = sheet.filled(above), margin + 1, width - 1
    if width not in (2, 3) or not _are_edges([sheet.cells(row)[margin:] for row in body], width):
        return None
    columns = {"from": margin, "to": margin + 1}
    if titles:
        return Header(above, [""] * margin + titles, columns)
    assumed = [*[""] * margin, *ENDS, "weight"][: margin + width]
    return Header(body[0], assumed, columns, is_written=False)


def _are_edges(rows: list[list[str]], width: int) -> bool:
    """The first row may be a header in other words, which is for `read_bare_edges` to judge."""
    below = rows[1:] or rows
    if not all(len(cells) > 1 and all(cells[:2]) for cells in below):
        return False
    names = (name for cells in rows for name in cells[:2])
    numbers = [[bool(_WHOLE.fullmatch(cells[i])) for cells in below] for i in (0, 1)]
    return not (
        any(looks_numeric(name) and not _WHOLE.fullmatch(name) for name in names)
        or (all(numbers[1]) and not any(numbers[0]))
        or (width == 3 and not are_figures(cells[2] for cells in below if len(cells) > 2))
    )


def read_bare_edges(sheet: Sheet, header: Header, exact: bool) -> ChainFile:
    records, start = read_records(sheet, header, ENDS, exact), header.columns["from"]
    if not header.is_written and _opens_with_titles(records, top := sheet.filled(header.row)):
        header = Header(header.row, [""] * start + top, header.columns)
        records = read_records(sheet, header, ENDS, exact)
    if header.is_written:
        ends = " and ".join(map(quoted, header.titles[start : start + 2]))
        return read_with_guessed_direction(records, [f"{ends} were read as 'from' and 'to'."])
    notes = ["There is no header, so the first two columns were read as 'from' and 'to'."]
    if "weight" in records.columns:
        if _holds_probabilities(records) and stated_direction(records) is not False:
            records.columns["probability"] = records.columns.pop("weight")
        notes.append(f"The third was read as {list(records.columns)[-1]!r}.")
    return read_with_guessed_direction(records, notes)


def read_with_guessed_direction(records: RecordTable, notes: list[str]) -> ChainFile:
    one_way = False
    if stated_direction(records) is None and PROBABILITY.keys().isdisjoint(
        map(keyword, records.columns)
    ):
        one_way = _goes_one_way(records)
        notes.append(
            "Each edge goes one way, as some differ from their reverse."
            if one_way
            else "Each edge was taken to go both ways. If not, put '# directed' on the first line."
        )
    return read_edge_list(records, [" ".join(notes)] * bool(notes), one_way)


def _opens_with_titles(records: RecordTable, top: list[str]) -> bool:
    others = {*records.columns["from"][1:], *records.columns["to"][1:]}
    if len(top) == 3 and not are_figures(top[2:]):
        return True
    if not others or not others.isdisjoint(top[:2]):
        return False
    is_numbers, rest_is_numbers = (all(map(_WHOLE.fullmatch, each)) for each in (top[:2], others))
    if is_numbers != rest_is_numbers and (rest_is_numbers or counts(top)):
        return True
    if is_numbers and not counts(top):
        return False
    raise records.error(
        0,
        f"{quoted(top[0])} and {quoted(top[1])} come nowhere else. If this row is a header, call "
        f"them 'from' and 'to'. If it is an edge, put the header 'from,to' above it.",
    )


def _holds_probabilities(records: RecordTable) -> bool:
    """Whether the numbers from each state sum to 1, and not just by all being 1."""
    numbers = records.numbers("weight", records.columns["weight"])
    if numbers.max() > 1:
        return False
    _, sources = numbered(records.columns["from"])
    order = np.argsort(sources, kind="stable")
    table = TransitionTable(offsets(np.bincount(sources)), order, numbers[order])
    return RowSums(table).fit and not are_whole(table)


def _goes_one_way(records: RecordTable) -> bool:
    """A program lists each undirected edge once, or else each twice with the same numbers."""
    sources, ends = (records.columns[end] for end in ENDS)
    if set(zip(ends, sources, strict=True)).isdisjoint(zip(sources, ends, strict=True)):
        return False
    others = (cells for title, cells in records.columns.items() if title not in ENDS)
    listed = {(row[0], row[1]): row[2:] for row in zip(sources, ends, *others, strict=True)}
    mirrored = [(own, listed.get((v, u))) for (u, v), own in listed.items() if u != v]
    if any(other is not None and other != own for own, other in mirrored):
        return True
    if len({other is None for _, other in mirrored}) > 1:
        cause = "Only some edges are listed from both ends, so they may have a direction."
        raise records.error(None, cause, [ONE_WAY, BOTH_WAYS])
    return False
