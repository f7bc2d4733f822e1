"""A graph's edges, and what their attributes say about a walk on it.

Edge lists, GraphML and networkx graphs all come through `read_attributes`, so one graph gives one
chain by every way in.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers, as_floats, zeros
from gittins_engine.chains.row_sums import MOST_ROUNDING
from gittins_engine.chains.table import TransitionTable
from gittins_engine.chains.titles import (
    COUNT,
    PROBABILITY,
    STATE_MEANINGS,
    TRUTH,
    Cells,
    Options,
    filled,
    keyword,
    sort_titles,
    titled,
)
from gittins_engine.errors import Choice, InputError, quoted, some_of

EDGE_MEANINGS = {
    **PROBABILITY,
    **COUNT,
    **titled("weight", "weights conductance"),
    **titled("length"),
    **titled("thickness"),
    **titled("directed", "isdirected direction"),
    **STATE_MEANINGS,
}
# Each can give the steps. Of those present, the first does, and the others must agree with it.
_STEPS = ("probability", "weight", "count", "length", "thickness")
_DIRECTIONS = {"directed": True, "undirected": False, "mutual": False}


class Edges(NamedTuple):
    """Edges as parallel arrays, in the order they were given; their ends are indices of states."""

    sources: Indices
    ends: Indices
    weights: Numbers
    """Probabilities or conductances. Lengths and thicknesses are already counted in."""
    directed: Flags
    lengths: Numbers | None = None
    thicknesses: Numbers | None = None
    costs: Numbers | None = None
    rewards: Numbers | None = None

    @classmethod
    def plain(cls, sources: Indices, ends: Indices, directed: Flags | bool, exact: bool) -> "Edges":
        """Edges of weight 1."""
        ones = np.full(len(sources), Fraction(1) if exact else 1.0)
        return cls(sources, ends, ones, np.broadcast_to(directed, len(sources)))

    @classmethod
    def of_table(cls, table: TransitionTable) -> "Edges":
        sources = table.per_entry(np.arange(table.size))
        return cls(sources, table.indices, table.data, np.ones(len(sources), np.bool_))

    def where(self, keep: Flags) -> "Edges":
        return Edges(*(each if each is None else each[keep] for each in self))  # type: ignore[arg-type]

    def steps(self) -> tuple[Indices, Indices, Indices]:
        """The source, end and edge of each step: an undirected edge gives two, a loop one."""
        back = np.flatnonzero(~self.directed & (self.sources != self.ends))
        return (
            np.concatenate([self.sources, self.ends[back]]),
            np.concatenate([self.ends, self.sources[back]]),
            np.concatenate([np.arange(len(self.sources)), back]),
        )

    def table(self, size: int) -> TransitionTable:
        """The weight of each step, with parallel edges added up."""
        sources, ends, weights = self.sources, self.ends, self.weights
        if not self.directed.all():
            sources, ends, edges = self.steps()
            weights = weights[edges]
        keys = sources * size + ends
        if not (keys[1:] > keys[:-1]).all():
            order = np.argsort(keys, kind="stable")
            firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
            weights = np.add.reduceat(weights[order], firsts)
            sources, ends = sources[order[firsts]], ends[order[firsts]]
        return TransitionTable(np.searchsorted(sources, np.arange(size + 1)), ends, weights).where(
            weights != 0
        )

    def mean_by_state(self, values: Numbers | None, size: int, idle: int) -> Numbers | None:
        """The expected value of a step from each state, or `idle` if there is no such step."""
        if values is None:
            return None
        sources, _, steps = self.steps()
        weights, totals, means = self.weights[steps], zeros(size, values), zeros(size, values)
        np.add.at(totals, sources, weights)
        means[totals == 0] += idle
        totals[totals == 0] += 1
        np.add.at(means, sources, weights / totals[sources] * values[steps])
        return means


class Attributes(NamedTuple):
    """What a file or a graph has on its edges."""

    columns: Mapping[str, Cells]
    numbers: Callable[[str, Cells], Numbers]
    """Reads the cells under a title."""
    error: Callable[[int | None, str, Sequence[Choice]], InputError]
    """Places a complaint at an edge, or else at the titles."""


class WeightedEdges(NamedTuple):
    edges: Edges
    probabilities: bool
    """Whether the weights must sum to 1 from each state."""
    remarks: list[str]
    """The titles that play no part."""


def read_attributes(
    bare: Edges, attributes: Attributes, options: Options, counts_are_steps: bool = False
) -> WeightedEdges:
    """`bare`, whose weights are all 1, with the numbers and directions that `attributes` give."""
    titles, remarks = _titles(attributes, options)
    direction = titles.pop("directed", None)
    values = {meaning: _numbers(attributes, meaning, title) for meaning, title in titles.items()}
    sizes = {meaning: values[meaning] for meaning in _STEPS if meaning in values}
    if "length" in sizes:
        sizes["length"] = _conductances(attributes, sizes.pop("thickness", 1), sizes["length"])
    leading = next(iter(sizes), None)
    directed = (
        bare.directed if direction is None else _directions(attributes, direction, bare, options)
    )
    probabilities = leading == "probability" or (
        leading == "count" and counts_are_steps and not direction and options.directed is None
    )
    if probabilities and options.directed is False:
        cause = "A probability belongs to one direction, so these edges cannot go both ways."
        raise attributes.error(None, cause, ())
    if probabilities or options.directed is not None:
        directed = np.full(len(directed), probabilities or options.directed)
    edges = Edges(
        bare.sources,
        bare.ends,
        sizes[leading] if leading else bare.weights,
        directed,
        *map(values.get, ("length", "thickness", "cost", "reward")),
    )
    for meaning, other in list(sizes.items())[1:]:
        if leading and not _agree(edges, other, probabilities):
            rivals = titles[leading], titles[meaning]
            cause = f"{' and '.join(map(quoted, rivals))} give different steps. Give either one."
            others = [titles[each] for each in _STEPS if each in titles and each != leading]
            choices = [options.ignoring(others), options.ignoring(rivals[:1])]
            raise attributes.error(None, cause, choices)
    return WeightedEdges(edges, probabilities, remarks)


def _titles(attributes: Attributes, options: Options) -> tuple[dict[str, str], list[str]]:
    """The title for each meaning, and those that play no part."""
    columns, meanings = attributes.columns, dict(EDGE_MEANINGS)

    def error(cause: str, choices: Sequence[Choice] = ()) -> InputError:
        return attributes.error(None, cause, choices)

    # Gephi's Type says which way an edge goes. Other people's says what kind of tie it is.
    kinds = (
        cell for title in columns if keyword(title) == "type" for cell in filled(columns[title])
    )
    if any(kind.lower() in _DIRECTIONS for kind in kinds):
        meanings["type"] = "directed"
    if options.weight is not None:
        if (chosen := keyword(options.weight)) not in map(keyword, columns):
            found = f"They have {some_of(list(columns))}." if columns else "They have nothing."
            raise error(f"The edges have no {quoted(options.weight)}. {found}")
        meanings = {key: meaning for key, meaning in meanings.items() if meaning not in _STEPS}
        meanings[chosen] = PROBABILITY.get(chosen, "weight")
    known, figures, remarks = sort_titles(columns, meanings, options, error)
    if figures and options.weight is None:
        use = Choice(f"use {quoted(figures[0])} as the weight", "weight", figures[0])
        is_amount = any(map(str.isdigit, filled(columns[figures[0]])[0]))
        what = "What are the numbers" if is_amount else "What is"
        raise error(
            f"{what} under {some_of(figures)}? An edge may have a weight, a "
            "probability, a length, a thickness, a cost or a reward.",
            [*[use] * (is_amount and "probability" not in known), options.ignoring(figures)],
        )
    return known, figures + remarks


def _numbers(attributes: Attributes, meaning: str, title: str) -> Numbers:
    cells, absent = attributes.columns[title], 0 if meaning == "reward" else 1
    if None in cells:
        if meaning == "probability":
            cause = f"This edge has no {quoted(title)}, though others have."
            raise attributes.error(cells.index(None), cause, ())
        cells = [absent if cell is None else cell for cell in cells]
    numbers = attributes.numbers(title, cells)
    if meaning in _STEPS:
        floats = as_floats(numbers, "weights")
        sound = (floats > 0 if meaning == "length" else floats >= 0) & (floats < np.inf)
        if not sound.all():
            edge, bound = (
                int(sound.argmin()),
                "above zero" if meaning == "length" else "zero or more",
            )
            cause = f"The {meaning} is {numbers[edge]}; it must be a finite number, {bound}."
            raise attributes.error(edge, cause, ())
    return numbers


def _conductances(attributes: Attributes, thickness: Numbers | int, length: Numbers) -> Numbers:
    with np.errstate(over="ignore"):
        weights: Numbers = thickness / length
        sizes = np.asarray(thickness, float) / np.asarray(length, float)
    wrong = (np.asarray(thickness, float) > 0) & ((sizes < 1e-300) | (sizes > 1e300))
    if wrong.any():
        raise attributes.error(int(wrong.argmax()), "Thickness over length is out of range.", ())
    return weights


def _directions(attributes: Attributes, title: str, bare: Edges, options: Options) -> Flags:
    cells, words = attributes.columns[title], _DIRECTIONS | TRUTH
    said = [None if cell is None else str(cell).lower() for cell in cells]
    for word in dict.fromkeys(said):
        if word is not None and word not in words:
            cause = f"Under {quoted(title)}, {quoted(word)} should be Directed or Undirected."
            raise attributes.error(said.index(word), cause, [options.ignoring([title])])
    usual = bare.directed.tolist()
    return np.array([words.get(word or "", each) for word, each in zip(said, usual, strict=True)])


def _agree(edges: Edges, other: Numbers, probabilities: bool) -> bool:
    """Whether `other` is the edges' weights over again, or is the same for all and says nothing."""
    groups = edges.sources if probabilities else np.zeros_like(edges.sources)

    def shares(numbers: Numbers) -> Numbers:
        floats = as_floats(numbers, "weights")
        totals = np.bincount(groups, floats)[groups]
        return floats / np.where(totals, totals, 1)

    margin = MOST_ROUNDING if probabilities else 0
    same = np.allclose(shares(other), shares(edges.weights), rtol=1e-5, atol=margin)
    return bool(same or (other == other[0]).all())
