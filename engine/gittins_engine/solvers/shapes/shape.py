"""A chain with its branches straightened and the rest in parts."""

from gittins_engine.chains.numbers import Flags, Numbers
from gittins_engine.chains.table import TransitionTable
from gittins_engine.solvers.elimination import Factors, Progress
from gittins_engine.solvers.shapes.branches import Branches
from gittins_engine.solvers.shapes.parts import Parts

# Heights of branches. Along a path the elimination is the quicker, unless its frontier is wide.
LOW, TALL = 64, 30_000


class Shape:
    """The `live` states are the non-targets that can reach a target, and only they get grades.

    Branches are taken up to the given `height`. A `limit` is on the frontier.
    """

    def __init__(
        self, table: TransitionTable, costs: Numbers, targets: Flags, live: Flags, height: int
    ) -> None:
        self.branches = Branches(table, costs, targets, live, height)
        self.table, self._costs, self._known = self.branches.straightened()
        rest = live & ~targets[self.branches.base]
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
