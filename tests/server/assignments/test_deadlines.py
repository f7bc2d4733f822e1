"""The server's clock decides when an assignment closes, and when its solutions open."""

import pytest

from gittins_engine.errors import InputError
from gittins_playground.assignments.times import instant, local_time
from support.assignments import (
    OWN_NUMBER,
    PLAY,
    VOTE,
    enrol,
    finish,
    hitting_time,
    local,
    refusal,
    row_of,
    set_assignment,
)

HOUR = 3_600
UTC_MIDNIGHT = {
    "2030-01-15": 1_894_665_600,
    "2030-07-15": 1_910_304_000,
    "2030-10-27": 1_919_289_600,
}
"""As `date -u +%s -d` gives them."""


def due_at_noon(site, clock, *steps, **terms):
    instructor = set_assignment(site, *steps, deadline=local(clock.noon), **terms)
    return instructor, enrol(site, instructor, "s1")


@pytest.mark.parametrize(
    ("day", "time", "zone", "hours"),
    [
        ("2030-01-15", "17:00", "America/New_York", 22),
        ("2030-07-15", "17:00", "America/New_York", 21),
        ("2030-07-15", "17:00", "Asia/Kathmandu", 11.25),
        ("2030-01-15", "17:00", "Australia/Sydney", 6),
        ("2030-10-27", "01:30", "Europe/London", 1.5),  # It comes twice, and this is the later.
    ],
)
def test_a_deadline_is_in_the_instructors_time_zone(plain_site, clock, day, time, zone, hours):
    clock.now = UTC_MIDNIGHT["2030-01-15"]
    instructor = set_assignment(plain_site, VOTE, zone=zone, deadline=f"{day}T{time}")
    wanted = {"at": UTC_MIDNIGHT[day] + hours * HOUR, "local": f"{day}T{time}"}
    assert instructor.ask("results")["deadline"] == wanted
    instructor.ask("set", zone="UTC")
    assert instructor.ask("results")["deadline"]["at"] == wanted["at"]


@pytest.mark.parametrize(
    ("time", "zone", "cause"),
    [
        ("2030-03-31T01:30", "Europe/London", "clocks skip 01:30"),
        ("2030-05-31", "UTC", "not a date and a time"),
        ("2030-05-31T17:00Z", "UTC", "not a date and a time"),
        ("0030-05-31T17:00", "UTC", "not a date and a time"),
        ("2030-02-30T17:00", "UTC", "not a date and a time"),
        ("2030-05-31T17:00", "London", "no time zone"),
        ("2030-05-31T17:00", "../UTC", "no time zone"),
    ],
)
def test_a_time_that_means_no_one_instant_is_refused(time, zone, cause):
    with pytest.raises(InputError, match=cause):
        instant(time, zone)


def test_seconds_are_shown_only_if_there_are_some():
    assert local_time(UTC_MIDNIGHT["2030-07-15"] + 5, "Europe/Paris") == "2030-07-15T02:00:05"


def test_work_counts_up_to_the_deadline_and_not_after_it(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE, PLAY)
    clock.now = clock.noon
    student.ask("answer", step=1, value="B")
    student.ask("move", step=2, number=0, turn=0, action="A")
    clock.now += 0.001
    assert refusal(student.send("answer", step=1, value="A")) == "closed"
    assert refusal(student.send("move", step=2, number=0, turn=1, action="A")) == "closed"
    assert row_of(instructor, "s1")["marks"] == [7.14, 0]


def test_what_was_in_time_is_confirmed_if_it_is_sent_again_too_late(site, clock):
    _, student = due_at_noon(site, clock, VOTE, PLAY)
    student.ask("answer", step=1, value="B")
    student.ask("move", step=2, number=0, turn=0, action="A")
    clock.now = clock.noon + 1
    assert student.ask("answer", step=1, value="B")["you"]["answers"] == {"0": "B"}
    assert student.ask("move", step=2, number=0, turn=0, action="A")["turn"] == 1


def test_an_extension_is_for_one_student_and_holds_back_everyones_solutions(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE)
    instructor.ask("extend", student_id=" S 2", until=local(clock.noon + HOUR))
    late = enrol(site, instructor, "s2")
    clock.now = clock.noon + HOUR
    assert [each.ask("view")["phase"] for each in (student, late)] == ["closed", "open"]
    assert refusal(student.send("answer", step=1, value="A")) == "closed"
    assert late.ask("answer", step=1, value="A")["deadline"] == clock.noon + HOUR
    clock.now += 1
    assert [each.ask("view")["total"] for each in (student, late)] == [0, 10]


def test_an_extension_can_be_taken_away_and_must_end_after_the_deadline(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE)
    assert refusal(instructor.send("extend", student_id="s1", until=local(clock.noon))) == "invalid"
    instructor.ask("extend", student_id="s1", until=local(clock.noon + HOUR))
    instructor.ask("extend", student_id="s1", until=None)
    clock.now = clock.noon + 1
    assert refusal(student.send("answer", step=1, value="A")) == "closed"


def test_solutions_and_practice_wait_for_their_time(site, clock):
    _, student = due_at_noon(site, clock, OWN_NUMBER, solutions=local(clock.noon + HOUR))
    truth = hitting_time(student.ask("view", step=1)["step"])
    student.ask("answer", step=1, value=truth)
    clock.now = clock.noon + HOUR
    view = student.ask("view", step=1, solution=True)
    assert "total" not in view
    assert "results" not in view["step"]
    assert refusal(student.send("practice", step=1, practice=0)) == "closed"
    clock.now += 1
    view = student.ask("view", step=1, solution=True)
    assert (view["total"], view["step"]["verdict"]["right"]) == (10, True)
    assert view["step"]["results"]["exercise"]["lines"]


def test_practice_is_on_other_numbers_and_changes_no_mark(site, clock):
    instructor, student = due_at_noon(site, clock, OWN_NUMBER, VOTE)
    clock.now = clock.noon + 1
    prompts = set()
    for number in range(5):
        step = student.ask("practice", step=1, practice=number)["step"]
        assert "results" not in step
        prompts.add(str(step["board"]["scene"]))
        judged = student.ask("practice", step=1, practice=number, value=hitting_time(step))
        assert judged["step"]["verdict"]["right"]
    assert len(prompts) > 1
    assert refusal(student.send("practice", step=2, practice=0)) == "invalid"
    assert row_of(instructor, "s1")["total"] == 0


def test_an_extension_past_the_solutions_keeps_them_from_that_student(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE, solutions=local(clock.noon))
    instructor.ask("extend", student_id="s1", until=local(clock.noon + HOUR))
    clock.now = clock.noon + 1
    view = student.ask("view", step=1, solution=True)
    assert (view["phase"], view["solutions"]) == ("open", clock.noon + HOUR)
    assert "results" not in view["step"]


def test_closing_it_now_refuses_the_next_answer(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE)
    clock.now += 0.5
    instructor.ask("set", close_now=True)
    assert refusal(student.send("answer", step=1, value="A")) == "closed"


def put_off(instructor, clock):
    instructor.ask("set", deadline=local(clock.noon + HOUR))


def test_a_question_whose_solution_was_seen_stays_closed_if_the_deadline_is_put_off(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE, VOTE, PLAY)
    clock.now = clock.noon + 1
    student.ask("view", step=1, solution=True)
    student.ask("view", step=2)
    student.ask("view", step=3, solution=True)
    put_off(instructor, clock)
    student.ask("leave")
    assert refusal(student.send("claim", student_id="s1")) == "taken"
    instructor.ask("release", student=row_of(instructor, "s1")["student"])
    student.ask("claim", student_id="s1")
    assert "results" not in student.ask("view", step=1, solution=True)["step"]
    statuses = [each["status"] for each in student.ask("view")["questions"]]
    assert statuses == ["closed", "new", "closed"]
    assert refusal(student.send("answer", step=1, value="A")) == "closed"
    assert refusal(student.send("move", step=3, number=0, turn=0, action="A")) == "closed"
    student.ask("answer", step=2, value="A")
    assert row_of(instructor, "s1")["marks"] == [0, 10, 0]


def test_a_mark_that_was_seen_closes_only_the_questions_that_it_tells_about(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE, PLAY | {"matches": 2}, OWN_NUMBER, PLAY)
    student.ask("answer", step=1, value="C")
    finish(student, 2, lambda _: "C")
    student.ask("answer", step=3, value=9000)
    student.ask("move", step=4, number=0, turn=0, action="A")
    clock.now = clock.noon + 1
    assert student.ask("view")["marks"] == [0, 0, 0, 0]
    put_off(instructor, clock)
    assert refusal(student.send("answer", step=1, value="A")) == "closed"
    assert refusal(student.send("move", step=2, number=1, turn=0, action="A")) == "closed"
    student.ask("answer", step=3, value=hitting_time(student.ask("view", step=3)["step"]))
    finish(student, 4, lambda _: "A")
    assert row_of(instructor, "s1")["marks"] == [0, 0, 10, 10]


def test_a_late_answer_shows_no_mark_and_so_does_not_spoil_an_extension(site, clock):
    instructor, student = due_at_noon(site, clock, VOTE, PLAY)
    student.ask("answer", step=1, value="C")
    clock.now = clock.noon + 1
    assert refusal(student.send("answer", step=1, value="A")) == "closed"
    student.ask("play", step=2)
    instructor.ask("extend", student_id="s1", until=local(clock.noon + HOUR))
    student.ask("answer", step=1, value="A")
    assert row_of(instructor, "s1")["marks"] == [10, 0]


def test_a_match_is_priced_once_its_solution_has_been_opened(site, clock):
    _, student = due_at_noon(site, clock, PLAY)
    finish(student, 1, lambda _: "B")
    clock.now = clock.noon + 1
    student.ask("view", step=1, solution=True)
    review = student.ask("play", step=1)["review"]
    assert (review["par"], review["mistakes"], review["score"]) == (3, 2, 5)


def test_a_mistyped_deadline_in_the_past_opens_no_solutions(plain_site, clock):
    instructor = set_assignment(plain_site, VOTE, deadline=local(clock.noon))
    assert refusal(instructor.send("set", deadline=local(clock.now - HOUR))) == "invalid"
    assert instructor.ask("results")["phase"] == "open"
