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

from gittins_engine.chains.table import offsets
from gittins_engine.games.chip_rules import StepTable

STEP = np.dtype([("limit", "f8"), ("points", "f8"), ("to", "u4")], align=True)
CACHE_FRIENDLY_BUCKETS = 1 << 15
MOST_BUCKETS_A_STEP = 32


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
    steps: NDArray[np.void]

    @classmethod
    def of(cls, parts: Sequence[StepTable]) -> "KernelTables":
        from gittins_engine.play.simulation.kernel import fill_guide

        firsts = offsets(np.array([part.table.size for part in parts]))
        sizes = np.concatenate([np.diff(part.table.indptr) for part in parts])
        steps = np.empty(sizes.sum(), STEP)
        steps["limit"] = np.concatenate([part.table.data for part in parts])
        steps["points"] = np.concatenate([part.points for part in parts])
        steps["to"] = np.concatenate([p.table.indices + firsts[i] for i, p in enumerate(parts)])
        # A block of steps may run past a target, so a state with no steps gets one to itself.
        ends = np.flatnonzero(sizes == 0)
        stays = np.zeros(len(ends), STEP)
        stays["to"] = ends
        steps, sizes = np.insert(steps, offsets(sizes)[ends], stays), sizes.clip(1)
        # Spare buckets save a mispredicted branch, for as long as they stay in the cache.
        spare = min(max(CACHE_FRIENDLY_BUCKETS // max(len(steps), 1), 1), MOST_BUCKETS_A_STEP)
        buckets = offsets(sizes * spare).astype(np.uint32)
        guide = np.empty(buckets[-1], np.uint32)
        fill_guide(offsets(sizes), buckets, guide, steps)
        return cls(buckets, guide, steps)
