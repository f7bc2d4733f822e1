"""A class opens an assignment in one minute, and submits in the ten seconds before its deadline.

Each student is a thread with a real socket. An answer is timed from when it was due to be sent. A
bare server then gets as many requests at the same moments, and stores one row for each.
"""

import random
import resource
import select
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from bare_server import bare_server
from harness import Row

from support.assignments import FAR_OFF, hitting_time, local, some_answers
from support.server import PATIENCE, Playground
from support.wire import Wire

STUDENTS, OPENING, RUSH, LIMIT = 500, 60, 10, 0.2
SHIPPED = "changing-horses"
"""It has six questions. The first is a hitting time, and the last is played."""
ONE, EVERY = "one answer each", "every question"
WATCHED, RESULTS = "one answer each, as results are read", "the results, once a second"


class Person:
    wire = None

    def __init__(self, port, waits, assignment=None):
        self.port, self.waits, self.assignment = port, waits, assignment

    def connect(self):
        self.wire = Wire(self.port)

    def send(self, event, **data):
        reply = self.wire.call(f"assignment:{event}", assignment=self.assignment, **data)
        assert reply["ok"], reply
        return reply

    def timed(self, kind, work, due=None):
        began = due or time.time()
        result = work()
        self.waits[kind].append(time.time() - began)
        return result

    def idle_until(self, moment):
        """A socket that does not answer pings is dropped."""
        poll = select.poll()
        if self.wire:
            poll.register(self.wire.socket.sock, select.POLLIN)
        while (left := moment - time.time()) > 0:
            if poll.poll(left * 1e3) and self.wire.socket.recv() == "2":
                self.wire.socket.send("3")


class Student(Person):
    def open(self, student_id):
        self.timed("the page", self.page)
        self.timed("the socket", self.connect)
        self.timed("the list of questions", lambda: self.send("view"))
        self.timed("the ID", lambda: self.send("claim", student_id=student_id))
        self.steps = [
            self.timed("a question", partial(self.send, "view", step=n)) for n in range(1, 7)
        ]
        self.match = self.timed("a question", lambda: self.send("play", step=6))

    def page(self):
        with closing(HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request("GET", f"/assignments/{self.assignment}")
            response = connection.getresponse()
            response.read()
            return response.status

    def requests(self, kind):
        """Each is a new try or a new move, so each must be stored."""
        steps = [each["view"]["step"] for each in self.steps]
        if kind != EVERY:
            step = 1 if kind == ONE else 2
            return [("answer", {"step": step, "value": -1})]
        answers = [
            ("answer", {"step": n, "round": round, "value": value})
            for n, step in enumerate(steps[1:], 2)
            for round, value in enumerate(some_answers(step))
        ]
        move = {"step": 6, "number": 0, "turn": 0, "action": self.match["view"]["actions"][0]}
        return [("answer", {"step": 1, "value": hitting_time(steps[0])}), *answers, ("move", move)]

    def live(self, number, arrival, rushes):
        """How many requests they sent in each rush."""
        self.idle_until(arrival)
        self.open(f"s{number}")
        chooser, sent = random.Random(number), {}
        for kind, deadline in rushes.items():
            requests = self.requests(kind)
            # The last leaves as long before the deadline as a request may take.
            moments = sorted(deadline - chooser.uniform(LIMIT, RUSH) for _ in requests)
            for due, (event, data) in zip(moments, requests, strict=True):
                self.idle_until(due)
                self.timed(kind, partial(self.send, event, **data), due)
            sent[kind] = len(requests)
        return sent


class BareStudent(Student):
    def connect(self):
        self.wire = Wire(self.port, token="any")

    def send(self, event, **data):
        return self.wire.call("move", match=event, turn=0, action=str(data))

    def requests(self, kind):
        return [("answer", {})] * self.sent[kind]


def run(students, opening, meanwhile=lambda rushes: None):
    began, chooser = time.time() + 1, random.Random(0)
    kinds = enumerate((ONE, EVERY, WATCHED), 1)
    rushes = {kind: round(began + opening + n * (RUSH + 2)) for n, kind in kinds}
    with ThreadPoolExecutor(len(students)) as pool:
        lives = [
            pool.submit(each.live, number, began + chooser.uniform(0, opening), rushes)
            for number, each in enumerate(students)
        ]
        meanwhile(rushes)
    for each in students:
        each.wire.close()
    return [each.result() for each in lives]


def assignment_waits(folder, count, opening):
    waits = defaultdict(list)
    with Playground(folder) as server:
        instructor = Person(server.port, waits)
        instructor.connect()
        terms = {"shipped": SHIPPED, "zone": "UTC", "deadline": FAR_OFF, "solutions": FAR_OFF}
        instructor.assignment = instructor.wire.call("assignment:create", **terms)["assignment"]
        students = [Student(server.port, waits, instructor.assignment) for _ in range(count)]
        assert students[0].page() == 200

        def teach(rushes):
            for kind, deadline in rushes.items():
                instructor.send("set", deadline=local(deadline))
                for left in range(RUSH, 0, -1) if kind == WATCHED else ():
                    instructor.idle_until(deadline - left)
                    instructor.timed(RESULTS, lambda: instructor.send("results"))
                instructor.idle_until(deadline + 1)

        sent = run(students, opening, teach)
        results = instructor.send("results")["results"]
        assert [each["begun"] for each in results["questions"]] == [count] * 6, "Work was lost."
        assert results["questions"][0]["full"] == count, "Marks were lost."
        for row in results["students"]:
            work = instructor.send("work", student=row["student"])["questions"]
            stored = sum(len(each["tries"]) + len(each["matches"]) for each in work)
            assert stored == sum(sent[int(row["student_id"][1:])].values()), "Tries were lost."
        instructor.wire.close()
    return waits, sent[0]


def bare_waits(folder, count, opening, sent):
    waits = defaultdict(list)
    with bare_server(folder) as server:
        students = [BareStudent(server.port, waits) for _ in range(count)]
        for each in students:
            each.sent = sent
        run(students, opening)
    return waits


def rows(count=STUDENTS, opening=OPENING):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * count + 256), hard))
    with TemporaryDirectory() as folder:
        waits, sent = assignment_waits(Path(folder), count, opening)
        bare = bare_waits(folder, count, opening, sent)
    for kind in bare:
        ours, theirs = (float(np.quantile(each[kind], 0.99)) for each in (waits, bare))
        work = f"{count} students, {kind} ({len(waits[kind]):,}): 99th percentile"
        yield Row(work, "the limit", ours, LIMIT, 1)
        yield Row(work, "a bare server", ours, theirs)
    yield Row(f"{count} students, {RESULTS}: worst", "a second", max(waits[RESULTS]), 1)
