"""Learning a chain from one walk on it.

The likeliest P(u,v) is the share of the steps from u that went to v. Around it goes Wilson's 95%
interval, which unlike the usual standard error stays honest for a step that has not been seen yet.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.chain import Numbering
from gittins_engine.chains.labels import any_from_pandas, with_labels
from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.chains.table import State
from gittins_engine.errors import InputError
from gittins_engine.solvers.markov.powers import check_matrix_size
from gittins_engine.tabular import ResultTable, Tabular, counted

Z_95 = 1.959963984540054


class _ChainEstimate(NamedTuple):
    states: tuple[State, ...]
    counts: Indices
    probability: Floats
    low: Floats
    high: Floats


class ChainEstimate(_ChainEstimate, Tabular):
    """Matrices in the order of `states`, or DataFrames if the walk was a Series. A state that the
    walk never left has a row of NaN in `probability`, and intervals from 0 to 1."""

    __slots__ = ()

    def _tabulate(self) -> ResultTable:
        seen, states = np.nonzero(np.asarray(self.counts)), np.fromiter(self.states, object)
        names = "count", "probability", "low", "high"
        figures = {name: np.asarray(each)[seen] for name, each in zip(names, self[1:], strict=True)}
        return ResultTable(
            f"A chain estimated from {counted(figures['count'].sum(), 'step')}, with 95% intervals",
            {"from": states[seen[0]], "to": states[seen[1]], **figures},
            keys=2,
        )


def estimate_chain(walk: Iterable[State], states: Iterable[State] | None = None) -> ChainEstimate:
    """The transition matrix that `walk` suggests. States default to the order first seen."""
    if hasattr(walk, "columns"):
        raise InputError("A walk is one sequence of states. Give one column of this table.")
    seen = list(walk)
    if not seen:
        raise InputError("The sequence is empty.")
    names = tuple(dict.fromkeys(seen) if states is None else states)
    size = len(names)
    check_matrix_size(size, "an estimate")
    places = np.fromiter(map(Numbering(names).index, seen), np.intp, len(seen))
    counts = np.bincount(places[:-1] * size + places[1:], minlength=size * size).reshape(size, size)
    left = counts.sum(axis=1, keepdims=True)
    middle = (counts + Z_95**2 / 2) / (left + Z_95**2)
    spread = counts * (left - counts) / np.maximum(left, 1) + Z_95**2 / 4
    margin = Z_95 * np.sqrt(spread) / (left + Z_95**2)
    matrices = [
        counts,
        counts / np.where(left, left, np.nan),
        np.where(counts == 0, 0, middle - margin),
        np.where(counts == left, 1, middle + margin),
    ]
    if any_from_pandas(walk):
        matrices = [with_labels(each, names, names) for each in matrices]
    return ChainEstimate(names, *matrices)
