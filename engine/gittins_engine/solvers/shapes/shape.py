"""A chain with its branches straightened and the rest in parts."""

from gittins_engine.chains.numbers import Flags, Numbers
from gittins_engine.solvers.elimination import Factors, Progress
from gittins_engine.solvers.shapes.branches import Branches
from gittins_engine.solvers.shapes.parts import Parts


class Shape:
    """The `live` states are the non-targets that can reach a target, and only they get grades.

    A `limit` is on the frontier.
    """

    def __init__(self, branches: Branches, targets: Flags, live: Flags) -> None:
        self.branches = branches
        self.table, self._costs, self._known = self.branches.straightened()
        rest = live & ~targets[self.branches.base]
        self.parts = Parts(self.table, self._costs, targets, rest)

    def grades(
        self, progress: Progress | None = None, limit: int | None = None, other_pivots: int = 0
    ) -> Numbers:
        """With enough `other_pivots` in the same job, even a small chain uses the compiled loop."""
        grade = self._known.copy()
        self.parts.fill_in_grades(grade, progress, limit, other_pivots)
        return grade

    def factors(self, progress: Progress | None = None, limit: int | None = None) -> Factors:
        return Factors(self.parts.blocks(progress, limit), like=self._costs)

    def grades_from(self, factors: Factors) -> Numbers:
        grade = self._known.copy()
        grade[factors.order] = factors.c / factors.a
        return grade
