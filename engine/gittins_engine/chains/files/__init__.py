"""Chains as files hold them: matrices and edge lists from spreadsheets, and GraphML.

The readers take bytes, so that a path, a pipe and an upload are all read the same way. They come in
layers: `source` makes text of bytes, `delimited` and `workbook` make rows, `sheet` makes cells,
and `matrix` and `edge_list` say what the cells mean.
"""

from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.reading import chain_in, read_chain_file
from gittins_engine.chains.files.source import SourceFile

__all__ = ["ChainFile", "SourceFile", "chain_in", "read_chain_file"]
