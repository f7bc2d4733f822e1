"""The server's CPU time for one move, beside a bare handler that does one SQLite insert.

Only moves are timed, the last of each match with its review included. Matches start in between.
"""

import random
import tempfile
from itertools import cycle
from pathlib import Path

import psutil
from bare_server import bare_server
from harness import Row

from support.server import Playground
from support.wire import Wire

MOVES = 3_000
PLAYERS = 50
MATCHES_AT_ONCE = 500


def exchange(event, requests, at_once):
    """The replies to (wire, data) pairs, with `at_once` of them in flight together."""
    replies = []
    for first in range(0, len(requests), at_once):
        batch = requests[first : first + at_once]
        for wire, data in batch:
            wire.send(event, data)
        replies += [wire.reply() for wire, _ in batch]
    assert all(reply["ok"] for reply in replies)
    return replies


def cpu_for(process, wires, moves, at_once):
    before = sum(process.cpu_times()[:2])
    replies = exchange("move", list(zip(cycle(wires), moves)), at_once)
    return sum(process.cpu_times()[:2]) - before, replies


def compare(ours, bare, at_once, start):
    """CPU seconds a move on each side. They take turns, so that both meet the same machine."""
    chooser = random.Random(0)
    our_wires = [Wire(ours.port) for _ in range(PLAYERS)]
    bare_wires = [Wire(bare.port, "anyone") for _ in range(PLAYERS)]
    views = [{"over": True}] * MATCHES_AT_ONCE
    our_time = bare_time = moved = 0
    while moved < MOVES:
        ended = [place for place, view in enumerate(views) if view["over"]]
        starts = [(our_wires[place % PLAYERS], start) for place in ended]
        for place, reply in zip(ended, exchange("start", starts, PLAYERS), strict=True):
            views[place] = reply["view"]
        moves = [
            {"match": v["match"], "turn": v["turn"], "action": chooser.choice(v["actions"])}
            for v in views
        ]
        spent, replies = cpu_for(psutil.Process(ours.process.pid), our_wires, moves, at_once)
        views = [reply["view"] for reply in replies]
        our_time += spent
        bare_time += cpu_for(psutil.Process(bare.process.pid), bare_wires, moves, at_once)[0]
        moved += len(moves)
    for wire in our_wires + bare_wires:
        wire.close()
    return our_time / moved, bare_time / moved


def rows():
    with (
        tempfile.TemporaryDirectory() as folder,
        Playground(Path(folder)) as ours,
        bare_server(folder) as bare,
    ):
        for name, start in [
            ("chips, first board", {"game": "chips"}),
            ("chips, last board", {"game": "chips", "board": "everything"}),
            ("golf", {"game": "golf"}),
            ("boxes, last board", {"game": "boxes", "board": "prototypes"}),
            ("coins", {"game": "coins"}),
        ]:
            for at_once, how in [(1, "one at a time"), (20, "20 at once")]:
                times = compare(ours, bare, at_once, start)
                yield Row(f"CPU a move: {name}, {how}", "bare handler", *times, target=0.5)
