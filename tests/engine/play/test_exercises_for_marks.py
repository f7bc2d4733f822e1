"""Deals for marks, against brute force on their files. Nothing here uses the engine's solvers."""

import json
import math
import re
from bisect import bisect_left
from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest
from pydantic import TypeAdapter

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_boards
from gittins_engine.play.exercises import TOPICS
from gittins_engine.play.exercises.topic import TOLERANCE, Deal

CHECKED, COUNTED = 150, 2_000
STAR = "0"


def solution_of(rows, constants):
    """The x with x = constants + rows x, by Gauss-Jordan elimination."""
    size = len(rows)
    table = [[F(i == j) - rows[i][j] for j in range(size)] + [constants[i]] for i in range(size)]
    for i in range(size):
        pivot = next(k for k in range(i, size) if table[k][i])
        table[i], table[pivot] = table[pivot], table[i]
        table[i] = [entry / table[i][i] for entry in table[i]]
        for k in set(range(size)) - {i}:
            table[k] = [a - table[k][i] * b for a, b in zip(table[k], table[i], strict=True)]
    return [row[-1] for row in table]


def total(ways, start, through, amounts):
    """The average sum of `amounts` over a walk from `start` that goes on only from `through`."""
    names = [start, *through]
    rows = [[ways[at].get(to, 0) for to in names] for at in names]
    return solution_of(rows, [amounts[at] for at in names])[0]


def subsets(names):
    return [each for size in range(len(names) + 1) for each in combinations(names, size)]


def exact(number):
    return F(str(number))


def spots(board):
    costs = {v["name"]: F(v["cost"]) for v in board["vertices"] if not v.get("target")}
    ways = {name: {} for name in costs}
    for edge in board["edges"]:
        ways[edge["from"]][edge["to"]] = F(edge["probability"])
    return costs, ways


def hitting_time(board, start="A"):
    costs, ways = spots(board)
    return total(ways, start, costs.keys() - {start}, costs)


def grade(board):
    costs, ways = spots(board)
    stars = {at: ways[at].get(STAR, 0) for at in ways}
    tries = subsets(costs.keys() - {"A"})
    return min(total(ways, "A", on, costs) / total(ways, "A", on, stars) for on in tries)


def chip_and_price(board):
    costs, ways = spots(board)

    def moving(chips, chip):
        ends = ways[chips[chip]].items()
        later = [(p, (*chips[:chip], to, *chips[chip + 1 :])) for to, p in ends if to != STAR]
        return costs[chips[chip]] + sum(p * min(moving(at, 0), moving(at, 1)) for p, at in later)

    a, b = moving(board["chips"], 0), moving(board["chips"], 1)
    return ["A" if a < b else "B", abs(a - b)]


def coin_values(board):
    """What each of MAX's coins wins against the worst of MIN's plans for the two faces."""
    coins = [exact(bias) for bias in board["biases"]]
    plans = list(product(coins, repeat=2))
    return {p: 100 * min(p * (1 - q) + (1 - p) * r for q, r in plans) for p in coins}


def runs(board):
    """Discounted winnings ÷ discounted pulls, for each set of states to go on from."""
    states, discount = board["arms"][0]["states"], exact(board["discount"])
    ways = {
        s["name"]: {to: discount * exact(p) for to, p in s.get("next", {s["name"]: 1}).items()}
        for s in states
    }
    rewards, ones = {s["name"]: s["reward"] for s in states}, dict.fromkeys(ways, 1)
    start, *others = ways
    return {
        on: total(ways, start, on, rewards) / total(ways, start, on, ones) for on in subsets(others)
    }


def box_of(board):
    [box] = board["boxes"]
    return box["cost"], {int(prize): F(p) for prize, p in box["prizes"].items()}


def indifferent_hand(board):
    cost, prizes = box_of(board)
    opening = {h: sum(p * max(h, x) for x, p in prizes.items()) - cost for h in range(100)}
    [hand] = [hand for hand in opening if opening[hand] == hand]
    return hand


def matrix(model):
    return [[exact(p) for p in row] for row in model["chances"]]


def every_path(model):
    rows, number = matrix(model), model["states"].index
    between = product(range(len(rows)), repeat=model["steps"] - 1)
    paths = [(number(model["start"]), *each, number(model["asked"])) for each in between]
    return sum(math.prod(rows[i][j] for i, j in pairwise(p)) for p in paths)


def long_run_share(model):
    """One over the average time between visits."""
    ways = {at: dict(enumerate(row)) for at, row in enumerate(matrix(model))}
    asked = model["states"].index(model["asked"])
    others = ways.keys() - {asked}
    ways["leaving"] = ways[asked]
    return 1 / total(ways, "leaving", others, dict.fromkeys(ways, 1))


def values_and_actions(model):
    """The improved policy is the one that, followed for one step, is best from both states."""
    discount, states = F(model["discount"]), model["states"]
    taken = [a for s in states for a in s["actions"] if a["name"] == s["policy"]]
    rows = [[discount * F(p) for p in action["chances"]] for action in taken]
    x, y = solution_of(rows, [action["reward"] for action in taken])

    def worth(action):
        p, q = map(F, action["chances"])
        return action["reward"] + discount * (p * x + q * y)

    best = max(product(*(s["actions"] for s in states)), key=lambda each: sum(map(worth, each)))
    return [x, y, *(action["name"] for action in best)]


BRUTE_FORCE = {
    "hitting-time": lambda board: [hitting_time(board)],
    "grade": lambda board: [grade(board)],
    "reservation-price": lambda board: [indifferent_hand(board)],
    "chip-price": chip_and_price,
    "coin-value": lambda board: [max(coin_values(board).values())],
    "discounted-index": lambda board: [max(runs(board).values())],
    "forecast": lambda model: [every_path(model)],
    "long-run": lambda model: [long_run_share(model)],
    "policy-iteration": values_and_actions,
}


def first_move_alone(board):
    costs, ways = spots(board)
    return costs["A"] / ways["A"][STAR]


def top_prize_alone(board):
    cost, prizes = box_of(board)
    return max(prizes) - cost / prizes[max(prizes)]


def fairest_coin(board):
    values = coin_values(board)
    return values[min(values, key=lambda p: abs(2 * p - 1))]


def on_from_all_that_pay_more(board):
    first, *others = board["arms"][0]["states"]
    return runs(board)[tuple(s["name"] for s in others if s["reward"] > first["reward"])]


def highest_rewards(model):
    return [max(s["actions"], key=lambda action: action["reward"])["name"] for s in model["states"]]


TEMPTING = {
    "grade": lambda board: [first_move_alone(board)],
    "reservation-price": lambda board: [top_prize_alone(board)],
    "chip-price": lambda board: [
        min("AB", key=lambda chip: hitting_time(board, chip)),
        chip_and_price(board)[1],
    ],
    "coin-value": lambda board: [fairest_coin(board)],
    "discounted-index": lambda board: [on_from_all_that_pay_more(board)],
    "policy-iteration": lambda model: values_and_actions(model)[:2] + highest_rewards(model),
}
SHORTCUTS = {
    "hitting-time": first_move_alone,
    "forecast": lambda m: matrix(m)[m["states"].index(m["start"])][m["states"].index(m["asked"])],
    "long-run": lambda m: sum(row[m["states"].index(m["asked"])] for row in matrix(m)) / 3,
}
"""Where there is nothing to choose, a shortcut could be right only by accident."""


@cache
def dealt(name, seed):
    deal = Deal(*json.loads(json.dumps(TOPICS[name].deal_for_marks(Random(seed)), sort_keys=True)))
    return deal, TOPICS[name].ask(deal)


def deals(name, count=CHECKED):
    return [dealt(name, seed) for seed in range(count)]


def parts(exercise):
    return getattr(exercise, "parts", [exercise])


def answers(exercise):
    return [part.answer for part in parts(exercise)]


def judged(exercise, given):
    typed = [each if isinstance(each, str) else round(float(each), 2) for each in given]
    return exercise.judge(typed if hasattr(exercise, "parts") else typed[0])


def test_every_deal_for_marks_has_a_brute_force():
    assert {name for name, topic in TOPICS.items() if topic.deal_for_marks} == BRUTE_FORCE.keys()


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_the_answer_is_that_of_brute_force_and_two_places_are_enough(name):
    for deal, exercise in deals(name):
        assert answers(exercise) == (expected := BRUTE_FORCE[name](deal.board))
        assert judged(exercise, expected).right


@pytest.mark.parametrize("name", TEMPTING)
def test_the_tempting_rule_fails_in_about_half_and_the_deal_says_when(name):
    for deal, exercise in deals(name):
        verdict = judged(exercise, TEMPTING[name](deal.board))
        assert deal.misleading == (not verdict.right)
        slips = tuple(reply for part in parts(exercise) for reply in part.slips.values())
        assert verdict.right or verdict.reply.startswith(slips)
    assert 0.46 < sum(deal.misleading for deal, _ in deals(name, COUNTED)) / COUNTED < 0.54


@pytest.mark.parametrize("name", SHORTCUTS)
def test_a_shortcut_never_passes_and_is_named(name):
    for deal, exercise in deals(name):
        verdict = judged(exercise, [SHORTCUTS[name](deal.board)])
        assert not verdict.right
        assert verdict.reply in exercise.slips.values()


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_no_number_passes_for_one_student_in_twenty_and_no_option_is_favoured(name):
    for column in zip(*(answers(exercise) for _, exercise in deals(name, COUNTED)), strict=True):
        if isinstance(column[0], str):
            assert max(Counter(column).values()) < 0.54 * COUNTED
            continue
        ranked = sorted(map(float, column))
        passed = max(bisect_left(ranked, low + 2 * TOLERANCE) - at for at, low in enumerate(ranked))
        assert passed < COUNTED / 20


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_answers_are_friendly_and_the_solution_arrives_at_them(name):
    most = {"chip-price": 20, "coin-value": 4, "forecast": 100, "long-run": 40}.get(name, 1)
    for _, exercise in deals(name):
        text = " ".join(line.text for line in exercise.solution)
        numbers = {F(each) for each in re.findall(r"\d+(?:[./]\d+)?", text)}
        for answer in answers(exercise):
            assert isinstance(answer, str) or (answer in numbers and answer.denominator <= most)


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_every_sum_that_is_written_out_is_true(name):
    number = r"\(?\d+(?:[./]\d+)?\)?"
    sums = re.compile(rf"(?<![\w./(])(?<![+−×÷] )({number}(?: [+−×÷] {number})+) = ([\d./]*\d)")
    for _, exercise in deals(name):
        text = " ".join([exercise.reason, *(line.text for line in exercise.solution)])
        found = sums.findall(text.replace("$", ""))
        assert found
        for left, right in found:
            python = re.sub(r"[\d./]+", r"F('\g<0>')", left).translate(str.maketrans("−×÷", "-*/"))
            assert eval(python) == F(right)


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_a_question_is_stored_whole(name):
    for _, exercise in deals(name, 5):
        stored = TypeAdapter(type(exercise))
        assert stored.validate_json(stored.dump_json(exercise)) == exercise


@pytest.mark.parametrize("name", [name for name in BRUTE_FORCE if TOPICS[name].game != "chips"])
def test_without_a_picture_the_question_still_tells_deals_apart(name):
    printed = {}
    for _, exercise in deals(name, COUNTED):
        assert all(len(row) == len(t.header) for t in exercise.tables for row in t.rows)
        question = exercise.prompt, exercise.tables
        assert printed.setdefault(question, answers(exercise)) == answers(exercise)


@pytest.mark.parametrize("name", ["hitting-time", "grade", "chip-price"])
def test_chip_boards_have_one_small_shape_and_easy_numbers(name):
    shapes = set()
    for deal, _ in deals(name):
        costs, ways = spots(deal.board)
        shapes.add(json.dumps([[v["name"], v["x"], v["y"]] for v in deal.board["vertices"]]))
        assert len(costs) < 6
        assert min(costs.values()) > 1
        assert all(p.denominator <= 5 for row in ways.values() for p in row.values())
    assert len(shapes) == 1


@pytest.mark.parametrize("name", [name for name in BRUTE_FORCE if TOPICS[name].game])
def test_a_built_in_board_is_asked_about_or_refused_in_a_sentence(name):
    game, refusals = TOPICS[name].game, []
    for board in built_in_boards(game):
        try:
            TOPICS[name].ask(Deal(board))
        except InputError as refusal:
            refusals.append(str(refusal))
    assert refusals or name == "grade"
    assert all(refusal.endswith(".") for refusal in refusals)


def test_the_classic_coins_are_worth_what_the_board_teaches():
    assert round(TOPICS["coin-value"].ask(Deal("classic")).answer) == 34


THIRDS = {
    "states": ["P", "Q", "R", "S"],
    "chances": [["2/3", "1/3", 0, 0], ["2/3", 0, "1/3", 0], [0, "2/3", 0, "1/3"], [0, 0, 1, 0]],
    "asked": "Q",
}


def test_a_chain_of_ones_own_is_asked_about_in_fractions():
    model = {**THIRDS, "start": "P", "steps": 3}
    assert TOPICS["forecast"].pose(model).answer == every_path(model)
    exercise = TOPICS["long-run"].pose(THIRDS)
    assert exercise.answer == long_run_share(THIRDS)
    assert exercise.tables[0].rows[0] == ("P", "2/3", "1/3", "0", "0")


def two_states(**changes):
    actions = [{"name": n, "reward": r, "chances": [0.5, 0.5]} for n, r in (("Go", 2), ("Stay", 1))]
    state = {"actions": actions, "policy": "Go"}
    return {"discount": 0.5, "states": [{**state, "name": "P"}, {**state, "name": "Q", **changes}]}


TIED = [{"name": name, "reward": 1, "chances": [0.5, 0.5]} for name in ("Go", "Stay")]


@pytest.mark.parametrize(
    ("name", "model", "cause"),
    [
        ("forecast", "winkler", "must be a JSON object"),
        ("forecast", THIRDS, "start must be given"),
        ("forecast", {**THIRDS, "start": "T"}, "no state called 'T'"),
        ("long-run", {**THIRDS, "states": list("PQRR")}, "same name"),
        ("long-run", {**THIRDS, "states": list("PQR")}, "3 rows of 3"),
        ("long-run", {**THIRDS, "chances": [[0.5, 0.4, 0, 0]] * 4}, "add up to 1, not 9/10"),
        ("long-run", {**THIRDS, "chances": [[1.5, -0.5, 0, 0]] * 4}, "from 0 to 1"),
        ("long-run", {**THIRDS, "chances": [[1, 0, 0, 0]] * 4}, "its neighbours"),
        ("policy-iteration", {**two_states(), "discount": 1}, "below 1"),
        ("policy-iteration", two_states(policy="Fly"), "no action called 'Fly'"),
        ("policy-iteration", two_states(actions=TIED), "tie in 'Q'"),
    ],
)
def test_a_bad_model_is_refused_by_its_fault(name, model, cause):
    with pytest.raises(InputError, match=cause):
        TOPICS[name].pose(model)


def test_a_reply_names_every_wrong_part():
    topic = TOPICS["policy-iteration"]
    exercise = topic.ask(topic.deal_for_marks(Random(1)))
    actions = [part.answer for part in exercise.parts[2:]]
    reply = exercise.judge([9000, 9000, *actions]).reply
    assert reply.startswith("“Value in North” is wrong.")
    assert reply.endswith("Also wrong: “Value in South”.")
