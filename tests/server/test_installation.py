"""One pass over what the dependencies do. `make lowest` runs it on their lowest versions."""

import pytest
import requests

from support import daemons
from support.assignments import OWN_NUMBER, enrol, hitting_time, row_of, set_assignment
from support.busy_round import BusyRound
from support.server import Playground


def play_a_room(server, connect):
    hall = BusyRound([server], students=2)
    hall.run()
    instructor = connect(server, token=hall.instructor.wire.token)
    hall.audit()
    [cookie] = requests.get(server.url).cookies.keys()
    return requests.get(f"{server.url}/teach/{hall.room}", cookies={cookie: instructor.token})


def test_a_room_is_played_on_sqlite(server, connect):
    assert "data:image/svg+xml" in play_a_room(server, connect).text


def test_an_assignment_is_dealt_stored_and_marked(server):
    instructor = set_assignment(server, OWN_NUMBER)
    student = enrol(server, instructor, "007")
    student.ask("answer", step=1, value=hitting_time(student.ask("view", step=1)["step"]))
    assert row_of(instructor, "007")["total"] == 10
    for party in (instructor, student):
        party.bot.close()


def test_the_manual_is_read(server):
    assert 'class="formula"' in requests.get(f"{server.url}/manual/guides/mathematics").text
    assert requests.get(f"{server.url}/manual/sections.json").json()


@pytest.mark.daemon
def test_a_room_is_played_on_postgresql_and_redis_and_silence_is_noticed(tmp_path, connect):
    with (
        daemons.postgresql() as postgresql,
        daemons.redis() as redis,
        Playground(tmp_path, "--message-queue", redis.url, database=postgresql.url) as server,
    ):
        assert play_a_room(server, connect).ok
        with postgresql.suspended(itself=False):  # It answers new connections, but not these.
            assert server.health().status_code == 503
        daemons.wait_until(lambda: server.health().ok)
