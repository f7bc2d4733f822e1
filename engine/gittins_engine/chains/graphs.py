"""A networkx graph as steps, costs and targets, read as its GraphML would be."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from gittins_engine.chains.edges import Attributes, Edges, read_attributes
from gittins_engine.chains.numbers import Flags, Numbers, as_floats, as_fraction, as_given
from gittins_engine.chains.table import State, TransitionTable, offsets
from gittins_engine.chains.titles import (
    STATE_MEANINGS,
    TRUTH,
    Cells,
    Options,
    keyword,
    titled,
)
from gittins_engine.errors import ChainError, Choice, InputError

NODE_MEANINGS = STATE_MEANINGS | titled("target", "istarget")
# In floats, dividing by lengths, averaging costs or adding parallel edges would spoil exactness.
_NEEDS_FRACTIONS = {"length", "cost", "costs"}


class Graph(NamedTuple):
    states: list[State]
    steps: TransitionTable
    probabilities: bool
    costs: Numbers | None
    costs_on_edges: bool
    marked: Flags
    """The nodes that say they are targets."""


def read_graph(G: Any, options: Options) -> Graph:
    if not hasattr(G, "adjacency"):
        raise ChainError(f"Expected a networkx graph, not {type(G).__name__}.")
    states = list(G)
    index = dict(zip(states, range(len(states)), strict=True))
    # An undirected edge is here from both its ends, so each entry is one step.
    rows: list[Mapping[State, Any]] = [row for _, row in G.adjacency()]
    if not G.is_directed():
        loop: Mapping[Any, Any] = {0: {}} if G.is_multigraph() else {}
        rows = [row or {state: loop} for state, row in zip(states, rows, strict=True)]
    indptr = offsets([len(row) for row in rows])
    ends = np.array([index[state] for row in rows for state in row], np.intp)
    data = [each for row in rows for each in row.values()]
    parallel = np.array([len(each) for each in data] if G.is_multigraph() else 1, np.intp)
    if G.is_multigraph():
        data = [each for edges in data for each in edges.values()]
    sources = np.repeat(np.arange(len(states)), np.diff(indptr)).repeat(parallel)
    columns = _columns(data, G.graph.get("edge_default", {}))
    exact = parallel.max(initial=1) > 1 or not _NEEDS_FRACTIONS.isdisjoint(map(keyword, columns))
    bare = Edges.plain(sources, ends.repeat(parallel), G.is_directed(), exact)

    def error(edge: int | None, cause: str, choices: Sequence[Choice]) -> InputError:
        if edge is None:
            return ChainError(cause, None, choices)
        source, end = states[bare.sources[edge]], states[bare.ends[edge]]
        return ChainError(f"On the edge from {source!r} to {end!r}: {cause}", source, choices)

    attributes = Attributes(columns, lambda title, cells: _numbers(title, cells, exact), error)
    edges, probabilities, _ = read_attributes(bare, attributes, options)
    if (unlike := edges.directed != G.is_directed()).any():
        cause = "It goes both ways, so list it from both ends."
        if not G.is_directed():
            cause = f"{'A probability' if probabilities else 'It'} goes one way, so use a DiGraph."
        raise error(int(unlike.argmax()), cause, ())
    edges = edges._replace(directed=np.ones(len(data), np.bool_))
    weights = edges.weights
    if len(weights) > len(ends):
        weights = np.add.reduceat(weights, offsets(parallel)[:-1])

    nodes = _columns([each for _, each in G.nodes(data=True)], G.graph.get("node_default", {}))
    known = {
        NODE_MEANINGS.get(keyword(title)): cells
        for title, cells in nodes.items()
        if not options.ignores(title)
    }
    costs = edges.mean_by_state(edges.costs, len(states), idle=1)
    if "cost" in known:
        if costs is not None:
            raise ChainError("Both nodes and edges have a cost; keep it on one or the other.")
        costs = as_given([1 if cost is None else cost for cost in known["cost"]], "costs")
    return Graph(
        states,
        TransitionTable(indptr, ends, weights).where(weights != 0),
        probabilities,
        costs,
        edges.costs is not None,
        np.array([TRUTH.get(str(mark).lower(), False) for mark in known["target"]])
        if "target" in known
        else np.zeros(len(states), np.bool_),
    )


def _columns(data: Sequence[Mapping[Any, Any]], defaults: Mapping[Any, Any]) -> dict[str, Cells]:
    """Each attribute's values. `read_graphml` keeps a file's defaults apart from its edges."""
    titles: Iterable[Any] = set(defaults).union(*filter(None, data))
    return {
        str(title): [each.get(title, default) for each in data]
        for title in sorted(titles, key=str)
        for default in [defaults.get(title)]
    }


def _numbers(title: str, cells: Cells, exact: bool) -> Numbers:
    what = f"values of {title!r}"
    numbers = as_given(cells, what)
    if numbers.ndim != 1:
        raise ChainError(f"The {what} must be single numbers.")
    if not exact or not np.isfinite(as_floats(numbers, what)).all():
        return numbers
    return np.fromiter(map(lru_cache(None, typed=True)(as_fraction), cells), object, len(cells))
