"""Raises the charge from minus infinity, where every state plays, and rests the states in turn.

With the discount folded into P0 and P1, let p = (P0 - P1)(I - P1)^-1. While the states in S rest,
playing beats resting at the charge m by

    lead(x) = c(x) - m a(x) + the sum over y in S of p(x,y) lead(y),

where a = 1 and c = R1 - R0 - p R1. Those are the equations of a chain's grades, except that p has
entries of both signs. So the one elimination serves: resting a state eliminates it, and its index
is its ratio c/a. Its kept rows then give the lead of each resting state at every later index.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Indices, Number, Numbers, zeros
from gittins_engine.solvers.elimination import Block, Elimination, Progress
from gittins_engine.solvers.whittle.linear import closure, divided

# With rewards of size 1 and no growth, a float this small may be only rounding.
ROUNDING = 1e-13
MOST_ROUNDING = 1e-9
# Raising c by this much puts a state after those that it ties with.
DELAY, EXACT_DELAY = 1e-11, Fraction(1, 10**100)
MOST_DELAYS = 8


class Arm(NamedTuple):
    """The matrices are times the discount. Float rewards are at most about 1 in size."""

    p0: Numbers
    p1: Numbers
    r0: Numbers
    r1: Numbers
    may_split: bool = False
    """Whether the reward is the average, and some policy may have several closed classes."""


class Turn(NamedTuple):
    """Playing is best again in `state`, which had rested, above the `charge`."""

    state: int
    charge: Number


class Sweep(NamedTuple):
    order: Indices
    """The states that came to rest."""
    charges: Numbers
    """Where each did."""
    growth: float
    """A rough factor by which rounding has grown."""
    is_split: bool
    """Whether it stopped because resting the last of `order` left the equations singular."""
    ties: list[tuple[int, Indices]]
    """If the arm may split: after `order[k]` rests, these playing states tie at every charge."""
    turn: Turn | None = None


class _Pivots(NamedTuple):
    """An elimination: h = a/d for each pivot, and for each block its frontier and its rows."""

    sweep: Sweep
    h: Numbers
    blocks: list[tuple[Indices, Numbers]]


def sweep(arm: Arm, progress: Progress | None) -> Sweep:
    """The sweep, up to the first state that turns back, if one does.

    Where states tie, resting one may give another its lead back at once. That one never needed to
    rest, so the sweep is made again with it last among its equals.
    """
    delays = zeros(len(arm.r0), arm.r0)
    pivots = _eliminate(arm, progress)
    for attempt in range(MOST_DELAYS):
        turn, only_tied = _first_turn(pivots, len(delays))
        if not len(only_tied):
            break
        delays[only_tied] = (EXACT_DELAY if delays.dtype.hasobject else DELAY) * 3**attempt
        order = _eliminate(arm, progress, delays).sweep.order
        pivots = _eliminate(arm, progress, order=order)
    else:
        turn, _ = _first_turn(pivots, len(delays))
    return pivots.sweep._replace(turn=turn) if turn else pivots.sweep


def _equations(arm: Arm) -> tuple[Numbers, Numbers, float]:
    """p, c, and an estimate of the size of the inverse."""
    size = len(arm.r0)
    # The rows of P0 - P1 sum to 0, so adding 1 to a column leaves p as it is. It makes the matrix
    # regular at discount 1, where these become the equations of gain and bias.
    matrix = -arm.p1
    matrix.flat[:: size + 1] += 1
    matrix[:, 0] += 1
    if matrix.dtype.hasobject:
        p, growth = divided(arm.p0 - arm.p1, matrix), 1.0
    else:
        rows = np.empty((size + 1, size))
        np.subtract(arm.p0, arm.p1, out=rows[:-1])
        rows[-1] = np.cos(np.arange(size) ** 2)  # a row with no pattern, to probe the inverse
        rows = divided(rows, matrix)
        p, growth = rows[:-1], max(float(abs(rows[-1]).max()), 1)
    # `p @ r1` would wake numpy's BLAS threads, which then spin on the cores that scipy's need.
    return p, arm.r1 - arm.r0 - np.einsum("xy,y->x", p, arm.r1), growth


def _eliminate(
    arm: Arm, progress: Progress | None, delays: Numbers | int = 0, order: Indices | None = None
) -> _Pivots:
    p, c, growth = _equations(arm)
    size, floor = len(c), _rounding(growth, c)
    lines = np.array([zeros(size, c) + 1, c + delays])
    elimination = Elimination(p, lines[0], lines[1], order)
    elimination.given = elimination.given._replace(floor=floor)
    pivots, parts, kept = [np.arange(0)], [zeros((3, 0), c)], []
    ties: list[tuple[int, Indices]] = []
    try:
        for block in elimination.blocks(size, progress):
            if arm.may_split:
                ties += enumerate(_ties(block, lines, floor), len(ties))
            pivots.append(block.pivots)
            parts.append(np.array([block.a, block.c, block.d]))
            kept.append((block.frontier.copy(), block.rows.copy()))
    except ZeroDivisionError:  # only Fractions raise it, and they go a pivot at a time
        a, c = elimination.current()
        done = np.concatenate(pivots)
        ready = [x for x in elimination.frontier() if a[x] > 0]
        x = min(ready, key=lambda x: c[x] / a[x]) if order is None else order[len(done)]
        pivots.append(np.array([x]))
        parts.append(np.array([[a[x]], [c[x]], [Fraction(0)]]))
    order, scalars = np.concatenate(pivots), np.concatenate(parts, axis=1)
    if is_split := not scalars[2].min(initial=1) > floor:
        count = (scalars[2] > floor).argmin() + 1
        order, scalars = order[:count], scalars[:, :count]
        scalars[2, -1] = 1  # its row is never used
    a, c, d = scalars
    if not c.dtype.hasobject:
        sizes = [1, *a.tolist(), *d.tolist()]
        growth *= max(*sizes, 1 / min(sizes))
    ties = [(k, tied) for k, tied in ties[: len(order) - is_split] if len(tied)]
    return _Pivots(Sweep(order, c / a, growth, is_split, ties), a / d, kept)


def _ties(block: Block, lines: Numbers, floor: float) -> Iterator[Indices]:
    """After each pivot, the playing states with a = c = 0. Keeps a and c, in `lines`, current."""
    own, playing = lines[:, block.frontier], np.ones(len(block.frontier), np.bool_)
    for slot, a, c, d, _, column in zip(*block[1:], strict=True):
        own += np.outer([a / d, c / d], column)
        playing[slot] = False
        yield block.frontier[playing & (abs(own) <= floor).all(axis=0)]
    lines[:, block.frontier] = own


def _leads_only_fall(pivots: _Pivots) -> bool:
    """A quick proof that no state turns back, which works for arms that mix well.

    The rates at which leads fall solve f = h + rows f. If later ones lie between 0 and F, the
    positive and negative parts of a row bound its own.
    """
    h = pivots.h
    if pivots.sweep.is_split or not len(h):
        return False
    sizes = np.concatenate([abs(rows).sum(axis=1) for _, rows in pivots.blocks])
    negative = (sizes + h - 1) / 2  # a row sums to 1 - h
    room = 1 - sizes + negative
    return bool(room.min() > 0 and (h - negative * (h / room).max()).min() >= 0)


def _among_pivots(
    kept: list[tuple[Indices, Numbers]], order: Indices, size: int, like: Numbers
) -> Numbers:
    """The kept rows as one triangular matrix, from pivot to later pivot."""
    rows, slot, start = zeros((len(order), len(order)), like), np.zeros(size, np.intp), 0
    for frontier, block in kept:
        slot[frontier] = np.arange(len(frontier))
        part = rows[start : start + len(block), start:]
        part[:] = block[: len(part)].take(slot[order[start:]], axis=1)
        start += len(block)
    return rows


def _first_turn(pivots: _Pivots, size: int) -> tuple[Turn | None, Indices]:
    """The first turn; and, if its state had only tied, all the states that turn back from a tie."""
    if _leads_only_fall(pivots):
        return None, np.arange(0)
    (order, charges, growth, is_split, *_), h, blocks = pivots
    rows, rounding = _among_pivots(blocks, order, size, h), _rounding(growth, h)
    if is_split:
        rows[:, -1] = rows[-1] = 0  # what floats made of dividing by 0
    # falls[j,k] is how fast the lead of the j-th state to rest falls after the k-th has.
    falls = closure(rows) if len(order) else rows
    falls *= h
    falls.cumsum(axis=1, out=falls)
    suspects = np.flatnonzero(falls.min(axis=1, initial=0) < -rounding)
    if not len(suspects):
        return None, suspects

    falls = falls[suspects]
    leads = zeros((len(suspects), len(order) + 1), h)
    leads[:, 1:-1] = -(falls[:, :-1] * np.diff(charges)).cumsum(axis=1)
    margins = np.append(rounding * (1 + abs(charges)), 0)
    # The last column stands for an infinite charge.
    leads[:, -1] = (falls[:, -1] < -rounding) & (len(order) < size and not is_split)
    turning = np.flatnonzero((leads > margins).any(axis=1))
    if not len(turning):
        return None, turning
    last = (leads[turning] > margins).argmax(axis=1) - 1
    turns = charges[last] + leads[turning, last] / falls[turning, last]
    behind = np.logical_or.accumulate(leads[turning] < -margins, axis=1)
    only_tied = ~behind[np.arange(len(last)), last]
    states, first = order[suspects[turning]], turns.argmin()
    return Turn(int(states[first]), turns[first]), states[only_tied & only_tied[first]]


def _rounding(growth: float, like: Numbers) -> float:
    return 0 if like.dtype.hasobject else min(MOST_ROUNDING, ROUNDING * growth)
