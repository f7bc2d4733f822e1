"""The sheets of a workbook. An .xlsx file is written as one again, and the older kinds as CSV."""

import csv
from contextlib import suppress
from copy import copy
from io import BytesIO, StringIO
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from gittins_engine.chains.files.source import SourceFile, too_large
from gittins_playground.gradebook.sheets import Change, Sheet, Written, check_shape
from gittins_playground.gradebook.text_sheet import TextSheet

MAX_UNPACKED_BYTES = 40_000_000
_XLSX_PART = "xl/workbook.xml"
AS_CSV = "This kind of workbook comes back as CSV, with the values of this sheet alone."
NO_DRAWINGS = "The workbook’s charts and pictures may be lost, so keep the original too."


class WorkbookSheet(Sheet):
    def __init__(self, source: SourceFile, parts: list[str], sheet: CalamineSheet) -> None:
        self._source, self._parts, self._title = source, parts, sheet.name
        self.rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]

    def written(self, change: Change) -> Written:
        return self._as_xlsx(change) if _XLSX_PART in self._parts else self._as_csv(change)

    def _as_xlsx(self, change: Change) -> Written:
        from openpyxl import load_workbook  # It is slow to load, and few servers need it.

        file = BytesIO()
        try:
            book = load_workbook(BytesIO(self._source.data), rich_text=True)
            sheet = book[self._title]
            # A new column goes last, since formulas would not follow the cells that it moved.
            column = 1 + (len(self.rows[0]) if change.is_new else change.column)
            for row, value in change.cells.items():
                cell = sheet.cell(row + 1, column, value)
                if isinstance(value, str):
                    cell.data_type = "s"  # Never a formula.
                    cell.font = copy(sheet.cell(row + 1, column - 1).font)
            book.save(file)
        except Exception as error:  # The library has no error of its own for a faulty part.
            raise self._source.error("This workbook cannot be changed. Save it as CSV.") from error
        drawn = any(part.startswith("xl/drawings/drawing") for part in self._parts)
        return Written(file.getvalue(), "xlsx", [NO_DRAWINGS] * drawn)

    def _as_csv(self, change: Change) -> Written:
        text = StringIO()
        csv.writer(text).writerows(self.rows)
        source = SourceFile("list.csv", text.getvalue().encode("utf-8-sig"))
        return TextSheet(source, ",").written(change)._replace(notes=[AS_CSV])


def workbook_sheets(source: SourceFile) -> list[Sheet]:
    """Those that are not hidden."""
    parts = _parts(source)
    sheets: list[Sheet] = []
    cells, is_xlsx = 0, _XLSX_PART in parts
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(source.data))
        for each in book.sheets_metadata:
            if each.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_name(each.name, load_merged_cells=is_xlsx)
            last = sheet.end or (0, 0)
            # Writing makes an object for each merged cell, however empty.
            merged = sheet.merged_cell_ranges if is_xlsx else None
            cells += sum(map(_area, [((0, 0), last), *(merged or ())]))
            check_shape(source.name, last[0] + 1, last[1] + 1, cells)
            if each.visible == SheetVisibleEnum.Visible:
                sheets.append(WorkbookSheet(source, parts, sheet))
                sheets[-1].name = each.name if len(book.sheet_names) > 1 else None
    except CalamineError as error:
        raise source.error(f"This cannot be read as a workbook: {error}.") from None
    return sheets


def _parts(source: SourceFile) -> list[str]:
    """The names in its archive. The oldest kind of workbook is no archive."""
    with suppress(BadZipFile), ZipFile(BytesIO(source.data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise too_large(source.name, f"{MAX_UNPACKED_BYTES // 10**6} MB when unpacked")
        return archive.namelist()
    return []


def _area(corners: tuple[tuple[int, int], tuple[int, int]]) -> int:
    (top, left), (bottom, right) = corners
    return (abs(bottom - top) + 1) * (abs(right - left) + 1)


def _text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
