"""Worked solutions: their sums are true, their answers are right, and they go in no circle."""

import math
import random
import re
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest

from gittins_engine import InputError, TooLargeError, worked_solution
from gittins_engine.games.catalogue import built_in_board, built_in_boards, parse_board
from gittins_engine.play.working import has_working
from support.working import (
    EQUATION,
    assert_equations_hold,
    assert_numbers_are_earned,
    stated,
    value_of,
)


def titled(board):
    return parse_board({"title": "A test", **board})


def chip_board(rows, chips, costs=None):
    names = dict.fromkeys([*rows, "star"])
    vertices = [
        {"name": name, "x": x, "y": 0, "target": name == "star", "cost": (costs or {}).get(name, 1)}
        for x, name in enumerate(names)
    ]
    edges = [
        {"from": at, "to": to, "probability": f"{weight}/{sum(row.values())}"}
        for at, row in rows.items()
        for to, weight in row.items()
    ]
    return titled({"game": "chips", "vertices": vertices, "edges": edges, "chips": chips})


def random_chip_board(seed):
    """With loops, ties, tolls and traps. Chip A is sure to finish, as the rules require."""
    rng = random.Random(seed)
    spots = [str(number) for number in range(1, rng.randint(3, 7))]
    rows = {
        at: {to: rng.randint(1, 3) for to in rng.sample([*spots, "star"], rng.randint(1, 3))}
        for at in spots
    }
    costs = {at: rng.choice([1, 1, 1, 2, 5, 0.5]) for at in spots}
    return chip_board(rows | {"0": {"star": 1}}, ["0", *rng.sample(spots, 2)], costs | {"0": 6})


def totals_by_subset(steps, amounts):
    """For each set of places: who is in it, and the totals of a walk that stops on leaving it."""
    inside = np.array(list(product([0.0, 1.0], repeat=len(steps))))[1:]
    kept = steps * inside[:, :, None] * inside[:, None, :]
    stacked = np.broadcast_to(amounts, (len(inside), *amounts.shape))
    return inside.astype(bool), np.linalg.solve(np.eye(len(steps)) - kept, stacked)


def grades_by_brute_force(board):
    rows, costs = board.rows(), {v.name: float(Fraction(v.cost)) for v in board.vertices}
    stars = {v.name for v in board.vertices if v.target}
    live = set(stars)
    for _ in rows:
        live |= {at for at, row in rows.items() if live & row.keys()}
    spots = sorted(live - stars)
    steps = np.array([[float(rows[at].get(to, 0)) for to in spots] for at in spots])
    amounts = np.array([[costs[at], float(sum(rows[at].get(s, 0) for s in stars))] for at in spots])
    inside, totals = totals_by_subset(steps, amounts)
    best = np.where(inside, totals[..., 1] / totals[..., 0], 0).max(axis=0)
    return dict.fromkeys(rows, math.inf) | dict(zip(spots, 1 / best, strict=True))


def assert_states(lines, subject, expected):
    figure, exact = stated(lines, subject)
    assert figure == pytest.approx(expected, abs=1e-9 if exact else 0.00501)


def numbers_on(board):
    return {Fraction(vertex.cost) for vertex in board.vertices}


CHIP_BOARDS = [*built_in_boards("chips"), *range(120)]


def board_called(name):
    return built_in_board("chips", name) if isinstance(name, str) else random_chip_board(name)


@pytest.mark.parametrize("name", CHIP_BOARDS)
def test_every_grade_is_the_least_cost_over_chance_of_any_set_of_spots(name):
    board = board_called(name)
    game, grades = board.build(), grades_by_brute_force(board)
    for letter, spot in zip(game.letters, game.start, strict=True):
        lines = worked_solution(game, action=letter, figure="grade")
        assert_equations_hold(lines)
        assert_numbers_are_earned(lines, numbers_on(board))
        assert_states(lines, f"{letter}’s grade", grades[spot])
        for other in re.findall(r"The grade of spot (\d+)", " ".join(each.text for each in lines)):
            assert_states(lines, f"The grade of spot {other}", grades[other])


@pytest.mark.parametrize("name", CHIP_BOARDS)
def test_no_line_goes_on_from_a_spot_whose_grade_is_not_yet_found(name):
    game = board_called(name).build()
    for letter in game.letters:
        said = ""
        for line in worked_solution(game, action=letter):
            for spot, chip in re.findall(
                r"(?:Go|, go) on from (?:(spot \d+)|(\w)’s spot)[,:]", line.text
            ):
                assert (f"The grade of {spot} is" if spot else f"{chip}’s grade is") in said
            said += line.text


@pytest.mark.parametrize("name", CHIP_BOARDS)
def test_hitting_times_and_costs_of_moves_are_the_solvers(name):
    board = board_called(name)
    game = board.build()
    for letter in game.letters:
        lines = worked_solution(game, action=letter, figure="hitting_time")
        assert_equations_hold(lines)
        assert_numbers_are_earned(lines, numbers_on(board))
        hitting_time = game.facts(game.start, letter)["hitting_time"]
        assert_states(lines, f"{letter}’s hitting time", hitting_time)
        try:
            lines = worked_solution(game, action=letter, figure="expected")
        except TooLargeError:
            assert name != "winkler"
            continue
        assert_equations_hold(lines)
        expected = game.values(game.start).expected[letter]
        assert_states(lines, f"The average cost of moving {letter}", expected)


def test_on_winklers_path_both_grades_are_derived_and_then_compared_and_priced():
    lines = worked_solution(built_in_board("chips", "winkler").build(), action="B")
    assert [stated(lines, f"{chip}’s grade") for chip in "AB"] == [(2, True), (4, True)]
    assert lines[-2].text == "A has the lower grade, $2 against $4 for B, so A is the better move."
    assert lines[-1].text.endswith("choosing B here is a mistake of $0.50.")
    assert (set(lines[1].places), lines[1].actions) == ({"1", "2", "3"}, ("A",))


def test_a_spot_that_both_chips_need_is_worked_out_once():
    rows = {"1": {"3": 1}, "2": {"3": 1}, "3": {"star": 1}}
    lines = worked_solution(chip_board(rows, ["1", "2"], {"2": 2}).build())
    assert sum("A move from spot 3" in line.text for line in lines) == 1


@pytest.mark.parametrize(
    ("row", "most"), [({"star": 1, "9": 3}, 3), ({"star": 1, "2": 3}, 6), ({"2": 1, "9": 1}, 7)]
)
def test_an_easy_board_takes_a_few_lines_and_says_why_a_spot_is_left_out(row, most):
    rows = {"1": row, "2": {"star": 1, "9": 1}, "9": {"star": 1}}
    lines = worked_solution(chip_board(rows, ["1"], {"9": 20}).build(), figure="grade")
    assert 2 <= len(lines) <= most
    assert "Stop at spot 9: one move from there costs $20" in lines[-1].text


def random_arms(seed):
    rng = random.Random(seed)

    def arm(name):
        names = [f"state {letter}" for letter in "abcd"[: rng.randint(1, 4)]]
        return {"name": name, "states": [state(each, names) for each in names]}

    def state(name, names):
        following = rng.sample(names, rng.randint(0, min(2, len(names))))
        chances = [1] if len(following) == 1 else rng.choice([[0.5, 0.5], ["1/3", "2/3"]])
        steps = dict(zip(following, chances, strict=False))
        return {"name": name, "reward": rng.randint(-3, 9), "next": steps}

    discount = rng.choice([0.5, 0.9, 0.95])
    return titled({"game": "arms", "discount": discount, "arms": [arm("x"), arm("y")]})


@pytest.mark.parametrize("name", [*built_in_boards("arms"), *range(60)])
def test_an_index_is_the_most_won_per_pull_on_any_set_of_states(name):
    board = built_in_board("arms", name) if isinstance(name, str) else random_arms(name)
    game = board.build()
    for letter, arm in zip(game.letters, board.arms, strict=True):
        rewards = [state.reward for state in arm.states]
        steps, amounts = np.array(arm.matrix()), np.array([[reward, 1] for reward in rewards])
        inside, totals = totals_by_subset(board.discount * steps, amounts)
        own = totals[inside[:, 0], 0]
        lines = worked_solution(game, action=letter, figure="index")
        assert_equations_hold(lines)
        assert_numbers_are_earned(lines, [*rewards, *steps.flat])
        assert_states(lines, f"{letter}’s index", (own[:, 0] / own[:, 1]).max())


@cache
def chance_for_max(biases, hidden, picks, odd, coin):
    """When `picks` are left and MAX takes `coin`, by trying every coin and face."""

    def flipped(bias, odd, then):
        return bias * then(not odd) + (1 - bias) * then(odd)

    def next_round(odd):
        if picks == 2:
            return int(odd)
        return max(chance_for_max(biases, hidden, picks - 2, odd, each) for each in biases)

    if hidden:
        return min(flipped(coin, odd, lambda o, b=b: flipped(b, o, next_round)) for b in biases)
    return flipped(coin, odd, lambda o: min(flipped(b, o, next_round) for b in biases))


@pytest.mark.parametrize(("hidden", "rounds"), list(product([False, True], [1, 2, 3])))
@pytest.mark.parametrize("biases", [(0.75, 0.4), (0.9, 0.35, 0.6), (0, 0), (1, 0.5), (1, 1)])
def test_a_coins_value_is_that_of_trying_every_coin_and_face(biases, hidden, rounds):
    board = {"game": "coins", "biases": biases, "rounds": rounds, "min_sees_flip": not hidden}
    game, exact = titled(board).build(), tuple(Fraction(str(bias)) for bias in biases)
    for coin, bias in zip("ABC", exact, strict=False):
        lines = worked_solution(game, action=coin, figure="expected")
        assert_equations_hold(lines)
        assert_numbers_are_earned(lines, exact)
        last = lines[-1].text
        found = re.search(r"is ([\d.]+) with", last)[1] if hidden else EQUATION.findall(last)[-1][2]
        expected = chance_for_max(exact, hidden, 2 * rounds, False, bias)
        assert value_of(found) == pytest.approx(expected, rel=6e-4)


def path(spots):
    rows = {str(n): {str(n - 1) if n > 1 else "star": 1} for n in range(1, spots)}
    return chip_board(rows, ["1", "2"]).build()


def test_boards_of_up_to_30_spots_are_worked_out_and_larger_ones_are_refused():
    assert has_working(path(30))
    assert worked_solution(path(30))
    assert not has_working(path(31))
    with pytest.raises(TooLargeError, match="up to 30 spots, and this one has 31"):
        worked_solution(path(31))


def test_numbers_too_long_to_write_are_refused():
    rows = {"1": {"star": 1, "2": 10**25}, "2": {"2": 1}, "3": {"star": 1}}
    with pytest.raises(TooLargeError, match="over 18 digits"):
        worked_solution(chip_board(rows, ["1", "3"]).build())


def test_a_working_that_nobody_would_read_is_refused():
    board = {"game": "coins", "biases": [0.1, 0.2, 0.6, 0.7], "rounds": 6, "min_sees_flip": False}
    with pytest.raises(TooLargeError, match="over 120 lines"):
        worked_solution(titled(board).build())


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"action": "Z"}, "no move 'Z'. The moves are 'A', 'B'"),
        ({"figure": "index"}, "no figure 'index'. Choose from 'grade'"),
        ({"state": ("star", "2")}, "The game is over"),
    ],
)
def test_a_question_with_no_answer_is_refused_with_its_cause(asked, cause):
    with pytest.raises(InputError, match=cause):
        worked_solution(path(4), **asked)


def test_a_cost_with_cents_is_written_as_on_the_board():
    board = {
        "game": "chips",
        "title": "A toll",
        "vertices": [
            {"name": "toll", "x": 0, "y": 0, "cost": 19.99},
            {"name": "home", "x": 1, "y": 0, "target": True},
        ],
        "edges": [{"from": "toll", "to": "home"}],
        "chips": ["toll"],
    }
    text = " ".join(line.text for line in worked_solution(parse_board(board).build()))
    assert "costs $19.99 and" in text
    assert "/100" not in text
