"""A worker as the server sees it. It gives one update at a time to the job of least rank, so none
waits for another to finish. The process starts when first wanted, and again after it is lost."""

import multiprocessing
import pickle
import socket
import time
from dataclasses import dataclass, field
from itertools import count
from multiprocessing.context import SpawnContext
from typing import Any

import gevent
import gevent.select
import gevent.socket
from gevent.event import Event

from gittins_engine.games.protocol import Json
from gittins_playground.core.concurrency import in_thread
from gittins_playground.jobs import warming
from gittins_playground.jobs.priority import Rank
from gittins_playground.jobs.process import Advance, Drop, ended, work

GRACE = 3.0
"""Seconds that a job may take to yield, once cancelled or out of time, before it is killed."""
WARM_UP_SECONDS = 300
QUEUE_WORTH_WARMING_FOR = 8
"""Warming up waits for fewer jobs than this. More are done sooner if it goes first."""
LOST = ended("fault", "The worker for this job stopped. Try again.")


@dataclass(eq=False)
class Job:
    module: str
    request: object
    seconds: float
    """How much of its worker's time it may take."""
    number: int = field(default_factory=count().__next__)
    spent: float = 0.0
    begun: bool = False

    def rank(self) -> Rank:
        return Rank(large=False, outside_class=False, load=self.spent)

    def charge(self, seconds: float) -> None:
        self.spent += seconds

    def report(self, message: Json) -> None:
        """Gets `{update}` any number of times, then `{done, code?, error?}` unless cancelled."""


def _context() -> SpawnContext:
    # Spawned, not forked: a fork would copy the server's threads' locks and its sockets.
    return multiprocessing.get_context("spawn")


class Process:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        self._process = _context().Process(target=work, args=[theirs], daemon=True)
        self._channel = gevent.socket.socket(fileno=ours.detach())
        self._replies = self._channel.makefile("rb")
        with theirs:
            in_thread(self._process.start)

    def send(self, order: Advance | Drop) -> None:
        self._channel.sendall(pickle.dumps(order))

    def has_replied(self, within: float) -> bool:
        return bool(gevent.select.select([self._channel], [], [], within)[0])

    def reply(self) -> Any:
        return pickle.load(self._replies)

    def kill(self) -> None:
        self._process.kill()
        self._replies.close()
        self._channel.close()
        in_thread(self._process.join)


class Worker:
    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self._warming: warming.Request | None = None
        self._warm_up: Job | None = None
        self._dropped: list[Job] = []
        self._process: Process | None = None
        self._wanted = Event()
        self._driver: gevent.Greenlet[[], None] | None = None

    def add(self, job: Job) -> None:
        self.jobs.append(job)
        self._wake()

    def warm(self, request: warming.Request) -> None:
        """Warm up now, between jobs, and likewise whenever the process is replaced."""
        self._warming = request
        self._begin_warming()
        self._wake()

    def cancel(self, job: Job) -> None:
        if job in self.jobs:
            self.jobs.remove(job)
            if job.begun:
                self._dropped.append(job)

    def close(self) -> None:
        if self._driver:
            self._driver.kill()
        self._kill()

    def _wake(self) -> None:
        self._driver = self._driver or gevent.spawn(self._drive)
        self._wanted.set()

    def _begin_warming(self) -> None:
        if self._warm_up and self._warm_up.begun:
            self._dropped.append(self._warm_up)
        self._warm_up = self._warming and Job(warming.__name__, self._warming, WARM_UP_SECONDS)

    def _drive(self) -> None:
        while self._wanted.wait():
            try:
                while self._dropped and self._process:
                    self._process.send(Drop(self._dropped.pop().number))
                if self._warm_up and not 0 < len(self.jobs) < QUEUE_WORTH_WARMING_FOR:
                    self._warm_further(self._warm_up)
                elif self.jobs:
                    self._take_turn(min(self.jobs, key=lambda job: job.rank()))
                else:
                    self._wanted.clear()
            except (OSError, EOFError, pickle.UnpicklingError):
                self._kill()

    def _warm_further(self, job: Job) -> None:
        process = self._order_step(job)
        if not process.has_replied(within=job.seconds):
            self._kill()
        elif "done" in process.reply() and job is self._warm_up:
            self._warm_up = None

    def _take_turn(self, job: Job) -> None:
        if not self._process:
            self._begin_warming()
        began = time.monotonic()
        process = self._order_step(job)
        reply = process.reply() if self._waits_for(process, job, began) else None
        job.charge(time.monotonic() - began)
        if reply and job in self.jobs:
            if "done" in reply:
                self.jobs.remove(job)
            job.report(reply)
        if job in self.jobs and job.spent > job.seconds:
            self.cancel(job)
            job.report(
                ended("timeout", f"Stopped at the limit of {job.seconds:g} seconds of work.")
            )
        if not reply:
            self._kill()

    def _order_step(self, job: Job) -> Process:
        task = None if job.begun else (job.module, job.request)
        job.begun = True
        process = self._process = self._process or Process()
        process.send(Advance(job.number, task))
        return process

    def _waits_for(self, process: Process, job: Job, began: float) -> bool:
        """Whether a reply comes before the job has to be killed."""
        while not process.has_replied(within=GRACE / 10):
            waited = time.monotonic() - began
            # Killing the process ends every job it has begun, so a cancelled job is waited for
            # while there are any.
            unwanted = not any(each.begun for each in self.jobs)
            if waited > GRACE + (0 if unwanted else job.seconds - job.spent):
                return False
        return True

    def _kill(self) -> None:
        process, self._process = self._process, None
        lost = [job for job in self.jobs if job.begun]
        self.jobs = [job for job in self.jobs if not job.begun]
        self._dropped.clear()
        self._warm_up = (
            None  # Until the next job, lest a process that cannot start is tried for ever.
        )
        for job in lost:
            job.report(LOST)
        if process:
            process.kill()
