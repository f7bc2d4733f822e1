"""Chains as files hold them: matrices and edge lists from spreadsheets, and GraphML.

The readers take bytes, so that a path, a pipe and an upload are all read the same way.
"""

from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.edge_list import find_edge_header, read_edge_list
from gittins_engine.chains.files.matrix import read_matrix
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.files.source import Source

__all__ = ["ChainFile", "Sheet", "Source", "read_chain_file"]


def read_chain_file(data: bytes, name: str = "the file", exact: bool = False) -> ChainFile:
    """The matrix, edge list or GraphML in `data`, told apart by content. `name` is for messages.

    If `exact`, numbers are the Fractions that the file spells; otherwise they are floats.
    """
    source = Source(name, data)
    if source.opens_with(b"<"):
        from gittins_engine.chains.files.graphml import read_graphml

        return read_graphml(source, exact)
    sheet = Sheet(source)
    header = find_edge_header(sheet)
    return read_edge_list(sheet, header, exact) if header else read_matrix(sheet, exact)
