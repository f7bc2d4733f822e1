"""The linear algebra of evaluating a policy: products with a table, and systems of equations."""

import warnings
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices, Numbers
from gittins_engine.chains.table import Table
from gittins_engine.errors import InputError

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Linear: TypeAlias = Callable[[Numbers], Numbers]

# Up to these sizes numpy alone is as quick as scipy, which is slow to import.
FEW_STATES, FEW_ENTRIES = 100, 5_000
DENSE_STATES = 4_000
# Sparse elimination fills in a block about as wide as the band, so wider systems are iterated.
NARROW_BAND = 1_000
KRYLOV_STEPS = 1_000


def as_sparse(table: Table, columns: int) -> "csr_array[np.float64]":
    from scipy.sparse import csr_array

    indptr = table.indptr.astype(table.indices.dtype, copy=False)
    return csr_array((table.data, table.indices, indptr), shape=(table.size, columns))


def multiplier(table: Table, columns: int) -> Linear:
    """The function that takes values of states to their mean under each row of `table`."""
    if table.data.dtype == object or len(table.data) <= FEW_ENTRIES:
        return lambda values: np.add.reduceat(table.data * values[table.indices], table.indptr[:-1])
    matrix = as_sparse(table, columns)
    return lambda values: matrix @ values


def solver(size: int, rows: Indices, columns: Indices, entries: Numbers) -> Linear:
    """The function from b to the x with Ax = b. Entries of A in the same place add up."""
    if entries.dtype == object:
        return _exact_solver(size, rows, columns, entries)
    if size <= FEW_STATES or (size <= DENSE_STATES and 20 * len(entries) > size * size):
        dense = np.bincount(rows * size + columns, entries, size * size).reshape(size, size)
        solve = partial(np.linalg.solve, dense) if size <= FEW_STATES else _dense_solver(dense)
    else:
        solve = _sparse_solver(size, rows, columns, entries)

    def checked(b: Numbers) -> Numbers:
        try:
            x: Numbers = solve(b)
            if np.isfinite(x).all():
                return x
        except (np.linalg.LinAlgError, RuntimeError):
            pass
        raise InputError("Some chances here are too small for floats. Solve this exactly.")

    return checked


def _dense_solver(matrix: Numbers) -> Linear:
    from scipy.linalg import LinAlgWarning, lu_factor, lu_solve

    with warnings.catch_warnings(action="ignore", category=LinAlgWarning):
        factors = lu_factor(matrix.T, overwrite_a=True, check_finite=False)
    return lambda b: lu_solve(factors, b, trans=1, check_finite=False)


def _sparse_solver(size: int, rows: Indices, columns: Indices, entries: Floats) -> Linear:
    from scipy.sparse import csr_array
    from scipy.sparse.linalg import splu

    matrix = csr_array((entries, (rows, columns)), shape=(size, size))

    @cache
    def direct() -> Linear:
        # Narrow panels and a bias to the diagonal suit these thin, diagonally dominant systems.
        return splu(matrix.tocsc(), diag_pivot_thresh=0.01, panel_size=2, relax=2).solve

    narrow = _is_narrow(matrix, rows, columns)

    def solve(b: Floats) -> Numbers:
        x = None if narrow or direct.cache_info().currsize else _iterated(matrix, b)
        return direct()(b) if x is None else x

    return solve


def _is_narrow(matrix: "csr_array[np.float64]", rows: Indices, columns: Indices) -> bool:
    """Whether the states can be put in a row or a ring so that few steps go far."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import reverse_cuthill_mckee

    size = matrix.shape[0]
    if matrix.nnz <= 2 * size:
        return True

    def few_go_far(starts: Numbers, ends: Numbers) -> bool:
        return len(np.unique(ends[abs(starts - ends) > NARROW_BAND])) <= NARROW_BAND / 10

    if few_go_far(rows, columns):
        return True
    # A state that most others lead to would make the search quadratic, and costs only one column.
    plain = np.bincount(columns)[columns] <= NARROW_BAND
    graph = csr_array((np.ones(plain.sum()), (rows[plain], columns[plain])), shape=matrix.shape)
    place = np.argsort(reverse_cuthill_mckee(graph))
    return few_go_far(place[rows], place[columns])


def _iterated(matrix: "csr_array[np.float64]", b: Floats) -> Floats | None:
    """The solution to nearly full precision by BiCGSTAB, restarted on its residual; or None."""
    from scipy.sparse.linalg import bicgstab

    x, residual = np.zeros(len(b)), b
    for _ in range(5):
        if (left := abs(residual).max()) <= 4e-15 * (abs(x).max() + abs(b).max()):
            return x
        # A residual that sits on a few states makes the method break down, so start off it.
        nudge = 1e-3 * np.cos(np.arange(len(b)))
        with np.errstate(all="ignore"):
            step, out_of_steps = bicgstab(
                matrix, residual / left, nudge, rtol=1e-9, maxiter=KRYLOV_STEPS
            )
        if out_of_steps > 0 or not np.isfinite(step).all():
            return None
        x += left * step
        residual = b - matrix @ x
    return None


def _exact_solver(size: int, rows: Indices, columns: Indices, entries: Numbers) -> Linear:
    """Gaussian elimination on rows held as dictionaries, pivoting on the shortest."""
    matrix: list[dict[int, Fraction]] = [{} for _ in range(size)]
    for i, j, entry in zip(rows.tolist(), columns.tolist(), entries, strict=True):
        matrix[i][j] = matrix[i].get(j, 0) + entry
    waiting, pivots, subtractions = set(range(size)), [], []
    for j in range(size):
        holders = [i for i in waiting if matrix[i].get(j)]
        pivot = min(holders, key=lambda i: len(matrix[i]))
        waiting.remove(pivot)
        lead = matrix[pivot].pop(j)
        pivots.append((j, pivot, lead))
        for i in holders:
            if i != pivot:
                factor = matrix[i].pop(j) / lead
                subtractions.append((i, pivot, factor))
                for k, entry in matrix[pivot].items():
                    matrix[i][k] = matrix[i].get(k, 0) - factor * entry

    def solve(b: Numbers) -> Numbers:
        b, x = b.copy(), np.full(size, Fraction(0))
        for i, pivot, factor in subtractions:
            b[i] -= factor * b[pivot]
        for j, pivot, lead in reversed(pivots):
            x[j] = (b[pivot] - sum(entry * x[k] for k, entry in matrix[pivot].items())) / lead
        return x

    return solve
