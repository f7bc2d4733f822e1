"""Tries, and the marks that answers and matches earn."""

import gevent
import pytest

from support.assignments import (
    OWN_NUMBER,
    PLAY,
    VOTE,
    Party,
    enrol,
    finish,
    hitting_time,
    on_another_device,
    refusal,
    row_of,
    set_assignment,
)
from support.classroom import WINKLER, step


def begin(site, *steps, **terms):
    instructor = set_assignment(site, *steps, **terms)
    return instructor, enrol(site, instructor, "s1")


def marks(instructor):
    return row_of(instructor, "s1")["marks"]


def answer(student, value, step=1, **more):
    return student.ask("answer", step=step, value=value, **more)["you"]["marked"]


def test_a_wrong_number_uses_a_try_and_a_right_one_ends_the_question(site):
    instructor, student = begin(site, OWN_NUMBER)
    truth = hitting_time(student.ask("view", step=1)["step"])
    wrong = answer(student, truth + 0.011)
    assert (wrong["right"], wrong["left"], marks(instructor)) == (False, [2], [0])
    right = answer(student, round(truth, 2))
    assert (right["right"], right["left"], marks(instructor)) == (True, [0], [10])
    assert refusal(student.send("answer", step=1, value=truth + 5)) == "closed"
    assert marks(instructor) == [10]


def test_after_the_last_try_even_a_right_answer_is_refused_until_more_are_given(site):
    instructor, student = begin(site, OWN_NUMBER, tries=2)
    truth = hitting_time(student.ask("view", step=1)["step"])
    assert [answer(student, truth + n)["left"] for n in (1, 2)] == [[1], [0]]
    assert refusal(student.send("answer", step=1, value=truth)) == "closed"
    assert marks(instructor) == [0]
    instructor.ask("set", tries=3)
    assert answer(student, truth)["right"]


@pytest.mark.parametrize(
    ("question", "unreadable"),
    [
        (OWN_NUMBER, ["", "seven", "nan", 1e13, None, True]),
        (VOTE, ["D", "a", "", 1]),
        (step("bet", options=["This", "That"], right=1), [0, 3, 1.5, "This"]),
        (step("estimate"), ["many", -1e13]),
    ],
    ids=["exercise", "vote", "bet", "estimate"],
)
def test_an_answer_that_cannot_be_read_costs_no_try(site, question, unreadable):
    _, student = begin(site, question)
    for value in unreadable:
        assert refusal(student.send("answer", step=1, value=value)) == "invalid"
    assert refusal(student.send("answer", step=1, round=1, value="A")) == "invalid"
    view = student.ask("view", step=1)
    assert (view["you"]["marked"]["left"], view["questions"][0]["status"]) == ([3], "new")


def test_an_answer_sent_twice_uses_one_try(site):
    _, student = begin(site, OWN_NUMBER, tries=2)
    left = [answer(student, value)["left"] for value in (9000, 9000.0, 9001, 9001)]
    assert left == [[1], [1], [0], [0]]


def test_of_many_tabs_that_race_for_the_last_try_one_gets_it(site):
    instructor, student = begin(site, OWN_NUMBER, tries=1)
    tabs = [Party(site.connect(student.bot.token), student.id) for _ in range(6)]
    sending = [
        gevent.spawn(tab.send, "answer", step=1, value=9000 + n) for n, tab in enumerate(tabs)
    ]
    [winner] = (n for n, each in enumerate(sending) if each.get()["ok"])
    work = instructor.ask("work", student=row_of(instructor, "s1")["student"])
    assert [each["answer"].replace(",", "") for each in work["questions"][0]["tries"]] == [
        str(9000 + winner)
    ]


@pytest.mark.parametrize(("choice", "mark"), [("A", 7), ("B", 5), ("C", 0)])
def test_a_choice_earns_a_share_by_its_price_and_the_last_one_counts(site, choice, mark):
    instructor, student = begin(site, VOTE, points=[7])
    answer(student, "B" if choice == "A" else "A")
    answer(student, choice)
    assert marks(instructor) == [mark]


def test_each_position_of_a_quiz_has_its_own_tries_and_an_equal_share(site):
    positions = [{"chips": ["far", "fair", "dear"]}, {"chips": ["dear", "fair", "near"]}]
    instructor, student = begin(site, VOTE | {"kind": "quiz", "positions": positions}, tries=1)
    assert answer(student, "C", round=1)["left"] == [1, 0]
    assert (marks(instructor), row_of(instructor, "s1")["finished"]) == ([5], False)
    answer(student, "A", round=0)
    assert (marks(instructor), row_of(instructor, "s1")["finished"]) == ([10], True)


@pytest.mark.parametrize(("given", "mark"), [(3, 10), (3.15, 10), (2.55, 5), (3.75, 0), (999, 0)])
def test_an_estimate_of_winklers_par_of_3_is_marked_by_how_near_it_is(site, given, mark):
    instructor, student = begin(site, step("estimate", **WINKLER))
    answer(student, given)
    assert marks(instructor) == [mark]


def test_only_the_right_option_of_a_bet_earns_points(site):
    bet = step("bet", options=["This", "That"], right=2)
    instructor, student = begin(site, bet, bet)
    answer(student, 1, step=1)
    answer(student, 2, step=2)
    assert marks(instructor) == [0, 10]


def test_perfect_play_earns_everything_however_the_flips_fall(site):
    instructor, student = begin(site, step("play", **WINKLER, matches=40))

    def best(view):
        return "A" if view["position"]["chips"][0] == "2" else "B"

    scores = {finish(student, 1, best, number)["score"] for number in range(40)}
    assert min(scores) == 1 < max(scores)
    assert marks(instructor) == [10]


def test_the_worst_move_earns_nothing_even_in_a_match_that_beats_par(site):
    sure = {"from": "sure", "to": "star", "probability": 1}
    gamble = [{"from": "gamble", "to": to, "probability": 0.5} for to in ("star", "dear")]
    costs = {"sure": 3, "gamble": 2, "dear": 50, "star": 1}
    board = {
        "title": "A bad gamble",
        "vertices": [
            {"name": name, "x": x, "y": 0, "target": name == "star", "cost": cost}
            for x, (name, cost) in enumerate(costs.items())
        ],
        "edges": [sure, *gamble, sure | {"from": "dear"}],
        "chips": ["sure", "gamble"],
    }
    instructor, student = begin(site, step("play", board=board, matches=40))
    scores = {finish(student, 1, lambda _: "B", number)["score"] for number in range(40)}
    assert scores == {2, 52}
    assert marks(instructor) == [0]


def test_a_match_is_marked_against_the_worst_moves_in_the_same_positions(site):
    instructor, student = begin(site, PLAY, points=[16])
    # The worst cost 7 and then 9 more than the best. B, the second move, costs 4 more.
    finish(student, 1, lambda view: "AB"[view["turn"]])
    assert marks(instructor) == [12]


def test_a_match_goes_on_from_another_device_and_counts_only_once_it_is_over(site):
    instructor, student = begin(site, PLAY | {"matches": 2})
    here = student.ask("move", step=1, number=0, turn=0, action="A")
    assert marks(instructor) == [0]
    site.restart()
    instructor, student = (Party(site.connect(p.bot.token), p.id) for p in (instructor, student))
    other = on_another_device(site, student)
    assert other.ask("play", step=1) == here
    finish(other, 1, lambda _: "A")
    assert marks(instructor) == [5]


def test_a_move_sent_twice_or_from_a_stale_tab_changes_nothing(site):
    _, student = begin(site, PLAY)
    first = student.ask("move", step=1, number=0, turn=0, action="A")
    for action in "AC":
        assert student.ask("move", step=1, number=0, turn=0, action=action) == first


def test_there_is_no_escape_from_a_bad_match(site):
    instructor, student = begin(site, step("play", **WINKLER, matches=2))
    bad = student.ask("move", step=1, number=0, turn=0, action="B")
    assert refusal(student.send("play", step=1, number=1)) == "invalid"
    assert refusal(student.send("move", step=1, number=1, turn=0, action="A")) == "invalid"
    student.ask("leave")
    assert refusal(student.send("claim", student_id="s1")) == "taken"
    instructor.ask("release", student=row_of(instructor, "s1")["student"])
    student.ask("claim", student_id="s1")
    assert student.ask("play", step=1) == bad
    for number in (0, 1):
        finish(student, 1, lambda _: "B", number)
    assert refusal(student.send("play", step=1, number=2)) == "invalid"


def test_moves_and_answers_are_refused_by_each_others_questions(site):
    _, student = begin(site, VOTE, PLAY)
    assert refusal(student.send("move", step=1, number=0, turn=0, action="A")) == "invalid"
    assert refusal(student.send("answer", step=2, value="A")) == "invalid"
    assert refusal(student.send("answer", step=3, value="A")) == "invalid"


def test_a_student_who_moves_second_finds_that_the_computer_has_moved(site):
    instructor, student = begin(site, step("play", game="coins", side="min", matches=1))
    view = student.ask("play", step=1)
    assert (view["turn"], view["mover"]) == (1, "min")
    assert finish(student, 1, lambda view: view["actions"][0])["moves"][0] == view["moves"][0]
    assert row_of(instructor, "s1")["finished"]
