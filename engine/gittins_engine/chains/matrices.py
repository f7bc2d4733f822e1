"""A transition matrix in any form that a caller may have it, checked."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np

from gittins_engine.chains.labels import Labelled, frame_of, square
from gittins_engine.chains.numbers import Flags, Number, Numbers, as_floats, as_given
from gittins_engine.chains.row_sums import MAY_BE_TOTALS, NEGLIGIBLE, check_sums
from gittins_engine.chains.table import (
    Matrix,
    SparseMatrix,
    State,
    TransitionTable,
    check_entries,
    check_square,
    suits_an_array,
    table_of_matrix,
)
from gittins_engine.errors import ChainError, warn

Transitions: TypeAlias = Matrix | Labelled


def named_matrix(
    P: Transitions, states: Iterable[State] | None = None
) -> tuple[Numbers | TransitionTable, Sequence[State]]:
    """The entries of `P`, and its states: those given, or else its labels, or else 0, 1, ..."""
    names = (
        None if states is None else tuple(states.tolist() if hasattr(states, "tolist") else states)
    )
    matrix: Numbers | TransitionTable
    if type(P) is np.ndarray:  # first, since asking whether it is a SparseMatrix is slow
        matrix = as_given(P, "probabilities")
        check_square(matrix.shape)
    elif frame := frame_of(P, "probabilities"):
        if len(frame.axes) != 2:
            check_square(frame.values.shape)
        matrix, [labels, _] = square(frame, names)
        names = tuple(labels)
        check_square(matrix.shape)
    elif isinstance(P, TransitionTable | SparseMatrix):
        matrix = table_of_matrix(P)
    else:
        matrix = as_given(P, "probabilities")
        check_square(matrix.shape)
    size = matrix.size if isinstance(matrix, TransitionTable) else len(matrix)
    if names is not None and len(names) != size:
        raise ChainError(f"The matrix has {size} rows but {len(names)} states are named.")
    return matrix, range(size) if names is None else names


def check_steps(table: TransitionTable, states: Sequence[State], ends: Flags | None = None) -> None:
    """Refuse entries that are no weights, and a state with no step unless it is one of `ends`."""
    sums = check_entries(table, states, "weight")
    stuck = (sums == 0) if ends is None else (sums == 0) & ~ends
    if stuck.any():
        state = states[int(stuck.argmax())]
        cause = (
            f"The probabilities from state {state!r} sum to 0, not 1. Give"
            if ends is None
            else f"State {state!r} has no step out of it: its row is empty or all zeros. "
            "Make it a target, or give"
        )
        raise ChainError(f"{cause} it a step to itself if it is a trap.", state)
    if np.isinf(sums).any():
        state = states[int(sums.argmax())]
        raise ChainError(f"The weights from state {state!r} are too large to add up.", state)


def checked_table(
    matrix: Numbers | TransitionTable, states: Sequence[State], scale_rows: bool
) -> TransitionTable:
    """Refuse rows that are not probabilities, and warn of any that are so only up to rounding.

    With `scale_rows`, any weights will do.
    """
    table = table_of_matrix(matrix)
    if scale_rows:
        _check_no_totals(matrix)
    else:
        check_entries(table, states, "probability")
        for note in check_sums(table, states):
            warn(note)
    return table


def stochastic(
    matrix: Numbers | TransitionTable,
    states: Sequence[State],
    exact: bool = False,
    scale_rows: bool = False,
    times: Number = 1,
) -> TransitionTable | Numbers:
    """`matrix`, checked, with rows that sum to `times`; as a new array if it is dense."""
    if not exact and not isinstance(matrix, TransitionTable):
        # A sound, dense array need not be made into a table and back.
        floats = as_floats(matrix, "probabilities")
        least = floats.min()
        if least > 0 or (
            least == 0 and suits_an_array(len(floats), int(np.count_nonzero(floats > 0)))
        ):
            with np.errstate(over="ignore", under="ignore"):
                sums = np.einsum("ij->i", floats)
                if abs(sums - 1).max() <= NEGLIGIBLE:
                    scaled: Numbers = np.multiply(floats, (times / sums)[:, None], order="C")
                    return scaled
    table = checked_table(matrix, states, scale_rows)
    check_steps(table, states)
    table = table.normalised(exact)
    table = table._replace(data=table.data * times)
    return table.dense() if table.is_dense() else table


def _check_no_totals(matrix: Numbers | TransitionTable) -> None:
    """Margins, such as those of a crosstab, would pass for a state once they were scaled."""
    if isinstance(matrix, TransitionTable) or len(matrix) < 3:
        return
    floats = as_floats(matrix, "weights")
    if all(np.allclose(each[:, :-1].sum(axis=1), each[:, -1]) for each in (floats, floats.T)):
        raise ChainError(MAY_BE_TOTALS)
