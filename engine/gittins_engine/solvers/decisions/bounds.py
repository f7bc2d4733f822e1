"""Proof of how much better than some values a player could do, whatever floats have lost.

If no action has a positive advantage against values u, then no policy is worth more than u. So
the values found are raised until that is sure, rounding included, and the rise is the bound.
Finding the rise is a small policy iteration of its own, in which an action pays the most that its
advantage can be. A profit too small to see therefore counts as often as it can be repeated.

With no discount, play can circle for ever among some states by steps that pay nothing. Those are
given one value, which makes the advantage of such a step exactly 0, and that value must cover what
staying for ever is worth. If the rise is still too great, play may be circling nearly for ever,
and neighbours of nearly equal value are joined in the same way.

Everything here is for MAX, with the other side's actions already fixed.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Flags, Floats, Indices
from gittins_engine.solvers.decisions import end_components
from gittins_engine.solvers.decisions.methods import solver
from gittins_engine.solvers.decisions.precision import EPSILON, PrecisionError
from gittins_engine.solvers.decisions.sums import FINEST, FloatPair, Sums

MAX_ROUNDS = 100
LEVEL = 1e-12
"""Neighbours whose values differ by less than this share may be given one value."""

Staying: TypeAlias = Callable[[Indices], Floats]
"""For some actions, a bound on what keeping to them for ever is worth."""


def discounted_gap(sums: Sums, rewards: Floats, values: FloatPair, enough: Floats) -> Floats:
    """How far each state's best value may lie above `values`. Below `enough`, any bound will do."""
    anywhere = max(sums.at_most(rewards, values).max(), 0) / float(sums.stopping)
    if anywhere <= enough.min() / 100:
        return np.full(sums.states, anywhere)
    return _rise(sums, *sums.advantages(rewards, values), enough.max()).high


def gain_gap(
    sums: Sums, rewards: Floats, gain: FloatPair, bias: FloatPair, enough: Floats
) -> Floats:
    """The same for the gain. For any h, play that keeps to some actions for ever gains no more
    than their greatest r + P h - h. A state with no action here keeps its gain."""
    most = sums.at_most(rewards, bias)
    anywhere: Floats = max(most.max(), gain.high.max()) - gain.high + abs(gain.low)
    if (anywhere <= enough / 100).all():
        return anywhere

    def for_ever(actions: Indices) -> Floats:
        kept, paid = sums.rows(actions), most[actions]
        aim = (gain.high + enough / 100)[kept.owners]
        if (paid > aim).any():
            # A state that is seldom visited should count seldom: move its excess into h.
            with suppress(PrecisionError):
                paid = kept.at_most(paid, _rise(kept, paid - aim, np.zeros(len(aim)), np.inf))
        return paid

    return _undiscounted_gap(sums, np.zeros(len(rewards)), gain, for_ever, enough)


def total_gap(
    sums: Sums, rewards: Floats, gain: FloatPair, bias: FloatPair, enough: Floats
) -> Floats:
    """The same for the total, which is `bias` where the gain is 0. It is 0 where that is rightly
    infinite, and infinite where the sign of the best gain is in doubt."""
    finite, gap = gain.high == 0, np.zeros(sums.states)
    stays = finite[sums.owners] & sums.everywhere(finite[sums.moves.indices])
    leaves, outside = finite[sums.owners] & ~stays, np.flatnonzero(~finite[sums.owners])
    if len(outside) and not (gain.high > 0).all():
        above = gain_gap(sums.rows(outside), rewards[outside], gain, bias, abs(gain.high) / 4)
        highest = np.where(finite, 0, gain.high + 2 * above + EPSILON * abs(gain.high))
        gap[(gain.high < 0) & (highest >= 0)] = np.inf
        gap[sums.owners[leaves & (sums.at_most(0, FloatPair.of(highest)) >= 0)]] = np.inf
    if len(kept := np.flatnonzero(stays)):
        gap += _undiscounted_gap(
            sums.rows(kept), rewards[kept], bias, lambda idle: np.zeros(len(idle)), enough
        )
    return gap


def _undiscounted_gap(
    sums: Sums, rewards: Floats, values: FloatPair, for_ever: Staying, enough: Floats
) -> Floats:
    """The gap with no discount."""
    free, gap = rewards == 0, np.full(sums.states, np.inf)
    endless = end_components.endless(sums, free)
    with suppress(PrecisionError):
        gap = _joined_gap(sums, rewards, values, for_ever, enough, endless)
    if not (gap <= enough).all():
        here, there = values.high[sums.origins], values.high[sums.moves.indices]
        level = free & sums.everywhere(abs(there - here) <= LEVEL * abs(here))
        with suppress(PrecisionError):
            joining = level | endless
            gap = np.minimum(gap, _joined_gap(sums, rewards, values, for_ever, enough, joining))
    return gap


def _joined_gap(
    sums: Sums,
    rewards: Floats,
    values: FloatPair,
    for_ever: Staying,
    enough: Floats,
    joining: Flags,
) -> Floats:
    """The gap if states that reach each other by `joining` actions are given one value. Those
    must include every free action that play can keep to."""
    group = end_components.groups(sums, joining)
    within = (rewards == 0) & end_components.within(sums, group)
    lasting = np.flatnonzero(end_components.lasting(sums, within))
    floors = for_ever(lasting) if len(lasting) else np.zeros(0)
    high, low = np.append(values.high, floors), np.append(values.low, np.zeros(len(floors)))
    tops = _greatest(np.append(group, group[sums.owners[lasting]]), high, low)
    levelled = FloatPair(high[tops], low[tops])

    gap = levelled.high[group] - values.high + (levelled.low[group] - values.low)
    if len(others := np.flatnonzero(~within)):
        merged = sums.rows(others).merged(group)
        advantages, sizes = merged.advantages(rewards[others], levelled)
        gap += _rise(merged, advantages, sizes, enough.max()).high[group]
    return gap


def _rise(sums: Sums, advantages: Floats, sizes: Floats, most: float) -> FloatPair:
    """A small rise in the values, 0 or more, after which no advantage can be positive."""
    errors = sums.rounding * sizes
    pay = advantages + errors
    rise, chosen = FloatPair.of(np.zeros(sums.states)), np.full(sums.states, -1)
    if not (pay > 0).any():
        return rise
    # Ties start in, or the rise would spread along them by only one step a round.
    pay[(pay < 0) & (pay >= -4 * errors)] = 0
    excess, wanting, solve = pay, np.flatnonzero((pay >= 0) & (sums.leaving > 0)), None
    for _ in range(MAX_ROUNDS):
        if not sums.leaving[wanting].all():
            break
        owners = sums.owners[wanting]
        best = wanting[_greatest(owners, excess[wanting] / sums.leaving[wanting])]
        if solve is None or (chosen[sums.owners[best]] != best).any():
            chosen[sums.owners[best]] = best
            actions, resting = chosen[chosen >= 0], np.flatnonzero(chosen < 0)
            taken = sums.rows(actions)
            parts = zip(taken.system(), (resting, resting, np.ones(len(resting))), strict=True)
            rows, columns, entries = (np.append(*each) for each in parts)
            solve = solver(sums.states, rows, columns, entries)
        misses, sizes = taken.advantages(pay[actions], rise)
        # Aim past the mark, so that the rounding of the rise itself cannot undo it.
        resolution = 4 * FINEST * taken.leaving * rise.high[taken.owners] + 1e-60 * pay.max()
        spare = errors[actions] + 4 * taken.rounding * sizes + resolution
        wanted = np.zeros(sums.states)
        wanted[taken.owners] = np.where(abs(misses + spare) > spare / 2, misses + spare, 0)
        rise = rise.plus(solve(wanted) * (chosen >= 0))
        rise = rise.times(rise.high > 0)
        if rise.high.max() > most:
            break
        excess = sums.at_most(pay, rise)
        if not len(wanting := np.flatnonzero(~(excess <= 0))):
            return rise
    raise PrecisionError


def _greatest(keys: Indices, values: Floats, tie_breaks: Floats | None = None) -> Indices:
    """For each key in ascending order, the place of its greatest value."""
    order = np.lexsort((values, keys) if tie_breaks is None else (tie_breaks, values, keys))
    last: Indices = order[np.diff(keys[order], append=-1) != 0]
    return last
