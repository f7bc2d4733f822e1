"""Exercises against brute force on their boards' files, and the rules that every topic keeps."""

import json
import math
import re
from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import pytest

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import GAMES, built_in_board, built_in_boards, parse_board
from gittins_engine.play import exercises
from gittins_engine.play.exercises.topic import MoveExercise, NumberExercise

DEALS = 200
STAR = "0"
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


class Spots:
    """A dealt chip board. Its only cycles are loops, so everything follows by recursion."""

    def __init__(self, board):
        self.chips = board["chips"]
        self.cost = {v["name"]: F(v["cost"]) for v in board["vertices"] if not v.get("target")}
        self.ways = {name: {} for name in self.cost}
        for edge in board["edges"]:
            self.ways[edge["from"]][edge["to"]] = F(edge["probability"])

    def star(self, spot):
        return self.ways[spot].get(STAR, F(0))

    def attempt(self, spot, through):
        """The average cost and the chance of a try."""
        cost, chance = self.cost[spot], self.star(spot)
        for to, p in self.ways[spot].items():
            if to in through and to != spot:
                more, then = self.attempt(to, through)
                cost, chance = cost + p * more, chance + p * then
        leaves = 1 - self.ways[spot].get(spot, 0)
        return cost / leaves, chance / leaves

    def alone(self, spot):
        return self.attempt(spot, self.cost)[0]

    def grade(self, spot):
        sets = (s for size in range(3) for s in combinations(self.cost, size))
        return min(cost / chance for cost, chance in (self.attempt(spot, s) for s in sets))

    def moving(self, chips, chip):
        """The average cost of moving this chip, and then playing best."""
        spot, total = chips[chip], self.cost[chips[chip]]
        for to, p in self.ways[spot].items():
            if to not in (spot, STAR):
                after = (*chips[:chip], to, *chips[chip + 1 :])
                total += p * min(self.moving(after, each) for each in range(len(after)))
        return total / (1 - self.ways[spot].get(spot, 0))

    def best(self):
        return only_lowest({"ABC"[i]: self.moving(self.chips, i) for i in range(len(self.chips))})

    def lowest(self, figure):
        return min(self.chips, key=figure)


def only_lowest(figures):
    [lowest] = [key for key, figure in figures.items() if figure == min(figures.values())]
    return lowest


def on_spots(figure):
    return lambda deal: figure(Spots(deal.board))


def boxes_of(deal):
    """Each shut box's cost, prize and chance, and the prize in hand."""
    shut = {}
    for letter, box in zip("AB", deal.board["boxes"], strict=False):
        prize = max(box["prizes"], key=F)
        shut[letter] = F(box["cost"]), F(prize), F(box["prizes"][prize])
    return shut, F(deal.position["opened"]["C"]) if deal.position else F(0)


def box_values(shut, held):
    values = {"stop": held}
    for letter, (cost, prize, p) in shut.items():
        rest = {other: box for other, box in shut.items() if other != letter}
        won, lost = (max(box_values(rest, hand).values()) for hand in (max(held, prize), held))
        values[letter] = p * won + (1 - p) * lost - cost
    return values


def indifferent_hand(deal):
    shut, _ = boxes_of(deal)
    [hand] = [hand for hand in range(60) if box_values(shut, hand)["A"] == hand]
    return hand


def best_treatment(deal, ahead=40):
    """The arm that is still worth a pull against a known rate between the two indices."""

    def worth(a, b, known):
        values = [max(known, (a + won) / (a + b + ahead)) * 10 for won in range(ahead + 1)]
        for pulls in reversed(range(ahead)):
            means = ((a + won) / (a + b + pulls) for won in range(pulls + 1))
            values = [
                max(known * 10, p + 0.9 * (p * values[won + 1] + (1 - p) * values[won]))
                for won, p in enumerate(means)
            ]
        return values[0] > known * 10

    low, high = 0.0, 1.0
    for _ in range(20):
        known = (low + high) / 2
        a, b = (worth(arm["wins"] + 1, arm["losses"] + 1, known) for arm in deal.board["arms"])
        if a != b:
            return "A" if a else "B"
        low, high = (known, high) if a else (low, known)
    return None


def best_project(deal):
    """Every plan takes some of the single payments, and then one steady one for ever."""
    [up, _], [down], [[once, _], [steady]] = (deal.board[key] for key in ("up", "down", "others"))
    pay, losses = {"Up": up, "Down": down, "B": once, "C": steady}, {}
    for plan in ("Up B C", "B Up C", "Up C", "B C", "B Down", "Down", "C"):
        *singles, last = plan.split()
        total = sum(pay[move] * F(9, 10) ** turn for turn, move in enumerate(singles))
        losses[plan] = -total - 10 * pay[last] * F(9, 10) ** len(singles)
    return only_lowest(losses).split()[0]


def coins_of(deal):
    return {coin: F(str(bias)) for coin, bias in zip("ABC", deal.board["biases"], strict=True)}


def best_coin(deal):
    coins = coins_of(deal)
    after_heads, after_tails = min(1 - q for q in coins.values()), min(coins.values())
    return only_lowest({c: -p * after_heads - (1 - p) * after_tails for c, p in coins.items()})


def lower_ball(figure):
    return lambda deal: min("AB", key=lambda ball: deal.game.facts(deal.state, ball)[figure])


BRUTE_FORCE = {
    "cost-over-chance": on_spots(lambda s: s.alone("A")),
    "sure-or-chance": on_spots(Spots.best),
    "two-legs": on_spots(lambda s: s.alone("A")),
    "hitting-time": on_spots(lambda s: s.alone("A")),
    "switching": on_spots(lambda s: s.moving(("A", "B"), 0)),
    "which-first": on_spots(Spots.best),
    "fair-prize": on_spots(lambda s: s.grade("A")),
    "lowest-grade": on_spots(Spots.best),
    "try-cost": on_spots(lambda s: s.attempt("A", "X")[0]),
    "try-chance": on_spots(lambda s: s.attempt("A", "X")[1]),
    "grade": on_spots(lambda s: s.grade("A")),
    "which-chip": on_spots(Spots.best),
    "least-prize": on_spots(lambda s: min(max(map(s.grade, road)) for road in ("APQ", "BXY"))),
    # A hole is too large for brute force, and its grades have tests of their own.
    "which-ball": lower_ball("grade"),
    "reservation-price": indifferent_hand,
    "which-box": lambda deal: only_lowest({a: -v for a, v in box_values(*boxes_of(deal)).items()}),
    "which-treatment": best_treatment,
    "which-project": best_project,
    "coin-move": best_coin,
}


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
