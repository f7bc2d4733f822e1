"""What has been dealt and done keeps opening. Never regenerate stored.sql."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from gittins_engine.play.exercises import TOPICS
from gittins_playground.lessons.state import Variant
from gittins_playground.lessons.steps.exercise import Exercise
from support.assignments import Party, enrol, finish, local, refusal, row_of, set_assignment
from support.classroom import step
from support.local_server import LocalPlayground

ASSIGNMENT = "jvziiyt45js5"
INSTRUCTOR = "lgPg5JmyZAC8iVop.gcWGV2qOLdKVuaRCDIyfpHxV7DJhWpxtHaob89KpDn0"
STUDENT = "PC2_UcvX3Mmn4OKj.pe_oeyv3J54TvS4b7PKR8LptDhXy7plvkAtHMWS8L4I"
"""The stored database's secret signs only these two players."""


@pytest.fixture
def stored(tmp_path, clock):
    """The instructor, and a student who has been dealt six questions and done some."""
    with closing(sqlite3.connect(tmp_path / "playground.sqlite")) as database:
        database.executescript(Path(__file__).with_name("stored.sql").read_text(encoding="utf-8"))
    with LocalPlayground(tmp_path) as site:
        yield [Party(site.connect(token), ASSIGNMENT) for token in (INSTRUCTOR, STUDENT)]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_variant_is_read_back_as_it_was_dealt(topic):
    for seed in range(5):
        dealt = Exercise(**step("exercise", topic=topic)).variant(Random(seed))
        content = dealt.model_dump_json(exclude_none=True)
        read = Variant.model_validate_json(content)
        assert read.posed == dealt.posed
        assert read.model_dump_json(exclude_none=True) == content


def test_stored_work_opens_whole_and_can_be_finished(stored):
    instructor, student = stored
    row = row_of(instructor, "007")
    assert (row["name"], row["marks"]) == ("Student 1", [10, 0, 0, 2.5, 5, 5])
    first = instructor.ask("work", student=row["student"])["questions"][0]
    assert first["prompt"].startswith("Chip A’s $23 move reaches the star 1 time in 4")
    assert [each["credit"] for each in first["tries"]] == [0, 1]
    assert student.ask("view")["extended"]

    student.ask("answer", step=3, value=0.4 * 0.8 + 0.1 * 0.5 + 0.5 * 0.4)
    student.ask("answer", step=4, value="A")
    instructor.ask("mark", student=row["student"], question=4, points=None)
    assert student.ask("play", step=6)["turn"] == 1
    finish(student, 6, lambda _: "A", number=1)
    assert row_of(instructor, "007")["marks"] == [10, 0, 10, 10, 5, 10]


# In its second question, A first costs 12 + 3/4 (32 + 50) = 73.5, and B 32 + 1/2 (12 + 75) = 75.5.
@pytest.mark.parametrize(
    ("value", "mark"), [("A;2", 10), (" A ; 2.004", 10), ("A;3", 5), ("B;2", 5), ("B;-2", 0)]
)
def test_each_part_of_an_answer_earns_an_equal_share(stored, value, mark):
    instructor, student = stored
    assert student.ask("answer", step=2, value=value)["you"]["marked"]["right"] is (mark == 10)
    assert row_of(instructor, "007")["marks"][1] == mark


def test_an_answer_with_a_part_that_cannot_be_read_costs_no_try(stored):
    _, student = stored
    for value in ("A", "A;2;2", "C;2", "A;", "A;two", "A;nan", "A;1e999", 2):
        assert refusal(student.send("answer", step=2, value=value)) == "invalid"
    assert student.ask("view", step=2)["you"]["marked"]["left"] == [3]


def test_a_share_of_the_parts_once_seen_closes_the_question(stored, clock):
    instructor, student = stored
    student.ask("answer", step=2, value="B;9")
    clock.now = student.ask("view")["solutions"] + 1
    assert student.ask("view")["marks"][1] == 0  # So the chip must be A.
    instructor.ask("set", deadline=local(clock.now + 3 * 3_600))
    assert refusal(student.send("answer", step=2, value="A;9")) == "closed"


def test_a_question_on_a_built_in_board_stays_on_it_when_a_release_changes_that(site, monkeypatch):
    instructor = set_assignment(site, step("exercise", topic="which-ball"))
    before = (student := enrol(site, instructor, "s1")).ask("view", step=1)["step"]
    boards = site.app.boards
    another = boards.named("chips", "winkler")
    monkeypatch.setattr(boards, "named", lambda *_: another)
    assert student.ask("view", step=1)["step"] == before
