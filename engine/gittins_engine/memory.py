"""A process's one cache, held by size, for whatever is large and can be worked out again."""

import gc
import sys
import threading
import weakref
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from operator import itemgetter
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np
from cachetools import TTLCache

BUDGET = 200_000_000
"""In bytes."""
IDLE_SECONDS = 300
_CODE = (type, ModuleType, FunctionType, BuiltinFunctionType)

P = ParamSpec("P")
T = TypeVar("T")


def size_of(value: object) -> int:
    """The bytes in `value` and in all the data that it refers to."""
    seen: set[int] = set()
    total, found = 0, [value]
    while found:
        fresh = {id(each): each for each in found if id(each) not in seen}
        seen.update(fresh)
        data = [each for each in fresh.values() if not isinstance(each, _CODE)]
        total += sum(map(sys.getsizeof, data))
        found = gc.get_referents(*data)
        found += [each.base for each in data if isinstance(each, np.ndarray)]
    return total


class Memory:
    """Forgets what was used longest ago when it is full, and in any case what has long been idle.

    Its users share it, so each begins its keys with a name of its own.
    """

    def __init__(self, budget: int = BUDGET) -> None:
        self._entries: TTLCache[Hashable, tuple[Any, int]] = TTLCache(
            budget, IDLE_SECONDS, getsizeof=itemgetter(1)
        )
        self._lock = threading.Lock()

    @property
    def used(self) -> int:
        with self._lock:
            return int(self._entries.currsize)

    def get(self, key: Hashable) -> Any:
        """The value, or None."""
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries[key] = entry  # Its idle time starts again.
            return entry[0]

    def put(self, key: Hashable, value: object, size: int | None = None) -> None:
        """Give the `size` if it is known: measuring takes about a microsecond for each object."""
        entry = value, size_of((key, value)) if size is None else size
        with self._lock:
            if entry[1] <= self._entries.maxsize:
                self._entries[key] = entry
            else:
                self._entries.pop(key, None)

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._entries.pop(key, None)

    def forget_idle(self) -> None:
        """This also happens whenever something is put."""
        with self._lock:
            self._entries.expire()


MEMORY = Memory()


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's results in `MEMORY`. They are measured once, so they must not grow."""

    @wraps(function)
    def recalling(*arguments: P.args, **named: P.kwargs) -> T:
        key = function, arguments, *named.items()
        result: T | None = MEMORY.get(key)
        if result is None:
            result = function(*arguments, **named)
            MEMORY.put(key, result)
        return result

    return recalling


def memoised(method: Callable[P, T], entries: int | None) -> Callable[P, T]:
    """A cache for an object to keep on its own method.

    It holds the object weakly. A cycle would keep a forgotten board until the next full collection.
    """
    bound = cast(MethodType, method)
    weak = MethodType(bound.__func__, weakref.proxy(bound.__self__))
    return cast(Callable[P, T], lru_cache(entries)(weak))
