"""The server's CPU time for one move, beside a bare handler that does one SQLite insert.

Only moves are timed, the last of each match with its review included. Matches start in between.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import websocket
from harness import Row

from support.server import Playground

MOVES = 2_000
MATCHES_AT_ONCE = 600


class Wire:
    """Socket.IO over a websocket, by hand, so that the client takes little of the machine."""

    def __init__(self, port):
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(url, timeout=60, skip_utf8_validation=True)
        self.socket.recv()
        self.socket.send("40")
        self._next("40")

    def send(self, event, data):
        self.socket.send("421" + json.dumps([event, data]))

    def reply(self):
        [reply] = json.loads(self._next("431"))
        assert reply["ok"], reply
        return reply

    def _next(self, kind):
        while not (message := self.socket.recv()).startswith(kind):
            if message == "2":
                self.socket.send("3")
        return message[len(kind) :]


def exchange(wires, event, requests):
    """The replies to `requests`, with one in flight on each wire."""
    replies = []
    for first in range(0, len(requests), len(wires)):
        batch = list(zip(wires, requests[first:], strict=False))
        for wire, request in batch:
            wire.send(event, request)
        replies += [wire.reply() for wire, _ in batch]
    return replies


def cpu_for(process, wires, moves):
    before = sum(process.cpu_times()[:2])
    replies = exchange(wires, "move", moves)
    return sum(process.cpu_times()[:2]) - before, replies


def compare(ours, bare, bare_port, players, start):
    """CPU seconds a move on each side. They take turns, so that both meet the same machine."""
    chooser = random.Random(0)
    our_wires, bare_wires = (
        [Wire(port) for _ in range(players)] for port in (ours.port, bare_port)
    )
    views = [None] * MATCHES_AT_ONCE
    our_time = bare_time = moved = 0
    while moved < MOVES:
        for place, view in enumerate(views):
            if view is None or view["over"]:
                views[place] = exchange([our_wires[place % players]], "start", [start])[0]["view"]
        moves = [
            {"match": v["match"], "turn": v["turn"], "action": chooser.choice(v["actions"])}
            for v in views
        ]
        spent, replies = cpu_for(psutil.Process(ours.process.pid), our_wires, moves)
        views = [reply["view"] for reply in replies]
        our_time += spent
        bare_time += cpu_for(psutil.Process(bare.pid), bare_wires, moves)[0]
        moved += len(moves)
    for wire in our_wires + bare_wires:
        wire.socket.shutdown()
    return our_time / moved, bare_time / moved


def rows():
    with tempfile.TemporaryDirectory() as folder, Playground(Path(folder)) as ours:
        script = Path(__file__).with_name("bare_server.py")
        command = [sys.executable, script, Path(folder) / "bare.sqlite"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
            try:
                port = int(bare.stdout.readline())
                for name, start in [
                    ("chips, first board", {"game": "chips"}),
                    ("chips, last board", {"game": "chips", "board": "everything"}),
                    ("golf", {"game": "golf"}),
                    ("coins", {"game": "coins"}),
                ]:
                    for players, who in [(1, "one player"), (20, "20 at once")]:
                        times = compare(ours, bare, port, players, start)
                        yield Row(f"CPU a move: {name}, {who}", "bare handler", *times, target=0.5)
            finally:
                bare.kill()
