"""An action's advantage: its reward, plus the change in value that its step brings.

    r + beta P v - v(s)  =  r - (1 - beta) v(s) + beta * sum of p(t) * (v(t) - v(s))

The chance of staying put is not in the sum on the right, so a tiny chance of leaving is never
taken from 1. Each advantage comes with its size, the same sum with every term made positive,
which is what its rounding error grows with.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from gittins_engine.chains.numbers import Flags, Floats, Indices, Number, Numbers
from gittins_engine.chains.table import TransitionTable
from gittins_engine.solvers.decisions.linear import Linear, as_sparse
from gittins_engine.solvers.decisions.precision import EPSILON

FINEST = 4 * EPSILON**2
"""The least share of a value that a `FloatPair` can hold."""
FEW_ENTRIES = 5_000
"""Up to here numpy alone multiplies as quickly as scipy, which is slow to import."""


class FloatPair(NamedTuple):
    """Values as the sum of two floats each, so that nearly equal ones still have a difference."""

    high: Floats
    low: Floats

    @classmethod
    def of(cls, values: Floats) -> Self:
        return cls(values, np.zeros(len(values)))

    def plus(self, more: Floats) -> "FloatPair":
        high, lost = _two_sum(self.high, more)
        return FloatPair(*_two_sum(high, self.low + lost))

    def times(self, factors: Numbers | int) -> "FloatPair":
        """Exact for factors of 1, 0 and -1."""
        return FloatPair(self.high * factors, self.low * factors)


def _two_sum(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """a + b, and what rounding took from it (Knuth)."""
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


@dataclass(frozen=True, eq=False)
class Sums:
    """Some actions of a model, ready to be scored against values of its `states`."""

    moves: TransitionTable
    """Discounted chances, with 0 for staying put."""
    actions: Indices
    """Their numbers in the model."""
    owners: Indices
    states: int
    stopping: Number
    """1 less the discount: the chance that play stops at each step."""
    rounding: Floats
    """For each action, the share of a size that bounds the error of a sum of differences. It
    covers the rounding of the decimals that the model was given in, too."""

    @classmethod
    def of(
        cls,
        steps: TransitionTable,
        owners: Indices,
        states: int,
        discount: Number,
        stopping: Number,
    ) -> Self:
        rounding = (np.diff(steps.indptr) + 4) * EPSILON
        if steps.data.dtype != object:
            rounding += abs(np.add.reduceat(steps.data, steps.indptr[:-1]) - 1)
        chances = discount * steps.data
        chances[steps.indices == steps.per_entry(owners)] *= 0
        return cls(
            steps._replace(data=chances), np.arange(steps.size), owners, states, stopping, rounding
        )

    def rows(self, actions: Indices) -> Self:
        kept = self.moves.rows(actions), self.actions[actions], self.owners[actions]
        return type(self)(*kept, self.states, self.stopping, self.rounding[actions])

    def merged(self, group: Indices) -> Self:
        """With each group of states as one state."""
        following = group[self.moves.indices]
        chances = self.moves.data * (following != group[self.origins])
        moves = TransitionTable(self.moves.indptr, following, chances)
        return replace(self, moves=moves, owners=group[self.owners], states=int(group.max()) + 1)

    @cached_property
    def origins(self) -> Indices:
        return self.moves.per_entry(self.owners)

    @cached_property
    def leaving(self) -> Numbers:
        """Each action's chance of leaving its state, by a move or by the discount."""
        leaving: Numbers = self._totals(self.moves.data) + self.stopping
        return leaving

    @cached_property
    def onward(self) -> Linear:
        """The function that takes values of states to each action's sum over its moves."""
        indptr, following, chances = self.moves
        if chances.dtype == object or len(chances) <= FEW_ENTRIES:
            return lambda values: np.add.reduceat(chances * values[following], indptr[:-1])
        matrix = as_sparse(self.moves, self.states)
        return lambda values: matrix @ values

    def everywhere(self, holds: Flags) -> Flags:
        """The actions for which something `holds` of every outcome."""
        return np.logical_and.reduceat(holds, self.moves.indptr[:-1])

    def system(self) -> tuple[Indices, Indices, Numbers]:
        """The rows, columns and entries of I - beta P, if no state has two actions here."""
        return (
            np.append(self.owners, self.origins),
            np.append(self.owners, self.moves.indices),
            np.append(self.leaving, -self.moves.data),
        )

    def change(self, values: Numbers) -> Numbers:
        """beta P v - v(s), by one quick product."""
        change: Numbers = self.onward(values) - self.leaving * values[self.owners]
        return change

    def size(self, sizes: Floats) -> Floats:
        """The size of `change`, for values of these `sizes`."""
        return self.onward(sizes) + self.leaving * sizes[self.owners]

    def advantages(self, rewards: Floats | float, values: FloatPair) -> tuple[Floats, Floats]:
        """Each action's advantage and its size, with the differences taken first."""
        high, low = (part[self.moves.indices] - self.moves.per_entry(part[self.owners])
                     for part in values)  # fmt: skip
        high *= self.moves.data
        low *= self.moves.data
        stopped = float(self.stopping) * values.high[self.owners]
        advantages = rewards - stopped + self._totals(high + low)
        return advantages, np.abs(rewards) + abs(stopped) + self._totals(abs(high) + abs(low))

    def at_most(self, rewards: Floats | float, values: FloatPair) -> Floats:
        """What each action's true advantage cannot exceed."""
        advantages, sizes = self.advantages(rewards, values)
        return advantages + self.rounding * sizes

    def _totals(self, entries: Numbers) -> Numbers:
        return np.add.reduceat(entries, self.moves.indptr[:-1])
