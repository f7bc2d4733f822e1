"""A chain with its branches straightened and the rest in parts."""

import numpy as np

from gittins_engine.chains.numbers import Flags, Numbers
from gittins_engine.chains.table import TransitionTable
from gittins_engine.solvers.elimination import Factors, Progress
from gittins_engine.solvers.shapes.branches import Branches
from gittins_engine.solvers.shapes.parts import Parts
from gittins_engine.solvers.structure import distances

# Above this many states, finding a sparse chain's shape repays the time that scipy takes to load.
SHAPE_ABOVE = 2_000
EXACT_SHAPE_ABOVE = 200


def shape_matters(table: TransitionTable) -> bool:
    most = EXACT_SHAPE_ABOVE if table.data.dtype.hasobject else SHAPE_ABOVE
    return table.size > most and not table.is_dense()


class Shape:
    """Its grades are by state, and infinite at targets. A `limit` is on the frontier."""

    def __init__(self, table: TransitionTable, costs: Numbers, targets: Flags) -> None:
        self.live: Flags = (distances(table, targets) < np.inf) & ~targets
        self.branches = Branches(table, costs, targets, self.live)
        self.table, self._costs, self._known = self.branches.straightened()
        rest = self.live & ~targets[self.branches.base]
        self.parts = Parts(self.table, self._costs, targets, rest)

    def grades(self, progress: Progress | None = None, limit: int | None = None) -> Numbers:
        grade = self._known.copy()
        self.parts.fill_in_grades(grade, progress, limit)
        return grade

    def factors(self, progress: Progress | None = None, limit: int | None = None) -> Factors:
        return Factors(self.parts.blocks(progress, limit), like=self._costs)

    def grades_from(self, factors: Factors) -> Numbers:
        grade = self._known.copy()
        grade[factors.order] = factors.c / factors.a
        return grade
