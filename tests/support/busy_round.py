"""A class in mid-round, for tests that break things under it, and the audit afterwards."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from sqlalchemy import create_engine, text

from support.daemons import wait_until
from support.server import PATIENCE
from support.wire import BROKEN, Wire

PLAY = {"kind": "play", "title": "Play", "board": "two-islands"}
"""A match on it takes about eight moves."""


class Phone:
    """Does what the page does: sends each event until some process answers it."""

    def __init__(self, ports):
        self._ports = cycle(ports)
        self.wire = Wire(next(self._ports))
        self.reconnections = 0

    def call_until_answered(self, event, /, **data):
        replies = []
        wait_until(lambda: self._attempt(event, data, replies))
        return replies[-1]

    def _attempt(self, event, data, replies):
        try:
            if not self.wire.socket.connected:
                self.wire = Wire(next(self._ports), self.wire.token)
                self.reconnections += 1
            replies.append(self.wire.call(event, **data))
        except BROKEN:
            self.wire.close()
            return False
        return replies[-1].get("code") != "unavailable"


class BusyRound:
    """Students who each play their matches of one step, spread over the given processes."""

    def __init__(self, servers, students=12, matches=12):
        lesson = {"title": "A busy round", "steps": [PLAY | {"matches": matches}]}
        self._matches = matches
        ports = [server.port for server in servers]
        self.database = servers[0].database
        self.instructor = Phone(ports[::-1])
        self.room = self.instructor.call_until_answered("room:open", lesson=lesson)["room"]
        version = self._teach()["version"]
        assert self.instructor.call_until_answered(
            "room:drive", room=self.room, version=version, command="next"
        )
        self.step = self._teach()["step"]["id"]
        self.phones = [Phone(ports[i % len(ports) :] + ports) for i in range(students)]
        self.sent, self.acknowledged = {}, {}
        self._progress = threading.Semaphore(0)
        self._permits = threading.Semaphore(0)

    def run(self, *faults):
        """Play the round. Each fault is (moves to wait for, what to do then)."""
        with ThreadPoolExecutor(len(self.phones)) as pool:
            playing = [pool.submit(self._play, *each) for each in enumerate(self.phones)]
            # Students may run only a little ahead, so that every fault finds moves in flight.
            self._permits.release(2 * len(self.phones))
            try:
                for moves, fault in faults:
                    self._permits.release(moves)
                    for _ in range(moves):
                        assert self._progress.acquire(timeout=PATIENCE)
                    fault()
            finally:
                self._permits.release(100_000)
            for student in playing:
                student.result()

    def audit(self):
        """Every move sent is stored once, as it was acknowledged, and everyone has finished."""
        engine = create_engine(self.database)
        with engine.connect() as connection:
            query = (
                "SELECT m.match, turn, action, outcome FROM moves m"
                " JOIN matches ON m.match = id WHERE room = :room"
            )
            rows = connection.execute(text(query), {"room": self.room})
            stored = {(match, turn): (action, outcome) for match, turn, action, outcome in rows}
        engine.dispose()
        assert {key: action for key, (action, _) in stored.items()} == self.sent
        assert self.acknowledged.items() <= stored.items()
        assert len({match for match, _ in stored}) == self._matches * len(self.phones)
        assert self._teach()["hall"]["done"] == len(self.phones)
        for phone in (self.instructor, *self.phones):
            phone.wire.close()

    def _teach(self):
        return self.instructor.call_until_answered("room:teach", room=self.room)["view"]

    def _play(self, seed, phone):
        chooser = random.Random(seed)
        assert phone.call_until_answered("room:join", room=self.room)["ok"]
        for number in range(self._matches):
            view = phone.call_until_answered(
                "room:play", room=self.room, step=self.step, number=number
            )["view"]
            while not view["over"]:
                self._permits.acquire()
                match, turn = key = view["match"], view["turn"]
                self.sent[key] = action = chooser.choice(view["actions"])
                # A repeat of a move that was stored is refused, but brings the same view.
                view = phone.call_until_answered("move", match=match, turn=turn, action=action)[
                    "view"
                ]
                assert view["turn"] == turn + 1
                self.acknowledged[key] = action, view["moves"][-1]["outcome"]
                self._progress.release()
