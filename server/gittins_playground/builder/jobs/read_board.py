"""Read a file as the command line would. One update: the laid-out `board`, and `warnings`."""

import zlib
from collections.abc import Iterator
from typing import Annotated

from pydantic import Base64Bytes, Field

from gittins_engine.chains.files import SourceFile
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.protocol import Json
from gittins_playground.files.boards import MAX_BYTES
from gittins_playground.files.read_options import ReadOptions
from gittins_playground.jobs.authoring import OwnContentRequest


class Request(OwnContentRequest):
    name: Annotated[str, Field(max_length=255)]
    gzip: Base64Bytes
    options: ReadOptions = ReadOptions()
    costs: bool = True
    """False for a page that counts steps, so that any costs need not be valid ones."""


def run(request: Request) -> Iterator[Json]:
    # Imported here, so that only a worker loads networkx and scipy.
    from gittins_playground.builder.files import read_board

    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        data = unpacker.decompress(request.gzip, MAX_BYTES + 1)
        if not unpacker.eof and len(data) <= MAX_BYTES:
            raise zlib.error
    except zlib.error:
        raise SourceFile(request.name, b"").error("The upload is damaged. Try again.") from None
    board, warnings = read_board(
        SourceFile(request.name, data, request.options.for_engine()), costs=request.costs
    )
    shown = dict(board.as_file())
    if isinstance(board, ChipBoard):
        # A cost of 1 that a pasted sheet states must replace the cost that was there.
        shown["vertices"] = [vertex.model_dump(exclude_unset=True) for vertex in board.vertices]
    yield {"board": shown, "warnings": warnings}
