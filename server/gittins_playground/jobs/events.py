"""The socket events of jobs, and the limits on them.

    job    {id, name, request}    then pushes of `job`: {id, update}..., {id, done, code?, error?}
    cancel {id}

A client numbers its own jobs, so it knows an id before any push can carry it.
"""

import os
import pkgutil
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StrictInt

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data, checked
from gittins_engine.games.protocol import Json
from gittins_playground.jobs import kinds
from gittins_playground.jobs.authoring import Name
from gittins_playground.jobs.worker import Job, Worker
from gittins_playground.services import Services
from gittins_playground.sockets import Client, RefusalError


@dataclass(frozen=True)
class Limits:
    """Quick and long jobs each have workers and limits of their own."""

    workers: int
    seconds: float
    a_player: int = 3
    in_all: int = 200


# One core is left for the event loop.
LONG = Limits(workers=min(max((os.cpu_count() or 1) - 1, 1), 4), seconds=60)
QUICK = Limits(workers=1, seconds=15)


class Cancel(Data):
    id: Annotated[StrictInt, Field(ge=0, le=2**53)]


class Start(Cancel):
    name: Name
    request: dict[str, Any] = Field(default_factory=dict)


class Running(NamedTuple):
    player: str
    worker: Worker
    job: Job


class Lane:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.workers = [Worker() for _ in range(limits.workers)]


class Jobs:
    def __init__(
        self,
        services: Services,
        package: ModuleType = kinds,
        long: Limits = LONG,
        quick: Limits = QUICK,
    ) -> None:
        self._services = services
        self._kinds = {
            found.name: import_module(f"{package.__name__}.{found.name}")
            for found in pkgutil.iter_modules(package.__path__)
        }
        self._long, self._quick = Lane(long), Lane(quick)
        self._running: dict[tuple[str, int], Running] = {}
        services.sockets.on("job", Start, self.start)
        services.sockets.on("cancel", Cancel, self.cancel)
        services.sockets.on_disconnect.append(self._cancel_all)
        services.on_close.extend(each.close for each in self._long.workers + self._quick.workers)

    def start(self, client: Client, start: Start) -> Json:
        if start.name not in self._kinds:
            raise InputError(f"There is no job {start.name!r}. Try: {', '.join(self._kinds)}.")
        kind, key, sockets = self._kinds[start.name], (client.sid, start.id), self._services.sockets
        request = checked(kind.Request, start.request).prepared(self._services, client)
        if client.sid not in sockets.clients:
            return {}  # It left while its request was being prepared.
        if key in self._running:
            raise InputError(f"Job {start.id} is still running. Give this one another id.")
        lane = self._quick if getattr(kind, "QUICK", False) else self._long
        self._check_room(lane, client)

        def report(news: Json) -> None:
            if "done" in news:
                self._running.pop(key, None)
            sockets.push(client.sid, "job", {"id": start.id, **news})

        worker = min(lane.workers, key=lambda each: len(each.jobs))
        job = Job(kind.__name__, request, lane.limits.seconds, report)
        self._running[key] = Running(client.player, worker, job)
        worker.add(job)
        return {}

    def cancel(self, client: Client, cancel: Cancel) -> Json:
        self._cancel((client.sid, cancel.id))
        return {}

    def _check_room(self, lane: Lane, client: Client) -> None:
        players = [each.player for each in self._running.values() if each.worker in lane.workers]
        if players.count(client.player) >= lane.limits.a_player:
            message = f"You already have {lane.limits.a_player} jobs running. Stop one, or wait."
            raise RefusalError("busy", message)
        if len(players) >= lane.limits.in_all:
            raise RefusalError("busy", "The server has all the work it can take. Try again soon.")

    def _cancel_all(self, client: Client) -> None:
        for key in [key for key in self._running if key[0] == client.sid]:
            self._cancel(key)

    def _cancel(self, key: tuple[str, int]) -> None:
        if running := self._running.pop(key, None):
            running.worker.cancel(running.job)


def register(services: Services) -> None:
    Jobs(services)
