"""The one elimination behind grades, par, Gittins indices and stationary distributions.

For the states not yet eliminated, keep the transition matrix p, the chance a(x) of stepping to a
target, and the cost c(x). Repeat:

1. Take the x with the least c(x)/a(x). That ratio is its grade.
2. Let d = a(x) + the sum of p(x,y) over the remaining y other than x. This is 1 - p(x,x), but
   found without subtracting, so tiny probabilities keep their digits.
3. Keep the row r(x,.) = p(x,.)/d, with h(x) = a(x)/d and t(x) = c(x)/d: where a chip on x next
   stands among the remaining states, its chance of finishing first, and what that costs.
4. For each remaining u: p(u,.) += p(u,x) r(x,.), a(u) += p(u,x) h(x), c(u) += p(u,x) t(x).

`pivoting` takes these steps, `driver` manages their memory, and `factors` solves with the kept
rows; `line` is a short cut for birth-death chains. With a fixed order in step 1, this is the method
of Grassmann, Taksar and Heyman.
"""

from gittins_engine.solvers.elimination.driver import (
    EXACT_FRONTIER_LIMIT,
    FRONTIER_LIMIT,
    Block,
    Elimination,
    Progress,
)
from gittins_engine.solvers.elimination.factors import KEPT_LIMIT, Factors

__all__ = [
    "EXACT_FRONTIER_LIMIT",
    "FRONTIER_LIMIT",
    "KEPT_LIMIT",
    "Block",
    "Elimination",
    "Factors",
    "Progress",
]
