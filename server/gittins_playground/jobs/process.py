"""The inside of a worker process: it holds jobs' generators and steps whichever it is told to.

The server and the worker exchange pickles over a private socket pair.
"""

import logging
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import wait
from typing import NamedTuple

from gittins_engine.errors import InputError

TIDY_SECONDS = 60

log = logging.getLogger(__name__)


class Advance(NamedTuple):
    """Asks for a job's next update. Its first step brings its module's name and its request."""

    number: int
    task: tuple[str, object] | None


class Drop(NamedTuple):
    """Ends a job early. It has no reply."""

    number: int


def ended(code: str, error: str) -> dict[str, object]:
    return {"done": True, "code": code, "error": error}


def work(channel: socket.socket) -> None:
    _keep_out_of_the_way()
    # A server whose sockets gevent has patched hands over one that does not block.
    channel.setblocking(True)
    threading.Thread(target=_die_with_the_server, daemon=True).start()
    jobs: dict[int, Iterator[object]] = {}
    with channel.makefile("rb") as orders, suppress(EOFError, ConnectionError):
        while True:
            match pickle.load(orders):
                case Drop(number):
                    jobs.pop(number, None)
                case Advance(number, task):
                    channel.sendall(_step(jobs, number, task))


def _step(jobs: dict[int, Iterator[object]], number: int, task: tuple[str, object] | None) -> bytes:
    reply: dict[str, object] = {"done": True}
    try:
        if task:
            module, request = task
            jobs[number] = import_module(module).run(request)
        for update in jobs[number]:
            return pickle.dumps({"update": update})
    except InputError as error:
        reply = {"done": True, "code": "invalid", **error.for_pages()}
    except Exception:
        log.exception("A job failed")
        reply = ended("fault", "Something went wrong on the server.")
    jobs.pop(number, None)
    return pickle.dumps(reply)


def _keep_out_of_the_way() -> None:
    # Ctrl+C is for the server, which ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(5)


def _die_with_the_server() -> None:
    """The main thread may be deep in a job, and so not see its socket close."""
    if server := multiprocessing.parent_process():
        while not wait([server.sentinel], TIDY_SECONDS):
            _forget_idle_things()
        os._exit(0)


def _forget_idle_things() -> None:
    # Imported here, because numpy must be loaded after its number of threads is set.
    from gittins_engine.memory import MEMORY

    MEMORY.forget_idle()
