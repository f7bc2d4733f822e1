"""A lane is some workers and the jobs that wait for them. Equal requests share one job."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain
from types import ModuleType
from typing import cast

import gevent
from gevent.lock import Semaphore

from gittins_engine.games.protocol import Json
from gittins_playground.core.refusals import RefusalError
from gittins_playground.jobs import answers
from gittins_playground.jobs.authoring import JobRequest
from gittins_playground.jobs.priority import Loads, Rank
from gittins_playground.jobs.process import ended
from gittins_playground.jobs.worker import Job, Worker

FULL = "The server has all the work it can take. Try again soon."
ORDINARY_SECONDS = 3
"""A job that has had more work than this counts as large, whatever it asked for."""


@dataclass(frozen=True)
class Limits:
    workers: int
    seconds: float
    a_player: int = 3
    in_all: int = 200


@dataclass(eq=False)
class Asker:
    """One player's wait for one job."""

    player: str
    in_class: bool
    lateness: float
    push: Callable[[Json], None]
    job: "SharedJob | None" = None
    backlog: list[Json] | None = None
    """Messages held back while they are still being sent what came before they asked."""


@dataclass(eq=False, kw_only=True)
class SharedJob(Job):
    lane: "Lane"
    worker: Worker
    key: bytes
    starter: str
    large: bool
    interim: str | None
    askers: list[Asker] = field(default_factory=list)

    def rank(self) -> Rank:
        large = self.large or self.spent > ORDINARY_SECONDS
        return min(self.lane.rank(asker, large) for asker in self.askers)._replace(spent=self.spent)

    def charge(self, seconds: float) -> None:
        super().charge(seconds)
        # Cancelling is no way to have work done free.
        players = [asker.player for asker in self.askers] or [self.starter]
        for player in players:
            self.lane.loads.charge(player, seconds / len(players))

    def report(self, message: Json) -> None:
        self.lane.report(self, message)


class Lane:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.workers = [Worker() for _ in range(limits.workers)]
        self.loads = Loads()
        self._askers: set[Asker] = set()
        self._jobs: set[SharedJob] = set()
        self._joinable: dict[bytes, SharedJob] = {}
        self._catching_up = Semaphore()

    def ask(self, asker: Asker, kind: ModuleType, request: JobRequest) -> None:
        if self.loads.unfinished(asker.player) >= self.limits.a_player:
            message = f"You already have {self.limits.a_player} jobs running. Stop one, or wait."
            raise RefusalError("busy", message)
        key, large = request.digest(kind.__name__), request.is_large()
        answer, job = answers.recall(key), self._joinable.get(key)
        self._askers.add(asker)
        self.loads.begin(asker.player)
        if answer and (answer.complete or job):
            asker.backlog = [{"done": True}] if answer.complete else []
            gevent.spawn(self._catch_up, asker, answer.messages())
        else:
            self._make_room(asker, large)
            job = self._begin(asker, key, kind, request)
        if job:
            asker.job = job
            job.askers.append(asker)

    def withdraw(self, asker: Asker) -> None:
        """A job stops when nobody is left waiting for it."""
        if asker not in self._askers:
            return
        self._askers.remove(asker)
        self.loads.end(asker.player)
        if job := asker.job:
            job.askers.remove(asker)
            if not job.askers:
                job.worker.cancel(job)
                self._close(job, complete=False)

    def rank(self, asker: Asker, large: bool) -> Rank:
        return Rank(large, not asker.in_class, self.loads.of(asker.player, asker.lateness))

    def report(self, job: SharedJob, message: Json) -> None:
        if "done" in message:
            self._close(job, complete="error" not in message)
        elif self._joinable.get(job.key) is job and (answer := answers.recall(job.key)):
            update = cast(Json, message["update"])
            answer.add(update, interim=job.interim in update)
            answers.keep(job.key, answer)
        for asker in list(job.askers):
            if asker.backlog is None:
                self._tell(asker, message)
            else:
                asker.backlog.append(message)

    def _make_room(self, asker: Asker, large: bool) -> None:
        """In a full lane, the job that would go last gives way to one that would go before it."""
        if len(self._jobs) < self.limits.in_all:
            return
        last = max(self._jobs, key=SharedJob.rank)
        if last.rank() <= self.rank(asker, large):
            self.withdraw(asker)
            raise RefusalError("busy", FULL)
        last.worker.cancel(last)
        self.report(last, ended("busy", FULL))

    def _begin(self, asker: Asker, key: bytes, kind: ModuleType, request: JobRequest) -> SharedJob:
        job = self._joinable[key] = SharedJob(
            kind.__name__,
            request,
            self.limits.seconds,
            lane=self,
            worker=min(self.workers, key=lambda each: len(each.jobs)),
            key=key,
            starter=asker.player,
            large=request.is_large(),
            interim=getattr(kind, "INTERIM", None),
        )
        answers.keep(key, answers.JobAnswer())
        self._jobs.add(job)
        job.worker.add(job)
        return job

    def _close(self, job: SharedJob, complete: bool) -> None:
        self._jobs.discard(job)
        if self._joinable.get(job.key) is job:
            del self._joinable[job.key]
            if complete and (answer := answers.recall(job.key)):
                answer.complete = True
            else:
                answers.forget(job.key)

    def _catch_up(self, asker: Asker, missed: Iterable[Json]) -> None:
        """One asker at a time and one update at a time, so that other events get their turns."""
        assert asker.backlog is not None
        with self._catching_up:
            for message in chain(missed, asker.backlog):
                if asker not in self._askers:
                    break
                self._tell(asker, message)
                gevent.sleep(0)
            asker.backlog = None

    def _tell(self, asker: Asker, message: Json) -> None:
        if asker in self._askers:
            if "done" in message:
                self.withdraw(asker)
            asker.push(message)
