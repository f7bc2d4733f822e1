"""The rows r(x,.) that an elimination keeps, and the two triangular solves they allow."""

from collections.abc import Iterable
from math import frexp
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices, Numbers, zeros
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination.driver import Block

KEPT_LIMIT = 250_000_000  # numbers; 2 GB


class KeptBlock(NamedTuple):
    pivots: Indices
    frontier: Indices
    rows: Numbers
    # The chance that mass on one pivot of the block is passed on to another: I + N + N^2 + ...,
    # where N is the part of `rows` that leads to the block's own pivots.
    closure: Numbers


class Factors:
    """A finished elimination: its `order`, and each pivot's `a`, `c` and `d` in that order."""

    def __init__(self, blocks: Iterable[Block], like: Numbers) -> None:
        self._blocks: list[KeptBlock] = []
        scalars, kept = [zeros((3, 0), like)], 0
        for block in blocks:
            kept += block.rows.size
            if kept > KEPT_LIMIT:
                raise TooLargeError(
                    f"This chain is too large: its solution needs more than {KEPT_LIMIT:,} "
                    "numbers in memory. Grades alone, from `grades`, need far fewer. Otherwise, "
                    "try merging states that behave alike."
                )
            scalars.append(np.array([block.a, block.c, block.d]))
            self._blocks.append(
                KeptBlock(block.pivots, block.frontier.copy(), block.rows.copy(), _closure(block))
            )
        self.order = np.concatenate([np.arange(0), *(block.pivots for block in self._blocks)])
        self.a, self.c, self.d = np.concatenate(scalars, axis=1)
        self._ends = np.cumsum([len(block.pivots) for block in self._blocks])

    def push_forward(self, mass: Numbers, start: int = 0) -> None:
        """For each pivot x in order, pass on mass += mass[x] r(x,.), in place.

        `mass` has a row for each state, and is known to be 0 on the first `start` pivots.
        """
        first = int(self._ends.searchsorted(start, "right"))
        with np.errstate(under="ignore"):
            for pivots, frontier, rows, closure in self._blocks[first:]:
                passed = mass.take(pivots, axis=0).T.dot(closure)
                mass[frontier] = mass.take(frontier, axis=0) + passed.dot(rows).T

    def pull_back(self, values: Numbers) -> None:
        """For each pivot x in reverse order, values[x] += r(x,.) @ values, in place.

        Started from t = c/d this gives hitting times; from h = a/d, chances of hitting a target;
        from 1 on a state that was never eliminated, chances of reaching that state.
        """
        with np.errstate(under="ignore"):
            for pivots, frontier, rows, closure in reversed(self._blocks):
                own = values[pivots]
                values[pivots] = 0
                values[pivots] = closure.dot(own + rows.dot(values[frontier]))

    def pull_back_at_any_scale(self, values: Floats) -> Floats:
        """A multiple of what `pull_back` gives, for when that spans more than floats can.

        `values` must be 0 on the pivots. Each value carries an exponent of its own, which means
        going a pivot at a time.
        """
        mantissa, exponent = np.frexp(values)
        for pivots, frontier, rows, _ in reversed(self._blocks):
            for x, row in zip(pivots[::-1], rows[::-1], strict=True):
                terms = row * mantissa[frontier]
                if len(used := terms.nonzero()[0]):
                    exponents = exponent[frontier[used]]
                    top = exponents.max()
                    mantissa[x], shift = frexp(np.ldexp(terms[used], exponents - top).sum())
                    exponent[x] = top + shift
        scaled: Floats = np.ldexp(mantissa, exponent - exponent.max())
        return scaled


def _closure(block: Block) -> Numbers:
    if len(block.slots) == 1:
        return np.ones((1, 1), block.rows.dtype)
    # I - N is triangular with no positive entry off its diagonal, so inverting it cancels nothing.
    return np.linalg.inv(np.eye(len(block.slots)) - block.rows[:, block.slots])
