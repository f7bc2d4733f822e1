"""Results as tables. A result says what its table is; its text, HTML and DataFrame follow.

Only the cells that are shown are read, so a long result is shown as quickly as a short one.
"""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from html import escape
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

MOST_ROWS, MOST_COLUMNS, MOST_LETTERS, MOST_DIGITS = 30, 12, 120, 20
GAP = "..."

# The cells, or a function from the number of a row to its cell. The first column is never that.
Column: TypeAlias = Sequence[Any] | np.ndarray[Any, Any] | Callable[[int], Any]
K = TypeVar("K")
V = TypeVar("V")


class ResultTable(NamedTuple):
    caption: str
    columns: Mapping[str, Column]
    keys: int = 1
    """How many columns, from the left, name the row. They become a DataFrame's index."""
    whole: bool = False
    """Whether nothing may be cut, because it is to be read from start to end."""

    @property
    def length(self) -> int:
        first: Any = next(iter(self.columns.values()), ())
        return len(first)


class Tabular:
    """A result that prints as a table, in a terminal and in a notebook, and has `to_frame`."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # IPython prefers a class's own `__repr__` to a `_repr_pretty_` that it only inherits.
        cls._repr_pretty_ = Tabular._repr_pretty_  # type: ignore[method-assign]

    def _tabulate(self) -> ResultTable:
        raise NotImplementedError

    def _preview(self) -> ResultTable:
        """What to show, for a result whose whole table may take long to work out."""
        return self._tabulate()

    def to_frame(self) -> "pd.DataFrame":
        """The whole table, with every digit, as a pandas DataFrame."""
        try:
            import pandas as pd
        except ImportError as error:
            raise ImportError("A DataFrame needs pandas: pip install pandas") from error
        table = self._tabulate()
        rows = range(table.length)
        columns = {
            name: list(map(column, rows)) if callable(column) else column
            for name, column in table.columns.items()
        }
        keys = [_index(name, columns.pop(name)) for name in list(columns)[: table.keys]]
        frame = pd.DataFrame(columns, index=rows)
        return frame.set_index(keys) if keys else frame

    def __str__(self) -> str:
        return _as_text(self._preview())

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return _as_html(self._preview())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


class ByState(dict[K, V], Tabular):
    """A dict of one figure for each state."""

    figure: str

    def _tabulate(self) -> ResultTable:
        caption = f"{self.figure.replace('_', ' ').capitalize()}s of {counted(len(self), 'state')}"
        return ResultTable(caption, {"state": list(self), self.figure: list(self.values())})


class Grades(ByState[K, V]):
    figure = "grade"


class HittingTimes(ByState[K, V]):
    figure = "hitting_time"


def _index(name: str, labels: Any) -> "pd.Index[Any]":
    """Tuples of one length become levels, for `loc` and `unstack`. Other labels stay as given."""
    import pandas as pd

    kinds = set(map(type, labels))
    if kinds == {tuple} and len(set(map(len, labels))) == 1 and (length := len(labels[0])) > 1:
        return pd.MultiIndex.from_tuples(labels, names=[f"{name}_{i}" for i in range(length)])
    return pd.Index(labels, object if len(kinds) > 1 else None, name=name, tupleize_cols=False)


def is_quick_to_solve(states: int, exact: bool) -> bool:
    """Whether a chain is so small that showing a result may solve it."""
    return states <= (20 if exact else 300)


def fields_of(records: Sequence[Any], *names: str) -> dict[str, Column]:
    """A column for each of these attributes of `records`."""
    return {name: [getattr(record, name) for record in records] for name in names}


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def spelt(value: object, most: float = MOST_LETTERS) -> str:
    """A cell on one line, with a float or a long fraction to six figures."""
    if value is None or (isinstance(value, float) and value != value):
        return "-"
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, Fraction) and max(map(abs, value.as_integer_ratio())) >= 10**MOST_DIGITS:
        return f"~{Decimal(value.numerator) / value.denominator:.6g}"
    if type(value) is tuple:  # or numpy's numbers would be spelt with their types
        value = tuple(each.item() if isinstance(each, np.generic) else each for each in value)
    text = str(value)
    if len(text) > most:
        half = int(most) // 2
        text = f"{text[: half - len(GAP)]}{GAP}{text[-half:]}"
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


class _Shown(NamedTuple):
    """A column as it is shown: its name, and then its cells."""

    cells: list[str]
    is_prose: bool


def _shown(table: ResultTable) -> list[_Shown]:
    rows = _ends(range(table.length), inf if table.whole else MOST_ROWS)
    most = inf if table.whole else MOST_LETTERS

    def shown(name: str | None) -> _Shown:
        if name is None:
            return _Shown([GAP] * (len(rows) + 1), False)
        column = table.columns[name]
        cell = column if callable(column) else column.__getitem__
        values = {row: cell(row) for row in rows if row is not None}
        cells = [GAP if row is None else spelt(values[row], most) for row in rows]
        return _Shown([spelt(name), *cells], any(isinstance(v, str) for v in values.values()))

    return list(map(shown, _ends(list(table.columns), MOST_COLUMNS)))


def _ends(items: Sequence[V], most: float) -> list[V | None]:
    """`items`, or if there are too many, a few from each end with None between them."""
    if len(items) <= most:
        return list(items)
    kept = int(most) // 3
    return [*items[:kept], None, *items[-kept:]]


def _as_text(table: ResultTable) -> str:
    padded = [
        [(cell.ljust if is_prose else cell.rjust)(max(map(len, cells))) for cell in cells]
        for cells, is_prose in _shown(table)
    ]
    return "\n".join([table.caption, *("  ".join(r).rstrip() for r in zip(*padded, strict=True))])


def _as_html(table: ResultTable) -> str:
    shown = _shown(table)

    def row(number: int) -> str:
        parts = []
        for place, (cells, is_prose) in enumerate(shown):
            tag = "th" if number == 0 or place < table.keys else "td"
            side = "left" if is_prose else "right"
            parts.append(f'<{tag} style="text-align: {side}">{escape(cells[number])}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>"

    body = "".join(map(row, range(1, len(shown[0].cells)))) if shown else ""
    # The classes tell MathJax 2 and 3 that a dollar sign here is money.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p>{escape(table.caption)}</p>'
        f"<table><thead>{row(0)}</thead><tbody>{body}</tbody></table></div>"
    )
