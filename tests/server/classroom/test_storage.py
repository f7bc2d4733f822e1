"""How rooms and their lessons are stored, and what a restored backup does to them."""

import sqlite3
from contextlib import closing

import pytest

from gittins_playground.classroom.rooms import OutdatedError, until_current
from gittins_playground.core.refusals import RefusalError
from support.classroom import SURE_STEPS, Room, step
from support.stored import count, opened, scalar

LONG = [step("vote", board=SURE_STEPS, text="x" * 2_000)] * 50


def test_rooms_share_one_copy_of_a_lesson_for_as_long_as_any_has_it(local_server, connect):
    first, second = (Room(lambda: connect(local_server), *LONG) for _ in range(2))
    assert count(local_server, "lessons") == 1
    assert scalar(local_server, "SELECT max(length(content)) FROM rooms") < 1_000
    for _ in range(2):
        first.tell("room:insert", step=step("leaderboard"))
    assert count(local_server, "lessons") == 2
    assert (first.console()["length"], second.console()["length"]) == (52, 50)
    second.tell("room:delete")
    assert count(local_server, "lessons") == 1
    assert first.tell("room:lesson")["lesson"]["steps"][0]["board"] == SURE_STEPS


def test_a_deleted_room_takes_the_boards_that_only_it_could_reach(local_server, connect):
    own, played, saved = (SURE_STEPS | {"title": title} for title in ("Own", "Played", "Saved"))
    bot = connect(local_server)
    bot.start(board=played)
    bot.ask("save_board", board={"game": "chips", **saved})
    room = Room(lambda: bot, *(step("play", board=board) for board in (own, played, saved)))
    assert count(local_server, "boards") == 3
    room.tell("room:delete")
    assert count(local_server, "boards") == 2
    assert bot.start(board=own)["par"] == 3


def test_a_lesson_that_is_refused_stores_none_of_its_boards(local_server, connect):
    steps = [step("vote", board=SURE_STEPS), step("vote", board="no-such-board")]
    reply = connect(local_server).send("room:open", lesson={"title": "Test", "steps": steps})
    assert (reply["ok"], count(local_server, "boards")) == (False, 0)


def test_next_works_on_a_room_that_is_restored_under_a_running_server(local_server, connect):
    room = Room(lambda: connect(local_server), step("vote"), step("estimate"), step("quiz"))
    ann = room.join()
    with opened(local_server) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        for _ in range(2):
            room.drive("skip")
        assert ann.view()["step"]["kind"] == "quiz"
        backup.backup(live)
    assert ann.answer("A")["ok"]
    room.drive("next")
    assert (ann.view()["step"]["kind"], ann.view()["step"]["revealed"]) == ("vote", True)


def test_a_change_that_never_gets_through_is_refused_in_the_end():
    def always_outdated():
        raise OutdatedError

    with pytest.raises(RefusalError, match="keeps changing"):
        until_current(always_outdated)
