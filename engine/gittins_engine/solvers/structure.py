"""What follows from which steps are possible: closed classes, and a good fixed order."""

from typing import TYPE_CHECKING

import numpy as np

from gittins_engine.chains.numbers import Flags, Floats, Indices, Numbers, zeros
from gittins_engine.chains.table import Table, offsets, table_of_matrix
from gittins_engine.solvers.elimination import Elimination

if TYPE_CHECKING:
    from scipy.sparse import csr_array


def closed_classes(p: Table | Numbers) -> list[Indices]:
    """The sets of states that reach each other and nothing else, by their first state."""
    if not isinstance(p, Table):
        first, possible = np.arange(len(p)) == 0, p > 0
        if max(distances(possible, first).max(), distances(possible.T, first).max()) < np.inf:
            return [np.arange(len(p))]
        p = table_of_matrix(possible)
    from scipy.sparse.csgraph import connected_components

    _, label = connected_components(_graph(p), connection="strong")
    origin = p.per_entry(label)
    recurrent = np.flatnonzero(~np.isin(label, origin[origin != label[p.indices]]))
    recurrent = recurrent[np.argsort(label[recurrent], kind="stable")]
    classes = np.split(recurrent, np.flatnonzero(np.diff(label[recurrent])) + 1)
    return sorted(classes, key=lambda states: states[0])


def distances(p: Table | Numbers, ends: Flags) -> Floats:
    """The fewest steps from each state to one of `ends`; infinite if there is no way."""
    if isinstance(p, Table):
        from scipy.sparse.csgraph import dijkstra

        return dijkstra(_graph(p).T, indices=np.flatnonzero(ends), min_only=True)
    distance, level, steps = np.where(ends, 0, np.inf), np.flatnonzero(ends), 0
    while len(level) and np.isinf(distance).any():
        steps += 1
        level = np.flatnonzero(p[:, level].any(axis=1) & np.isinf(distance))
        distance[level] = steps
    return distance


def in_fixed_order(p: Table | Numbers, ends: Flags, cost: int = 0) -> Elimination:
    """The elimination of every other state that can reach one of `ends`, at `cost` a step.

    The farthest go first. That keeps the frontier narrow, and leaves each pivot a direct step to
    a remaining state, so that its d cannot underflow.
    """
    distance = distances(p, ends)
    order = np.flatnonzero((distance > 0) & (distance < np.inf))[::-1]
    order = order[np.argsort(-distance[order], kind="stable")]
    a = zeros(len(ends), p.data if isinstance(p, Table) else p)
    return Elimination(p, a, a + cost, order)


def restricted(p: Table | Numbers, closed: Indices) -> Table | Numbers:
    """The chain on a `closed` set of states, given in ascending order and renumbered from 0."""
    if not isinstance(p, Table):
        return p if len(closed) == len(p) else p[np.ix_(closed, closed)]
    lengths = p.indptr[closed + 1] - p.indptr[closed]
    indptr = offsets(lengths)
    entries = np.arange(indptr[-1]) + np.repeat(p.indptr[closed] - indptr[:-1], lengths)
    return Table(indptr, closed.searchsorted(p.indices[entries]), p.data[entries])


def _graph(table: Table) -> "csr_array[np.float64]":
    from scipy.sparse import csr_array

    shape = table.size, table.size
    return csr_array((np.ones(len(table.data)), table.indices, table.indptr), shape=shape)
