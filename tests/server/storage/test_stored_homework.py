"""Rooms that had the Homework tick open as ordinary ones, with the marks their release gave."""

import csv
import io
import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from gittins_playground.storage import opening
from support.classroom import Student
from support.daemons import postgresql
from support.local_server import LocalPlayground
from support.stored import opened

STORED = Path(__file__).parents[1] / "stored"
SEEN = json.loads((STORED / "homework.json").read_bytes())
VOTE, QUIZ, PLAY, CROWD, TWO_VOTES, LAST_ESTIMATE, LEADERBOARD, FAREWELL = 1, 3, 4, 5, 7, 9, 12, 13
REDEFINED = {"steps_taken_part_in", "decisions", "play_mistakes"}
"""In every room, these now count unfinished matches, or leave out those that do not rank."""

had_homework = pytest.mark.parametrize("name", ["ticked", "unticked"])


def restore(folder, script=""):
    with closing(sqlite3.connect(folder / "playground.sqlite")) as database:
        database.executescript((STORED / "homework.sql").read_text(encoding="utf-8") + script)
    return folder


@contextmanager
def connected(url, revision=None):
    """A connection to the database, once it has been brought to that revision."""
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        if revision:
            config = Config(attributes={"connection": connection})
            folder = Path(opening.__file__).with_name("migrations")
            config.set_main_option("script_location", str(folder))
            command.upgrade(config, revision)
        yield connection


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """For the tests that change no work."""
    with LocalPlayground(restore(tmp_path_factory.mktemp("homework"))) as playground:
        yield playground


class StoredRoom:
    def __init__(self, playground, name):
        self.seen = seen = SEEN[name]
        self.instructor = Student(playground.connect(seen["instructor"]), seen["room"])
        self.students = [
            Student(playground.connect(each["token"]), seen["room"]) for each in seen["students"]
        ]
        self._browser = playground.app.web.test_client()
        self._browser.get(f"/teach/{seen['room']}?key={seen['key']}")

    def console(self):
        return self.instructor.ask("room:teach")["view"]

    def drive(self, name, **data):
        self.instructor.ask("room:drive", version=self.console()["version"], command=name, **data)
        return self.console()["step"]

    def page(self, path):
        return self._browser.get(f"/teach/{self.seen['room']}/{path}").data.decode("utf-8-sig")

    def sheet(self, name, without=()):
        """As it is and as it was, in the columns that it had."""
        before = self.seen[name]
        columns = [column for column in before[0] if column not in without]
        now = csv.DictReader(io.StringIO(self.page(name)))
        return [sorted([row[each] for each in columns] for row in rows) for rows in (now, before)]


@had_homework
def test_both_spreadsheets_have_the_same_marks_and_ranks(upgraded, name):
    room = StoredRoom(upgraded, name)
    for now, before in (room.sheet("students.csv", REDEFINED), room.sheet("moves.csv")):
        assert now == before


@had_homework
def test_the_leaderboard_is_the_same(upgraded, name):
    room = StoredRoom(upgraded, name)
    assert room.drive("go", step=LEADERBOARD)["results"] == room.seen["leaderboard"]


@had_homework
def test_each_review_has_the_same_standing_and_work(upgraded, name):
    room = StoredRoom(upgraded, name)
    room.drive("go", step=LEADERBOARD)
    for student, before in zip(room.students, room.seen["students"], strict=True):
        review = student.ask("room:review")["review"]
        assert review["standing"] == before["standing"]
        now = {str(each["step"]["id"]): each["you"] for each in review["steps"]}
        for step, work in before["work"].items():
            assert now[step].get("answers") == work.get("answers")
            scores = [[m["score"] for m in each.get("matches", ())] for each in (now[step], work)]
            assert scores[0] == scores[1]


@had_homework
def test_the_report_has_everyone_and_the_crowd_step_as_it_was_played_alone(upgraded, name):
    report = StoredRoom(upgraded, name).page("report")
    assert all(f"<td>00{number}</td>" in report for number in range(1, 7))
    assert "was not revealed" not in report
    crowd = report.partition("5. Crowd")[2].partition("</section>")[0]
    assert "<dt>moves so far</dt><dd>1</dd>" in crowd
    assert "<dt>finished matches</dt><dd>3</dd>" in crowd


@had_homework
def test_no_answer_can_change_and_no_late_work_can_rank(tmp_path, name):
    with LocalPlayground(restore(tmp_path)) as playground:
        room = StoredRoom(playground, name)
        second = room.students[1]  # Every answer of theirs is wrong, and their match half played.
        for step, backs, right in ((VOTE, 1, "A"), (QUIZ, 1, "B"), (TWO_VOTES, 2, "A")):
            room.drive("go", step=step)
            assert second.answer(right, round=0)["code"] == "closed"
            for _ in range(backs):
                room.drive("back")
            assert second.answer(right, round=0)["code"] == "closed"
        room.drive("go", step=CROWD)
        assert second.answer("A")["code"] == "closed"
        room.drive("go", step=PLAY)
        assert second.play("A")["over"]
        assert second.ask("room:review")["review"]["standing"]["per_decision"] is None


def test_only_what_homework_showed_is_revealed(tmp_path):
    with LocalPlayground(restore(tmp_path)) as playground:
        ticked, unticked, never = (StoredRoom(playground, name) for name in SEEN)
        assert [room.console()["place"] for room in (ticked, unticked, never)] == [FAREWELL, 1, 1]
        assert not unticked.drive("go", step=LAST_ESTIMATE)["revealed"]
        assert never.students[1].answer("A")["ok"]
        assert not any(never.drive("go", step=step)["revealed"] for step in range(FAREWELL))
        assert {row["common_positions"] for row in never.seen["students.csv"]} == {"0"}


def test_a_ticked_room_that_nobody_joined_is_still_to_be_taught(tmp_path):
    with LocalPlayground(restore(tmp_path, "DELETE FROM answers; DELETE FROM students;")) as empty:
        step = StoredRoom(empty, "ticked").console()["step"]
        assert (step["id"], step["revealed"]) == (VOTE, False)


def test_answers_still_go_with_their_student(tmp_path):
    with LocalPlayground(restore(tmp_path)) as playground, opened(playground) as database:
        database.executescript("PRAGMA foreign_keys = ON; DELETE FROM rooms;")
        assert database.execute("SELECT * FROM answers").fetchall() == []


def test_the_tick_and_its_event_are_refused_as_unknown(upgraded):
    room = StoredRoom(upgraded, "ticked")
    assert "homework" in room.instructor.send("room:set", homework=True)["error"]
    refusals = [room.students[0].send(event, step=1) for event in ("room:go", "room:nothing")]
    assert refusals[0]["code"] == refusals[1]["code"]


def test_postgresql_is_upgraded_to_the_same_rows(tmp_path):
    def rows(url):
        with connected(url, "head") as connection:
            tables = sa.MetaData()
            tables.reflect(connection, only=["rooms", "students", "answers", "matches"])
            return {
                name: sorted(map(repr, connection.execute(table.select())))
                for name, table in tables.tables.items()
            }

    lite = f"sqlite:///{restore(tmp_path) / 'playground.sqlite'}"
    with postgresql() as daemon:
        url = sa.make_url(daemon.url).set(drivername="postgresql+psycopg")
        with connected(lite) as source, connected(url, "0004") as target:
            (tables := sa.MetaData()).reflect(source)
            tables.remove(tables.tables["alembic_version"])
            for table in tables.sorted_tables:
                for row in source.execute(table.select()).mappings():
                    target.execute(table.insert(), dict(row))
        assert rows(url) == rows(lite)
