"""What a kind of job is written with. Workers import this, so it loads no web stack.

A kind is a module in a feature's `jobs` folder. Clients know it by the module's name, and it has:

Request         a subclass of `JobRequest`
run(request)    a generator of JSON updates, which yields about every tenth of a second. Equal
                requests share one run, so any luck must come from a seed in the request.
QUICK = True    only if it takes milliseconds and someone is waiting on it
INTERIM         optional: a key. Of several updates in a row that have it, only the latest matters.
warm_up()       optional: a generator that loads what a crowd should not have to wait for
"""

import time
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import TypeVar

from pydantic_core import to_json

from gittins_engine.games.board import Data

T = TypeVar("T")


class JobRequest(Data):
    def is_built_in(self) -> bool:
        """False if it brings a board or a file that could take any time to work on."""
        return True

    def is_large(self) -> bool:
        """Whether it asks for far more work than a page does by default."""
        return False

    def digest(self, kind: str) -> bytes:
        """The same for requests that are equal once prepared, and so have the same answer."""
        parts = to_json([kind, dict(self), self.__pydantic_private__], bytes_mode="hex")
        return sha256(parts).digest()


class OwnContentRequest(JobRequest):
    def is_built_in(self) -> bool:
        return False


def paced(items: Iterable[T], seconds: float = 0.1) -> Iterator[T]:
    """The latest of `items` every so many `seconds`, and always the last."""
    due, unsent = time.monotonic() + seconds, list[T]()
    for item in items:
        unsent = [item]
        if time.monotonic() >= due:
            yield unsent.pop()
            due = time.monotonic() + seconds
    yield from unsent
