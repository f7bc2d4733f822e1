"""What follows from which steps are possible: classes, periods, and a good fixed order."""

from typing import TYPE_CHECKING

import numpy as np

from gittins_engine.chains.numbers import Flags, Floats, Indices, Numbers, zeros
from gittins_engine.chains.table import TransitionTable, table_of_matrix
from gittins_engine.solvers.elimination import Elimination

if TYPE_CHECKING:
    from scipy.sparse import csr_array

# Up to this many states, a search in numpy is quicker than scipy's, which is also slow to import.
FEW_STATES = 64


def closed_classes(p: TransitionTable | Numbers) -> list[Indices]:
    """The sets of states that reach each other and nothing else, by their first state."""
    return members(*communicating_classes(p))


def communicating_classes(p: TransitionTable | Numbers) -> tuple[Indices, Flags]:
    """Each state's class, numbered by first state, and for each class whether it is closed."""
    if isinstance(p, TransitionTable):
        label = _components(p)
        origin = p.per_entry(label)
        left = origin[origin != label[p.indices]]
    else:
        first, possible = np.arange(len(p)) == 0, p > 0
        if all(distances(steps, first).max() < np.inf for steps in (possible, possible.T)):
            return np.zeros(len(p), np.intp), np.ones(1, np.bool_)
        label = _components(table_of_matrix(possible))
        left = label[(possible & (label[:, None] != label)).any(axis=1)]
    return label, np.bincount(left, minlength=label.max() + 1) == 0


def members(label: Indices, chosen: Flags) -> list[Indices]:
    """The states of each `chosen` class, in order."""
    states = np.flatnonzero(chosen[label])
    states = states[np.argsort(label[states], kind="stable")]
    return np.split(states, np.flatnonzero(np.diff(label[states])) + 1)


def periods(p: TransitionTable | Numbers, label: Indices) -> Indices:
    """For each class, the greatest common divisor of its cycles' lengths; 0 if it has no cycle.

    With D the distance to one state of the class, that is the divisor of all 1 + D(to) - D(from).
    """
    table = p if isinstance(p, TransitionTable) else table_of_matrix(p)
    inside = table.where(table.per_entry(label) == label[table.indices])
    roots = np.zeros(len(label), np.bool_)
    roots[np.unique(label, return_index=True)[1]] = True
    distance = distances(inside, roots).astype(np.intp)
    period = np.zeros(label.max() + 1, np.intp)
    detours = 1 + distance[inside.indices] - inside.per_entry(distance)
    np.gcd.at(period, inside.per_entry(label), detours)
    return period


def distances(p: TransitionTable | Numbers, ends: Flags) -> Floats:
    """The fewest steps from each state to one of `ends`; infinite if there is no way."""
    if isinstance(p, TransitionTable) and p.size <= FEW_STATES:
        p = _possible(p)
    if isinstance(p, TransitionTable):
        from scipy.sparse.csgraph import dijkstra

        return dijkstra(_graph(p).T, indices=np.flatnonzero(ends), min_only=True)
    distance, level, steps = np.where(ends, 0, np.inf), np.flatnonzero(ends), 0
    while len(level) and np.isinf(distance).any():
        steps += 1
        level = np.flatnonzero(p[:, level].any(axis=1) & np.isinf(distance))
        distance[level] = steps
    return distance


def connected_parts(table: TransitionTable) -> Indices:
    """A number for each state, shared by those that steps join in either direction."""
    from scipy.sparse.csgraph import connected_components

    return connected_components(_graph(table), directed=False)[1].astype(np.intp)


def edges_of(sources: Indices, ends: Indices, size: int) -> tuple[Indices, Indices]:
    """The lower and higher state of each pair that some steps join, in either direction."""
    keys = np.sort((np.minimum(sources, ends) * size + np.maximum(sources, ends))[sources != ends])
    return np.divmod(keys[np.diff(keys, prepend=-1) != 0], size)


def narrow_order(table: TransitionTable) -> Indices:
    """The states in an order that keeps neighbours close: reverse Cuthill-McKee."""
    from scipy.sparse.csgraph import reverse_cuthill_mckee

    return reverse_cuthill_mckee(_graph(table)).astype(np.intp)


def in_fixed_order(
    p: TransitionTable | Numbers, ends: Flags, cost: int | Numbers = 0
) -> Elimination:
    """The elimination of every other state that can reach one of `ends`, at `cost` a step.

    The farthest go first. That keeps the frontier narrow, and leaves each pivot a direct step to
    a remaining state, so that its d cannot underflow.
    """
    distance = distances(p, ends)
    order = np.flatnonzero((distance > 0) & (distance < np.inf))[::-1]
    order = order[np.argsort(-distance[order], kind="stable")]
    a = zeros(len(ends), p.data if isinstance(p, TransitionTable) else p)
    return Elimination(p, a, a + cost, order)


def restricted(p: TransitionTable | Numbers, closed: Indices) -> TransitionTable | Numbers:
    """The chain on a `closed` set of states, given in ascending order and renumbered from 0."""
    if not isinstance(p, TransitionTable):
        return p if len(closed) == len(p) else p[np.ix_(closed, closed)]
    rows = p.rows(closed)
    return rows._replace(indices=closed.searchsorted(rows.indices))


def _components(table: TransitionTable) -> Indices:
    if table.size <= FEW_STATES:
        reaches = _possible(table) + np.eye(table.size)
        for _ in range(table.size.bit_length()):
            reaches = np.sign(reaches @ reaches)
        label = (reaches * reaches.T).argmax(axis=1)
    else:
        from scipy.sparse.csgraph import connected_components

        graph = _graph(table).copy()
        graph.sum_duplicates()  # scipy's search can loop for ever on a row that repeats a column
        _, label = connected_components(graph, connection="strong")
    _, firsts, label = np.unique(label, return_index=True, return_inverse=True)
    return firsts.argsort().argsort()[label]


def _possible(table: TransitionTable) -> Flags:
    possible = np.zeros((table.size, table.size), np.bool_)
    possible[table.sources(), table.indices] = True
    return possible


def _graph(table: TransitionTable) -> "csr_array[np.float64]":
    from scipy.sparse import csr_array

    shape = table.size, table.size
    return csr_array((np.ones(len(table.data)), table.indices, table.indptr), shape=shape)
