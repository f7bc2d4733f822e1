"""Telling from its content which kind of chain a file holds."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gittins_engine.chains.files.bare_edges import find_bare_header, read_bare_edges
from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.delimited import HEAD_ROWS
from gittins_engine.chains.files.edge_list import (
    BOTH_WAYS,
    ENDS,
    find_edge_header,
    read_edge_list,
)
from gittins_engine.chains.files.matrix import read_matrix
from gittins_engine.chains.files.networkx_edges import is_from_networkx, read_networkx_edges
from gittins_engine.chains.files.records import Header, read_records
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.files.source import SourceFile
from gittins_engine.chains.row_sums import SCALE, are_whole, fitting_sums
from gittins_engine.chains.titles import Options
from gittins_engine.errors import InputError

# Three rows of a matrix, a header and a total: any more rows of three cells are edges.
MOST_ROWS_IN_DOUBT = 5


def read_chain_file(
    data: bytes,
    name: str = "the file",
    exact: bool = False,
    *,
    scale_rows: bool = False,
    weight: str | None = None,
    ignore: Sequence[str] = (),
    directed: bool | None = None,
    sheet: str | None = None,
) -> ChainFile:
    """The matrix, edge list or GraphML in `data`, told apart by content. `name` is for messages.

    If `exact`, numbers are the Fractions that the file spells; otherwise they are floats. The other
    arguments are the `Options` that settle what a file leaves in doubt.
    """
    options = Options(scale_rows, weight, ignore, directed, sheet)
    return chain_in(SourceFile(name, data, options), exact)


def chain_in(source: SourceFile, exact: bool = False) -> ChainFile:
    if source.opening.startswith("<"):
        from gittins_engine.chains.files.graphml import read_graphml

        return read_graphml(source, exact)
    if is_from_networkx(source):
        return read_networkx_edges(source, exact)
    sheet = Sheet.of(source)
    file = _in_sheet(sheet, exact)
    return replace(file, warnings=[*sheet.notes, *file.warnings])


def _in_sheet(sheet: Sheet, exact: bool) -> ChainFile:
    if header := find_edge_header(sheet):
        return read_edge_list(read_records(sheet, header, ENDS, exact))
    if not (header := find_bare_header(sheet)):
        return read_matrix(sheet, exact)
    rows = range(header.row, min(len(sheet), HEAD_ROWS))
    if sum(not sheet.is_comment(row) for row in rows) > MOST_ROWS_IN_DOUBT:
        return read_bare_edges(sheet, header, exact)
    return _matrix_or_edges(sheet, header, exact)


def _matrix_or_edges(sheet: Sheet, header: Header, exact: bool) -> ChainFile:
    """A table so small that it has the shape of both."""
    matrix = _attempt(lambda: read_matrix(sheet, exact))
    if isinstance(matrix, ChainFile) and fitting_sums(matrix.edges.table(len(matrix.states))):
        return matrix
    edges = _attempt(lambda: read_bare_edges(sheet, header, exact))
    if isinstance(matrix, InputError):
        if isinstance(edges, ChainFile):
            return edges
        other = edges.cause.removeprefix(f"{sheet.source.name}, ")
        raise edges if edges.choices else InputError(f"{matrix.cause} As edges, {other}")
    if isinstance(edges, InputError) or not edges.edges.weights.all():
        return matrix
    # A row of numbers is far more often a first edge than a header over counts.
    is_headed = matrix.rows[0] > sheet.row_numbers[header.row]
    opens_with_edge = is_headed and all(map(str.isdecimal, matrix.states))
    is_whole = are_whole(matrix.edges.table(len(matrix.states)))
    if opens_with_edge or not is_whole or sheet.source.options.directed is not None:
        return edges
    cause = "These could be a matrix of counts or a list of edges."
    raise sheet.error(header.row, cause, [SCALE, BOTH_WAYS])


def _attempt(read: Callable[[], ChainFile]) -> ChainFile | InputError:
    try:
        return read()
    except InputError as error:
        return error
