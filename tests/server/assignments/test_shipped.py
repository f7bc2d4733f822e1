"""The assignments that come with the playground."""

import pytest

from gittins_playground.assignments.shipped import shipped_assignments
from gittins_playground.classroom.lessons import built_in_lessons
from support.assignments import enrol, set_assignment

SHIPPED = shipped_assignments()


def test_one_ships_for_each_lesson_and_for_two_labs():
    assert list(SHIPPED) == [*built_in_lessons(), "markov-chains", "policy-iteration"]


@pytest.mark.parametrize("name", SHIPPED)
def test_most_questions_have_own_numbers_and_no_two_share_a_board(name):
    steps = SHIPPED[name].steps
    boards = [step.board_choice for step in steps if not step.varies]
    assert len(boards) < len(steps) / 2
    assert len(set(boards)) == len(boards)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_step_is_set_and_has_its_solution(local_server, name):
    instructor = set_assignment(local_server, shipped=name)
    student = enrol(local_server, instructor, "1")
    titles = [each["title"] for each in student.ask("view")["questions"]]
    assert titles == [step.title for step in SHIPPED[name].steps]
    instructor.ask("set", close_now=True)
    for place, written in enumerate(SHIPPED[name].steps, 1):
        step = student.ask("view", step=place, solution=True)["step"]
        assert step["takeaway"] == written.takeaway
        assert step["kind"] != "exercise" or step["results"]["exercise"]["lines"]
