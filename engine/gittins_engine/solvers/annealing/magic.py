"""Magic squares: place 1 to n^2 so that each row, column and diagonal sums to n(n^2 + 1)/2.

A line's *miss* is its sum less that magic sum, and the energy is the mean or the largest size of
the 2n + 2 misses. A proposal swaps two cells, two rows or two columns. Each changes at most six
misses, so the mean is updated in constant time.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeAlias, get_args

import numpy as np

from gittins_engine.chains.numbers import Indices
from gittins_engine.errors import InputError
from gittins_engine.solvers.annealing.loop import two_of
from gittins_engine.solvers.annealing.schedule import Schedule
from gittins_engine.solvers.checks import check_whole

Deviation: TypeAlias = Literal["mean", "largest"]
Square: TypeAlias = list[list[int]]

MAX_SIZE = 30
CELLS, ROWS, COLUMNS = range(3)


@dataclass(frozen=True)
class MagicSquare:
    """`line_swaps` is the share of proposals that swap two whole rows or columns."""

    size: int
    deviation: Deviation = "mean"
    line_swaps: float = 0.0

    optimum: ClassVar[float] = 0.0
    compiles: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_whole("size of a magic square", self.size, 1, MAX_SIZE)
        if self.size == 2:
            raise InputError("There is no magic square of size 2.")
        if self.deviation not in get_args(Deviation):
            raise InputError(f"The deviation is 'mean' or 'largest', not {self.deviation!r}.")
        if not 0 <= self.line_swaps <= 1:
            raise InputError(f"The share of line swaps is from 0 to 1, not {self.line_swaps}.")

    def walker(self, seed: int) -> "SquareWalker":
        n, random = int(self.size), np.random.Generator(np.random.SFC64(seed))
        cells = random.permutation(n * n) + 1
        row, column = np.divmod(np.arange(n * n), n)
        lines = np.column_stack([row, n + column, row == column, row + column == n - 1])
        misses, largest = _misses(cells.reshape(n, n)), self.deviation == "largest"
        score = abs(misses).max() if largest else abs(misses).sum()
        return SquareWalker(
            random,
            n,
            largest,
            float(self.line_swaps),
            lines,
            cells,
            cells.copy(),
            misses,
            np.array([score, score]),
            np.zeros(5, np.intp),
        )

    def schedule(self) -> Schedule:
        """Cools through the temperatures at which trials found squares fastest, for several
        times as long as they took.

        The largest deviation gives no credit for a line that is right, so with it each size takes
        ten times as long as the one before.
        """
        n, cell_swaps = self.size, max(1 - self.line_swaps, 0.1)
        if self.deviation == "largest":
            return Schedule.between(0.8 / n, 0.5 / n, round(10 ** min(n + 2.3, 9.8) / cell_swaps))
        best = 3.6 / n / (2 * n + 2)
        return Schedule.between(3 * best, 0.6 * best, round(20_000 * n**3 / cell_swaps))


class SquareWalker(NamedTuple):
    random: np.random.Generator
    size: int
    largest: bool
    line_swaps: float
    # By cell: the places in `misses` of its row and column, and whether it is on each diagonal.
    lines: Indices
    cells: Indices
    kept: Indices
    # Rows, columns, the falling diagonal, the rising one.
    misses: Indices
    # The sum or the largest of the misses' sizes: now, and after the proposal.
    scores: Indices
    # The proposal: its kind, the two things it swaps, and the diagonals' misses after it.
    move: Indices

    def propose(self) -> float:
        n, lines, cells, misses = self.size, self.lines, self.cells, self.misses
        falling, rising = misses[2 * n], misses[2 * n + 1]
        kind, draw = CELLS, self.random.random() if self.line_swaps > 0 else 1.0
        if draw < self.line_swaps:
            kind = ROWS if 2 * draw < self.line_swaps else COLUMNS
        a, b = two_of(n * n if kind == CELLS else n, self.random.random())
        if kind == CELLS:
            gain = cells[b] - cells[a]
            falling += gain * (lines[a, 2] - lines[b, 2])
            rising += gain * (lines[a, 3] - lines[b, 3])
        else:
            gain = 0  # rows and columns only trade their sums
            across, along = (n, 1) if kind == ROWS else (1, n)
            falling += diagonal_gain(cells, a * across, b * across, a * along, b * along)
            i, j = (n - 1 - a) * along, (n - 1 - b) * along
            rising += diagonal_gain(cells, a * across, b * across, i, j)

        row_a, column_a, row_b, column_b = lines[a, 0], lines[a, 1], lines[b, 0], lines[b, 1]
        if self.largest:
            score = max(abs(falling), abs(rising))
            for line in range(2 * n):
                of_a, of_b = (
                    (line == row_a) | (line == column_a),
                    (line == row_b) | (line == column_b),
                )
                score = max(score, abs(misses[line] + gain * of_a - gain * of_b))
        else:
            score = self.scores[0] + abs(falling) + abs(rising)
            score -= abs(misses[2 * n]) + abs(misses[2 * n + 1])
            score += miss_change(misses[row_a], misses[row_b], gain * (row_a != row_b))
            score += miss_change(misses[column_a], misses[column_b], gain * (column_a != column_b))
        move = self.move
        move[0], move[1], move[2], move[3], move[4] = kind, a, b, falling, rising
        self.scores[1] = score
        return float(score - self.scores[0]) * (1.0 if self.largest else 1 / (2 * n + 2))

    def accept(self) -> float:
        n, lines, cells, misses, move = self.size, self.lines, self.cells, self.misses, self.move
        kind, a, b = move[0], move[1], move[2]
        if kind == CELLS:
            gain = cells[b] - cells[a]
            for side in range(2):
                misses[lines[a, side]] += gain
                misses[lines[b, side]] -= gain
            swap(cells, a, b)
        else:
            across, along, first = (n, 1, 0) if kind == ROWS else (1, n, n)
            for i in range(n):
                swap(cells, a * across + i * along, b * across + i * along)
            swap(misses, first + a, first + b)
        misses[2 * n], misses[2 * n + 1] = move[3], move[4]
        self.scores[0] = self.scores[1]
        return float(self.scores[0]) / (1 if self.largest else 2 * n + 2)

    def keep(self) -> None:
        for i in range(len(self.cells)):
            self.kept[i] = self.cells[i]

    def state(self, kept: bool) -> Square:
        square: Square = (self.kept if kept else self.cells).reshape(self.size, -1).tolist()
        return square

    def energy(self, kept: bool) -> float:
        sizes = abs(_misses(np.array(self.state(kept))))
        return float(sizes.max() if self.largest else sizes.mean())

    def proposal(self) -> tuple[str, int, int]:
        """What the last proposal swaps. Cells are numbered along the rows."""
        kind, a, b = self.move[:3].tolist()
        return ("cells", "rows", "columns")[kind], a, b


def miss_change(gaining: int, losing: int, amount: int) -> int:
    """How the sizes of two misses change in all when `amount` passes from one to the other."""
    return abs(gaining + amount) - abs(gaining) + abs(losing - amount) - abs(losing)


def diagonal_gain(cells: Indices, a: int, b: int, i: int, j: int) -> int:
    """What a diagonal through cells a + i and b + j gains when lines `a` and `b` are swapped."""
    gain: int = cells[b + i] + cells[a + j] - cells[a + i] - cells[b + j]
    return gain


def swap(values: Indices, a: int, b: int) -> None:
    values[a], values[b] = values[b], values[a]


def _misses(square: Indices) -> Indices:
    n, diagonals = len(square), [square.trace(), square[:, ::-1].trace()]
    sums: Indices = np.concatenate([square.sum(axis=1), square.sum(axis=0), diagonals])
    return sums - n * (n * n + 1) // 2
