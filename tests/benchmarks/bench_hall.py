"""A full hall: real sockets join one room on one process, and each moves every two seconds.

A projector and an instructor follow along, as their pages do. All the clients share one thread, so
that the server has the machine. A move is timed from when it was due, not from when it was sent.
"""

import heapq
import json
import random
import resource
import selectors
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from harness import Row

from support.server import PATIENCE, Playground
from support.wire import Wire

STUDENTS = 1_000
INTERVAL = 2.0
SECONDS = 20
LESSON = {
    "title": "A full hall",
    "steps": [
        {"kind": "play", "title": "Play", "board": "two-islands", "matches": 50},
        {"kind": "vote", "title": "Vote"},
    ],
}


class Viewer:
    """A socket that asks for the room's view again whenever it is told of a change."""

    token = None

    def __init__(self, hall, event, **request):
        self.hall, self.event, self.request = hall, event, request
        self.wire = Wire(hall.port, self.token)
        self.awaited = []
        self.view = None
        hall.selector.register(self.wire.socket.sock, selectors.EVENT_READ, self)

    def ask(self, event, then=None, **data):
        # A server answers each socket's events in order.
        self.awaited.append(then)
        self.hall.unanswered += 1
        self.wire.send(event, data)

    def look(self):
        known = self.view and self.view["step"].get("board", {}).get("hash")
        self.ask(self.event, self._see, room=self.hall.room, known=known, **self.request)

    def receive(self):
        message = self.wire.socket.recv()
        self.hall.bytes += len(message)
        if message == "2":
            self.wire.socket.send("3")
        elif message.startswith('42["room"'):
            self.look()
        elif message.startswith("431"):
            [reply] = json.loads(message[3:])
            assert reply["ok"], reply
            self.hall.unanswered -= 1
            if then := self.awaited.pop(0):
                then(reply)

    def _see(self, reply):
        self.view = reply["view"]


class Phone(Viewer):
    match = None

    def take_seat(self, number=0):
        def seated(reply):
            self.match, self.number = reply["view"], number

        self.match = None
        self.ask("room:play", seated, room=self.hall.room, step=1, number=number)

    def move(self, due):
        key = self.match["match"], self.match["turn"]
        action = self.hall.chooser.choice(self.match["actions"])

        def moved(reply):
            self.hall.waits.append(time.perf_counter() - due)
            self.hall.acknowledged[key] = action
            self.match = reply["view"]
            if self.match["over"]:
                self.take_seat(self.number + 1)

        self.match = None
        self.ask("move", moved, match=key[0], turn=key[1], action=action)


class Hall:
    def __init__(self, port, students):
        self.port, self.selector, self.chooser = port, selectors.DefaultSelector(), random.Random(0)
        self.unanswered = self.bytes = 0
        self.waits, self.acknowledged = [], {}
        self.instructor = Viewer(self, "room:teach")
        opened = self.instructor.wire.call("room:open", lesson=LESSON)
        self.room = opened["room"]
        self.projector = Viewer(self, "room:project", screen=opened["screen"])
        self.instructor.look()
        self.projector.look()
        self.phones = []
        for _ in range(students):
            self.phones.append(Phone(self, "room:join"))
            self.phones[-1].look()
            self.listen(0)
        self.settle()

    def listen(self, seconds):
        for key, _ in self.selector.select(seconds):
            key.data.receive()

    def settle(self, until=lambda: True):
        deadline = time.perf_counter() + PATIENCE
        while self.unanswered or not until():
            assert time.perf_counter() < deadline, "The server stopped answering."
            self.listen(0.05)

    def drive(self, command):
        """The seconds until every phone shows the result."""
        began, version = time.perf_counter(), self.instructor.view["version"]
        self.instructor.ask("room:drive", room=self.room, version=version, command=command)
        everyone = (self.instructor, *self.phones)
        self.settle(lambda: all(each.view["version"] > version for each in everyone))
        return time.perf_counter() - began

    def play(self, seconds):
        """The bytes that the server sent for each move, to all viewers together."""
        for phone in self.phones:
            phone.take_seat()
        self.settle()
        began, self.bytes = time.perf_counter(), 0
        moves = [  # When to try it, when it is due, and whose it is.
            (due, due, i)
            for i, first in enumerate(self.chooser.uniform(0, INTERVAL) for _ in self.phones)
            for due in (began + first + np.arange(0, seconds, INTERVAL)).tolist()
        ]
        heapq.heapify(moves)
        count = len(moves)
        while moves:
            assert time.perf_counter() < began + seconds + PATIENCE, "The server fell behind."
            while moves and moves[0][0] <= (now := time.perf_counter()):
                _, due, i = heapq.heappop(moves)
                if self.phones[i].match:
                    self.phones[i].move(due)
                else:  # Its last move is still unanswered, and this one's clock is running.
                    heapq.heappush(moves, (now + 0.01, due, i))
            self.listen(max(0, moves[0][0] - time.perf_counter()) if moves else 0)
        self.settle()
        assert len(self.acknowledged) == count
        return self.bytes / count

    def close(self):
        for key in self.selector.get_map().values():
            key.data.wire.close()
        self.selector.close()


def lecture(students, seconds):
    with TemporaryDirectory() as folder, Playground(Path(folder)) as server:
        with closing(Hall(server.port, students)) as hall:
            hall.drive("next")
            traffic = hall.play(seconds)
            turning = hall.drive("skip")
            assert hall.instructor.view["hall"]["joined"] == students
        with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
            rows = database.execute('SELECT "match", turn, action FROM moves')
            stored = {(match, turn): action for match, turn, action in rows}
    assert stored == hall.acknowledged, "Moves were lost."
    return hall.waits, traffic, turning


def rows(students=STUDENTS, seconds=SECONDS):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, students + 256), hard))
    _, tenth_traffic, _ = lecture(students // 10, seconds // 2)
    waits, traffic, turning = lecture(students, seconds)
    hall = f"{students:,} phones"
    for name, quantile, target in (("median", 0.5, None), ("99th percentile", 0.99, 1)):
        work = f"{hall}, {len(waits):,} moves, none lost: {name}"
        yield Row(work, "the limit", float(np.quantile(waits, quantile)), 0.1, target)
    smaller = f"a room of {students // 10:,}"
    yield Row(f"{hall}: bytes sent for each move", smaller, traffic, tenth_traffic, 0.5, "B")
    yield Row(f"{hall}: Next, until all show it", "the time between moves", turning, INTERVAL)
