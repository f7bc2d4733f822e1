"""Whether a matrix has the steps from each state along a row, as is usual, or down a column."""

import re

from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.row_sums import are_whole, fitting_sums
from gittins_engine.chains.table import TransitionTable

BY_COLUMNS = 'The columns were read as "from" and the rows as "to".'


def oriented(
    sheet: Sheet, header: int, corner: str, table: TransitionTable
) -> tuple[TransitionTable, list[str]]:
    """`table` by rows, as its sums or else its corner say, and a note if that needs one."""
    said = re.findall(r"[^\W_]+", corner.lower())
    if fitting_sums(table):
        if said != ["to", "from"]:
            return table, []
        if not fitting_sums(table.transposed()):
            return table, ['Only the rows sum to 1, so they were read as "from".']
    elif said == ["from", "to"]:
        return table, []
    elif said != ["to", "from"]:
        columns = fitting_sums(table.transposed())
        # Ones that sum to 1 down each column may as well be a graph's edges.
        if columns is None or (columns.whole == 1 and are_whole(table)):
            if said == ["to"] and sheet.source.options.scale_rows:
                cause = "Is 'to' the rows or the columns? Write To\\From or From\\To in the corner."
                raise sheet.error(header, cause)
            return table, []
    return table.transposed(), [BY_COLUMNS]
