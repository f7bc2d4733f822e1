"""The linear algebra of evaluating a policy: products with a table, and systems of equations."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from typing import TYPE_CHECKING, Protocol, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices, Numbers
from gittins_engine.chains.table import TransitionTable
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


class Solver(Protocol):
    def __call__(self, b: Numbers, rough: bool = False) -> Numbers:
        """The x with Ax = b. If `rough`, a few digits will do."""


class PrecisionError(InputError):
    """The numbers in use cannot settle a question, or cannot in the time allowed."""

    def __init__(self, message: str = "Rounding hides which action is best.") -> None:
        super().__init__(message)


@dataclass
class Budget:
    """Work left for fractions, in products of small ones. Each takes a few microseconds."""

    left: float

    def spend(self, products: int, like: Fraction | int = 1) -> None:
        length = (like.numerator.bit_length() + like.denominator.bit_length()) / 500
        self.left -= products * (1 + length + length**2 / 16)
        if self.left < 0:
            raise PrecisionError


def as_sparse(table: TransitionTable, columns: int) -> "csr_array[np.float64]":
    from scipy.sparse import csr_array

    indptr = table.indptr.astype(table.indices.dtype, copy=False)
    return csr_array((table.data, table.indices, indptr), shape=(table.size, columns))


def multiplier(table: TransitionTable, columns: int) -> Linear:
    """The function that takes values of states to their mean under each row of `table`."""
    if table.data.dtype == object or len(table.data) <= FEW_ENTRIES:
        return lambda values: np.add.reduceat(table.data * values[table.indices], table.indptr[:-1])
    matrix = as_sparse(table, columns)
    return lambda values: matrix @ values


def solver(
    size: int, rows: Indices, columns: Indices, entries: Numbers, budget: Budget | None = None
) -> Solver:
    """For the matrix A with these entries. Those in the same place add up."""
    if entries.dtype == object:
        return _exact_solver(size, rows, columns, entries, budget or Budget(np.inf))
    roughly = None
    if size <= FEW_STATES or (size <= DENSE_STATES and 20 * len(entries) > size * size):
        dense = np.bincount(rows * size + columns, entries, size * size).reshape(size, size)
        solve = partial(np.linalg.solve, dense) if size <= FEW_STATES else _dense_solver(dense)
    else:
        solve = _sparse_solver(size, rows, columns, entries)
        roughly = partial(solve, rough=True)

    def checked(b: Numbers, rough: bool = False) -> Numbers:
        try:
            x: Numbers = roughly(b) if rough and roughly else solve(b)
            if abs(x).max() < 1e250:
                return x
        except (np.linalg.LinAlgError, RuntimeError):
            pass
        raise PrecisionError

    return checked


def _dense_solver(matrix: Numbers) -> Linear:
    from scipy.linalg import LinAlgWarning, lu_factor, lu_solve

    with warnings.catch_warnings(action="ignore", category=LinAlgWarning):
        factors = lu_factor(matrix.T, overwrite_a=True, check_finite=False)
    return lambda b: lu_solve(factors, b, trans=1, check_finite=False)


def _sparse_solver(size: int, rows: Indices, columns: Indices, entries: Floats) -> Solver:
    from scipy.sparse import csr_array
    from scipy.sparse.linalg import splu

    matrix = csr_array((entries, (rows, columns)), shape=(size, size))

    @cache
    def direct() -> Linear:
        # Narrow panels and a bias to the diagonal suit these thin, diagonally dominant systems.
        return splu(matrix.tocsc(), diag_pivot_thresh=0.01, panel_size=2, relax=2).solve

    narrow = _is_narrow(matrix, rows, columns)

    def solve(b: Floats, rough: bool = False) -> Numbers:
        x = None if narrow or direct.cache_info().currsize else _iterated(matrix, b, rough)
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


def _iterated(matrix: "csr_array[np.float64]", b: Floats, rough: bool) -> Floats | None:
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


def _exact_solver(
    size: int, rows: Indices, columns: Indices, entries: Numbers, budget: Budget
) -> Solver:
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

    def solve(b: Numbers, rough: bool = False) -> Numbers:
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
