"""What the title of a column or an attribute means, and what becomes of one that means nothing.

Whatever may change the answer is honoured or refused. So only words can be left out unasked.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from gittins_engine.errors import Choice, InputError, quoted, some_of


def titled(meaning: str, titles: str = "") -> dict[str, str]:
    """`meaning`, by its own keyword and by each of `titles`."""
    return dict.fromkeys([meaning, *titles.split()], meaning)


PROBABILITY = titled(
    "probability", "probabilities prob p chance % percent percentage transitionprobability"
)
COUNT = titled("count", "counts frequency freq")
STATE_MEANINGS = titled("cost", "costs") | titled("reward", "rewards")
TRUTH = dict.fromkeys(["true", "t", "yes", "y", "1"], True) | dict.fromkeys(
    ["false", "f", "no", "n", "0"], False
)

_TOTAL = re.compile(r"(row|col|column|grand)?(total|sum)s?|all|summe|somme|gesamt|σ")
# Other programs write these for their own use. A group counts only if all of it is there.
_BOOKKEEPING = [
    *({title} for title in ("id", "edgeid", "suid", "key", "unnamed0")),
    *({title} for title in ("selected", "color", "colour")),
    {"r", "g", "b"},
    {"count", "low", "high"},
]
_ROW_NUMBERS = {"#", "no", "row", "index"}
_FIGURE = re.compile(
    r"[-−+(]?[$€£¥₹]? ?-?[.,]?\d[\d.,/ ]*(e[-+]?\d+)? ?([%$€£¥₹)]|[a-z]{1,7})?"
    r"|true|t|yes|y|(un)?directed|max|min",
    re.IGNORECASE,
)
_SAMPLE = 100

Cells: TypeAlias = Sequence[Any]
"""A value for each row or edge: text from a file, anything from a graph, or None if absent."""


@dataclass(frozen=True)
class Options:
    """The user's answers to what the data leaves in doubt."""

    scale_rows: bool = False
    """The numbers are counts or weights, so scale those from each state to sum to 1."""
    weight: str | None = None
    """The title that gives the edges' weights. Other unknown numbers are then left out."""
    ignore: Sequence[str] = ()
    """Titles to leave out."""
    directed: bool | None = None
    """Whether edges go one way, whatever the file says."""
    sheet: str | None = None
    """Which sheet of a workbook to read."""

    def __post_init__(self) -> None:
        titles = [self.ignore] if isinstance(self.ignore, str) else self.ignore
        object.__setattr__(self, "ignore", tuple(titles))

    def ignores(self, title: str) -> bool:
        return title.casefold() in map(str.casefold, self.ignore)

    def ignoring(self, titles: Sequence[str]) -> Choice:
        return Choice(f"leave out {some_of(titles)}", "ignore", [*self.ignore, *titles])


class Titles(NamedTuple):
    known: dict[str, str]
    """The title for each meaning."""
    figures: list[str]
    """Unknown titles over numbers, or over other values that may matter."""
    remarks: list[str]
    """Unknown titles over words."""


def keyword(title: str) -> str:
    """A title without case, spaces, punctuation or a unit in brackets, unless that is all it is."""
    return re.sub(r"(?<=.)[(\[][^()\[\]]*[)\]]\s*$|[\W_]", "", title).casefold() or title


def is_total(title: object) -> bool:
    return isinstance(title, str) and bool(_TOTAL.fullmatch(keyword(title)))


def sort_titles(
    columns: Mapping[str, Cells],
    meanings: Mapping[str, str],
    options: Options,
    error: Callable[[str], InputError],
) -> Titles:
    """The titles of `columns`, less those that are ignored. `meanings` is by `keyword`."""
    keywords = set(map(keyword, columns))
    bookkeeping = set[str]().union(*(group for group in _BOOKKEEPING if group <= keywords))
    titles = Titles({}, [], [])
    for title, cells in columns.items():
        if options.ignores(title):
            continue
        if meaning := meanings.get(keyword(title)):
            if (other := titles.known.setdefault(meaning, title)) != title:
                raise error(f"Both {quoted(other)} and {quoted(title)} mean {meaning!r}; keep one.")
        elif keyword(title) not in bookkeeping and (sample := filled(cells)):
            is_numbering = keyword(title) in _ROW_NUMBERS and counts(sample)
            if not is_numbering:
                (titles.figures if are_figures(sample) else titles.remarks).append(title)
    return titles


def filled(cells: Iterable[Any]) -> list[str]:
    """The first of `cells` that hold something, as text."""
    return list(islice(filter(None, (str(cell) for cell in cells if cell is not None)), _SAMPLE))


def are_figures(texts: Iterable[str]) -> bool:
    """Whether these are amounts or flags rather than words."""
    distinct = set(texts) - {"-", "NA", "nan"}
    figures = sum(bool(_FIGURE.fullmatch(text[:60])) for text in distinct)
    return figures > 0 and 2 * figures >= len(distinct)


def counts(names: list[str]) -> bool:
    """Whether `names` are 0, 1, 2, ... or 1, 2, 3, ..."""
    return names in (number_names(0, len(names)), number_names(1, len(names)))


def number_names(first: int, count: int) -> list[str]:
    return [str(i) for i in range(first, first + count)]
