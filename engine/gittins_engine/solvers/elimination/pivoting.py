"""The steps of the elimination, taken a block of pivots at a time.

Two ideas make them fast. Only the *frontier*, the states next to an eliminated one, can differ
from the chain as given, so only they have a slot in a dense matrix. And choosing a pivot needs
only a and c, so the updates to p can wait: a pivot's own row and column are brought up to date
when it is chosen, and the rest is left for one matrix product at the end of the block. So

    p(u,y) = the chain's own step + fill[u,y] + the sum over the block of columns[k,u] rows[k,y].

This module runs as it stands, on floats or Fractions, and numba compiles it for long work.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Indices, Numbers
from gittins_engine.solvers.elimination.vectors import (
    add_multiple,
    clear,
    combine,
    least_ratio,
    scale_to_one,
)

# In place of a slot, for a state that has none.
OUTSIDE, ELIMINATED = -1, -2
# Why `take_pivots` returned.
BLOCK_FULL, FINISHED, NEEDS_ROOM, NEEDS_EXPLORING = range(4)
# In place of `Links.start`, for a state of an infinite chain whose links are not yet known.
UNEXPLORED = -1


class Links(NamedTuple):
    """State x is linked to `state[start[x]:stop[x]]`, by steps with those `chance`s."""

    start: Indices
    stop: Indices
    state: Indices
    chance: Numbers


class GivenChain(NamedTuple):
    """The chain as given, by state."""

    out: Links
    into: Links
    a: Numbers
    c: Numbers
    # The fixed order; or else the states with a > 0 by ratio, the best of which is a candidate
    # even before anything next to it is eliminated.
    queue: Indices
    slot: Indices
    # Where p has entries of both signs, an a up to this may be rounding, and counts as 0.
    floor: float = 0.0


class Frontier(NamedTuple):
    """What the elimination has changed, by slot."""

    state: Indices
    a: Numbers
    c: Numbers
    fill: Numbers


class Pending(NamedTuple):
    """The pivots of the current block, in order."""

    slot: Indices
    a: Numbers
    c: Numbers
    d: Numbers
    rows: Numbers
    columns: Numbers


def take_pivots(
    given: GivenChain,
    frontier: Frontier,
    pending: Pending,
    width: int,
    count: int,
    head: int,
    block_size: int,
    in_order: bool,
) -> tuple[int, int, int, int]:
    """Eliminate states until the block is full or the driver is needed.

    `width` slots are in use, `count` pivots are pending, and the queue is spent up to `head`.
    Returns the reason for stopping, then those three.
    """
    out, into, _, _, queue, slot, floor = given
    state, a, c, fill = frontier
    taken, taken_a, taken_c, taken_d, rows, columns = pending
    sparse = len(out.state) > 0
    while count < block_size:
        while head < len(queue) and slot[queue[head]] == ELIMINATED:
            head += 1
        if head < len(queue) and slot[queue[head]] == OUTSIDE:
            if width == len(state):
                return NEEDS_ROOM, width, count, head
            bring_in(queue[head], width, given, frontier)
            width += 1

        if count == width:  # every slot's state has been eliminated
            s = -1
        elif in_order:
            s = slot[queue[head]] if head < len(queue) else -1
        else:
            s = least_ratio(c[:width], a[:width], floor)
        if s < 0:
            return FINISHED, width, count, head
        x = state[s]

        if sparse:
            if out.start[x] == UNEXPLORED:
                return NEEDS_EXPLORING, width, count, head
            for links in (out, into):
                for y in links.state[links.start[x] : links.stop[x]]:
                    if slot[y] == OUTSIDE:
                        if width == len(state):
                            return NEEDS_ROOM, width, count, head
                        bring_in(y, width, given, frontier)
                        width += 1

        row, column = rows[count, :width], columns[count, :width]
        combine(row, fill[s, :width], columns[:count, s], rows)
        combine(column, fill[:width, s], rows[:count, s], columns)
        if sparse:
            add_links(row, out, x, slot)
            add_links(column, into, x, slot)

        a_x, c_x = a[s], c[s]
        taken[count], taken_a[count], taken_c[count] = s, a_x, c_x
        clear(row, taken[: count + 1])
        taken_d[count] = d = scale_to_one(row, a_x)
        if a_x:
            add_multiple(a[:width], a_x / d, column)
        if c_x:
            add_multiple(c[:width], c_x / d, column)
        # The slot is given up only when the block ends; until then it must not be chosen again.
        slot[x], c[s] = ELIMINATED, np.inf
        count += 1
    return BLOCK_FULL, width, count, head


def bring_in(x: int, s: int, given: GivenChain, frontier: Frontier) -> None:
    """Give state `x` the slot `s`."""
    given.slot[x] = s
    frontier.state[s], frontier.a[s], frontier.c[s] = x, given.a[x], given.c[x]


def add_links(vector: Numbers, links: Links, x: int, slot: Indices) -> None:
    """Add the chain's own steps between `x` and the remaining states to `vector`, by slot."""
    for link in range(links.start[x], links.stop[x]):
        s = slot[links.state[link]]
        if s >= 0:
            vector[s] += links.chance[link]
