"""A chip game's transitions as flat arrays, for the kernel.

An outcome is drawn as in live play: the first whose running total of probability passes the flip. A
guide table cuts [0, 1) into equal buckets and names the first outcome that reaches into each, which
makes a draw take constant time on average, however many outcomes there are.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Floats
from gittins_engine.chains.table import offsets
from gittins_engine.games.chip_rules import StepTable

CACHE_FRIENDLY_BUCKETS = 1 << 15
MOST_BUCKETS_A_STEP = 32
NO_SHORTCUT = 2**32 - 1


class Manner(IntEnum):
    """`Switching`, for the kernel. To the lowest of scores that are all equal is at random."""

    TO_LOWEST = 0
    NEVER = 1
    IN_TURN = 2
    AT_RANDOM = 3


class KernelTables(NamedTuple):
    """Step tables end to end. State `s` has the buckets `buckets[s]` to `buckets[s + 1]`."""

    buckets: NDArray[np.uint32]
    guide: NDArray[np.uint32]
    shortcuts: NDArray[np.uint32]
    """Where a bucket leads, if it holds only one step and there is just one cost."""
    coarse: bool
    """Whether the guide is often a step short."""
    limits: Floats
    ends: NDArray[np.uint32]
    points: Floats
    """Just one, if all steps cost the same small whole number, whose sums are exact."""

    @classmethod
    def of(cls, parts: Sequence[StepTable]) -> "KernelTables":
        from gittins_engine.play.simulation.kernel import fill_guide

        firsts = offsets(np.array([part.table.size for part in parts]))
        sizes = np.concatenate([np.diff(part.table.indptr) for part in parts])
        limits = np.concatenate([part.table.data for part in parts], dtype=float)
        points = np.concatenate([part.points for part in parts], dtype=float)
        ends = np.concatenate([part.table.indices + firsts[i] for i, part in enumerate(parts)])
        # A block of steps may run past a target, so a state with no steps gets one to itself.
        stuck = np.flatnonzero(sizes == 0)
        places, sizes = offsets(sizes)[stuck], sizes.clip(1)
        limits, ends = np.insert(limits, places, 1), np.insert(ends, places, stuck)
        alike = (points == points[0]).all() and points[0].is_integer() and points[0] < 2**20
        points = points[:1] if alike else np.insert(points, places, 0)
        # Spare buckets save a mispredicted branch, for as long as they stay in the cache.
        spare = min(max(CACHE_FRIENDLY_BUCKETS // len(ends), 1), MOST_BUCKETS_A_STEP)
        buckets = offsets(sizes * spare).astype(np.uint32)
        guide, sure = np.empty(buckets[-1], np.uint32), np.empty(buckets[-1], bool)
        coarse = 4 * fill_guide(offsets(sizes), buckets, guide, limits, sure) > len(guide)
        ends, shortcuts = ends.astype(np.uint32), np.full_like(guide, NO_SHORTCUT)
        if len(points) == 1:
            shortcuts[sure] = ends[guide[sure]]
        return cls(buckets, guide, shortcuts, coarse, limits, ends, points)
