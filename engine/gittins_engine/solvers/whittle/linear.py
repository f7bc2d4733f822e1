"""The two solves that the sweep needs, in floats or Fractions. Each uses up its arguments."""

import numpy as np

from gittins_engine.chains.numbers import Numbers, zeros
from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination.blas import IMPORT_FROM

# In products of small fractions: some ten seconds.
EXACT_WORK = 3e6


def divided(rows: Numbers, matrix: Numbers) -> Numbers:
    """`rows` times the inverse of `matrix`. In floats, a singular matrix gives nan or inf."""
    if matrix.dtype.hasobject:
        return _divided_exactly(rows, matrix)
    if len(matrix) >= IMPORT_FROM:
        from scipy.linalg.lapack import dgetrf, dgetrs

        # Transposes are in LAPACK's order, so nothing is copied.
        factors, swaps, _ = dgetrf(matrix.T, overwrite_a=True)
        return np.asarray(dgetrs(factors, swaps, rows.T, overwrite_b=True)[0].T)
    try:
        return np.linalg.solve(matrix.T, rows.T).T
    except np.linalg.LinAlgError:
        return rows * np.nan


def closure(upper: Numbers) -> Numbers:
    """I + U + U^2 + ..., for a U that is 0 on and below its diagonal."""
    size = len(upper)
    np.negative(upper, out=upper)
    upper.flat[:: size + 1] += 1
    if size >= IMPORT_FROM and not upper.dtype.hasobject:
        from scipy.linalg.lapack import dtrtri

        return np.asarray(dtrtri(upper.T, lower=True, unitdiag=True, overwrite_c=True)[0].T)
    identity = zeros((size, size), upper)
    identity.flat[:: size + 1] += 1
    return divided(identity, upper)


def _divided_exactly(rows: Numbers, matrix: Numbers) -> Numbers:
    from gittins_engine.solvers.decisions.linear import exact_lu
    from gittins_engine.solvers.decisions.precision import Budget, PrecisionError

    i, j = matrix.nonzero()
    try:
        solve = exact_lu(len(matrix), j, i, matrix[i, j], Budget(EXACT_WORK))
        for row in rows:
            checkpoint()
            row[:] = solve(row)
    except PrecisionError:
        raise TooLargeError(
            "This arm's fractions grow too long. Try fewer states, or numbers with fewer digits."
        ) from None
    return rows
