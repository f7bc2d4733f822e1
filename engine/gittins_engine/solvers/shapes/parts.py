"""Parts of a chain that meet only at targets or traps are eliminated apart.

Together their frontiers would share one dense matrix. Small parts go in batches, so that
thousands of them do not cost a call each.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.solvers.elimination import Block, Elimination, Progress
from gittins_engine.solvers.structure import connected_parts, edges_of

BATCH_SIZE = 256


class Parts:
    """The parts into which the `live` states fall. They step only to each other, or to an end."""

    def __init__(self, table: TransitionTable, costs: Numbers, targets: Flags, live: Flags) -> None:
        self._table, self._costs, self._targets, self._live = table, costs, targets, live
        self._total = int(live.sum())
        self._inner = table.where(table.per_entry(live) & live[table.indices])
        self._part = connected_parts(self._inner)

    def cycles(self) -> int:
        """How many edges would have to go, to leave every part a tree."""
        size = self._inner.size
        low, _ = edges_of(self._inner.sources(), self._inner.indices, size)
        return len(low) - size + int(self._part.max()) + 1

    def blocks(self, progress: Progress | None, limit: int | None) -> Iterator[Block]:
        """The pivots of every part, one part after another."""
        for states, elimination, report in self._batches(progress, limit):
            for block in elimination.blocks(self._total, report):
                yield block._replace(frontier=states[block.frontier])

    def fill_in_grades(
        self, grade: Numbers, progress: Progress | None, limit: int | None, other_pivots: int
    ) -> None:
        for states, elimination, report in self._batches(progress, limit):
            grade[states[:-1]] = elimination.grade(self._total + other_pivots, report)[:-1]

    def _batches(
        self, progress: Progress | None, limit: int | None
    ) -> Iterator[tuple[Indices, Elimination, Progress | None]]:
        """Each batch's states, elimination and progress. Its last state stands for every trap."""
        table, live, total = self._table, self._live, self._total
        if total:
            part = self._part[live]
            batch = (offsets(np.bincount(part)) // BATCH_SIZE)[part]
            ordered = np.flatnonzero(live)[batch.argsort(kind="stable")]
            finishing = self._targets[table.indices]
            onward, a = table.where(~finishing), table.where(finishing).row_sums()
            leads_out = onward.per_entry(live) & ~live[onward.indices]
            trap = onward.indices[leads_out][0] if leads_out.any() else self._targets.argmax()
            place = np.full(table.size, total)
            place[ordered] = np.arange(total)
            for start, stop in pairwise(np.unique(offsets(np.bincount(batch))).tolist()):
                states = ordered[start:stop]
                indptr, ends, chances = onward.rows(states)
                ends = np.minimum(place[ends], stop) - start
                p = TransitionTable(np.append(indptr, indptr[-1]), ends, chances)
                elimination = Elimination(
                    p, np.append(a[states], 0), np.append(self._costs[states], 1), limit=limit
                )
                yield np.append(states, trap), elimination, _share(progress, start, stop, total)
        elif progress:
            progress(1, 1)


def _share(progress: Progress | None, start: int, stop: int, total: int) -> Progress | None:
    if progress is None:
        return None
    return lambda done, _: progress(min(start + done, stop), total)
