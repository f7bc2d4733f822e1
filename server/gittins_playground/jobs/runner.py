"""The socket events of jobs, and the lane that each job takes.

    job    {id, name, request}    then pushes of `job`: {id, update}..., {id, done, code?, error?}
    cancel {id}

A client numbers its own jobs, so it knows an id before any push can carry it.
"""

import os
import pkgutil
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

import gevent
from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data, checked
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Name, Natural
from gittins_playground.jobs import warming
from gittins_playground.jobs.authoring import JobRequest
from gittins_playground.jobs.lanes import Asker, Lane, Limits
from gittins_playground.web.sockets import Client, Sockets

# One core is left for the event loop.
LONG = Limits(workers=min(max((os.cpu_count() or 1) - 1, 1), 4), seconds=60)
QUICK = Limits(workers=1, seconds=15)
CROWD = 8
"""From this many sockets, loading the compiled kernels ahead of need is worth their memory."""


class CancelRequest(Data):
    id: Natural


class JobStartRequest(CancelRequest):
    name: Name
    request: dict[str, Any] = Field(default_factory=dict)


class Route(NamedTuple):
    """Work on a user's own content may hold a worker for long, so built-in content has others."""

    quick: bool
    built_in: bool


class Jobs:
    """`prepare` turns a checked request into the one that its worker gets."""

    def __init__(
        self,
        sockets: Sockets,
        prepare: Callable[[JobRequest], JobRequest],
        long: Limits = LONG,
        quick: Limits = QUICK,
    ) -> None:
        self._sockets = sockets
        self._prepare = prepare
        self.kinds: dict[str, ModuleType] = {}
        self._lanes = {
            Route(is_quick, built_in): Lane(quick if is_quick else long)
            for is_quick in (True, False)
            for built_in in (True, False)
        }
        self._asked: dict[str, dict[int, tuple[Lane, Asker]]] = {}
        self._warmer = gevent.Greenlet(self._keep_warm)
        sockets.on("job", JobStartRequest, self.start)
        sockets.on("cancel", CancelRequest, self.cancel)
        sockets.on_disconnect.append(self._cancel_all)

    def add(self, package: str) -> None:
        """Offer each module of a feature's `package` as a job of that name."""
        for found in pkgutil.iter_modules(import_module(package).__path__):
            if found.name in self.kinds:
                raise ValueError(f"Two jobs are called {found.name!r}.")
            self.kinds[found.name] = import_module(f"{package}.{found.name}")

    def warm_up(self) -> None:
        self._warmer.start()

    def close(self) -> None:
        self._warmer.kill()
        for lane in self._lanes.values():
            for worker in lane.workers:
                worker.close()

    def start(self, client: Client, start: JobStartRequest) -> Json:
        if start.name not in self.kinds:
            offered = ", ".join(sorted(self.kinds))
            raise InputError(f"There is no job {start.name!r}. Try: {offered}.")
        kind, sockets = self.kinds[start.name], self._sockets
        request = self._prepare(checked(kind.Request, start.request))
        if client.sid not in sockets.clients:
            return {}  # It left while its request was being prepared.
        asked = self._asked.setdefault(client.sid, {})
        if start.id in asked:
            raise InputError(f"Job {start.id} is still running. Give this one another id.")

        def push(message: Json) -> None:
            if "done" in message:
                asked.pop(start.id, None)
            sockets.push(client.sid, "job", {"id": start.id, **message})

        lateness = list(sockets.clients).index(client.sid) / len(sockets.clients)
        asker = Asker(client.player, client.in_class, lateness, push)
        lane = self._lanes[Route(_is_quick(kind), request.is_built_in())]
        lane.ask(asker, kind, request)
        asked[start.id] = lane, asker
        return {}

    def cancel(self, client: Client, cancel: CancelRequest) -> Json:
        if found := self._asked.get(client.sid, {}).pop(cancel.id, None):
            lane, asker = found
            lane.withdraw(asker)
        return {}

    def _keep_warm(self) -> None:
        """Get a worker ready for each sort of built-in job, and all of them once a crowd comes."""
        self._warm(for_a_crowd=False)
        while len(self._sockets.clients) < CROWD:
            gevent.sleep(0.2)
        self._warm(for_a_crowd=True)

    def _warm(self, for_a_crowd: bool) -> None:
        for quick in (True, False):
            names = [kind.__name__ for kind in self.kinds.values() if _is_quick(kind) == quick]
            workers = self._lanes[Route(quick, built_in=True)].workers
            for worker in workers if for_a_crowd else workers[:1]:
                worker.warm(warming.Request(names, for_a_crowd))

    def _cancel_all(self, client: Client) -> None:
        for lane, asker in self._asked.pop(client.sid, {}).values():
            lane.withdraw(asker)


def _is_quick(kind: ModuleType) -> bool:
    return getattr(kind, "QUICK", False)
