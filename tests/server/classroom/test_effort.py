"""The work that a room causes has an end, and a class goes first."""

from contextlib import closing
from itertools import count

import gevent
import pytest

from gittins_engine.memory import MEMORY
from gittins_playground.classroom import rehearsal
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.core import effort
from gittins_playground.lessons.steps import play
from gittins_playground.web.sockets import Client
from support.classroom import SURE_STEPS, path_board, step
from support.local_server import application

OWN_ARMS = {"title": "Mine", "discount": 0.8, "arms": [{"name": "X", "wins": 2}, {"name": "Y"}]}


class Handlers:
    """Calls an application's handlers directly, so that a test can see each event's effort."""

    def __init__(self, app):
        self.app = app

    def ask(self, player, event, **data):
        client = self.app.sockets.clients.setdefault(player, Client(player, player, "hall"))
        model, handler = self.app.sockets.events[event]
        self.effort = effort.Effort()
        with effort.spending(self.effort):
            return handler(client, model.model_validate(data))

    def open(self, *steps):
        room = self.ask("teacher", "room:open", lesson={"title": "Test", "steps": steps})["room"]
        self.ask("teacher", "room:drive", room=room, version=0, command="next")
        return room

    def count(self, table):
        query = f"SELECT count(*) FROM {table}"
        return self.app.database.read(lambda database: database.exec_driver_sql(query).scalar())


@pytest.fixture
def playground(tmp_path, monkeypatch):
    with closing(application(tmp_path)) as app:
        monkeypatch.setattr(app.sockets, "follow", lambda *_: None)
        yield Handlers(app)


@pytest.fixture
def finish(monkeypatch):
    """Waits for all the work that has been started in the background."""
    started, spawn = [], gevent.spawn

    def noting_spawn(*work):
        started.append(spawn(*work))
        return started[-1]

    monkeypatch.setattr(gevent, "spawn", noting_spawn)
    monkeypatch.setattr(rehearsal, "WAVE_SECONDS", 0)
    return lambda: gevent.joinall(started, raise_error=True)


def test_a_rehearsal_has_a_budget_of_moves_for_a_step_however_often_it_resumes(
    playground, finish, monkeypatch
):
    monkeypatch.setattr(rehearsal, "MOVES_A_STEP", 1_700)
    room = playground.open(step("play", board=path_board(100), matches=50))
    playground.ask("teacher", "room:rehearse", room=room, on=True)
    finish()
    playground.ask("teacher", "room:set", room=room, locked=True)
    finish()
    assert playground.count("moves") == 1_700


def test_a_rehearsal_stops_when_nobody_watches_and_resumes_when_they_return(playground, finish):
    room = playground.open(step("play", board=SURE_STEPS, matches=1))
    playground.ask("teacher", "room:rehearse", room=room, on=True)
    del playground.app.sockets.clients["teacher"]
    finish()
    assert playground.count("matches") == 0
    playground.ask("teacher", "room:teach", room=room)
    finish()
    assert playground.count("matches") == 120


def test_an_instructor_goes_first_only_with_a_class(playground):
    room = playground.open(step("vote"))
    assert not playground.effort.for_class
    playground.ask("student", "room:join", room=room)
    assert playground.effort.for_class
    playground.ask("teacher", "room:insert", room=room, step=step("quiz"))
    assert playground.effort.for_class


@pytest.mark.parametrize("forgotten", [False, True])
def test_a_move_in_a_room_goes_first(playground, monkeypatch, forgotten):
    room = playground.open(step("play", game="bernoulli", board=OWN_ARMS))
    playground.ask("student", "room:join", room=room)
    view = playground.ask("student", "room:play", room=room, step=1)["view"]
    if forgotten:
        MEMORY.forget(("match", view["match"]))
    first, take = [], effort._turns.take
    monkeypatch.setattr(
        effort._turns, "take", lambda each: (first.append(each.for_class), take(each))
    )
    playground.ask("student", "move", match=view["match"], turn=0, action=view["actions"][0])
    assert set(first) == {True}


@pytest.mark.parametrize("lesson", built_in_lessons())
def test_a_built_in_lesson_opens_without_taking_a_turn(playground, monkeypatch, lesson):
    monkeypatch.setattr(effort, "_turns", None)
    room = playground.ask("teacher", "room:open", lesson=lesson)["room"]
    assert playground.ask("teacher", "room:teach", room=room)["view"]["step"]["kind"] == "welcome"


def test_a_law_that_takes_too_long_is_left_out_of_the_chart(playground, monkeypatch):
    monkeypatch.setattr(play, "monotonic", count(step=11).__next__)  # As on a busy server.
    room = playground.open(step("play", board=SURE_STEPS | {"title": "Not yet remembered"}))
    scores = playground.ask("teacher", "room:teach", room=room)["view"]["step"]["results"]["scores"]
    assert (scores["par"], scores["bars"]) == (3, [])
