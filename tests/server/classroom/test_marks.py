"""The spreadsheets, the report and a student's review all tell of the same decisions."""

import re

import pytest

from support.classroom import SURE_STEPS, step

BOARD = {"board": SURE_STEPS}


@pytest.fixture
def lecture(open_room):
    """Ann's decisions, with their prices:

    first vote B (7), second vote A (0); crowd votes B (7) and A (0); a match A (0), B (9); a match
    left after A (0); a match with hints, B (7); a vote that is never revealed, B (7).
    """
    room = open_room(
        step("vote", **BOARD, revote=True),
        step("crowd", **BOARD),
        step("play", **BOARD, matches=2),
        step("play", **BOARD, coach="before"),
        step("vote", **BOARD),
    )
    ann = room.join("Ann")
    for vote in "BA":
        ann.answer(vote)
        room.drive("next")
    room.drive("next")
    for vote in "BA":
        ann.answer(vote)
        room.drive("move", action="A")
    room.drive("next")
    ann.play("AB")
    ann.play("A", number=1)
    room.drive("skip")
    ann.play("B")
    room.drive("skip")
    ann.answer("B")
    room.drive("skip")
    return room, ann


def test_the_sheet_of_moves_says_what_each_counts_as(lecture, server):
    rows = lecture[0].sheet(server, "moves.csv")
    assert [(row["counts_as"], float(row["mistake"])) for row in rows] == [
        ("common", 7),
        ("second vote", 0),
        ("crowd", 7),
        ("crowd", 0),
        ("play", 0),
        ("play", 9),
        ("play", 0),
        ("helped", 7),
        ("not revealed", 7),
    ]


def test_the_sheet_of_students_adds_up_the_sheet_of_moves(lecture, server):
    [row] = lecture[0].sheet(server, "students.csv")
    expected = {
        "steps_taken_part_in": 5,
        "common_mistakes": 7,
        "matches_finished": 2,
        "matches_unfinished": 1,
        "decisions": 3,
        "play_mistakes": 9,
        "mistakes_per_decision": 3,
        "all_decisions": 9,
        "all_wrong": 5,
        "all_mistakes": 37,
    }
    assert {name: float(row[name]) for name in expected} == expected


def test_the_report_shows_the_figures_that_its_ratio_comes_from(lecture, server):
    page = lecture[0].download(server, "report").decode()
    cells = re.findall(r"<td>(.*?)</td>", page.partition("Participation marks")[0])
    assert cells[3:] == [
        "0 of 1",
        "7",
        "2 + 1 unfinished",
        "2 of 3",
        "9",
        "3",
        "11",
        "4 of 9",
        "37",
    ]


def test_a_students_review_has_the_same_decisions_but_for_those_still_hidden(lecture):
    review = lecture[1].ask("room:review")["review"]
    assert review["play"] == {"decisions": 3, "wrong": 1, "mistakes": 9}
    vote, crowd, play, _ = (each["you"] for each in review["steps"])
    assert [(mark["counts_as"], mark["mistake"]) for mark in vote["marks"] + crowd["marks"]] == [
        ("common", 7),
        ("second vote", 0),
        ("crowd", 7),
        ("crowd", 0),
    ]
    assert [(match["score"], match["decisions"]) for match in play["matches"]] == [
        (12, 2),
        (None, 1),
    ]


def test_leaving_a_match_unfinished_does_not_hide_its_mistakes(open_room):
    room = open_room(step("play", board="two-steps", matches=1), step("leaderboard"))
    ann = room.join("Ann")
    ann.play("B")  # D is best, and no chip can finish in one step.
    during = ann.ask("room:review")["review"]
    assert (during["standing"], during["play"]["decisions"]) == (None, 0)  # The coach is silent.
    room.drive("skip")
    assert ann.view()["you"]["standing"]["per_decision"] > 0
    assert ann.ask("room:review")["review"]["play"]["wrong"] == 1


def test_the_report_does_not_round_a_small_price_to_nothing(open_room, server):
    *near, dear = SURE_STEPS["vertices"]
    board = SURE_STEPS | {"vertices": [*near, dear | {"cost": 3.0004}]}
    room = open_room(step("vote", board=board))
    assert "B · 0.0004 worse" in room.download(server, "report").decode()
