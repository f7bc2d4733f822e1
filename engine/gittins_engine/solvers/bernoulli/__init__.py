"""Arms that pay 1 with an unknown chance p, believed to be Beta(a, b).

A win makes that Beta(a + 1, b) and a loss Beta(a, b + 1). A belief's *profit* at a charge is the
most that can be made by pulling once and then for as long as one likes, paying the charge for each
pull. Its *time* is the discounted number of those pulls. The index is the charge of no profit.
"""

from gittins_engine.solvers.bernoulli.curves import profit_curves
from gittins_engine.solvers.bernoulli.indices import bernoulli_indices

__all__ = ["bernoulli_indices", "profit_curves"]
