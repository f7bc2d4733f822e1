"""Limits on how often something may be done."""

import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache

KEYS_REMEMBERED = 20_000


class Allowance:
    """For each key, a bucket of `burst` tokens that refills at a steady rate."""

    def __init__(
        self, burst: float, a_minute: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._rate, self._clock = burst, a_minute / 60, clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(KEYS_REMEMBERED)

    def left(self, key: Hashable) -> float:
        now = self._clock()
        tokens, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, tokens + (now - then) * self._rate)

    def spend(self, key: Hashable, tokens: float = 1) -> bool:
        """Take `tokens` if there are that many, and say whether there were."""
        left = self.left(key) - tokens
        if left >= 0:
            self._buckets[key] = left, self._clock()
        return left >= 0
