"""A class list with one column of marks put in, and an account of what was done."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from gittins_engine.chains.files.source import SourceFile
from gittins_playground.gradebook.class_list import ClassList, id_likeness
from gittins_playground.gradebook.marks import MarkColumn
from gittins_playground.gradebook.matching import (
    NOT_LISTED,
    Matching,
    loose_id,
    match,
    rounded_rows,
)
from gittins_playground.gradebook.sheets import Change, Written
from gittins_playground.gradebook.text_sheet import TextSheet
from gittins_playground.gradebook.workbook_sheet import workbook_sheets

DIGITS = 2
NO_MARK = ("", "-")
"""Moodle writes a dash."""


class Filled(NamedTuple):
    file: Written
    account: dict[str, Any]
    """`Account`, in static/gradebook/account.js."""


class _Candidate(NamedTuple):
    """A column that may hold the IDs."""

    listed: ClassList
    column: int
    found: set[str]
    """Which of our IDs it holds."""

    @property
    def heading(self) -> str:
        return self.listed.headings[self.column] or f"Column {self.column + 1}"

    def merit(self) -> tuple[int, int]:
        return len(self.found), id_likeness(self.heading)


def filled(
    source: SourceFile,
    marks: MarkColumn,
    choice: int | None = None,
    zeros: bool = False,
    new_column: bool = False,
) -> Filled:
    """`choice` counts among the account's `columns`. With `zeros`, no mark is written as 0.

    A column with the marks' title is filled, unless a `new_column` is asked for.
    """
    candidates = _candidates(source, marks)
    if choice is None:
        choice = max(range(len(candidates)), key=lambda at: candidates[at].merit())
    elif choice not in range(len(candidates)):
        raise source.error("It has no such column.")
    listed, id_column, _ = candidates[choice]
    ids = listed.cells(id_column)
    if loose_id(listed.headings[id_column]) in _ids(marks):
        raise source.error("Its first row is a student. Add a row of headings above it.")
    matching = match(marks.marks, ids)
    others = (each for each in candidates if each.listed is listed and each.found)
    _look_elsewhere(matching, (each for each in others if id_likeness(each.heading)))
    title = listed.title(marks.title)
    if new_column:
        title = listed.unused_title(title)
    column = listed.column_called(title)
    there = {} if column is None else listed.cells(column)
    earlier = {row: cell for row, cell in there.items() if cell.strip() not in NO_MARK}

    cells: dict[int, str | float] = {
        row: round(each.mark, DIGITS) for row, each in matching.placed.items()
    }
    unmarked = [row for row in ids if row not in matching.placed]
    if zeros:
        spared = matching.in_doubt | earlier.keys()
        cells |= {row: 0 for row in unmarked if ids[row].strip() and row not in spared}
    changed = sum(_differs(cell, cells[row]) for row, cell in earlier.items() if row in cells)
    if listed.out_of_row is not None:
        cells[listed.out_of_row] = marks.out_of
    if column is None:
        cells[listed.heading_row] = listed.system.heading(title, marks.out_of)
    place = listed.system.place(listed.headings) if column is None else column
    change = Change(place, column is None, cells, listed.has_decimal_commas(id_column))
    file = listed.sheet.written(change)

    account = {
        "system": listed.system.name,
        "howToImport": listed.system.how_to_import,
        "columns": [
            {"sheet": each.listed.sheet.name, "heading": each.heading} for each in candidates
        ],
        "choice": choice,
        "title": title if column is None else listed.headings[column],
        "isNew": column is None,
        "changed": changed,
        "outOf": marks.out_of,
        "listed": len(ids),
        "matched": len(matching.placed),
        "unplaced": [
            {"id": student_id, "name": name, "mark": round(mark, DIGITS), "why": why}
            for (student_id, name, mark), why in matching.unplaced
        ],
        "unmarked": [
            {"id": ids[row], "name": listed.name(row), "mark": cells.get(row, earlier.get(row))}
            for row in unmarked
        ],
        "notes": [*_doubts(listed, ids, column, marks), *file.notes],
    }
    return Filled(file, account)


def _candidates(source: SourceFile, marks: MarkColumn) -> list[_Candidate]:
    sheets = workbook_sheets(source) if source.is_workbook else [TextSheet(source)]
    lists = [ClassList(each) for each in sheets if any("".join(row).strip() for row in each.rows)]
    ours, candidates = _ids(marks), []
    for listed in lists:
        own = listed.column_called(listed.title(marks.title))
        for column in range(len(listed.headings)):
            cells = set(listed.cells(column).values())
            if column != own and any(map(str.strip, cells)):
                candidates.append(_Candidate(listed, column, ours & set(map(loose_id, cells))))
    if not candidates:
        raise source.error("It lists no students. It needs headings, and a row for each student.")
    return candidates


def _ids(marks: MarkColumn) -> set[str]:
    return {loose_id(each.student_id) for each in marks.marks} - {""}


def _look_elsewhere(matching: Matching, others: Iterable[_Candidate]) -> None:
    """Says where an ID is if a student gave their login, say, and the rest gave their numbers."""
    for other in others:
        lost = {loose_id(each.student_id) for each, why in matching.unplaced if why == NOT_LISTED}
        found, where = lost & other.found, f"Found under “{other.heading}”"
        cells = other.listed.cells(other.column) if found else {}
        matching.in_doubt |= {row for row, cell in cells.items() if loose_id(cell) in found}
        matching.unplaced = [
            (each, where if why == NOT_LISTED and loose_id(each.student_id) in found else why)
            for each, why in matching.unplaced
        ]


def _doubts(
    listed: ClassList, ids: Mapping[int, str], column: int | None, marks: MarkColumn
) -> Iterator[str]:
    """What the instructor should know before importing. `column` is the marks', if it was there."""
    yield from listed.system.doubts(listed.headings)
    if rounded := rounded_rows(ids):
        yield (
            f"A spreadsheet has rounded {len(rounded):,} of the IDs, as in {ids[min(rounded)]}, so "
            "they match nobody. Export the list again, and choose it without opening it."
        )
    if column is None:
        return
    stated = listed.system.stated_out_of(listed.headings[column])
    if listed.out_of_row is not None:
        stated = listed.sheet.rows[listed.out_of_row][column]
    if stated and _differs(stated, marks.out_of):
        yield (
            f"In {listed.system.name} the column is out of {stated}, but these marks are out of "
            f"{marks.out_of:g}. Check its points there."
        )


def _differs(cell: str, number: str | float) -> bool:
    try:
        return float(cell.replace(",", ".")) != number
    except ValueError:
        return True
