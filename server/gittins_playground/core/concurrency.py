"""Waiting without holding up the event loop, on which every player's events run."""

from collections.abc import Callable, Hashable
from typing import TypeVar
from weakref import WeakValueDictionary

from gevent import get_hub
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

T = TypeVar("T")


def attempt(work: Callable[[], T]) -> T | Exception:
    try:
        return work()
    except Exception as error:
        return error


def in_thread(work: Callable[[], T], pool: ThreadPool | None = None) -> T:
    """Do `work` on a real thread while this greenlet waits."""
    # Errors travel back as values, because gevent prints any that escape a thread.
    result: T | Exception = (pool if pool is not None else get_hub().threadpool).apply(
        attempt, (work,)
    )
    if isinstance(result, Exception):
        raise result
    return result


class Locks:
    """One lock for each key, kept only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, Semaphore] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> Semaphore:
        return self._locks.setdefault(key, Semaphore())
