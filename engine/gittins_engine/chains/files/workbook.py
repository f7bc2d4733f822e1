"""A spreadsheet's own file (.xlsx, .xls, .ods) as the rows of a table."""

import re
import zlib
from contextlib import suppress
from io import BytesIO
from itertools import islice
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from gittins_engine.chains.files.delimited import BETWEEN_CELLS, Rows, tidy
from gittins_engine.chains.files.source import SourceFile, check_size, too_large
from gittins_engine.errors import Choice, quoted, some_of

MAX_CELLS = 26_000_000
MOST_CHOICES = 8

_UNCALCULATED = re.compile(rb'<c r="\w+"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def workbook_rows(source: SourceFile) -> tuple[Rows, list[str]]:
    """The sheet that was asked for, or else the only one with a table; and a note of which."""
    with suppress(BadZipFile, zlib.error, RuntimeError), ZipFile(BytesIO(source.data)) as archive:
        _check_parts(source, archive)
    try:
        sheet, notes = _chosen(source, CalamineWorkbook.from_filelike(BytesIO(source.data)))
    except CalamineError as error:
        raise source.error(f"This cannot be read as a workbook: {error}.") from None
    if sheet.height * sheet.width > MAX_CELLS:
        raise too_large(source.name, f"{MAX_CELLS:,} cells, blank ones included")
    # Without `preserve_errors`, #DIV/0! would be a blank, and so a zero.
    cells = sheet.iter_rows(preserve_errors=True) if sheet.height else ()
    # The library keeps blank rows above the cells, but not blank columns before them.
    margin = BETWEEN_CELLS * (sheet.start or (0, 0))[1]
    lines = [margin + tidy(BETWEEN_CELLS.join(map(_text, row))) for row in cells]
    return Rows(lines, BETWEEN_CELLS, "\t"), notes


def _check_parts(source: SourceFile, archive: ZipFile) -> None:
    check_size(source.name, sum(part.file_size for part in archive.infolist()))
    # The library cannot tell such a cell from a blank, which would count as zero.
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and _UNCALCULATED.search(archive.read(name)):
            raise source.error(
                "Its formulas were saved without their values. Open it, and save it again."
            )


def _chosen(source: SourceFile, book: CalamineWorkbook) -> tuple[CalamineSheet, list[str]]:
    if (name := source.options.sheet) is not None:
        if name not in book.sheet_names:
            raise source.error(
                f"There is no sheet {quoted(name)}. Try {some_of(book.sheet_names)}."
            )
        return book.get_sheet_by_name(name, load_merged_cells=False), []
    sheets = (
        book.get_sheet_by_name(each.name, load_merged_cells=False)
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    )
    filled = list(islice((sheet for sheet in sheets if sheet.height), MOST_CHOICES))
    tables = [sheet for sheet in filled if min(sheet.height, sheet.width) > 1] or filled
    if not tables:
        raise source.error("The workbook is empty.")
    if len(tables) > 1:
        choices = [Choice(f"read {quoted(each.name)}", "sheet", each.name) for each in tables]
        raise source.error("More than one sheet holds a table.", choices=choices)
    note = f"{source.name}: Only the sheet {quoted(tables[0].name)} holds a table."
    return tables[0], [note] * (len(filled) > 1)


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    return cell.value if isinstance(cell, CellError) else " ".join(str(cell).splitlines())
