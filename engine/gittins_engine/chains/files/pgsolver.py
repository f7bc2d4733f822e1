"""Parity games in PGSolver's format: `id priority owner successor,successor "label";`."""

import re
from collections.abc import Iterator

from gittins_engine.chains.files.source import SourceFile
from gittins_engine.chains.parity_game import ParityGame, ParityVertex, check_parity_size
from gittins_engine.errors import ChainError, quoted

_NUMBER = r"[0-9]{1,18}(?![0-9])"
_SKIPPED = r"(?:[\s;]|(?:#|//)[^\n]*+)*+"
_END = r"[^\S\n]*+(?:;|$)"
_GAP = re.compile(_SKIPPED)
_OPENING = re.compile(
    rf"{_SKIPPED}(?:(?:parity|start)\s+\d+{_END}|\d+\s+\d+\s+\d+\s+\d)", re.I | re.M
)
_HEADING = re.compile(rf"(parity|start)\s+({_NUMBER}){_END}", re.I | re.M)
_VERTEX = re.compile(
    rf"({_NUMBER})\s+({_NUMBER})\s+({_NUMBER})[^\S\n]*+"
    rf'((?:{_NUMBER}(?:\s*+,\s*+{_NUMBER})*+)?)(?:\s*+"((?:\\"(?!\s*;)|[^"\n])*+)")?{_END}',
    re.M,
)


def is_pgsolver(source: SourceFile) -> bool:
    return bool(_OPENING.match(source.opening))


def read_pgsolver(source: SourceFile) -> tuple[ParityGame, list[str]]:
    """The game, with its vertices in order of id, and warnings."""
    vertices: dict[int, ParityVertex] = {}
    lines: dict[object, int] = {}
    declared, edges = None, 0
    for line, found in _statements(source):
        if found.re is _HEADING:
            declared = int(found[2]) if found[1].lower() == "parity" else declared
            continue
        name, priority, owner = map(int, found.group(1, 2, 3))
        if name in vertices:
            raise source.error(f"Vertex {name} is also on line {lines[name]}.", line, "line")
        edges += found[4].count(",") + 1
        with source.named_in_errors():
            check_parity_size(len(vertices) + 1, edges)
        successors = [int(each) for each in found[4].split(",") if each]
        vertices[name] = ParityVertex(priority, owner, successors, found[5] or "")
        lines[name] = line
    if not vertices:
        raise source.error("There are no vertices here.")
    try:
        game = ParityGame(dict(sorted(vertices.items())))
    except ChainError as error:
        raise source.error(str(error), lines[error.state], "line") from None
    # Some programs declare the number of vertices, and others the highest id.
    if declared in (None, len(vertices), max(vertices), max(vertices) + 1):
        return game, []
    return game, [f"{source.name}: It says 'parity {declared}' but has {len(vertices)} vertices."]


def _statements(source: SourceFile) -> Iterator[tuple[int, re.Match[str]]]:
    """Each heading or vertex, with its line."""
    text = re.sub("\r\n?", "\n", source.text)
    line, counted, at = 1, 0, 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        found = _VERTEX.match(text, at) or _HEADING.match(text, at)
        if not found:
            shown = quoted(text[at : at + 50].partition("\n")[0])
            expected = 'id priority owner successor,successor "label";'
            raise source.error(f"{shown} is not of the form {expected}", line, "line")
        yield line, found
        at = found.end()
