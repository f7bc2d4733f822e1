"""Who holds an ID, and the numbers that follow from it."""

from dataclasses import replace

import gevent
import pytest

from gittins_engine.play.exercises import TOPICS
from gittins_playground.assignments import store, students
from support.assignments import (
    OWN_NUMBER,
    VOTE,
    Party,
    enrol,
    hitting_time,
    local,
    on_another_device,
    refusal,
    row_of,
    set_assignment,
)

THREE = [OWN_NUMBER] * 3


def numbers(student):
    return [str(student.ask("view", step=n)["step"]["board"]["scene"]) for n in (1, 2, 3)]


def who(instructor, student_id):
    return {"student": row_of(instructor, student_id)["student"]}


def listed(instructor):
    return [each["student_id"] for each in instructor.ask("results")["students"]]


def test_nothing_is_dealt_or_taken_before_an_id_is_given(site):
    visitor = Party(site.connect(), set_assignment(site, VOTE).id)
    assert "step" not in visitor.ask("view", step=1)
    assert refusal(visitor.send("answer", step=1, value="A")) == "outside"
    for blank in ("", "  ", "--", "\u200b"):
        assert refusal(visitor.send("claim", student_id=blank)) == "invalid"
    assert refusal(Party(visitor.bot, "nothing").send("view")) == "missing"


def test_the_same_id_however_typed_is_dealt_the_same_numbers_afresh(site):
    instructor = set_assignment(site, *THREE)
    first = numbers(student := enrol(site, instructor, "ab007"))
    for typed in (" AB 007 ", "ａｂ００７", "ab\u200b007"):
        student.ask("leave")
        assert listed(instructor) == []
        site.restart()
        instructor = Party(site.connect(instructor.bot.token), instructor.id)
        student = enrol(site, instructor, typed)
        assert numbers(student) == first


def test_numbers_differ_between_students_questions_and_assignments(site):
    one, two = (set_assignment(site, *THREE) for _ in range(2))
    dealt = [numbers(enrol(site, each, id)) for each in (one, two) for id in ("007", "7", "8")]
    assert len({tuple(each) for each in dealt}) == 6
    assert any(len(set(each)) == 3 for each in dealt)


def test_a_question_stays_as_it_was_dealt_when_its_generator_changes(site, monkeypatch):
    instructor = set_assignment(site, OWN_NUMBER)
    before = (student := enrol(site, instructor, "s1")).ask("view", step=1)["step"]
    monkeypatch.setitem(TOPICS, "hitting-time", replace(TOPICS["fair-prize"]))
    site.restart()
    instructor, student = (Party(site.connect(p.bot.token), p.id) for p in (instructor, student))
    assert student.ask("view", step=1)["step"] == before
    assert student.ask("answer", step=1, value=hitting_time(before))["you"]["marked"]["right"]
    newcomer = enrol(site, instructor, "s2").ask("view", step=1)["step"]
    assert "hitting time" in before["prompt"]
    assert "hitting time" not in newcomer["prompt"]


def test_a_second_claim_is_refused_with_a_way_to_put_it_right(site):
    instructor = set_assignment(site, VOTE)
    student = enrol(site, instructor, "s1")
    reply = Party(site.connect(), instructor.id).send("claim", student_id="S1")
    assert refusal(reply) == "taken"
    assert "private link" in reply["error"]
    assert "release" in reply["error"]
    assert student.ask("claim", student_id="s1")["student"] == student.ask("view")["student"]
    assert refusal(student.send("claim", student_id="s2")) == "other"
    assert listed(instructor) == ["s1"]


def test_of_many_who_race_for_one_id_one_gets_it(site):
    instructor = set_assignment(site, VOTE)
    rivals = [Party(site.connect(), instructor.id) for _ in range(6)]
    sending = [gevent.spawn(each.send, "claim", student_id="s1") for each in rivals]
    assert sorted(each.get().get("code", "") for each in sending) == ["", *["taken"] * 5]


def test_a_private_link_replaces_another_id_only_when_told_to(site):
    instructor = set_assignment(site, VOTE)
    key = enrol(site, instructor, "s1").ask("view")["student"]["key"]
    other = enrol(site, instructor, "s2")
    assert refusal(other.send("link", key=key)) == "other"
    assert refusal(other.send("link", key=key[:-1])) == "link"
    assert other.ask("link", key=key, replace=True)["student"]["id"] == "s1"
    elsewhere = Party(other.bot, set_assignment(site, VOTE).id)
    assert refusal(elsewhere.send("link", key=key)) == "link"


def test_release_shuts_out_the_holder_and_keeps_the_work_for_the_next(site):
    instructor = set_assignment(site, VOTE)
    student = enrol(site, instructor, "s1", name="Student 1")
    phone = on_another_device(site, student)
    key = student.ask("answer", step=1, value="A")["student"]["key"]
    instructor.ask("release", **who(instructor, "s1"))
    for device in (student, phone):
        assert refusal(device.send("answer", step=1, value="C")) == "outside"
    assert refusal(student.send("link", key=key)) == "link"
    view = enrol(site, instructor, "s1").ask("view", step=1)
    assert (view["you"]["answers"], view["student"]["name"]) == ({"0": "A"}, "Student 1")
    assert view["student"]["key"] != key


def test_erasing_gives_the_same_numbers_with_no_work(site):
    instructor = set_assignment(site, *THREE)
    before = numbers(student := enrol(site, instructor, "s1"))
    student.ask("answer", step=1, value=9000)
    instructor.ask("release", **who(instructor, "s1"), erase=True)
    assert listed(instructor) == []
    student.ask("claim", student_id="s1")
    assert numbers(student) == before
    assert student.ask("view", step=1)["you"]["marked"]["left"] == [3]


def test_a_corrected_id_keeps_its_numbers_its_work_and_its_extension(site, clock):
    instructor = set_assignment(site, *THREE, deadline=local(clock.noon))
    before = numbers(student := enrol(site, instructor, "s11"))
    enrol(site, instructor, "s2")
    student.ask("answer", step=1, value=hitting_time(student.ask("view", step=1)["step"]))
    instructor.ask("extend", student_id="s11", until=local(clock.noon + 60))
    mistyped = who(instructor, "s11")
    assert refusal(instructor.send("correct", **mistyped, student_id="S2")) == "invalid"
    assert student.ask("view")["deadline"] == clock.noon + 60
    instructor.ask("correct", **mistyped, student_id="s1")
    assert numbers(student) == before
    assert student.ask("view")["deadline"] == clock.noon + 60
    assert row_of(instructor, "s1")["total"] == 10


def test_a_correction_that_fails_half_way_changes_nothing(site, clock, monkeypatch):
    instructor = set_assignment(site, VOTE, deadline=local(clock.noon))
    student = enrol(site, instructor, "s11")
    instructor.ask("extend", student_id="s11", until=local(clock.noon + 60))
    monkeypatch.setattr(store, "_changing", lambda _: {"stamp": None})
    assert not instructor.send("correct", **who(instructor, "s11"), student_id="s1")["ok"]
    assert row_of(instructor, "s11")
    assert student.ask("view")["deadline"] == clock.noon + 60


@pytest.mark.parametrize(("own", "other"), [(60, 120), (120, 60)])
def test_a_corrected_id_has_the_later_of_two_extensions(site, clock, own, other):
    instructor = set_assignment(site, VOTE, deadline=local(clock.noon))
    student = enrol(site, instructor, "s11")
    instructor.ask("extend", student_id="s11", until=local(clock.noon + own))
    instructor.ask("extend", student_id="s1", until=local(clock.noon + other))
    instructor.ask("correct", **who(instructor, "s11"), student_id="s1")
    assert student.ask("view")["deadline"] == clock.noon + 120


def test_a_full_assignment_refuses_a_newcomer(site, monkeypatch):
    monkeypatch.setattr(students, "MAX_STUDENTS", 1)
    instructor = set_assignment(site, VOTE)
    Party(instructor.bot, instructor.id, trial="open").ask("view")
    enrol(site, instructor, "s1")
    assert refusal(Party(site.connect(), instructor.id).send("claim", student_id="s2")) == "full"


@pytest.mark.parametrize("text", ["=1+1", "<b>x</b>", "x' OR 1=1 --", "007"])
def test_an_id_and_a_name_stay_as_typed(site, text):
    instructor = set_assignment(site, VOTE)
    enrol(site, instructor, text, name=text)
    assert row_of(instructor, text)["name"] == text
