"""The block of numbers that a matrix is read from, and the costs, rewards and totals around it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self, TypeVar

import numpy as np

from gittins_engine.chains.files.matrix_layout import Layout
from gittins_engine.chains.files.numerals import Numerals
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.numbers import Numbers, as_floats
from gittins_engine.chains.row_sums import MAY_BE_TOTALS, MOST_ROUNDING, fitting_sums
from gittins_engine.chains.table import table_of_matrix
from gittins_engine.chains.titles import is_total
from gittins_engine.errors import InputError

T = TypeVar("T")

# Smaller counts could add up to an untitled last row and column by chance.
SMALLEST_GUESSED_TOTAL = 20


@dataclass(frozen=True)
class Grid:
    numbers: Numbers
    rows: list[int]
    """Of the sheet."""
    labels: list[str]
    """Of the rows; empty if they have none."""
    titles: list[str]
    """Of the columns; empty if they have none."""

    @classmethod
    def read(cls, sheet: Sheet, layout: Layout, exact: bool) -> Self:
        """A blank is zero."""
        titles, body, names, columns = layout.titles, layout.body, layout.labels, layout.columns
        labels = [] if names is None else [sheet.cell(row, names) for row in body]
        numerals = Numerals(exact, sheet.decimal_mark, blank_is_zero=True)
        numbers = np.empty((len(body), len(columns)), object if exact else float)
        separator, start, width = sheet.separator, columns[0], layout.width

        def error(row: int, place: int, cause: str) -> InputError:
            return sheet.error(row, f"In column {columns[place] + 1}: {cause}")

        for i, row in enumerate(body):
            line = sheet.lines[row]
            if len(columns) == width - start and line.count(separator) == width - 1:
                text = line.split(separator, start)[start]
            else:
                cells = sheet.fitted(row, width)
                if len(cells) <= columns[-1] and not (labels and is_total(labels[i])):
                    cause = f"This row has {len(cells)} cells, but the table has {width}."
                    raise sheet.error(row, cause)
                text = separator.join(cells[j] if j < len(cells) else "" for j in columns)
            numbers[i] = numerals.read(text, separator, partial(error, row))
        return cls(numbers, body, labels, [titles[column] for column in columns] if titles else [])

    def without_column(self, column: int) -> Self:
        titles = _without(self.titles, column)
        return replace(self, numbers=np.delete(self.numbers, column, 1), titles=titles)

    def without_row(self, row: int) -> Self:
        rows, labels = _without(self.rows, row), _without(self.labels, row)
        return replace(self, numbers=np.delete(self.numbers, row, 0), rows=rows, labels=labels)

    def transposed(self, header: int) -> Self:
        rows = [header] * len(self.titles)
        return replace(
            self, numbers=self.numbers.T, rows=rows, labels=self.titles, titles=self.labels
        )

    def fits(self) -> bool:
        """Whether this is a transition matrix, by rows or by columns."""
        return any(fitting_sums(table_of_matrix(each)) for each in (self.numbers, self.numbers.T))

    def without_totals(self, sheet: Sheet) -> tuple[Self, list[str]]:
        """The square that is left without a row or a column of totals, or both, and a note of it.

        Totals go by their title or, failing that, come last and add up.
        """
        height, width = self.numbers.shape
        if abs(height - width) > 1 or max(height, width) < 2:
            return self, []
        row, column = _place(self.labels, height), _place(self.titles, width)
        rest = self.without_row(row) if height >= width else self
        rest = rest.without_column(column) if width >= height else rest
        found = {}
        if height >= width:
            totals = np.delete(self.numbers[row], [column] * (width == height))
            found["below"] = _is_titled(self.labels), _add_up(rest.numbers.sum(axis=0), totals)
        if width >= height:
            totals = np.delete(self.numbers[:, column], [row] * (width == height))
            found["beside"] = _is_titled(self.titles), _add_up(rest.numbers.sum(axis=1), totals)
        titled = any(is_titled for is_titled, _ in found.values())
        add_up = all(adds_up for _, adds_up in found.values())
        if not (titled or add_up) or (height == width and self.fits()):
            return self, []
        if not rest.fits():
            if not titled and rest.numbers.sum() < SMALLEST_GUESSED_TOTAL:
                if height == width > 2 and sheet.source.options.scale_rows:
                    raise sheet.error(self.rows[row], MAY_BE_TOTALS)
                return self, []
            if not add_up and sheet.source.options.scale_rows:
                cause = "The totals are not the sums of the other cells. Mend them or remove them."
                raise sheet.error(self.rows[row], cause)
        return rest, [f"The totals {' and '.join(found)} the matrix were left out."]


def _without(items: list[T], place: int) -> list[T]:
    return items[:place] + items[place + 1 :]


def _place(names: list[str], count: int) -> int:
    return max((i for i, name in enumerate(names) if is_total(name)), default=count - 1)


def _is_titled(names: list[str]) -> bool:
    return any(map(is_total, names))


def _add_up(sums: Numbers, totals: Numbers) -> bool:
    return np.allclose(as_floats(sums, "totals"), as_floats(totals, "totals"), 2 * MOST_ROUNDING)
