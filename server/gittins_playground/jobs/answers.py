"""The updates that a request has had, kept so that an equal request needs no work."""

import pickle
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

from gittins_engine.games.protocol import Json
from gittins_engine.memory import MEMORY

MOST_BYTES = 4_000_000
"""A longer answer is not kept, so that it cannot push much else out of memory."""
BYTES_AN_ENTRY = 600


@dataclass
class JobAnswer:
    """Only `MEMORY` holds one for long. A job whose answer has been forgotten goes on unshared."""

    complete: bool = False
    size: int = BYTES_AN_ENTRY
    _updates: list[bytes] = field(default_factory=list)
    _last_is_interim: bool = False

    def messages(self) -> Iterator[Json]:
        """What has been reported up to now, even if it is read later."""
        return ({"update": pickle.loads(update)} for update in list(self._updates))

    def add(self, update: Json, interim: bool) -> None:
        """Of several `interim` updates in a row, only the latest is kept."""
        if interim and self._last_is_interim:
            self.size -= sys.getsizeof(self._updates.pop())
        self._updates.append(pickle.dumps(update))
        self.size += sys.getsizeof(self._updates[-1])
        self._last_is_interim = interim


def recall(key: bytes) -> JobAnswer | None:
    answer: JobAnswer | None = MEMORY.get(("answer", key))
    return answer


def keep(key: bytes, answer: JobAnswer) -> None:
    if answer.size > MOST_BYTES:
        forget(key)
    else:
        MEMORY.put(("answer", key), answer, answer.size)


def forget(key: bytes) -> None:
    MEMORY.forget(("answer", key))
