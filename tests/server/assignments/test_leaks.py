"""Until the solutions open, nothing that a student is sent gives away an answer or a mark."""

import json

import pytest

from gittins_engine.play.exercises import TOPICS
from gittins_playground.assignments.shipped import shipped_assignments
from gittins_playground.classroom.lessons import built_in_lessons
from support.assignments import (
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
    some_answers,
)
from support.classroom import WINKLER, step
from support.step_examples import EXAMPLES

HOUR = 3_600
ONE_CHIP = THREE_WAYS | {
    "edges": [
        *({"from": "far", "to": to, "probability": 0.5} for to in ("star", "dear")),
        *THREE_WAYS["edges"][1:],
    ],
    "chips": ["far"],
}
"""Its hitting time is 2 + 10 / 2."""
SOURCES = (
    {f"lesson {name}": {"lesson": name} for name in built_in_lessons()}
    | {f"shipped {name}": {"shipped": name} for name in shipped_assignments()}
    | {
        name: {"lesson": {"title": "Week 1", "steps": steps}}
        for name, steps in {
            "every kind": [each | {"notes": "SECRET"} for each in EXAMPLES],
            "every topic": [step("exercise", topic=each, takeaway="SECRET") for each in TOPICS],
        }.items()
    }
)
TELLING = {
    *("results", "verdict", "takeaway", "replies", "notes", "reason", "lines", "slips", "answer"),
    *("truth", "prices", "best", "why", "expected", "advice", "review", "mistake", "luck"),
    *("par", "marks", "total", "earned", "credit", "fault", "seed", "secret", "topic"),
}
"""The names under which the site sends answers, prices and marks."""


class Recorder(Party):
    def __init__(self, bot, assignment):
        super().__init__(bot, assignment)
        self.received = []

    def send(self, event, /, **data):
        self.received.append(reply := super().send(event, **data))
        return reply


def leaves(value, path=()):
    """Every value that is not null, with the names that lead to it."""
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, name))
    elif value is not None:
        yield path, value


def names(received):
    return {name for path, _ in leaves(received) for name in path}


def try_everything(student, pick=0):
    for n in range(1, len(student.ask("view")["questions"]) + 1):
        shown = student.ask("view", step=n, solution=True)["step"]
        for round, value in enumerate(some_answers(shown, pick)):
            student.send("answer", step=n, round=round, value=value)
        student.send("answer", step=n, value="no answer")
        student.send("practice", step=n, practice=0, value=1)
        student.send("view", step=n, solution=True, trial="solutions")
        if shown["kind"] == "play":
            finish(student, n, lambda view: view["actions"][pick % len(view["actions"])])
        student.ask("view", step=n, solution=True)


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_nothing_telling_is_sent_until_the_solutions_open(plain_site, clock, source):
    times = {"deadline": local(clock.noon), "solutions": local(clock.noon + HOUR)}
    instructor = set_assignment(plain_site, **source, **times)
    student = Recorder(plain_site.connect(), instructor.id)
    student.ask("claim", student_id="s1")
    try_everything(student)
    assert row_of(instructor, "s1")["done"]
    clock.now = clock.noon + HOUR
    try_everything(student)
    early, student.received = student.received, []
    assert not student.bot.pushes
    assert [path for path, _ in leaves(early) if TELLING & set(path)] == []
    assert "SECRET" not in json.dumps(early)

    clock.now += 1
    try_everything(student)
    assert {"marks", "results"} <= names(student.received)
    sent = "\n".join(str(value) for _, value in leaves(early))
    for path, value in leaves(student.received):
        if {"reason", "why", "takeaway", "replies"} & set(path) and value:
            assert value not in sent


def without(value, left_out):
    return {path: leaf for path, leaf in leaves(value) if not left_out & set(path)}


def test_a_right_and_a_wrong_choice_are_answered_alike(plain_site, clock):
    """So a second, made-up ID learns nothing about a question that the class shares."""
    shared = [
        VOTE,
        step("quiz", board="two-steps", count=2),
        step("bet", options=["This", "That"], right=1),
        step("exercise", topic="which-first"),
        step("exercise", topic="which-box"),
    ]
    instructor = set_assignment(plain_site, *shared)
    received, marks = [], []
    for pick in (0, 1):
        student = Recorder(plain_site.connect(), instructor.id)
        student.ask("claim", student_id="s1")
        try_everything(student, pick)
        received.append(without(student.received, {"key", "answers"}))
        marks.append((row := row_of(instructor, "s1"))["marks"])
        instructor.ask("release", student=row["student"], erase=True)
    assert all(marks[0][n] != marks[1][n] for n in (0, 2, 3))
    assert received[0] == received[1]


@pytest.mark.parametrize(
    ("question", "truth"),
    [
        (step("estimate", **WINKLER), 3),
        (OWN_NUMBER | {"board": ONE_CHIP}, 7),
    ],
    ids=["estimate", "exercise"],
)
def test_a_right_and_a_wrong_number_are_answered_alike_if_the_class_shares_it(
    plain_site, clock, question, truth
):
    instructor = set_assignment(plain_site, question)
    views = [
        enrol(plain_site, instructor, name).ask("answer", step=1, value=value)
        for name, value in (("s1", truth), ("s2", 99))
    ]
    assert [row_of(instructor, name)["total"] for name in ("s1", "s2")] == [10, 0]
    one, other = (without(view, {"student", "answers"}) for view in views)
    assert one == other


def test_a_bet_shows_only_the_overlay_that_its_author_chose(plain_site):
    bet = step("bet", **WINKLER, options=["2", "4"], right=1, overlay="hitting_time")
    student = enrol(plain_site, set_assignment(plain_site, bet), "s1")
    overlays = student.ask("view", step=1)["step"]["overlays"]
    assert list(overlays) == ["hitting_time"]
    assert overlays["hitting_time"]["2"] == pytest.approx(5)


def test_the_rest_of_the_site_knows_nothing_of_a_marked_match_or_its_board(plain_site):
    student = enrol(plain_site, set_assignment(plain_site, PLAY), "s1")
    board = student.ask("view", step=1)["step"]["board"]["hash"]
    match, bot = finish(student, 1, lambda _: "C")["match"], student.bot
    for name in (match, student.id):
        for event, data in {"resume": {}, "hint": {}, "working": {"turn": 0}}.items():
            assert refusal(bot.send(event, match=name, **data)) in ("invalid", "missing")
        assert not bot.send("start", like=name)["ok"]
    assert not bot.send("start", game="chips", board=board)["ok"]
    assert bot.ask("ladder", game="chips")["ladder"] == {}
