"""The working of a vote, an estimate or a match comes with its solution, and not before."""

import pytest

from support.assignments import enrol, finish, refusal, set_assignment
from support.classroom import WINKLER, step


def text_of(student, offer, **more):
    assert offer["event"] == "assignment:working"
    lines = student.bot.ask(offer["event"], **offer["data"], **more)["lines"]
    return " ".join(line["text"] for line in lines)


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (step("vote", **WINKLER), ["grade is $2", "grade is $4"]),
        (step("vote", **WINKLER, by="hitting_time"), ["$5", "$4"]),
        (step("estimate", **WINKLER), ["$3"]),
        (step("estimate", **WINKLER, figure="grade", action="B"), ["grade is $4"]),
        (step("play", **WINKLER), ["grade is $2"]),
    ],
)
def test_the_working_waits_until_the_solution_is_opened(plain_site, asked, words):
    instructor = set_assignment(plain_site, asked)
    student = enrol(plain_site, instructor, "1")
    assert refusal(student.send("working", step=1)) == "held"
    instructor.ask("set", close_now=True)
    assert "working" not in student.ask("view", step=1)["step"]
    assert refusal(student.send("working", step=1)) == "held"
    text = text_of(student, student.ask("view", step=1, solution=True)["step"]["working"])
    assert all(each in text for each in words), text


def test_a_review_works_out_the_move_that_was_made(plain_site):
    instructor = set_assignment(plain_site, step("play", **WINKLER, matches=1))
    student = enrol(plain_site, instructor, "1")
    assert "working" not in finish(student, 1, lambda _view: "B")
    instructor.ask("set", close_now=True)
    student.ask("view", step=1, solution=True)
    assert "$0.50" in text_of(student, student.ask("play", step=1)["working"], turn=0)
