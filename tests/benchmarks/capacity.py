"""The most players that one process holds, each moving every two seconds with the coach on.

    PYTHONPATH=tests python tests/benchmarks/capacity.py

It adds players until the 99th-percentile acknowledgement passes 100 ms, for the playground and then
for the bare handler. The clients share one thread, so they are the limit if it fills a core.
"""

import random
import resource
import selectors
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from bare_server import bare_server
from bench_hall import Hall, Phone

from support.server import Playground

CROWDS = range(1_000, 9_000, 1_000)
SECONDS = 12
LIMIT = 0.1


class Player(Phone):
    number = 0

    def take_seat(self, _number=0):
        self.match = None
        self.ask("start", self._sit, game="chips", board="two-islands", coach="after")

    def _sit(self, reply):
        self.match = reply["view"]


class BarePlayer(Phone):
    """The bare handler knows no matches, so this one makes up its own views."""

    token = "anyone"

    def take_seat(self, _number=0):
        self.match = {"match": str(id(self)), "turn": 0, "actions": "A", "over": False}

    def ask(self, event, then=None, **data):
        view = {"match": data["match"], "turn": data["turn"] + 1, "actions": "A", "over": False}
        super().ask(event, lambda _reply: then({"view": view}), **data)


class Crowd(Hall):
    """A hall with no room: everyone plays matches of their own."""

    def __init__(self, port, kind, players):
        self.port, self.selector, self.chooser = port, selectors.DefaultSelector(), random.Random(0)
        self.unanswered = self.bytes = 0
        self.waits, self.acknowledged, self.phones = [], {}, []
        for _ in range(players):
            self.phones.append(kind(self, event=None))
            self.listen(0)


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16_384), most))
    for name, serve, kind in [
        ("playground", lambda folder: Playground(Path(folder)), Player),
        ("bare handler", bare_server, BarePlayer),
    ]:
        for players in CROWDS:
            with (
                TemporaryDirectory() as folder,
                serve(folder) as server,
                closing(Crowd(server.port, kind, players)) as crowd,
            ):
                began, process = time.perf_counter(), psutil.Process(server.process.pid)
                spent = time.process_time(), sum(process.cpu_times()[:2])
                crowd.play(SECONDS)
                now = time.process_time(), sum(process.cpu_times()[:2])
                clients, serving = np.subtract(now, spent) / (time.perf_counter() - began)
                megabytes = process.memory_info().rss / 1e6
            median, slow = np.quantile(crowd.waits, [0.5, 0.99])
            print(
                f"{name}, {players:,} players: median {1e3 * median:.1f} ms, "
                f"99th percentile {1e3 * slow:.0f} ms, {megabytes:.0f} MB; "
                f"of a core, server {serving:.0%} and clients {clients:.0%}",
                flush=True,
            )
            if slow > LIMIT:
                break


if __name__ == "__main__":
    main()
