"""Par, and the price of every move, without the joint state space.

Perfect play costs the least of the chips' prizes R (see `grading`), so with
S(t) = the product over chips of P(R > t),

    par = E[min R] = the integral of S(t).

Moving chip i first costs its step, plus the same integral with R' in place of its R. The two
differ only below the chip's grade g, and the integral of P(R' <= t) up to g is exactly the step's
cost, because g is the break-even prize. What is left is

    mistake = the integral, up to g, of P(R' <= t) (1 - S(t)),

which is 0 for a chip of lowest grade, since S is 1 that far. The work is linear in the chips.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, overload
from weakref import WeakKeyDictionary, ref

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.numbers import Indices, Number, Numbers
from gittins_engine.errors import InputError
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.grading import Outlook, Solution, is_tied, solve
from gittins_engine.tabular import ResultTable, Tabular, fields_of, spelt

if TYPE_CHECKING:  # so that plain `Advice` means floats; typing has defaults only from 3.13
    from typing_extensions import TypeVar

    NumberT = TypeVar("NumberT", covariant=True, default=float)
else:
    from typing import TypeVar

    NumberT = TypeVar("NumberT", covariant=True)


class Move(NamedTuple, Generic[NumberT]):
    """Moving one chip, and playing perfectly afterwards."""

    state: State
    grade: NumberT
    hitting_time: NumberT
    expected: NumberT
    mistake: NumberT
    best: bool


class _Advice(NamedTuple, Generic[NumberT]):
    par: NumberT
    moves: tuple[Move[NumberT], ...]


class Advice(_Advice[NumberT], Tabular):
    """The expected cost of perfect play, and a move for each chip in the order given."""

    __slots__ = ()

    def _tabulate(self) -> ResultTable:
        columns = {"chip": range(len(self.moves)), **fields_of(self.moves, *Move._fields)}
        return ResultTable(f"Par is {spelt(self.par)}", columns)


@overload
def advise(
    chips: Sequence[tuple[Chain, State]],
    exact: Literal[False] = False,
    progress: Progress | None = None,
) -> Advice[float]: ...
@overload
def advise(
    chips: Sequence[tuple[Chain, State]], exact: bool, progress: Progress | None = None
) -> Advice[Number]: ...
def advise(
    chips: Sequence[tuple[Chain, State]], exact: bool = False, progress: Progress | None = None
) -> Advice[Number]:
    """Par and the price of every move, for chips given as (chain, state).

    With a chip on a target the game is over: par is 0 and there are no moves. If every chip may
    be trapped, par and every `expected` are infinite.
    """
    chips = listed_chips(chips)
    zero = Fraction(0) if exact else 0.0
    widths, outlooks = _outlooks(chips, exact, progress)
    lowest = min([outlook.grade for outlook in outlooks])
    if lowest == 0:
        return Advice(zero, ())

    survival = np.ones(len(widths), widths.dtype)
    with np.errstate(under="ignore"):
        for outlook in outlooks:
            survival[outlook.rank :] *= outlook.curve[outlook.rank :]
        playable = min([outlook.hitting_time for outlook in outlooks]) < inf
        par = type(zero)(widths.dot(survival)) if playable else inf
        ended = widths * (1 - survival)

    moves = []
    for (_, state), (rank, curve, grade, hitting_time, cost) in zip(chips, outlooks, strict=True):
        if best := is_tied(grade, lowest):
            mistake = zero
        elif grade == inf:  # the step is simply wasted
            mistake = cost
        else:
            mistake = max(zero, type(zero)(curve[:rank].dot(ended[:rank])))
        moves.append(Move(state, grade, hitting_time, par + mistake, mistake, best))
    return Advice(par, tuple(moves))


class MergedLevels:
    """The levels of some solutions, merged: every S(t) is constant from each one to the next."""

    def __init__(self, solutions: Sequence[Solution]) -> None:
        levels = np.sort(np.concatenate([solution.levels for solution in solutions]))
        # Beyond the last level S is 0, unless par is infinite.
        self.widths: Numbers = np.diff(levels, append=levels[-1:])
        self._places: list[Indices] = [
            solution.levels.searchsorted(levels, "right") - 1 for solution in solutions
        ]

    def rescaled(self, outlook: Outlook, which: int) -> Outlook:
        """An outlook of solution number `which`, on the merged levels."""
        if len(self._places) == 1:
            return outlook
        places = self._places[which]
        rank = int(places.searchsorted(outlook.rank))
        return Outlook(rank, outlook.curve.take(places), *outlook[2:])


# For each solution, its levels as merged with those of others. The keys keep no solution alive.
_merges: WeakKeyDictionary[Solution, dict[tuple[ref[Solution], ...], MergedLevels]] = (
    WeakKeyDictionary()
)
MERGES_KEPT = 16


def _merged_levels(solutions: Sequence[Solution]) -> MergedLevels:
    known, key = _merges.setdefault(solutions[0], {}), tuple(map(ref, solutions))
    if (merged := known.get(key)) is None:
        if len(known) >= MERGES_KEPT:
            known.clear()
        merged = known[key] = MergedLevels(solutions)
    return merged


def listed_chips(chips: Iterable[tuple[Chain, State]]) -> list[tuple[Chain, State]]:
    listed = list(chips) if isinstance(chips, Iterable) else []
    if not listed or not all(map(_is_chip, listed)):
        raise InputError("Give at least one chip, in a list of (chain, state) pairs.")
    return listed


def _is_chip(chip: object) -> bool:
    return isinstance(chip, tuple | list) and len(chip) == 2 and isinstance(chip[0], Chain)


def _outlooks(
    chips: Sequence[tuple[Chain, State]], exact: bool, progress: Progress | None
) -> tuple[Numbers, list[Outlook]]:
    """The widths of the merged levels, and each chip's outlook on them."""
    indices: dict[Chain, list[int]] = {}
    for chain, state in chips:
        indices.setdefault(chain, []).append(chain.index(state))
    solutions = [solve(chain, exact, progress) for chain in indices]
    merged = _merged_levels(solutions)
    outlooks = {
        chain: iter([merged.rescaled(o, which) for o in solutions[which].outlooks(indices[chain])])
        for which, chain in enumerate(indices)
    }
    return merged.widths, [next(outlooks[chain]) for chain, _ in chips]
