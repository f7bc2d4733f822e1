"""A chip game's transitions as flat arrays, for the kernel.

An outcome is drawn as in live play: the first whose running total of probability passes the flip. A
guide table cuts [0, 1) into equal buckets and names the first outcome that reaches into each, which
makes a draw take constant time on average, however many outcomes there are.
"""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains import Chain, TransitionTable
from gittins_engine.chains.numbers import Flags, Floats
from gittins_engine.chains.table import offsets
from gittins_engine.games.chips import ChipGame
from gittins_engine.solvers.grading import solve

STEP = np.dtype([("limit", "f8"), ("points", "f8"), ("to", "u4")], align=True)
CACHE_FRIENDLY_BUCKETS = 1 << 15
MOST_BUCKETS_A_STEP = 32


class Track(NamedTuple):
    """What a chip runs on: a chain, and the points of each step."""

    chain: Chain
    table: TransitionTable
    points: Floats

    @classmethod
    def of_chain(cls, chain: Chain) -> "Track":
        return cls(chain, chain.table, chain.table.per_entry(chain.costs))

    @classmethod
    def of_game(cls, game: ChipGame) -> "Track":
        """The very steps that live play draws from."""
        if game not in _tracks:
            chain = game.chain
            rows = [() if chain.is_target(v) else game.steps(str(v)) for v in chain.states]
            steps = [step for row in rows for step in row]
            table = TransitionTable(
                offsets(np.array([len(row) for row in rows])),
                np.array([chain.index(step.state) for step in steps]),
                np.array([step.probability for step in steps]),
            )
            _tracks[game] = cls(chain, table, np.array([step.points for step in steps], float))
        return _tracks[game]

    @property
    def dead(self) -> Flags:
        """The states that cannot reach a target."""
        return np.isinf(solve(self.chain).grade)

    def ceilings(self, scores: Floats) -> Floats:
        """For each dead state, the highest score that can be reached from it; NaN for the rest."""
        ceiling = np.full(len(scores), np.nan)
        waiting = self.dead
        if not waiting.any():
            return ceiling
        sources, dead = self.table.transposed(), np.flatnonzero(waiting)
        for top in dead[np.argsort(-scores[dead])].tolist():
            stack = [top] if waiting[top] else []
            waiting[top] = False
            while stack:
                state = stack.pop()
                ceiling[state] = scores[top]
                before = sources.indices[sources.span(state)]
                stack += before[waiting[before]].tolist()
                waiting[before] = False
        return ceiling


_tracks: WeakKeyDictionary[ChipGame, Track] = WeakKeyDictionary()


class Tables(NamedTuple):
    """Several tracks end to end. State `s` has the buckets `buckets[s]` to `buckets[s + 1]`."""

    buckets: NDArray[np.uint32]
    guide: NDArray[np.uint32]
    steps: NDArray[np.void]

    @classmethod
    def of(cls, tracks: Sequence[Track]) -> "Tables":
        from gittins_engine.play.simulation.kernel import fill_guide

        firsts = offsets(np.array([track.table.size for track in tracks]))
        sizes = np.concatenate([np.diff(track.table.indptr) for track in tracks])
        steps = np.empty(sizes.sum(), STEP)
        steps["limit"] = np.concatenate([track.table.data for track in tracks])
        steps["points"] = np.concatenate([track.points for track in tracks])
        steps["to"] = np.concatenate([t.table.indices + firsts[i] for i, t in enumerate(tracks)])
        # Spare buckets save a mispredicted branch, for as long as they stay in the cache.
        spare = min(max(CACHE_FRIENDLY_BUCKETS // max(len(steps), 1), 1), MOST_BUCKETS_A_STEP)
        buckets = offsets(sizes * spare).astype(np.uint32)
        guide = np.empty(buckets[-1], np.uint32)
        fill_guide(offsets(sizes), buckets, guide, steps)
        return cls(buckets, guide, steps)
