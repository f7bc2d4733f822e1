"""Work whose cost the sender of an event chooses, such as solving their board or their lesson.

It has a budget, and stops when the sender has gone. One piece runs at a time, which leaves the
event loop its share of the processor. The turn goes to the event that has had least, so a cheap
request waits for no costly one to finish.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from gevent.threadpool import ThreadPool

from gittins_engine.checkpoints import at_checkpoint
from gittins_engine.errors import TooLargeError
from gittins_playground.core.concurrency import in_thread

BUDGET_SECONDS = 20
TURN_SECONDS = 0.02
THREADS = 64

T = TypeVar("T")


@dataclass(eq=False)
class Effort:
    """The work done for one event."""

    wanted: Callable[[], bool] = lambda: True
    budget: float = BUDGET_SECONDS
    spent: float = 0.0
    for_class: bool = False
    """Whether a class is waiting for it. It then goes first, and has allowances of its own."""

    def check(self) -> None:
        if not self.wanted():
            raise TooLargeError("Stopped, because nobody is waiting for it.")
        if self.spent > self.budget:
            raise TooLargeError(
                f"This takes more than the limit of {self.budget:g} seconds of work. "
                "Try fewer or smaller boards."
            )


current_effort: ContextVar[Effort | None] = ContextVar("current_effort", default=None)


def put_class_first() -> None:
    """Note that a class is waiting for the event that is being answered."""
    if effort := current_effort.get():
        effort.for_class = True


def is_for_class() -> bool:
    effort = current_effort.get()
    return bool(effort and effort.for_class)


@contextmanager
def spending(effort: Effort) -> Iterator[None]:
    """Charge `budgeted` work to `effort`."""
    token = current_effort.set(effort)
    try:
        yield
    finally:
        current_effort.reset(token)


class _Turns:
    def __init__(self) -> None:
        self._change = threading.Condition()
        self._waiting: list[Effort] = []
        self._taken = False

    def take(self, effort: Effort) -> None:
        with self._change:
            self._waiting.append(effort)
            self._change.wait_for(lambda: not self._taken and self._next() is effort)
            self._waiting.remove(effort)
            self._taken = True

    def give_up(self) -> None:
        with self._change:
            self._taken = False
            self._change.notify_all()

    def _next(self) -> Effort:
        return min(self._waiting, key=lambda each: (not each.for_class, each.spent))


_turns = _Turns()


@cache
def _threads(for_class: bool) -> ThreadPool:
    """A flood may hold every thread of a pool, so classes have one, and neither is gevent's own."""
    return ThreadPool(THREADS)


def budgeted(work: Callable[[], T], stoppable: bool = True) -> T:
    """Do `work` on a thread. Unless it is only to be paused, it must change nothing."""
    effort = current_effort.get() or Effort()
    began = 0.0

    def begin_turn() -> None:
        nonlocal began
        _turns.take(effort)
        began = time.thread_time()
        if stoppable:
            effort.check()

    def end_turn() -> None:
        effort.spent += time.thread_time() - began
        _turns.give_up()

    def pause() -> None:
        if time.thread_time() - began > TURN_SECONDS:
            end_turn()
            begin_turn()

    def in_turns() -> T:
        at_checkpoint.set(pause)
        try:
            begin_turn()
            return work()
        finally:
            end_turn()

    return in_thread(lambda: copy_context().run(in_turns), _threads(effort.for_class))
