"""Runs the elimination: makes room for the frontier, ends each block, and hands out its pivots."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Indices, Numbers, enlarged, zeros
from gittins_engine.chains.table import WHOLE_LIMIT, TransitionTable
from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination import pivoting
from gittins_engine.solvers.elimination.blas import add_outer_products
from gittins_engine.solvers.elimination.line import grades_along_line, is_line
from gittins_engine.solvers.elimination.pivoting import Frontier, GivenChain, Links, Pending

# Called as progress(done, total) during long work. To cancel the work, raise from it.
Progress: TypeAlias = Callable[[int, int], object]

# Reaching this frontier takes a few seconds, and the time grows with its cube.
FRONTIER_LIMIT = 5_000
EXACT_FRONTIER_LIMIT = 500
# From about this many pivots, the compiled loop repays the time it takes to load.
COMPILE_FROM = 20_000
# A longer block speeds the product at its end and slows each pivot in it.
BLOCK_SIZE = 64


class Block(NamedTuple):
    """Some pivots, in order. Its arrays are views, good only until the next block is asked for.

    `rows[k]` is r(x,.) and `columns[k]` is p(.,x) for the k-th pivot x, over the states in
    `frontier`; `a`, `c` and `d` are x's at that moment. The pivots are `frontier[slots]`. A
    column's entries for its own and earlier pivots mean nothing.
    """

    frontier: Indices
    slots: Indices
    a: Numbers
    c: Numbers
    d: Numbers
    rows: Numbers
    columns: Numbers

    @property
    def pivots(self) -> Indices:
        return self.frontier[self.slots]

    @property
    def grades(self) -> Numbers:
        return self.c / self.a


class Elimination:
    """One run of the elimination, in floats or in Fractions, whichever it is given.

    `p` holds the steps between non-target states, as a table or as an array, which is used up.
    States are eliminated by least ratio until none can reach a target, or else just those in
    `order`, each of which must be able to reach a target or a state outside `order`. A `limit`
    lowers the one on the frontier.
    """

    def __init__(
        self,
        p: TransitionTable | Numbers,
        a: Numbers,
        c: Numbers,
        order: Indices | None = None,
        limit: int | None = None,
    ) -> None:
        self.exact = a.dtype.hasobject
        self._limit = min(frontier_limit(len(a), self.exact), limit or WHOLE_LIMIT)
        self._in_order = order is not None
        self._table = p if isinstance(p, TransitionTable) and order is None else None
        self._head = 0
        size = len(a)
        if isinstance(p, TransitionTable):
            queue = _by_ratio(c, a) if order is None else order
            slot = np.full(size, pivoting.OUTSIDE)
            self.given = GivenChain(_links(p), _links(p.transposed()), a, c, queue, slot)
            self._frontier = Frontier(np.arange(0), a[:0], c[:0], zeros((0, 0), a))
        else:
            none = _links(TransitionTable(np.zeros(size + 1, np.intp), np.arange(0), a[:0]))
            queue = np.arange(0) if order is None else order
            self.given = GivenChain(none, none, a, c, queue, np.arange(size))
            fill = np.require(p, a.dtype, ["C", "W"])  # as BLAS will take it to be
            self._frontier = Frontier(np.arange(size), a.copy(), c.copy(), fill)
        self._width = self._filled = len(self._frontier.state)
        depth = 1 if self.exact else BLOCK_SIZE  # Fractions gain nothing by waiting
        self._pending = Pending(
            np.zeros(depth, np.intp),
            *(zeros(depth, a) for _ in "acd"),
            *(zeros((depth, self._width), a) for _ in ("rows", "columns")),
        )

    def blocks(
        self, total: int, progress: Progress | None = None, singly: bool = False
    ) -> Iterator[Block]:
        """Eliminate, a block at a time or `singly`. About `total` pivots are expected."""
        take_pivots = pivoting.take_pivots
        if total >= COMPILE_FROM and not self.exact:
            from gittins_engine.solvers.elimination import compiled

            take_pivots = compiled.take_pivots
        size = 1 if singly else len(self._pending.slot)
        done, finished = 0, False
        while not finished:
            checkpoint()
            if progress:
                progress(min(done, total), total)
            count, finished = self._fill_block(take_pivots, size)
            if count:
                slots, a, c, d, rows, columns = (array[:count] for array in self._pending)
                used = slice(self._width)
                frontier = self._frontier.state[used]
                yield Block(frontier, slots, a, c, d, rows[:, used], columns[:, used])
                self._end_block(count)
                done += count
        if progress:
            progress(total, total)

    def grade(self, total: int, progress: Progress | None = None) -> Numbers:
        """The ratio at which each state is eliminated, or infinity, keeping no rows."""
        scattered = len(self.given.queue) > BLOCK_SIZE
        if scattered and self._table is not None and is_line(self._table):
            return grades_along_line(self._table, self.given.a, self.given.c, progress)
        grade = np.full(len(self.given.a), np.inf, self.given.a.dtype)
        for block in self.blocks(total, progress):
            grade[block.pivots] = block.grades
        return grade

    def current(self) -> tuple[Numbers, Numbers]:
        """a and c by state, as they now stand. Those of eliminated states mean nothing."""
        a, c, states = self.given.a.copy(), self.given.c.copy(), self.frontier()
        a[states], c[states] = self._frontier.a[: self._width], self._frontier.c[: self._width]
        return a, c

    def frontier(self) -> Indices:
        """The states that have a slot."""
        return self._frontier.state[: self._width]

    def explore(self) -> None:
        """Extend `given` with the links of the frontier's unexplored states."""
        raise NotImplementedError("Only an infinite chain has unexplored states.")

    def _fill_block(
        self, take_pivots: Callable[..., tuple[int, int, int, int]], size: int
    ) -> tuple[int, bool]:
        count = 0
        while True:
            arrays = self.given, self._frontier, self._pending
            with np.errstate(all="ignore"):  # c/0 is a ratio like any other
                reason, self._width, count, self._head = take_pivots(
                    *arrays, self._width, count, self._head, size, self._in_order
                )
            if reason == pivoting.NEEDS_ROOM:
                self._make_room()
            elif reason == pivoting.NEEDS_EXPLORING:
                self.explore()
            else:
                return count, reason == pivoting.FINISHED

    def _make_room(self) -> None:
        (state, a, c, fill), pending = self._frontier, self._pending
        depth = len(pending.slot)
        most = self._limit + depth  # pending pivots hold slots too
        if len(state) >= most:
            how = " in exact fractions" if self.exact else ""
            remedy = "Try floats, or merge" if self.exact else "Try fewer states, or merge"
            raise TooLargeError(
                f"This chain is too large to solve{how}: more than {self._limit:,} of its states "
                f"would have to be held in one dense matrix. {remedy} states that behave alike."
            )
        # Rows a power of two apart would compete for the same lines of the cache.
        room = min(most, (len(state) * 3 // 2 + depth) // 16 * 16 + 24)
        vectors = (enlarged(vector, room) for vector in (state, a, c))
        fill = enlarged(fill[: self._filled, : self._filled], room, room)
        self._frontier = Frontier._make((*vectors, fill))
        self._pending = pending._replace(
            rows=enlarged(pending.rows, depth, room), columns=enlarged(pending.columns, depth, room)
        )

    def _end_block(self, count: int) -> None:
        """Move the last slots into those the pivots leave, then apply the updates that waited."""
        state, a, c, fill = self._frontier
        slots = self._pending.slot[:count]
        rows, columns = self._pending.rows[:count], self._pending.columns[:count]
        old, new = self._width, self._width - count
        holes = np.sort(slots[slots < new])
        movers = new + np.flatnonzero(self.given.slot[state[new:old]] >= 0)
        self.given.slot[state[movers]] = holes
        for by_slot in (state, a, c, rows.T, columns.T, fill[:, :old], fill[:new].T):
            by_slot[holes] = by_slot[movers]
        add_outer_products(fill[:new, :new], columns[:, :new], rows[:, :new])
        if len(self.given.out.state):  # states yet to come in need clean slots
            fill[new:old, :old] = fill[:new, new:old] = rows[:, :old] = columns[:, :old] = 0
        self._width = self._filled = new


def frontier_limit(size: float, exact: bool) -> int:
    """The widest frontier allowed on a sparse chain of `size` states."""
    if exact:
        return EXACT_FRONTIER_LIMIT
    return WHOLE_LIMIT if size <= WHOLE_LIMIT else FRONTIER_LIMIT


def _links(table: TransitionTable) -> Links:
    # Read-only arrays are another type to numba, which would compile again for them.
    indptr, indices, data = (np.require(array, requirements=["C", "W"]) for array in table)
    return Links(indptr[:-1], indptr[1:], indices, data)


def _by_ratio(c: Numbers, a: Numbers) -> Indices:
    candidates = np.flatnonzero(a > 0)
    with np.errstate(all="ignore"):
        return candidates[np.argsort(c[candidates] / a[candidates], kind="stable")]
