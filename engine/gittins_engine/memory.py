"""A process's one cache, held by size, for whatever is large and can be worked out again."""

import gc
import sys
import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from time import monotonic
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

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
        # Every move comes here three times, and cachetools' TTLCache took a tenth of its time.
        self._entries: OrderedDict[Hashable, tuple[Any, int, float]] = OrderedDict()
        """Each value, its size and when it was last used, with the oldest first."""
        self._budget, self.used = budget, 0
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Any:
        """The value, or None."""
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries[key] = entry[0], entry[1], monotonic()
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Hashable, value: object, size: int | None = None) -> None:
        """Give the `size` if it is known: measuring takes about a microsecond for each object."""
        size = size_of((key, value)) if size is None else size
        with self._lock:
            self._drop(key)
            if size <= self._budget:
                self._entries[key] = value, size, monotonic()
                self.used += size
            self._trim()

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._drop(key)

    def forget_idle(self) -> None:
        """This also happens whenever something is put."""
        with self._lock:
            self._trim()

    def _drop(self, key: Hashable) -> None:
        if entry := self._entries.pop(key, None):
            self.used -= entry[1]

    def _trim(self) -> None:
        idle_since = monotonic() - IDLE_SECONDS
        while self._entries:
            key, (_, _, last_used) = next(iter(self._entries.items()))
            if self.used <= self._budget and last_used > idle_since:
                return
            self._drop(key)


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
