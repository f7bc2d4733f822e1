"""Transition tables in compressed sparse rows, and the checks on what goes into them."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol, TypeAlias, TypeVar, runtime_checkable

import numpy as np

from gittins_engine.chains.numbers import (
    Flags,
    Floats,
    Indices,
    Number,
    Numbers,
    as_floats,
    as_fractions,
    as_given,
    zeros,
)
from gittins_engine.errors import ChainError
from gittins_engine.tabular import spelt

State: TypeAlias = Hashable
StateT = TypeVar("StateT", bound=Hashable)

# Any chain of up to this many states may be held as one array, of up to 800 MB.
WHOLE_LIMIT = 10_000


class TransitionTable(NamedTuple):
    """A square matrix in the CSR layout, holding no zeros.

    Row `i` has the values `data[indptr[i]:indptr[i + 1]]`, in the columns that the same slice of
    `indices` names. Unlike scipy's, it can hold Fractions and costs nothing to import.
    """

    indptr: Indices
    indices: Indices
    data: Numbers

    @property
    def size(self) -> int:
        return len(self.indptr) - 1

    def span(self, row: int) -> slice:
        """Where `row` lies in `indices` and `data`."""
        return slice(self.indptr[row], self.indptr[row + 1])

    def in_words(self, row: int, states: Sequence[State], most: int = 4) -> str:
        """The first few steps of a row, such as "home: 0.25, bus: 0.75"."""
        columns, chances = self.indices[self.span(row)], self.data[self.span(row)]
        first = zip(columns[:most].tolist(), chances[:most].tolist(), strict=True)
        text = ", ".join(f"{spelt(states[i])}: {spelt(chance)}" for i, chance in first)
        return f"{text} and {len(columns) - most:,} more" if len(columns) > most else text

    def per_entry(self, per_row: Numbers) -> Numbers:
        """Each row's value, repeated for each of its entries."""
        return np.repeat(per_row, np.diff(self.indptr))

    def sources(self) -> Indices:
        """The row of each entry."""
        return self.per_entry(np.arange(self.size))

    def row_sums(self) -> Numbers:
        sums = zeros(self.size, self.data)
        filled = np.diff(self.indptr) > 0
        sums[filled] = np.add.reduceat(self.data, self.indptr[:-1][filled])
        return sums

    def times(self, vector: Numbers) -> Numbers:
        """The product of this matrix and a vector."""
        return sums_by(self.sources(), self.data * vector[self.indices], self.size)

    def in_floats(self) -> "TransitionTable":
        return self._replace(data=as_floats(self.data, "weights"))

    def leaves(self) -> Flags:
        """Whether each row has an entry off the diagonal."""
        elsewhere = self.indices != self.sources()
        return np.diff(self.where(elsewhere).indptr) > 0

    def where(self, keep: Flags) -> "TransitionTable":
        """The table with only the entries that `keep` marks."""
        if keep.all():
            return self
        kept = np.flatnonzero(keep)
        return TransitionTable(
            np.searchsorted(kept, self.indptr), self.indices[kept], self.data[kept]
        )

    def rows(self, chosen: Indices) -> "TransitionTable":
        """The table of just these rows, in this order."""
        starts = self.indptr[chosen]
        lengths = self.indptr[chosen + 1] - starts
        indptr = offsets(lengths)
        entries = np.arange(indptr[-1]) + np.repeat(starts - indptr[:-1], lengths)
        return TransitionTable(indptr, self.indices[entries], self.data[entries])

    def normalised(self, exact: bool = False) -> "TransitionTable":
        """The table with each row scaled to sum to 1, in Fractions if `exact`."""
        data = as_fractions(self.data) if exact else as_floats(self.data, "weights")
        table = self._replace(data=data)
        return self._replace(data=data / self.per_entry(table.row_sums()))

    def transposed(self) -> "TransitionTable":
        # numpy sorts 16-bit keys by radix, several times faster.
        by_column = np.argsort(self.indices.astype(np.min_scalar_type(self.size)), kind="stable")
        rows = self.sources()
        counts = np.bincount(self.indices, minlength=self.size)
        return TransitionTable(offsets(counts), rows[by_column], self.data[by_column])

    def dense(self) -> Numbers:
        matrix = zeros((self.size, self.size), self.data)
        for row, (start, stop) in zip(matrix, pairwise(self.indptr.tolist()), strict=True):
            row[self.indices[start:stop]] = self.data[start:stop]
        return matrix

    def is_dense(self) -> bool:
        """Whether to work on this as an array. Fractions never are: their zeros cost too much."""
        return not self.data.dtype.hasobject and suits_an_array(self.size, len(self.data))

    def reachable(self, starts: Flags) -> Flags:
        """The rows that can be reached from `starts`, those included."""
        seen, stack = starts.copy(), np.flatnonzero(starts).tolist()
        while stack:
            following = self.indices[self.span(stack.pop())]
            unseen = following[~seen[following]]
            seen[unseen] = True
            stack += unseen.tolist()
        return seen


@runtime_checkable
class SparseMatrix(Protocol):
    """Any scipy.sparse matrix or array."""

    def tocsr(self, copy: bool = ...) -> "CompressedRows": ...


class CompressedRows(Protocol):
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def indptr(self) -> Numbers: ...
    @property
    def indices(self) -> Numbers: ...
    @property
    def data(self) -> Numbers: ...
    def sum_duplicates(self) -> None: ...


Matrix: TypeAlias = Numbers | TransitionTable | SparseMatrix | Sequence[Sequence[Number]]


def suits_an_array(size: int, entries: int) -> bool:
    # Past the limit, only if the array is hardly larger than the table.
    return size <= 100 or entries * (50 if size <= WHOLE_LIMIT else 3) > size * size


def size_of(p: TransitionTable | Numbers) -> int:
    return p.size if isinstance(p, TransitionTable) else len(p)


def offsets(lengths: Sequence[int] | Indices) -> Indices:
    """Where each of a run of rows starts, and where the last ends."""
    starts = np.zeros(len(lengths) + 1, np.intp)
    np.cumsum(lengths, out=starts[1:])
    return starts


def sums_by(places: Indices, values: Numbers, size: int) -> Numbers:
    """The sum of the `values` at each of `size` places."""
    sums = zeros(size, values)
    np.add.at(sums, places, values)
    return sums


def table_of_steps(size: int, *steps: tuple[Indices, Indices, Numbers]) -> TransitionTable:
    """The table of some lists of sources, ends and chances. Repeated steps add up."""
    sources, ends, chances = map(np.concatenate, zip(*steps, strict=True))
    keys = sources * size + ends
    order = keys.argsort(kind="stable")
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    data, kept = np.add.reduceat(chances[order], firsts), order[firsts]
    indptr = offsets(np.bincount(sources[kept], minlength=size))
    return TransitionTable(indptr, ends[kept], data).where(data != 0)


def check_square(shape: tuple[int, ...]) -> None:
    if len(shape) != 2 or shape[0] != shape[1] or not shape[0]:
        raise ChainError(f"A transition matrix must be square and not empty, not of shape {shape}.")


def table_of_matrix(matrix: Matrix) -> TransitionTable:
    """The non-zero entries of a dense or sparse matrix, copied. A table is taken as it is."""
    if isinstance(matrix, TransitionTable):
        return matrix
    if isinstance(matrix, SparseMatrix):
        rows = matrix.tocsr(copy=True)
        check_square(rows.shape)
        rows.sum_duplicates()
        data = as_given(rows.data, "probabilities")
        table = TransitionTable(rows.indptr.astype(np.intp), rows.indices.astype(np.intp), data)
        return table.where(data != 0)
    array = as_given(matrix, "probabilities")
    check_square(array.shape)
    present = array != 0
    columns = np.broadcast_to(np.arange(len(array)), array.shape)
    return TransitionTable(offsets(present.sum(axis=1)), columns[present], array[present])


def table_of_rows(
    rows: Sequence[Mapping[StateT, Number]], index: Mapping[State, int]
) -> TransitionTable:
    """The non-zero entries of `rows`, with states numbered by `index`."""
    columns = np.array([index[state] for row in rows for state in row], np.intp)
    data = as_given([weight for row in rows for weight in row.values()], "weights")
    return TransitionTable(offsets([len(row) for row in rows]), columns, data).where(data != 0)


def check_entries(table: TransitionTable, states: Sequence[State], noun: str) -> Floats:
    """Refuse an entry that is negative or not finite; return the sum of each row."""
    data = as_floats(table.data, "entries of a chain")
    wrong = ~((data >= 0) & (data < np.inf))
    if wrong.any():
        entry = int(wrong.argmax())
        state = states[int(np.searchsorted(table.indptr, entry, side="right")) - 1]
        raise ChainError(
            f"The step from state {state!r} to {states[table.indices[entry]]!r} has {noun} "
            f"{table.data[entry]}; it must be a finite number, zero or more.",
            state,
        )
    with np.errstate(over="ignore"):
        return table._replace(data=data).row_sums()
