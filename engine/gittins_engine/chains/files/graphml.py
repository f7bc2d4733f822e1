"""GraphML, as networkx, igraph, Gephi, Cytoscape and yEd write it.

The file is streamed through expat, which fetches nothing; entity declarations are refused, so
nothing expands either.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from xml.parsers import expat

import numpy as np

from gittins_engine.chains.edges import Attributes, Edges, read_attributes
from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.numerals import Numerals
from gittins_engine.chains.files.records import RecordTable
from gittins_engine.chains.files.source import MAX_ROWS, SourceFile, too_large
from gittins_engine.chains.graphs import NODE_MEANINGS
from gittins_engine.chains.numbers import Flags, Indices, Numbers
from gittins_engine.chains.titles import TRUTH, Cells, keyword
from gittins_engine.errors import InputError, quoted

_MADE_UP_ID = re.compile(r"n\d+")
_LABELS = ("label", "name", "sharedname")


@dataclass(slots=True)
class _Element:
    """A node, an edge or a key, with its data by title."""

    line: int
    attributes: dict[str, str]
    data: dict[str, str] = field(default_factory=dict)
    arrows: tuple[bool, bool] | None = None
    """Whether yEd draws an arrowhead at the source, and at the target."""


class _Document:
    """The nodes and edges of a GraphML file, collected from the parser's events."""

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.nodes: list[_Element] = []
        self.edges: list[_Element] = []
        self.directed = False
        self.graphs = 0
        self._titles: dict[str, str] = {}
        self._defaults: dict[str, dict[str, str]] = {"node": {}, "edge": {}}
        self._open: _Element | None = None
        self._text: list[str] = []
        self._starts: list[int] = []
        """Where the text of each open tag begins, so that a child's is not taken for its own."""
        self._title = ""
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text.append
        self._parser.EntityDeclHandler = self._refuse_entity
        try:
            self._parser.Parse(source.data, True)
        except expat.ExpatError as error:
            cause = f"This is not valid XML: {expat.ErrorString(error.code)}."
            raise self.error(error.lineno, cause) from None
        except InputError:
            raise
        except (LookupError, ValueError):
            raise self.error(1, "Its encoding cannot be read. Save it as UTF-8.") from None

    def error(self, line: int, cause: str) -> InputError:
        return self.source.error(cause, line, "line")

    def _refuse_entity(self, *declaration: object) -> None:
        raise self.error(self._parser.CurrentLineNumber, "XML entities are not accepted.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, line = tag.rpartition(":")[2], self._parser.CurrentLineNumber
        self._starts.append(len(self._text))
        if tag == "data":
            self._title = self._titles.get(key := attributes.get("key", ""), key)
        elif tag in ("node", "edge"):
            self._open = _Element(line, attributes, self._defaults[tag].copy())
            (self.nodes if tag == "node" else self.edges).append(self._open)
            if len(self.nodes) + len(self.edges) > MAX_ROWS:
                raise too_large(self.source.name, f"{MAX_ROWS:,} nodes and edges")
        elif tag == "key":
            self._open, key = _Element(line, attributes), attributes.get("id", "")
            self._title = self._titles[key] = attributes.get("attr.name", key)
        elif tag == "Arrows" and self._open:
            source, target = (attributes.get(end, "none") != "none" for end in ("source", "target"))
            self._open.arrows = source, target
        elif tag == "Geometry" and self._open:
            self._open.data |= {axis: attributes[axis] for axis in "xy" if axis in attributes}
        elif tag == "graph":
            self.graphs += 1
            self.directed = attributes.get("edgedefault", "").strip().lower() == "directed"
            if self.graphs > 1:
                raise self.error(line, "This is a second graph or a group; keep one flat graph.")
        elif tag == "hyperedge":
            raise self.error(line, "A chain has no hyperedges; use edges with two ends.")

    def _end(self, tag: str) -> None:
        tag, element, start = tag.rpartition(":")[2], self._open, self._starts.pop()
        if tag in ("node", "edge", "key"):
            self._open = None
        elif element and (text := "".join(self._text[start:]).strip()):
            if tag in ("NodeLabel", "EdgeLabel", "Label.Text"):
                element.data.setdefault("label", text)
            elif tag == "data":
                element.data[self._title] = text
            elif tag == "default":
                for kind, defaults in self._defaults.items():
                    if element.attributes.get("for", "all") in (kind, "all"):
                        defaults[self._title] = text
        del self._text[start:]

    def records(self, elements: list[_Element], exact: bool) -> RecordTable:
        titles = dict.fromkeys(title for element in elements for title in element.data)
        columns: dict[str, Cells] = {
            title: [element.data.get(title) for element in elements] for title in titles
        }
        lines = [element.line for element in elements]
        return RecordTable(self.source, columns, lines, None, Numerals(exact), "line")

    def flag(self, line: int, text: str | None, default: bool) -> bool:
        if text is not None and text.strip().lower() not in TRUTH:
            raise self.error(line, f"{quoted(text)} should be true or false.")
        return default if text is None else TRUTH[text.strip().lower()]


def read_graphml(source: SourceFile, exact: bool) -> ChainFile:
    document, options = _Document(source), source.options
    if not document.graphs or not document.nodes:
        raise source.error("This is XML, but not GraphML with a <graph> of <node> elements.")
    index, nodes = _numbered(document), document.records(document.nodes, exact)
    on_nodes = {
        NODE_MEANINGS.get(keyword(title), keyword(title)): cells
        for title, cells in nodes.columns.items()
        if not options.ignores(title)
    }
    states = _names(list(index), on_nodes)
    records = document.records(document.edges, exact)
    edges, probabilities, _ = read_attributes(
        Edges.plain(*_ends(document, index), _directions(document), exact),
        Attributes(records.columns, records.numbers, records.error),
        options,
    )

    def amounts(meaning: str, absent: int, on_edges: Numbers | None) -> Numbers | None:
        if meaning not in on_nodes:
            return None
        if on_edges is not None:
            raise source.error(
                f"Both nodes and edges have a {meaning}; keep it on one or the other."
            )
        return nodes.numbers(meaning, [cell or absent for cell in on_nodes[meaning]])

    marks = zip(states, nodes.rows, on_nodes.get("target", ()), strict=False)
    return ChainFile(
        source.name,
        states,
        nodes.rows,
        edges,
        probabilities,
        costs=amounts("cost", 1, edges.costs),
        rewards=amounts("reward", 0, edges.rewards),
        targets=[state for state, line, mark in marks if document.flag(line, mark, False)],
        positions=_positions(replace(nodes, numerals=Numerals(exact=False)), states, on_nodes),
        unit="line",
    ).settled(options)


def _id(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def _numbered(document: _Document) -> dict[str, int]:
    index: dict[str, int] = {}
    for node in document.nodes:
        if not (name := _id(node.attributes.get("id", ""))):
            raise document.error(node.line, "This node has no id.")
        if name in index:
            raise document.error(node.line, f"Two nodes have the id {quoted(name)}.")
        index[name] = len(index)
    return index


def _names(ids: list[str], on_nodes: Mapping[str, Cells]) -> list[str]:
    """The ids, unless a program made them up (n0, n1, ... or numbers) and labels can stand in."""
    numbered = all(map(str.isdigit, ids))
    if numbered or all(map(_MADE_UP_ID.fullmatch, ids)):
        for labels in filter(None, map(on_nodes.get, _LABELS)):
            own = {
                name: " ".join(_id(label or name).split())
                for name, label in zip(ids, labels, strict=True)
            }
            # If node 1 were labelled 2, nobody could tell which of them a typed 2 means.
            clash = numbered and any(label in own and label != name for name, label in own.items())
            if len(set(own.values())) == len(ids) and not clash:
                return list(own.values())
    return ids


def _ends(document: _Document, index: dict[str, int]) -> tuple[Indices, Indices]:
    """Where each edge starts and ends, which is the other way round if it is drawn so."""
    ends = []
    for end in ("source", "target"):
        names = [_id(edge.attributes.get(end, "")) for edge in document.edges]
        try:
            ends.append(np.array([index[name] for name in names], np.intp))
        except KeyError as error:
            [name] = error.args
            line = document.edges[names.index(name)].line
            cause = f"This edge's {end}, {quoted(name)}, is not a node."
            raise document.error(line, cause) from None
    backward = [edge.arrows == (True, False) for edge in document.edges]
    return np.where(backward, ends[1], ends[0]), np.where(backward, ends[0], ends[1])


def _directions(document: _Document) -> Flags:
    """yEd calls every graph directed, so its drawing has the last word."""

    def is_directed(edge: _Element) -> bool:
        if edge.arrows:
            return edge.arrows[0] != edge.arrows[1]
        if (kind := edge.attributes.get("type")) in ("directed", "undirected"):
            return kind == "directed"
        return document.flag(edge.line, edge.attributes.get("directed"), document.directed)

    return np.array([is_directed(edge) for edge in document.edges], np.bool_)


def _positions(
    nodes: RecordTable, states: list[str], on_nodes: Mapping[str, Cells]
) -> dict[str, tuple[float, float]]:
    if "x" not in on_nodes or "y" not in on_nodes:
        return {}
    x, y = (nodes.numbers(axis, [cell or 0 for cell in on_nodes[axis]]).tolist() for axis in "xy")
    placed = (i for i in range(len(states)) if on_nodes["x"][i] and on_nodes["y"][i])
    return {states[i]: (x[i], y[i]) for i in placed}
