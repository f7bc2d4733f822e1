"""Which methods to try on a chain, and in what order."""

from collections.abc import Iterator

import numpy as np

from gittins_engine.chains.numbers import Flags, Numbers
from gittins_engine.chains.table import WHOLE_LIMIT, TransitionTable
from gittins_engine.solvers.shapes.branches import LOW, Branches
from gittins_engine.solvers.shapes.contraction import Remaining, contracted
from gittins_engine.solvers.shapes.shape import Shape
from gittins_engine.solvers.shapes.splitting import WIDE
from gittins_engine.solvers.structure import distances

# Above this many states, finding a sparse chain's shape repays the time that scipy takes to load.
SHAPE_ABOVE = 2_000
EXACT_SHAPE_ABOVE = 200
# A slender chain has few states beside a target, and no more than `WIDE` at any one distance.
FEW_EXITS = 16
SLENDER_FRONTIER = 1_500
# A chain with more independent cycles than this is split only if it would be refused.
MOST_CYCLES = 100
# A sweep of tall branches may move this many corners, in about half a minute. None taller could.
MOST_WORK, TALL = 1_000_000_000, 45_000


def shape_matters(table: TransitionTable) -> bool:
    most = EXACT_SHAPE_ABOVE if table.data.dtype.hasobject else SHAPE_ABOVE
    return table.size > most and not table.is_dense()


def attempts(
    table: TransitionTable, costs: Numbers, targets: Flags
) -> Iterator[tuple[Shape | None, int | None]]:
    """Shapes to try, each with the frontier at which to give it up. None is the plain elimination.

    An attempt with no limit is the last. If all are given up, the chain is to be split.
    """
    if not shape_matters(table):
        yield None, None
        return
    distance = distances(table, targets)
    live = (distance < np.inf) & ~targets
    widths = np.bincount(distance[live].astype(np.intp), minlength=2)
    if widths[1] <= FEW_EXITS and widths.max() <= WIDE:
        yield None, SLENDER_FRONTIER
    shape = Shape(Branches(table, costs, targets, live, LOW), targets, live)
    if shape.parts.cycles() <= MOST_CYCLES:
        yield shape, WIDE
    else:
        yield shape, WHOLE_LIMIT if _has_small_core(table, costs, targets, live) else None
    if shape.branches.height == LOW:
        tall = Branches(table, costs, targets, live, TALL)
        if tall.work <= MOST_WORK:
            yield Shape(tall, targets, live), WIDE


def _has_small_core(table: TransitionTable, costs: Numbers, targets: Flags, live: Flags) -> bool:
    """Whether so few states outlast the contraction that splitting will work, in floats."""
    if costs.dtype.hasobject:
        return False
    _, core, _ = contracted(Remaining.of(table, costs, targets, live), live[live])
    return len(core) <= WIDE
