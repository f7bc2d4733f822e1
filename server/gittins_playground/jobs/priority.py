"""Whose job goes first.

New players are free, so a share for each would give a flood of them nearly everything. Instead,
ordinary jobs go before large ones, a class before other visitors, and then the lightest user first.
"""

import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache

from gittins_playground.core.allowance import KEYS_REMEMBERED

HALF_LIFE = 30
"""Seconds after which work done for a player counts half as much against them."""
SECONDS_A_JOB = 0.1
"""What each unfinished job counts as, so that asking for many tells before any has run."""
SECONDS_FOR_LATEST = 0.2
"""What being the latest to connect counts as, so that a new name is no way to the front."""


class Rank(NamedTuple):
    """The least goes first."""

    large: bool
    outside_class: bool
    load: float
    spent: float = 0.0
    """By the job itself, so that one player's jobs take turns."""


class Loads:
    """How much each player has asked of some workers lately, in seconds of work."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._worked: LRUCache[str, tuple[float, float]] = LRUCache(KEYS_REMEMBERED)
        self._unfinished: Counter[str] = Counter()

    def of(self, player: str, lateness: float) -> float:
        """`lateness` is the share of the server's sockets that connected before theirs."""
        asked = SECONDS_A_JOB * self._unfinished[player]
        # Rounded, or its decay from one reading to the next would decide between equals.
        return round(self._recent(player) + asked + SECONDS_FOR_LATEST * lateness, 3)

    def unfinished(self, player: str) -> int:
        return self._unfinished[player]

    def begin(self, player: str) -> None:
        self._unfinished[player] += 1

    def end(self, player: str) -> None:
        self._unfinished[player] -= 1
        if not self._unfinished[player]:
            del self._unfinished[player]

    def charge(self, player: str, seconds: float) -> None:
        self._worked[player] = self._recent(player) + seconds, self._clock()

    def _recent(self, player: str) -> float:
        now = self._clock()
        seconds, then = self._worked.get(player, (0.0, now))
        return float(seconds * 0.5 ** ((now - then) / HALF_LIFE))
