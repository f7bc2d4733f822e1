import itertools
import math
import random
from fractions import Fraction

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import gittins_engine as ge
from gittins_engine.games.catalogue import GAMES, built_in_board, parse_board
from gittins_engine.games.strategies import picking
from gittins_engine.play import evaluation

PATH = ge.Chain.from_graph(nx.path_graph(6), targets=[3])
CHIPS = [(PATH, 2), (PATH, 5)]
FINITE = [game for game in GAMES if game != "bernoulli"]


def built(game, board=None):
    return built_in_board(game, board).build()


def coin(chance, cost=1):
    return ge.Chain.from_rows({"s": {"s": 1 - chance, "t": chance}}, ["t"], {"s": cost}), "s"


@pytest.mark.parametrize(
    ("strategy", "cost"),
    [("gittins", 3), ("never-switch", 4), (lambda at: 0, 5), ({v: -v for v in range(6)}, 4)],
)
def test_winklers_costs(strategy, cost):
    assert ge.evaluate(CHIPS, strategy) == pytest.approx(cost)
    exact = ge.evaluate(CHIPS, strategy, exact=True)
    assert (exact, type(exact)) == (cost, Fraction)


def test_ties_and_lists_are_even_choices():
    chips = [coin(Fraction(1, 3), 2), coin(Fraction(1, 7))]
    cost = Fraction(2 + 1) / (Fraction(1, 3) + Fraction(1, 7))
    for strategy in ("random", {"s": 1}, lambda at: [0, 1], lambda at: [0, 0, 1]):
        assert ge.evaluate(chips, strategy, exact=True) == cost


def test_the_last_move_is_remembered():
    p, q = Fraction(1, 3), Fraction(1, 7)
    in_turn = (2 + (1 - p)) / (1 - (1 - p) * (1 - q))
    assert ge.evaluate([coin(p, 2), coin(q)], "take-turns", exact=True) == in_turn
    # Both cost 4 alone, so the first move is a tie. From then on only that chip moves.
    assert ge.evaluate([(PATH, 5), coin(Fraction(1, 4))], "never-switch", exact=True) == 4


@pytest.mark.parametrize("seed", range(5))
def test_any_policy_agrees_with_a_solve_on_the_joint_states(seed):
    rng = np.random.default_rng(seed)
    P, costs = rng.dirichlet(np.ones(13), (2, 13)), rng.random((2, 12)) + 0.1
    moves = rng.integers(2, size=(12, 12))
    chips = [(ge.Chain.from_matrix(P[i], [12], dict(enumerate(costs[i]))), 0) for i in (0, 1)]
    steps = np.kron(P[0, :12, :12], np.eye(12)), np.kron(np.eye(12), P[1, :12, :12])
    joint = np.where(moves.reshape(-1, 1), steps[1], steps[0])
    paid = np.where(moves, costs[1], costs[0][:, None]).ravel()
    expected = np.linalg.solve(np.eye(144) - joint, paid)[0]
    assert ge.evaluate(chips, lambda at: moves[at]) == pytest.approx(expected, rel=1e-10)


@pytest.mark.parametrize("game", FINITE)
def test_perfect_play_scores_par(game):
    rules = built(game)
    perfect, *_ = ge.strategies_for(rules)
    assert ge.evaluate(rules, perfect) == pytest.approx(rules.values(rules.start).par, abs=1e-9)


@pytest.mark.parametrize("game", [game for game in FINITE if game != "golf"])
def test_every_named_strategy_agrees_with_its_simulation(game):
    rules = built(game)
    for name, sampled in ge.simulate(rules, games=1500, seed=1).strategies.items():
        score = ge.evaluate(rules, name)
        assert score == pytest.approx(sampled.mean, abs=4.5 * sampled.stderr + 1e-9)
        assert float(ge.evaluate(rules, name, exact=True)) == pytest.approx(score)


def test_sides_and_opponents():
    rules = parse_board({"game": "coins", "title": "Bent", "biases": [0.1, 0.7]}).build()
    first, second = (lambda at: "A"), (lambda at: "B")
    # One head in two flips: 0.1 * 0.3 + 0.9 * 0.7.
    assert ge.evaluate(rules, first, True, opponent=second) == Fraction(66, 100)
    # A perfect MIN takes B after heads and A after tails: 0.7 * 0.3 + 0.3 * 0.1.
    assert ge.evaluate(rules, second, True) == Fraction(24, 100)
    # Against a MIN who always takes A, a perfect MAX takes B.
    assert ge.evaluate(rules, first, True, side="min") == Fraction(66, 100)
    with pytest.raises(ge.InputError, match="one player"):
        ge.evaluate(CHIPS, "gittins", side="max")


def test_another_start():
    assert ge.evaluate(CHIPS, lambda at: 0, True, start=(0, 5)) == 9
    assert ge.evaluate(CHIPS, "gittins", start=(3, 5)) == 0
    with pytest.raises(ge.InputError, match="no state 17"):
        ge.evaluate(CHIPS, "gittins", start=(17, 5))


@pytest.mark.parametrize("exact", [False, True])
def test_play_that_may_never_end_is_infinitely_bad(exact):
    risky = ge.Chain.from_rows({"s": {"pit": 1e-30, "t": 1}, "pit": {"pit": 1}}, ["t"])
    chips = [(risky, "s"), coin(0.5)]
    assert ge.evaluate(chips, lambda at: 0, exact) == math.inf
    assert ge.evaluate(chips, "gittins", exact) == pytest.approx(1)
    rules = built("grand-teaser", "trap")
    doomed = [math.isinf(rules.chip_game.hitting_time[at]) for at in rules.start.chips].index(True)
    assert ge.evaluate(rules, lambda at: doomed) == -math.inf


@pytest.mark.parametrize("length", [10, 30, 150])
def test_a_very_long_game_keeps_its_digits(length):
    rows = {v: {v - 1: 1, min(v + 1, length): 3} for v in range(1, length + 1)}
    chain = ge.Chain.from_weights(rows, [0])
    # Coming down one step from the top takes 4 moves, and from each lower state 4 + 3 times that.
    descents = itertools.accumulate([4] * length, lambda above, own: own + 3 * above)
    assert ge.evaluate([(chain, length)], "random") == pytest.approx(sum(descents), rel=1e-9)


def test_dice_and_memory_are_refused():
    rules, own, turns = built("chips"), random.Random(0), itertools.cycle([0, 1])
    thrower = picking(rules, "Thrower", "", lambda at, dice: dice.choice("AB"))
    for strategy in (
        lambda at, dice: 0,
        lambda at: own.randrange(2),
        lambda at: next(turns),
        thrower,
    ):
        with pytest.raises(ge.InputError, match=r"cannot be evaluated exactly.*simulate"):
            ge.evaluate(rules, strategy)


def test_a_wrong_strategy_is_named():
    with pytest.raises(ge.InputError, match="no strategy 'best'"):
        ge.evaluate(CHIPS, "best")
    with pytest.raises(ge.InputError, match="chose 2"):
        ge.evaluate(CHIPS, lambda at: 2)


def test_a_float_that_is_no_simple_fraction_is_not_passed_off_as_one():
    board = {"game": "coins", "title": "Bent", "biases": [1 / math.pi, 0.5]}
    with pytest.raises(ge.InputError, match="no simple fraction"):
        ge.evaluate(parse_board(board).build(), "random", exact=True)


@pytest.mark.parametrize(
    ("limit", "exact"),
    [
        ("MAX_POSITIONS", False),
        ("MAX_STEPS", False),
        ("MAX_EXACT_POSITIONS", True),
        ("EXACT_WORK", True),
    ],
)
def test_past_a_limit_it_points_to_simulate(monkeypatch, limit, exact):
    monkeypatch.setattr(evaluation, limit, 3)
    with pytest.raises(ge.TooLargeError, match="simulate"):
        ge.evaluate(CHIPS, "random", exact)


def test_endless_positions_are_refused_before_any_is_visited():
    with pytest.raises(ge.TooLargeError, match="simulate"):
        ge.evaluate(built("bernoulli"), lambda at: pytest.fail("It was asked."))


@pytest.mark.parametrize("kind", [dict, pd.Series])
def test_a_bare_score_table_is_one_strategy_as_it_is_in_a_race(kind):
    table = kind({0: 9, 1: 6, 2: 2, 3: 0, 4: 2, 5: 4})
    assert ge.evaluate(CHIPS, table, exact=True) == 3
    [performance] = ge.simulate(CHIPS, table, games=2000, seed=1).strategies.values()
    assert performance.mean == pytest.approx(3, abs=4 * performance.stderr)


def test_two_unnamed_series_are_told_to_take_names():
    with pytest.raises(ge.InputError, match="Name them in a dictionary"):
        ge.simulate(CHIPS, [pd.Series(range(6)), -pd.Series(range(6))])


def test_moves_may_be_named_in_numpy():
    chips = [coin(Fraction(1, 3), 2), coin(Fraction(1, 7))]
    assert ge.evaluate(chips, lambda at: np.array([0, 1]), exact=True) == Fraction(63, 10)
    assert ge.evaluate(chips, lambda at: np.array(0), exact=True) == 6
    assert ge.evaluate(chips, lambda at: np.True_, exact=True) == 7


@pytest.mark.parametrize("mask", [[False, True], np.array([False, True])])
def test_a_mask_is_not_misread_as_two_moves(mask):
    with pytest.raises(ge.InputError, match="must give the number of a move"):
        ge.evaluate(CHIPS, lambda at: mask)


def test_a_board_is_told_to_be_built():
    with pytest.raises(ge.InputError, match=r"`build\(\)` gives the game"):
        ge.evaluate(built_in_board("chips", "winkler"), "gittins")


@pytest.mark.parametrize("judge", [ge.evaluate, ge.simulate])
@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("boxes", {"side": "min"}, "one player, and so no side 'min'"),
        ("bernoulli", {"side": "min"}, "one player, and so no side 'min'"),
        ("chips", {"opponent": "random"}, "one player, and so no opponent"),
        ("coins", {"side": "MAX"}, "'max' or 'min', not 'MAX'"),
        ("chips", {"start": ("2",)}, r"no position of this game, such as \('2', '5'\)"),
        ("chips", {"start": 1}, "no position of this game"),
        ("boxes", {"start": (1, 2)}, "such as BoxState"),
    ],
)
def test_a_side_opponent_or_start_that_the_game_lacks_is_refused(judge, game, arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        judge(built(game), "random", **arguments)


def test_a_start_may_be_a_list():
    assert ge.evaluate(CHIPS, lambda at: 0, True, start=[0, 5]) == 9
    assert ge.simulate(CHIPS, "gittins", 10, start=[0, 5]).par == pytest.approx(4)


@pytest.mark.parametrize("several", [["gittins", "random"], {"mine": lambda at: 0}])
def test_several_strategies_are_not_taken_for_score_tables(several):
    with pytest.raises(ge.InputError, match="takes one strategy"):
        ge.evaluate(CHIPS, several)
