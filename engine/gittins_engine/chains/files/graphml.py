"""GraphML, as networkx, igraph, Gephi and yEd write it.

The file is streamed through expat, which fetches nothing; entity declarations are refused, so
nothing expands either.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from xml.parsers import expat

import numpy as np

from gittins_engine.chains.files.chain_file import ChainFile, Edges
from gittins_engine.chains.files.edge_values import (
    EDGE_MEANINGS,
    STATE_MEANINGS,
    TRUTH,
    edge_weights,
)
from gittins_engine.chains.files.numerals import plain_floats, read_number
from gittins_engine.chains.files.sheet import keyword
from gittins_engine.chains.files.source import MAX_ROWS, Source, quoted, too_large
from gittins_engine.chains.numbers import Number, Numbers
from gittins_engine.errors import InputError

_MEANINGS = {
    **EDGE_MEANINGS,
    **STATE_MEANINGS,
    **dict.fromkeys(["label", "name"], "label"),
    **dict.fromkeys(["target", "istarget"], "target"),
    "x": "x",
    "y": "y",
}
_MADE_UP_ID = re.compile(r"n\d+")
# What an edge counts as when others have the attribute. A missing probability is an error.
_ABSENT = {"probability": "", "weight": "1", "length": "1", "thickness": "1"}


@dataclass(slots=True)
class _Element:
    """A node, an edge or a key, with its data by meaning."""

    line: int
    attributes: dict[str, str]
    data: dict[str, str] = field(default_factory=dict)


class _Document:
    """The nodes and edges of a GraphML file, collected from the parser's events."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.nodes: list[_Element] = []
        self.edges: list[_Element] = []
        self.directed = False
        self.graphs = 0
        self._meanings: dict[str, str] = {}
        self._defaults: dict[str, dict[str, str]] = {"node": {}, "edge": {}}
        self._open: _Element | None = None
        self._text: list[str] = []
        self._meaning = ""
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
        self._text.clear()
        if tag == "data":
            self._meaning = self._meanings.get(attributes.get("key", ""), "")
        elif tag in ("node", "edge"):
            self._open = _Element(line, attributes, self._defaults[tag].copy())
            (self.nodes if tag == "node" else self.edges).append(self._open)
            if len(self.nodes) + len(self.edges) > MAX_ROWS:
                raise too_large(self.source.name, f"{MAX_ROWS:,} nodes and edges")
        elif tag == "key":
            self._open, key = _Element(line, attributes), attributes.get("id", "")
            self._meaning = _MEANINGS.get(keyword(attributes.get("attr.name", key)), "")
            self._meanings[key] = self._meaning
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
        tag, element = tag.rpartition(":")[2], self._open
        if tag in ("node", "edge", "key"):
            self._open = None
        elif element and (text := "".join(self._text).strip()):
            if tag == "NodeLabel":
                element.data.setdefault("label", text)
            elif tag == "data" and self._meaning:
                element.data[self._meaning] = text
            elif tag == "default" and self._meaning:
                for kind, defaults in self._defaults.items():
                    if element.attributes.get("for", "all") in (kind, "all"):
                        defaults[self._meaning] = text
        self._text.clear()

    def numbers(
        self, elements: list[_Element], meaning: str, default: str, exact: bool
    ) -> Numbers | None:
        """One attribute of each element; None if none has it."""
        if not any(meaning in element.data for element in elements):
            return None
        texts = [element.data.get(meaning, default) for element in elements]
        floats = None if exact else plain_floats("\0".join(texts), "\0", ".")
        if floats is not None:
            return floats
        known: dict[str, Number] = {}
        for element, text in zip(elements, texts, strict=True):
            if text not in known:
                try:
                    known[text] = read_number(text, exact)
                except InputError as error:
                    raise self.error(element.line, f"In {meaning!r}: {error}") from None
        return np.array([known[text] for text in texts], object if exact else float)

    def flag(self, element: _Element, text: str | None, default: bool) -> bool:
        if text is not None and text.strip().lower() not in TRUTH:
            raise self.error(element.line, f"{quoted(text)} should be true or false.")
        return default if text is None else TRUTH[text.strip().lower()]


def read_graphml(source: Source, exact: bool) -> ChainFile:
    document = _Document(source)
    nodes, edges = document.nodes, document.edges
    if not document.graphs or not nodes:
        raise source.error("This is XML, but not GraphML with a <graph> of <node> elements.")
    index = _numbered(document)
    states = _names(nodes, list(index))
    values = {
        meaning: numbers
        for meaning, absent in _ABSENT.items()
        if (numbers := document.numbers(edges, meaning, absent, exact)) is not None
    }
    weights = edge_weights(
        values, len(edges), exact, lambda i, cause: document.error(edges[i].line, cause)
    )
    for edge in edges:
        if not edge.data.keys().isdisjoint(STATE_MEANINGS):
            raise document.error(edge.line, "Put costs and rewards on nodes, not on edges.")
    # A probability belongs to one direction, whatever the graph's default.
    probabilities = "probability" in values
    directed = [
        probabilities or document.flag(edge, edge.attributes.get("directed"), document.directed)
        for edge in edges
    ]
    return ChainFile(
        source.name,
        states,
        [node.line for node in nodes],
        Edges(
            _ends(document, "source", index),
            _ends(document, "target", index),
            weights,
            np.array(directed, np.bool_),
            values.get("length"),
            values.get("thickness"),
        ),
        probabilities,
        costs=document.numbers(nodes, "cost", "1", exact),
        rewards=document.numbers(nodes, "reward", "0", exact),
        targets=[
            state
            for state, node in zip(states, nodes, strict=True)
            if document.flag(node, node.data.get("target"), False)
        ],
        positions=_positions(document, states),
        unit="line",
    )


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


def _names(nodes: list[_Element], ids: list[str]) -> list[str]:
    """The ids, unless a program made them up (n0, n1, ...) and the labels can stand in."""
    if all(map(_MADE_UP_ID.fullmatch, ids)):
        labels = [_id(node.data.get("label", "")) for node in nodes]
        if all(labels) and len(set(labels)) == len(labels):
            return labels
    return ids


def _ends(document: _Document, end: str, index: dict[str, int]) -> Numbers:
    names = [_id(edge.attributes.get(end, "")) for edge in document.edges]
    try:
        return np.array([index[name] for name in names], np.intp)
    except KeyError as error:
        [name] = error.args
        line = document.edges[names.index(name)].line
        raise document.error(line, f"This edge's {end}, {quoted(name)}, is not a node.") from None


def _positions(document: _Document, states: list[str]) -> dict[str, tuple[float, float]]:
    placed = {
        state: node
        for state, node in zip(states, document.nodes, strict=True)
        if "x" in node.data and "y" in node.data
    }
    x, y = (document.numbers(list(placed.values()), axis, "", exact=False) for axis in "xy")
    if x is None or y is None:
        return {}
    return dict(zip(placed, zip(x.tolist(), y.tolist(), strict=True), strict=True))
