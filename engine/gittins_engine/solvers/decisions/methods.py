"""The choice among the ways to solve a policy's linear equations, and why each way is there.

The figures say how many times longer such a model takes to solve without that way.

`solver` solves in full, for any objective:

    exact LU       In fractions: for exact answers, and for what floats cannot settle.
    numpy's solve  Few states. It is no faster than dense LU, but spares the import of scipy,
                   which takes far longer than solving such a model.
    dense LU       Many entries. Several right-hand sides share its factors: 1.2 to 2.
    sparse LU      Steps stay near, as in queues and flat grids: 2 to 35. Also where BiCGSTAB fails.
    BiCGSTAB       Steps go far, so that LU would fill in: 7 on a solid grid, over 20 at random.

With a discount and one player, most policies need only be evaluated roughly:

    sweeps         Repeated products (see `sweeps`): 2, or over 20 if states mix quickly.
    dense sweeps   The same on the caller's own array, with no table made of it: 3 to 20.
    in place       Where sweeps prove slow on a large model, the `compiled` elimination: 6.
                   On a dense array, numpy's solve.
"""

from contextlib import suppress
from functools import cache, partial
from typing import Protocol, TypeAlias

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Flags, Floats, Indices, Numbers
from gittins_engine.solvers.decisions import linear
from gittins_engine.solvers.decisions.linear import Sparse
from gittins_engine.solvers.decisions.precision import Budget, PrecisionError

Steps: TypeAlias = "Floats | Sparse"

FEW_STATES, DENSE_STATES = 100, 4_000
DENSE_SHARE = 1 / 20
"""A matrix is dense if more than this share of its entries are not 0."""
ALWAYS_NARROW_BAND, WIDEST_NARROW_BAND = 100, 1_000
SWEEP_FROM_STATES, TABLE_FROM_STATES = 300, 400
COMPILE_FROM_STATES = 10_000
NEVER_SWEPT_STATES = 70
"""A dense policy this small is solved sooner than it is swept."""


class Solver(Protocol):
    def __call__(self, b: Numbers, rough: bool = False) -> Numbers:
        """The x with Ax = b. If `rough`, a few digits will do."""


def solver(
    size: int, rows: Indices, columns: Indices, entries: Numbers, budget: Budget | None = None
) -> Solver:
    """For the matrix A with these entries. Those in the same place add up."""
    if entries.dtype == object:
        exact = linear.exact_lu(size, rows, columns, entries, budget or Budget(np.inf))
        return lambda b, rough=False: exact(b)
    if size <= FEW_STATES or (size <= DENSE_STATES and len(entries) > DENSE_SHARE * size * size):
        dense = np.bincount(rows * size + columns, entries, size * size).reshape(size, size)
        solve = partial(np.linalg.solve, dense) if size <= FEW_STATES else linear.dense_lu(dense)
        return _checked(lambda b, rough=False: solve(b))
    return _checked(_sparse_solver(size, rows, columns, entries))


def suits_sweeps(model: DecisionModel, for_warm_start: bool = False) -> bool:
    """A warm start has so slight a discount that its sweeps need the compiled elimination."""
    least = COMPILE_FROM_STATES if for_warm_start else SWEEP_FROM_STATES
    return model.size >= least and not model.is_game


def suits_dense_sweeps(steps: Floats, allowed: Flags) -> bool:
    """Whether to sweep an array as it stands. If it is large and a sample of its `allowed` rows is
    mostly zeros, making a table of it soon repays the time."""
    if steps.shape[1] < TABLE_FROM_STATES:
        return True
    rows = np.flatnonzero(allowed)
    sample = steps[rows[np.linspace(0, len(rows) - 1, 31, dtype=int)]]
    return bool(np.count_nonzero(sample) > DENSE_SHARE * sample.size)


def solves_before_sweeping(steps: Steps) -> bool:
    return isinstance(steps, np.ndarray) and steps.shape[1] <= NEVER_SWEPT_STATES


def may_solve_in_place(steps: Steps) -> bool:
    return isinstance(steps, np.ndarray) or steps.shape[1] >= COMPILE_FROM_STATES


def solve_in_place(steps: Steps, discount: float, values: Floats) -> bool:
    """Turn a policy's rewards into its values, or else say no. A dense `steps` is used up."""
    if isinstance(steps, np.ndarray):
        steps *= -discount
        steps.flat[:: len(steps) + 1] += 1
        values[:] = np.linalg.solve(steps, values)
        return True
    from gittins_engine.solvers.decisions.compiled import eliminate

    return bool(eliminate(steps.indptr, steps.indices, steps.data, discount, values))


def _checked(solve: Solver) -> Solver:
    def checked(b: Numbers, rough: bool = False) -> Numbers:
        with suppress(np.linalg.LinAlgError, RuntimeError):
            if abs(x := solve(b, rough)).max() < 1e250:
                return x
        raise PrecisionError

    return checked


def _sparse_solver(size: int, rows: Indices, columns: Indices, entries: Floats) -> Solver:
    from scipy.sparse import csr_array

    matrix = csr_array((entries, (rows, columns)), shape=(size, size))
    lu = cache(lambda: linear.sparse_lu(matrix))
    narrow = _is_narrow(matrix, rows, columns)

    def solve(b: Floats, rough: bool = False) -> Numbers:
        x = None if narrow or lu.cache_info().currsize else linear.iterated(matrix, b, rough)
        return lu()(b) if x is None else x

    return solve


def _is_narrow(matrix: Sparse, rows: Indices, columns: Indices) -> bool:
    """Whether the states can be put in a row or a ring so that few steps go far."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import reverse_cuthill_mckee

    size = matrix.shape[0]
    if matrix.nnz <= 2 * size or size <= WIDEST_NARROW_BAND:
        return True

    # LU fills in a block as wide as the band. Past a flat grid's, few steps cross the whole model,
    # so iterating is quicker.
    band = min(max(2 * size**0.5, ALWAYS_NARROW_BAND), WIDEST_NARROW_BAND)

    def few_go_far(starts: Numbers, ends: Numbers) -> bool:
        return len(np.unique(ends[abs(starts - ends) > band])) <= ALWAYS_NARROW_BAND

    if few_go_far(rows, columns):
        return True
    # A state that most others lead to would make the search quadratic, and costs only one column.
    plain = np.bincount(columns)[columns] <= WIDEST_NARROW_BAND
    graph = csr_array((np.ones(plain.sum()), (rows[plain], columns[plain])), shape=matrix.shape)
    place = np.argsort(reverse_cuthill_mckee(graph))
    return few_go_far(place[rows], place[columns])
