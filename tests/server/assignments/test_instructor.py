"""What an instructor can do to an assignment, and that nobody else can."""

import random

import pytest
from sqlalchemy import select

from gittins_playground.storage.tables import metadata
from support.arbitrary import SEED, Arbitrary
from support.assignments import (
    FAR_OFF,
    OWN_NUMBER,
    PLAY,
    THREE_WAYS,
    VOTE,
    Party,
    enrol,
    finish,
    local,
    refusal,
    row_of,
    set_assignment,
)
from support.classroom import Room, step

FOR_ANYONE = {"claim", "link"}


def events(site):
    found = site.app.sockets.events.items()
    prefix = "assignment:"
    return {name.removeprefix(prefix): each[0] for name, each in found if name.startswith(prefix)}


def test_a_void_question_counts_for_nobody_until_it_is_put_back(site):
    instructor = set_assignment(site, VOTE, VOTE, VOTE, points=[4, 6, 1])
    student = enrol(site, instructor, "s1")
    for question in (1, 2):
        student.ask("answer", step=question, value="A")
    for question in (2, 3):
        instructor.ask("question", question=question, void=True)
    row = row_of(instructor, "s1")
    assert (row["marks"], row["finished"], student.ask("view")["out_of"]) == ([4, 0, 0], True, 4)
    assert refusal(student.send("answer", step=3, value="A")) == "closed"
    instructor.ask("question", question=2, void=False, points=2.5)
    assert row_of(instructor, "s1")["total"] == instructor.ask("results")["out_of"] == 6.5


def test_a_changed_mark_stands_scales_with_the_points_and_can_be_taken_back(site, clock):
    instructor = set_assignment(site, VOTE, OWN_NUMBER, deadline=local(clock.noon))
    student = enrol(site, instructor, "s1")
    who = {"student": row_of(instructor, "s1")["student"]}
    instructor.ask("mark", **who, question=1, points=0)
    instructor.ask("mark", **who, question=2, points=7.5)
    assert refusal(instructor.send("mark", **who, question=2, points=10.5)) == "invalid"
    student.ask("answer", step=1, value="A")
    assert row_of(instructor, "s1")["marks"] == [0, 7.5]
    instructor.ask("question", question=2, points=20)
    instructor.ask("mark", **who, question=1, points=None)
    clock.now = clock.noon + 1
    view = student.ask("view")
    assert (view["marks"], view["total"], view["changed"]) == ([10, 15], 25, [2])


def test_the_results_show_who_has_finished_and_the_commonest_wrong_answers(site):
    instructor = set_assignment(site, VOTE, PLAY, points=[7, 7])
    for number, choices in enumerate(["A", "B", "CB", "BCB", "BA", ""]):
        student = enrol(site, instructor, f"s{number}")
        for choice in choices:
            student.ask("answer", step=1, value=choice)
        if number < 2:
            finish(student, 2, lambda _: "C")
    results = instructor.ask("results")
    vote, play = results["questions"]
    assert (vote["begun"], vote["full"], vote["mean"]) == (5, 2, pytest.approx(29 / 35))
    assert [(f["students"], f["example"][:7]) for f in vote["faults"]] == [
        (4, "Chose B"),
        (2, "Chose C"),
    ]
    assert [(f["students"], f["example"][:7]) for f in play["faults"]] == [(2, "Chose C")]
    assert [each["finished"] for each in results["students"]] == [True] * 2 + [False] * 4
    assert [each["total"] for each in results["students"]] == [7, 5, 5, 5, 7, 0]


def test_a_trial_never_reaches_the_marks(site):
    instructor = set_assignment(site, VOTE, PLAY)
    before = instructor.ask("results") | {"now": 0}
    trial = Party(instructor.bot, instructor.id, trial="open")
    trial.ask("answer", step=1, value="B")
    finish(trial, 2, lambda _: "A")
    assert refusal(trial.send("claim", student_id="s1")) == "invalid"
    later = Party(instructor.bot, instructor.id, trial="solutions")
    assert later.ask("view", step=1, solution=True)["marks"] == [7.14, 10]
    assert instructor.ask("results") | {"now": 0} == before
    assert [each["status"] for each in trial.ask("leave")["questions"]] == ["new", "new"]


def test_only_the_instructor_may_use_the_instructors_events_or_a_trial(site):
    instructor = set_assignment(site, VOTE)
    student = enrol(site, instructor, "s1")
    fields = {"student": row_of(instructor, "s1")["student"], "question": 1, "points": 10}
    fields |= {"student_id": "s1", "until": FAR_OFF, "step": 1, "value": "A", "key": "k"}
    fields |= {"number": 0, "turn": 0, "action": "A", "practice": 0, "trial": "solutions"}
    rival = set_assignment(site, VOTE)
    for event, model in events(site).items():
        data = {name: value for name, value in fields.items() if name in model.model_fields}
        if event in FOR_ANYONE or "assignment" not in model.model_fields:
            continue
        for sender in (student, Party(rival.bot, instructor.id)):
            assert refusal(sender.send(event, **data)) == "forbidden", event
        if "student" in data:
            assert refusal(rival.send(event, **data)) == "missing", event


def test_creating_twice_makes_one_assignment(site):
    bot = site.connect()
    request = {"lesson": "golf", "zone": "UTC", "deadline": FAR_OFF, "request": "once"}
    assert bot.ask("assignment:create", **request) == bot.ask("assignment:create", **request)


@pytest.mark.parametrize("deleted", ["room", "assignment"])
def test_a_room_and_an_assignment_on_one_lesson_outlive_each_other(site, deleted):
    vote = VOTE | {"board": THREE_WAYS | {"title": f"Outlives the {deleted}"}}
    room, instructor = Room(site.connect, vote), set_assignment(site, vote)
    room.tell("room:delete") if deleted == "room" else instructor.ask("delete")
    site.restart()
    room.instructor = site.connect(room.instructor.token)
    instructor = Party(site.connect(instructor.bot.token), instructor.id)
    if deleted == "room":
        enrol(site, instructor, "s1").ask("answer", step=1, value="A")
        assert row_of(instructor, "s1")["total"] == 10
    else:
        assert room.projector()["step"]["board"]["scene"]


def everything(site):
    rows = site.app.database.rows
    return {name: set(map(str, rows(select(table)))) for name, table in metadata.tables.items()}


def test_deleting_an_assignment_leaves_nothing_of_it(site):
    before = everything(site)
    instructor = set_assignment(site, VOTE | {"board": THREE_WAYS | {"title": "Deleted"}})
    student = enrol(site, instructor, "s1")
    student.ask("answer", step=1, value="A")
    instructor.ask("delete")
    assert refusal(student.send("answer", step=1, value="B")) == "missing"
    assert everything(site) == before


def test_no_request_causes_a_fault_and_no_refusal_changes_a_mark(site, clock):
    lesson = [OWN_NUMBER, VOTE, PLAY, step("estimate"), step("bet", options=["X", "Y"], right=1)]
    accepted = set()
    for event, model in events(site).items():
        instructor = set_assignment(site, *lesson, deadline=local(clock.noon))
        key = instructor.ask("claim", student_id="s1")["student"]["key"]
        known = {
            "assignment": [instructor.id],
            "student": [row_of(instructor, "s1")["student"]],
            "student_id": ["s1", "s2"],
            "AnswerRequest.student_id": ["s1"],
            "MoveRequest.student_id": ["s1"],
            "key": [key],
            "lesson": [{"title": "Week 1", "steps": lesson[:2]}],
            "zone": ["UTC", "Pacific/Kiritimati"],
            "step": [1, 2, 3, 4, 5],
            "question": [1, 2, 3],
            "value": ["A", 1, 2.5, "1;2"],
            "action": ["A", "B"],
            "number": [0],
            "round": [0],
            "turn": [0, 1],
        } | {time: [FAR_OFF] for time in ("deadline", "solutions", "until")}
        arbitrary = Arbitrary(random.Random(SEED + event), known)
        before = instructor.send("results")
        for _ in range(40):
            request = arbitrary.request(model.model_json_schema())
            reply = instructor.bot.client.emit(f"assignment:{event}", request, callback=True)
            assert reply.get("code") != "fault", (event, request)
            after = instructor.send("results")
            assert reply["ok"] or after == before, (event, request)
            before = after
            accepted |= {event} if reply["ok"] else set()
    assert accepted >= {"create", "set", "mark", "view", "claim", "answer", "play", "move"}
