"""Ways to solve Ax = b. `methods` chooses among them."""

import warnings
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices, Numbers
from gittins_engine.chains.table import TransitionTable
from gittins_engine.solvers.decisions.precision import Budget

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Linear: TypeAlias = Callable[[Numbers], Numbers]
Sparse: TypeAlias = "csr_array[np.float64]"

KRYLOV_STEPS = 1_000


def as_sparse(table: TransitionTable, columns: int) -> Sparse:
    from scipy.sparse import csr_array

    indptr = table.indptr.astype(table.indices.dtype, copy=False)
    return csr_array((table.data, table.indices, indptr), shape=(table.size, columns))


def dense_lu(matrix: Numbers) -> Linear:
    from scipy.linalg import LinAlgWarning, lu_factor, lu_solve

    with warnings.catch_warnings(action="ignore", category=LinAlgWarning):
        factors = lu_factor(matrix.T, overwrite_a=True, check_finite=False)
    return lambda b: lu_solve(factors, b, trans=1, check_finite=False)


def sparse_lu(matrix: Sparse) -> Linear:
    from scipy.sparse.linalg import splu

    # Narrow panels and a bias to the diagonal suit these thin, diagonally dominant systems.
    return splu(matrix.tocsc(), diag_pivot_thresh=0.01, panel_size=2, relax=2).solve


def iterated(matrix: Sparse, b: Floats, rough: bool) -> Floats | None:
    """The solution to nearly full precision by BiCGSTAB, restarted on its residual; or None."""
    from scipy.sparse.linalg import bicgstab

    # A state that is seldom left has a tiny row, which would otherwise count for nothing.
    if (weights := np.asarray(abs(matrix) @ np.ones(len(b)))).min() < 1e-3:
        if not weights.all():
            return None
        matrix, b = matrix.multiply(1 / weights[:, None]).tocsr(), b / weights
    x, residual = np.zeros(len(b)), b
    for _ in range(5):
        if (left := abs(residual).max()) <= 4e-15 * (abs(x).max() + abs(b).max()):
            return x
        # A residual that sits on a few states makes the method break down, so start off it.
        nudge = 1e-3 * np.cos(np.arange(len(b)))
        with np.errstate(all="ignore"):
            step, out_of_steps = bicgstab(
                matrix, residual / left, nudge, rtol=1e-3 if rough else 1e-9, maxiter=KRYLOV_STEPS
            )
        if out_of_steps > 0 or not np.isfinite(step).all():
            return None
        x += left * step
        if rough:
            return x
        residual = b - matrix @ x
    return None


def exact_lu(
    size: int, rows: Indices, columns: Indices, entries: Numbers, budget: Budget
) -> Linear:
    """Gaussian elimination on rows held as dictionaries, pivoting on the shortest."""
    matrix: list[dict[int, Fraction]] = [{} for _ in range(size)]
    mentions: list[set[int]] = [set() for _ in range(size)]
    for i, j, entry in zip(rows.tolist(), columns.tolist(), entries, strict=True):
        matrix[i][j] = matrix[i].get(j, 0) + entry
        mentions[j].add(i)
    waiting, pivots, subtractions = set(range(size)), [], []
    # A column that many rows mention would fill them all in, so it goes last.
    for j in sorted(range(size), key=lambda j: len(mentions[j]) > 20):
        holders = [i for i in mentions[j] & waiting if matrix[i][j]]
        pivot = min(holders, key=lambda i: len(matrix[i]))
        waiting.remove(pivot)
        lead = matrix[pivot].pop(j)
        matrix[pivot] = {k: entry for k, entry in matrix[pivot].items() if entry}
        pivots.append((j, pivot, lead))
        for i in holders:
            if i != pivot:
                factor = matrix[i].pop(j) / lead
                budget.spend(1 + len(matrix[pivot]), factor)
                subtractions.append((i, pivot, factor))
                for k, entry in matrix[pivot].items():
                    matrix[i][k] = matrix[i].get(k, 0) - factor * entry
                    mentions[k].add(i)

    def solve(b: Numbers) -> Numbers:
        b, x = b.copy(), np.full(size, Fraction(0))
        for i, pivot, factor in subtractions:
            if b[pivot]:
                b[i] -= factor * b[pivot]
                budget.spend(1, b[i])
        for j, pivot, lead in reversed(pivots):
            x[j] = (b[pivot] - sum(entry * x[k] for k, entry in matrix[pivot].items())) / lead
            budget.spend(1 + len(matrix[pivot]), x[j])
        return x

    return solve
