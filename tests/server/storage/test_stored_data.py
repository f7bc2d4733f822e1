"""Stored data opens whole, through whatever migrations have come since."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.local_server import LocalPlayground
from support.stored import count

STORED = Path(__file__).parents[1] / "stored"
SEEN = json.loads((STORED / "seen.json").read_bytes())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with closing(sqlite3.connect(folder / "playground.sqlite")) as database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8"))
    with LocalPlayground(folder) as playground:
        yield playground


@pytest.fixture
def student(upgraded, connect):
    return connect(upgraded, token=SEEN["student"])


def test_matches_reopen_as_they_were_and_can_be_played_on(student):
    for seen in SEEN["matches"]:
        view = student.resume(seen)
        assert [[move["action"], move["outcome"]] for move in view["moves"]] == seen["log"]
        assert (view["position"], view["over"]) == (seen["position"], seen["over"])
        assert (view["score"], view["par"]) == pytest.approx((seen["score"], seen["par"]), abs=1e-3)
        if not view["over"]:
            assert student.move(view, view["actions"][0])["turn"] > view["turn"]


@pytest.mark.parametrize("game", SEEN["boards"])
def test_saved_links_and_board_files_have_the_same_par(student, game):
    file = json.loads((STORED / f"{game}.board.json").read_bytes())
    for board in (SEEN["boards"][game]["id"], file):
        par = student.start(game, board=board)["par"]
        assert par == pytest.approx(SEEN["boards"][game]["par"], abs=1e-3)


def test_a_puzzle_keeps_its_answer(student):
    puzzle = student.ask("puzzle:open", puzzle=SEEN["puzzle"])["puzzle"]
    assert (puzzle["tally"]["answered"], puzzle["solution"]["move"]["action"]) == (1, "A")


def test_stored_progress_is_carried_to_a_linked_device(upgraded, connect, student):
    phone = connect(upgraded)
    phone.ask("devices:join", key=student.ask("devices:view")["link"].partition("#")[2])
    ladder = phone.ask("ladder", game="chips")["ladder"]
    assert ladder == student.ask("ladder", game="chips")["ladder"] != {}
    assert phone.ask("puzzle:open", puzzle=SEEN["puzzle"])["puzzle"]["tally"]["answered"] == 1


def test_a_room_keeps_its_lesson_its_students_and_their_work(upgraded, connect, student):
    instructor, room = connect(upgraded, token=SEEN["instructor"]), SEEN["room"]
    file = json.loads((STORED / "lesson.json").read_bytes())
    assert instructor.ask("lesson:check", lesson=file)["lesson"] == file
    assert instructor.ask("room:lesson", room=room)["lesson"] == file
    view = instructor.ask("room:teach", room=room)["view"]
    assert (view["step"]["title"], view["hall"]["done"]) == ("Play", 1)
    assert [row[1:3] for row in view["console"]["roster"]] == [["Amber Öwl", "007"]]
    vote, estimate, play = (
        s["you"] for s in student.ask("room:review", room=room)["review"]["steps"]
    )
    assert (vote["answers"], estimate["answers"]) == ({"0": "B"}, {"0": "3.5"})
    assert play["matches"][0]["score"] == SEEN["matches"][-1]["score"]


def test_rooms_on_one_lesson_come_to_share_it_and_go_on(tmp_path, connect):
    with closing(sqlite3.connect(tmp_path / "playground.sqlite")) as database, database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8"))
        twin = "'TWIN', title, opened, version, replace(content, code, 'TWIN')"
        database.execute(f"INSERT INTO rooms SELECT {twin} FROM rooms")
    with LocalPlayground(tmp_path) as playground:
        assert (count(playground, "rooms"), count(playground, "lessons")) == (2, 1)
        instructor, room = connect(playground, token=SEEN["instructor"]), SEEN["room"]
        instructor.ask("room:drive", room=room, version=5, command="skip")
        instructor.ask("room:clear", room=room)
        view = instructor.ask("room:teach", room=room)["view"]
        assert (view["step"]["title"], view["hall"]["joined"]) == ("Together", 1)


def test_a_match_left_open_on_a_revealed_step_no_longer_counts_for_rank(tmp_path, connect):
    with closing(sqlite3.connect(tmp_path / "playground.sqlite")) as database, database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8"))
        revealed = """json_set(content, '$.progress."3"', json('{"revealed": true}'))"""
        database.execute(f"UPDATE rooms SET content = {revealed}")
        database.execute("UPDATE matches SET score = NULL WHERE room IS NOT NULL")
        database.execute(
            "DELETE FROM moves WHERE match = ? AND turn >= 2", [SEEN["matches"][-1]["match"]]
        )
    with LocalPlayground(tmp_path) as playground:
        student = connect(playground, token=SEEN["student"])
        view = student.resume(SEEN["matches"][-1])
        student.move(view, view["actions"][0])
        assert student.ask("room:review", room=SEEN["room"])["review"]["play"]["decisions"] == 2
