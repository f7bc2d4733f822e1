"""Whether rows of probabilities sum to 1, and if they do not, what they may be instead.

A row of k numbers that were rounded to d places may miss 1 by k halves of a unit in the last place.
So three of 0.33 are thirds, while 0.5 and 0.499 hold a slip. Empty rows are left to the caller.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Flags, Floats
from gittins_engine.chains.table import State, TransitionTable
from gittins_engine.errors import ChainError, Choice

NEGLIGIBLE = 5e-5
"""A miss this small needs no explaining."""
MOST_ROUNDING = 0.01
NEAR_MISS = 0.05
FEWEST_PLACES, MOST_PLACES = 2, 6
PERCENT = 100
SCALE = Choice("scale each row to sum to 1", "scale_rows")
MAY_BE_TOTALS = (
    "The last row and column add up as totals do. If they are, remove them. If they are a state, "
    "put it first."
)

Describe: TypeAlias = Callable[[int], str]
"""What to call a row's numbers in a sentence: "from state 'a'"."""


class RowSums:
    """The sums of a table's rows, judged against `whole`.

    `written` is how many decimals every number was written with: 0.3300 was not rounded to 0.33.
    """

    def __init__(self, table: TransitionTable, whole: int = 1, written: int = 0) -> None:
        self._fewest_places = max(FEWEST_PLACES, written + 2 * (whole == PERCENT))
        self.table = table.in_floats()
        with np.errstate(over="ignore", invalid="ignore"):
            self.sums: Floats = self.table.row_sums()
        self.whole = whole
        self._miss = abs(self.sums - whole)
        self._miss /= whole
        self.off: Flags = ~(self._miss <= NEGLIGIBLE) & (self.sums != 0)
        self.wrong: Flags = self.off & ~self._explained() if self.off.any() else self.off
        """The rows that are off by more than rounding explains."""

    @property
    def fit(self) -> bool:
        return not self.wrong.any() and self.table.data.min(initial=0) >= 0

    def notes(self, describe: Describe) -> list[str]:
        """What is assumed by scaling rows that fit."""
        notes = ["The numbers were read as percentages."] * (self.whole == PERCENT)
        if self.off.any():
            row, more = int(self.off.argmax()), int(self.off.sum()) - 1
            notes.append(
                f"The probabilities {describe(row)} sum to {self.sums[row]:.10g}. That was put "
                "down to rounding, and they were scaled to sum to 1"
                + (f", as were {more:,} more such." if more else ".")
            )
        return notes

    def guess(self, row: int) -> tuple[str, list[Choice]]:
        """What the numbers seem to be, given that `row` is wrong, and how to go on if they are."""
        if not self.sums[row]:
            return "", []
        if RowSums(self.table, PERCENT).fit:
            return " These look like percentages.", [SCALE]
        if are_whole(self.table):
            return " These look like counts.", [SCALE]
        if self._miss[row] <= NEAR_MISS:
            return " That is too far off to put down to rounding.", [SCALE]
        return "", []

    def _explained(self) -> Flags:
        explained = np.zeros(len(self.sums), np.bool_)
        near = np.flatnonzero(self.off & (self._miss <= MOST_ROUNDING + 1e-6))
        if not len(near):
            return explained
        rows = self.table.rows(near)
        starts, counts = rows.indptr[:-1], np.diff(rows.indptr)
        for places in range(self._fewest_places, MOST_PLACES + 1):
            units = rows.data * (10**places / self.whole)
            digits = units.round()
            # The margin lets 32-bit floats count as the decimals that they print as.
            is_rounded = np.logical_and.reduceat(abs(units - digits) <= 2e-7 * units, starts)
            halves = 2 * (np.add.reduceat(digits, starts) - 10**places)
            # Programs round a half up or to even, so only even digits can all be a half short.
            all_even = np.logical_and.reduceat(digits % 2 == 0, starts)
            explained[near] |= is_rounded & (halves <= counts) & (-halves < counts + all_even)
        return explained


def fitting_sums(table: TransitionTable, written: int = 0) -> RowSums | None:
    """The sums, if the rows are probabilities or percentages."""
    return next(
        (sums for whole in (1, PERCENT) if (sums := RowSums(table, whole, written)).fit), None
    )


def as_probabilities(
    table: TransitionTable, describe: Describe, scale_rows: bool, written: int
) -> tuple[TransitionTable, list[str]]:
    """`table` scaled, if that is asked for or is the one reading that fits, and what was assumed.

    Otherwise it comes back as it is, for a check to pass or refuse.
    """
    sums = fitting_sums(table, written)
    notes = sums.notes(describe) if sums and not scale_rows else []
    data = table.in_floats().data
    if not notes and not (scale_rows and 0 <= data.min(initial=0) <= data.max(initial=0) < 1e290):
        return table, []
    totals = table.row_sums()
    totals[totals == 0] += 1
    return table._replace(data=table.data / table.per_entry(totals)), notes


def are_whole(table: TransitionTable) -> bool:
    return not (table.in_floats().data % 1).any()


def from_state(states: Sequence[State]) -> Describe:
    return lambda row: f"from state {states[row]!r}"


def check_sums(
    table: TransitionTable, states: Sequence[State], may_be_rounded: bool = True
) -> list[str]:
    """Refuse a transition matrix with a row that does not sum to 1; say if any was rounded."""
    sums = RowSums(table, written=0 if may_be_rounded else MOST_PLACES + 1)
    if not sums.wrong.any():
        return sums.notes(from_state(states))
    row = int(sums.wrong.argmax())
    cause = sum_error(states[row], sums.sums[row]).cause
    guess, choices = sums.guess(row)
    columns = RowSums(table.transposed())
    if columns.fit or (not guess and abs(columns.sums - 1).max() <= NEAR_MISS):
        guess += (
            f" The columns {'do' if columns.fit else 'nearly'} sum to 1. If each column holds the "
            "steps from one state, transpose the matrix."
        )
    raise ChainError(cause + guess, states[row], choices)


def sum_error(state: State, total: float) -> ChainError:
    return ChainError(f"The probabilities from state {state!r} sum to {total:.10g}, not 1.", state)
