"""Real servers: one that is killed at the deadline, and two that share a database."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import pytest

from support.assignments import (
    OWN_NUMBER,
    VOTE,
    Party,
    enrol,
    hitting_time,
    refusal,
    set_assignment,
)
from support.daemons import wait_until
from support.server import PATIENCE, ForkedPlayground, Player
from support.stored import opened, scalar
from support.wire import BROKEN, Wire

STUDENTS, QUESTIONS = 30, 6


class Caller(Player):
    def __init__(self, port, token=None):
        self.wire = Wire(port, token)
        self.token = self.wire.token

    def send(self, event, /, **data):
        return self.wire.call(event, **data)


class Phones(ExitStack):
    """Light connections to a server, which are closed together."""

    def __init__(self, server):
        super().__init__()
        self._server = server

    def connect(self, token=None):
        caller = Caller(self._server.port, token)
        self.enter_context(closing(caller.wire))
        return caller


def pass_the_deadline(server):
    """A stopped server cannot tell this from the clock's moving on."""
    with opened(server) as database, database:
        [content] = database.execute("SELECT content FROM assignments").fetchone()
        due_now = json.dumps(json.loads(content) | {"deadline": time.time()})
        database.execute("UPDATE assignments SET content = ?", [due_now])


def test_a_kill_in_the_last_rush_loses_no_acknowledged_answer(own_server):
    with Phones(own_server) as phones:
        instructor = set_assignment(phones, *[OWN_NUMBER] * QUESTIONS, tries=1)
        students = [enrol(phones, instructor, f"s{n:02}") for n in range(STUDENTS)]
        truths = {
            (n, q): hitting_time(student.ask("view", step=q)["step"])
            for n, student in enumerate(students)
            for q in range(1, QUESTIONS + 1)
        }

        def send(n, q):
            return students[n].send("answer", step=q, value=truths[n, q])

        # The first student's reply is lost on its way. The second has not yet begun to answer.
        unheard = {"assignment": instructor.id, "step": 1, "value": truths[0, 1]}
        students[0].bot.wire.send("assignment:answer", unheard)
        wait_until(lambda: scalar(own_server, "SELECT max(version) FROM assignment_work"))
        acknowledged, in_doubt, enough = set(), set(), threading.Event()

        def rush(n):
            for q in range(1, QUESTIONS + 1):
                try:
                    assert send(n, q)["ok"]
                except BROKEN:
                    in_doubt.add((n, q))
                    return
                acknowledged.add((n, q))
                if len(acknowledged) >= STUDENTS and not enough.is_set():
                    enough.set()
                    own_server.process.kill()

        with ThreadPoolExecutor(STUDENTS) as pool:
            list(pool.map(rush, range(2, STUDENTS), timeout=PATIENCE))
        assert in_doubt, "It was not killed in the middle of the rush."
        own_server.kill()
        pass_the_deadline(own_server)
        own_server.start()

        instructor, *students = (
            Party(phones.connect(each.bot.token), each.id) for each in (instructor, *students)
        )

        def marked():
            rows = enumerate(instructor.ask("results")["students"])
            return {(n, q) for n, row in rows for q, m in enumerate(row["marks"], 1) if m == 10}

        stored = marked()
        assert acknowledged | {(0, 1)} <= stored <= acknowledged | in_doubt | {(0, 1)}
        replies = {key: send(*key) for key in truths}
        assert {key for key, reply in replies.items() if reply["ok"]} == stored
        assert {refusal(replies[key]) for key in truths.keys() - stored} == {"closed"}
        assert marked() == stored


@pytest.fixture(scope="module")
def two(database, tmp_path_factory):
    with ExitStack() as running:
        folders = (tmp_path_factory.mktemp("process") for _ in range(2))
        servers = [running.enter_context(ForkedPlayground(f, database=database)) for f in folders]
        yield [running.enter_context(Phones(each)) for each in servers]


def at_once(*sendings):
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda send: send(), sendings))


def test_two_processes_never_both_give_out_an_id_or_a_last_try(two):
    instructor = set_assignment(two[0], VOTE, tries=1)
    for n in range(15):
        rivals = [Party(each.connect(), instructor.id) for each in two]
        claims = at_once(*(partial(each.send, "claim", student_id=f"s{n:02}") for each in rivals))
        assert sorted(each.get("code", "") for each in claims) == ["", "taken"]
        token = rivals[claims[1]["ok"]].bot.token
        tabs = [Party(each.connect(token), instructor.id) for each in two]
        best, worst = at_once(
            *(
                partial(tab.send, "answer", step=1, value=v)
                for tab, v in zip(tabs, "AC", strict=True)
            )
        )
        assert sorted(each.get("code", "") for each in (best, worst)) == ["", "closed"]
        assert instructor.ask("results")["students"][n]["total"] == (10 if best["ok"] else 0)


def test_a_change_of_terms_in_one_process_holds_at_once_in_the_other(two):
    instructor = set_assignment(two[0], VOTE)
    student = enrol(two[1], instructor, "s1")
    student.ask("answer", step=1, value="B")
    instructor.ask("question", question=1, void=True)
    assert refusal(student.send("answer", step=1, value="A")) == "closed"
