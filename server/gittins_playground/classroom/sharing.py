"""Counts of a class that its phones share, so that the work grows with the class only."""

import time
from collections.abc import Callable, Hashable
from typing import TypeVar

from gittins_engine.memory import MEMORY
from gittins_playground.classroom.room import Room
from gittins_playground.core.concurrency import Locks

SHARED_SECONDS = 2
"""Phones that ask within this long of each other share one count of the class."""

T = TypeVar("T")

_locks = Locks()


def shared(room: Room, what: Hashable, make: Callable[[], T]) -> T:
    """The result of `make`, or a recent one for the room as it now is."""
    if room.homework:
        return make()  # Students come one at a time, and each must find their own answer in it.
    with _locks[key := ("shared", room.key, what)]:
        recent: tuple[str, float, T] | None = MEMORY.get(key)
        if recent:
            stamp, expiry, made = recent
            if stamp == room.stamp and time.monotonic() < expiry:
                return made
        made = make()
        MEMORY.put(key, (room.stamp, time.monotonic() + SHARED_SECONDS, made))
        return made
