"""Exercises against brute force on their boards' files, and the rules that every topic keeps."""

import json
import math
import re
from collections import Counter
from functools import cache
from random import Random
from typing import Any, NamedTuple

import pytest

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import GAMES, built_in_board, built_in_boards, parse_board
from gittins_engine.play import exercises
from gittins_engine.play.exercises.topic import MoveExercise, NumberExercise
from support.exercise_answers import (
    BRUTE_FORCE,
    STAR,
    Spots,
    boxes_of,
    coins_of,
    lower_ball,
    on_spots,
)

DEALS = 200
TOPICS = {name: t for name, t in exercises.TOPICS.items() if t.deal is not t.deal_for_marks}
"""Those with a deal to work in the head. Deals for marks have tests of their own."""


class Dealt(NamedTuple):
    board: Any
    position: Any
    game: Any
    state: Any
    exercise: Any

    @property
    def answer(self):
        if isinstance(self.exercise, NumberExercise):
            return self.exercise.answer
        [right] = [a for a in self.game.actions(self.state) if self.exercise.judge(a).right]
        return right


@cache
def built(game, name):
    return built_in_board(game, name).build()


@cache
def dealt(name):
    topic, deals = TOPICS[name], []
    for seed in range(DEALS):
        board, position, _ = json.loads(json.dumps(topic.deal(Random(seed))))
        game = built(topic.game, board) if isinstance(board, str) else parse_board(board).build()
        state = game.restore(position) if position else game.start
        deals.append(Dealt(board, position, game, state, topic.pose(game, state)))
    return deals


@pytest.mark.parametrize("name", TOPICS)
def test_the_answer_is_that_of_brute_force(name):
    for deal in dealt(name):
        assert deal.answer == BRUTE_FORCE[name](deal)


def errors(name, deal):
    """What each named error gives, by a phrase of its reply."""
    if name == "reservation-price":
        c, prize, p = boxes_of(deal)[0]["A"]
        return {
            "the gain that you need": c / p,
            "less the cost": p * prize - c,
            "is the average prize.": p * prize,
            "a sure prize": prize - c,
            "cost × chance": prize - c * p,
            "chance of nothing": prize - c / (1 - p),
        }
    s = Spots(deal.board)
    c, p, x, to_x = s.cost["A"], s.star("A"), s.cost.get("X"), s.ways["A"].get("X")
    match name:
        case "cost-over-chance":
            return {"one move": c, "×": c * p, "of missing": c / (1 - p), "number of moves": 1 / p}
        case "two-legs":
            return {
                "no move ever misses": c + x,
                "only to spot X": c / to_x,
                "from spot X on": x / s.star("X"),
                "never sends the chip back": (c + x) / (to_x * s.star("X")),
            }
        case "hitting-time":
            return {
                "the cost after a miss": c + x,
                "stays after a miss": c / p,
                "which comes": c + p * x,
                "Add the first": (1 - p) * x,
            }
        case "switching":
            b = s.cost["B"]
            return {
                "hitting time": s.alone("A"),
                "the cost after a miss": c + b,
                "which comes": c + p * b,
                "always pay": (1 - p) * b,
                "B alone": b,
            }
        case "fair-prize":
            return {"hitting time": s.alone("A"), "repays": c, "×": c * p, "missing": c / (1 - p)}
        case "try-cost":
            return {
                "on spot X": c + x,
                "first move alone": c,
                "Add the first": to_x * x,
                "Not every miss": c + (1 - p) * x,
                "hitting time": s.alone("A"),
            }
        case "try-chance":
            return {
                "first move alone": p,
                "Add finishing at once": to_x * s.star("X"),
                "counts only when": p + s.star("X"),
                "not the star": p + to_x,
            }
        case "grade":
            cost, chance = s.attempt("A", "X")
            worse = "stops after one move" if c / p > cost / chance else "goes on from spot X"
            return {
                worse: max(c / p, cost / chance),
                "A try pays X’s": (c + x) / chance,
                "adds cost as well": c / chance,
                "adds chance as well": cost / p,
                "hitting time": s.alone("A"),
            }
    grade = {spot: s.grade(spot) for spot in s.cost}
    return {
        "Only one chip": max(grade.values()),
        "starting prize": min(grade["A"], grade["B"]),
        "last spot": min(grade["Q"], grade["Y"]),
        "lowest grade": min(grade.values()),
    }


MOVES = {
    "sure-or-chance": [on_spots(lambda s: s.lowest(s.cost.get))],
    "which-first": [on_spots(lambda s: s.lowest(s.alone))],
    "lowest-grade": [
        on_spots(lambda s: s.lowest(s.cost.get)),
        on_spots(lambda s: s.lowest(lambda spot: -s.star(spot))),
        on_spots(lambda s: s.lowest(s.alone)),
    ],
    "which-chip": [on_spots(lambda s: s.lowest(lambda spot: s.cost[spot] / s.star(spot)))],
    "which-ball": [lower_ball("hitting_time")],
    "which-box": [lambda deal: max("AB", key=lambda b: math.prod(boxes_of(deal)[0][b][1:]))],
    "which-treatment": [lambda deal: max("AB", key=lambda a: deal.board["arms"][a == "B"]["wins"])],
    "which-project": [lambda deal: "Up"],
    "coin-move": [lambda deal: min("ABC", key=lambda coin: abs(2 * coins_of(deal)[coin] - 1))],
}
"""The topics whose answer is a move, with the rules that tempt a learner."""
NUMBERS = [name for name in TOPICS if name not in MOVES]


@pytest.mark.parametrize("name", NUMBERS)
def test_each_named_error_is_wrong_and_gets_its_own_reply(name):
    replied = set()
    for deal in dealt(name):
        slips = errors(name, deal)
        for phrase, slip in slips.items():
            verdict = deal.exercise.judge(float(slip))
            assert not verdict.right
            assert verdict.reply in deal.exercise.slips.values()
            # Where two errors give one number, only one of them is named.
            if list(slips.values()).count(slip) == 1:
                assert phrase in verdict.reply
                replied.add(phrase)
    assert replied >= slips.keys()


@pytest.mark.parametrize("name", NUMBERS)
def test_answers_are_simple_and_none_is_worth_guessing(name):
    answers = Counter(deal.answer for deal in dealt(name))
    assert max(answers.values()) <= DEALS / 5
    assert max(answer.denominator for answer in answers) == (10 if name == "try-chance" else 1)


@pytest.mark.parametrize("name", MOVES)
def test_neither_a_tempting_rule_nor_one_letter_passes(name):
    deals = dealt(name)
    for rule in MOVES[name]:
        assert 0.45 < sum(rule(deal) != deal.answer for deal in deals) / DEALS < 0.7
    answers = Counter(deal.answer for deal in deals)
    assert max(answers.values()) < 0.62 * DEALS
    assert all(isinstance(deal.exercise, MoveExercise) for deal in deals)


@pytest.mark.parametrize("name", MOVES)
def test_a_deal_says_whether_the_tempting_rule_fails_on_it(name):
    said = [TOPICS[name].deal(Random(seed)).misleading for seed in range(DEALS)]
    assert said == [MOVES[name][-1](deal) != deal.answer for deal in dealt(name)]


def words(text):
    return sum(bool(re.search(r"\w", word)) for word in text.split())


@pytest.mark.parametrize("name", TOPICS)
def test_deals_are_varied_and_briefly_worded(name):
    assert len({json.dumps([deal.board, deal.position]) for deal in dealt(name)}) > 75
    for *_, exercise in dealt(name):
        assert words(exercise.prompt) <= 35
        assert max(map(words, [exercise.reason, *exercise.slips.values()])) <= 30
        assert exercise.solution


EARNED_AT = {
    "hitting time": "two-legs",
    "switch": "switching",
    "prize|give up|grade": "fair-prize",
    r"tr(y|ies)\b": "try-cost",
}


@pytest.mark.parametrize("name", TOPICS)
def test_no_word_comes_before_its_topic(name):
    order = list(TOPICS)
    early = [word for word, first in EARNED_AT.items() if order.index(name) < order.index(first)]
    unearned = re.compile("|".join([*early, "vert(ex|ices)", "expected", "probabilit"]), re.I)
    for *_, exercise in dealt(name):
        lines = [line.text for line in exercise.solution]
        texts = [TOPICS[name].title, exercise.prompt, exercise.reason, *exercise.slips.values()]
        assert not unearned.search(" ".join(texts + lines))


@pytest.mark.parametrize("name", [name for name in TOPICS if TOPICS[name].game == "chips"])
def test_chip_boards_are_small_with_marked_costs_and_easy_chances(name):
    for deal in dealt(name):
        spots = Spots(deal.board)
        assert len(spots.cost) + 1 <= (7 if name == "least-prize" else 6)
        assert all(cost > 1 and cost.denominator == 1 for cost in spots.cost.values())
        assert all(p.denominator <= 5 for ways in spots.ways.values() for p in ways.values())
        lit = {place for line in deal.exercise.solution for place in line.places}
        assert lit | set(deal.exercise.places) <= {*spots.cost, STAR}


def test_going_on_helps_on_some_boards_and_not_on_others():
    boards = [Spots(deal.board) for deal in dealt("grade")]
    helps = sum(s.grade("A") < s.cost["A"] / s.star("A") for s in boards)
    assert 0.45 < helps / DEALS < 0.7


def test_stopping_is_sometimes_right_and_sometimes_wrong_with_a_prize_in_hand():
    stops = Counter(deal.answer == "stop" for deal in dealt("which-box") if deal.position)
    assert min(stops[True], stops[False]) > DEALS / 6


@pytest.mark.parametrize("name", TOPICS)
def test_any_other_board_is_asked_about_or_refused_in_a_sentence(name):
    others = [dealt(other)[0][2:4] for other in TOPICS]
    for game in GAMES:
        names = list(built_in_boards(game))[: None if game == TOPICS[name].game != "golf" else 1]
        others += [(built(game, each), built(game, each).start) for each in names]
    refusals = []
    for game, state in others:
        try:
            exercise = TOPICS[name].pose(game, state)
        except InputError as refusal:
            refusals.append(str(refusal))
            continue
        if isinstance(exercise, MoveExercise):
            right = set(game.actions(state)) - set(exercise.slips)
            assert right == set(game.values(state).best)
        else:
            assert not any(exercise.judge(float(slip)).right for slip in exercise.slips)
    assert refusals
    assert all(refusal.endswith(".") for refusal in refusals)


def test_a_grade_is_asked_on_a_board_with_cycles():
    game = built("chips", "winkler")
    exercise = TOPICS["grade"].pose(game, game.start)
    assert exercise.answer == 2
    assert "hitting time" in exercise.judge(5).reply


@pytest.mark.parametrize(("name", "best"), [("two-projects", "B"), ("three-projects", "Up")])
def test_the_chapters_projects_can_be_asked_about(name, best):
    game = built("projects", name)
    assert TOPICS["which-project"].pose(game, game.start).judge(best).right


def test_a_board_of_the_wrong_shape_is_refused_by_the_spot_at_fault():
    *_, game, state, _ = dealt("hitting-time")[0]
    with pytest.raises(InputError, match="spot 'A' must either reach the star or stay"):
        TOPICS["cost-over-chance"].pose(game, state)


def test_a_tie_is_refused():
    board = json.loads(json.dumps(dealt("sure-or-chance")[0].board))
    dearer = max(map(Spots(board).alone, "AB"))
    for vertex in board["vertices"][1:]:
        vertex["cost"] = float(dearer * Spots(board).star(vertex["name"]))
    game = parse_board(board).build()
    with pytest.raises(InputError, match="A and B tie"):
        TOPICS["sure-or-chance"].pose(game, game.start)
