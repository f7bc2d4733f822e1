import math
from fractions import Fraction as F

import networkx as nx
import numpy as np
import pytest
from scipy import sparse

import gittins_engine as ge

WEATHER = [[0.7, 0.2, 0.1], [0.2, 0.4, 0.4], [0.33, 0.33, 0.34]]
DAYS = ["sunny", "overcast", "rainy"]
FORK = [[0, 0.5, 0.5], [0, 1, 0], [0, 0, 1]]
SEESAW = [[0, 0.25, 0.75, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]]
either_way = pytest.mark.parametrize("exact", [False, True])


def tangle(seed, size):
    """A chain with one or two steps from most states, so with classes of every kind."""
    luck, P = np.random.default_rng(seed), np.zeros((size, size))
    for row in P:
        for quarter in luck.choice(luck.integers(size, size=luck.choice([1, 2, 2, 3])), 4):
            row[quarter] += 0.25
    return P


def times_to(P, target):
    """By a graph search for who is sure to arrive, and then one linear system."""
    steps = P > 0
    steps[target] = False

    def leading_to(states):
        while (wider := states | steps[:, states].any(axis=1)).sum() > states.sum():
            states = wider
        return states

    arrived = np.arange(len(P)) == target
    sure = np.flatnonzero(~leading_to(~leading_to(arrived)) & ~arrived)
    times = np.full(len(P), np.inf)
    times[sure] = np.linalg.solve(np.eye(len(sure)) - P[np.ix_(sure, sure)], np.ones(len(sure)))
    times[target] = 0
    return times


def test_two_days_after_sun():
    weather = ge.ChainAnalysis(WEATHER, DAYS, exact=True)
    expected = [F(n, 1000) for n in (563, 253, 184)]
    assert weather.distribution("sunny", 2).tolist() == weather.power(2)[0].tolist() == expected
    assert ge.ChainAnalysis(WEATHER).distribution(0, 2) == pytest.approx(expected)


@either_way
def test_a_start_may_be_a_distribution(exact):
    found = ge.ChainAnalysis(WEATHER, DAYS, exact).distribution({"sunny": 0.5, "overcast": 0.5}, 1)
    assert found.tolist() == pytest.approx([0.45, 0.3, 0.25])


@either_way
def test_a_path_is_as_likely_as_its_steps_multiplied(exact):
    weather = ge.ChainAnalysis(WEATHER, DAYS, exact)
    found = weather.path_probability(["sunny", "sunny", "rainy", "overcast"])
    assert found == (F(231, 10000) if exact else pytest.approx(0.0231))
    assert weather.path_probability(["rainy"]) == 1
    assert ge.ChainAnalysis(FORK, exact=exact).path_probability([0, 1, 2]) == 0


def test_a_huge_power_is_the_long_run_and_the_zeroth_does_nothing():
    weather = ge.ChainAnalysis(WEATHER)
    long_run = np.tile([264 / 569, 165 / 569, 140 / 569], (3, 1))
    assert weather.power(10**18) == pytest.approx(long_run, rel=1e-13)
    assert weather.limit == pytest.approx(long_run)
    assert weather.power(0).tolist() == np.eye(3).tolist()


@either_way
def test_a_large_sparse_chain_is_stepped_without_its_matrix(exact):
    size = 6_000
    ring = sparse.eye_array(size) + sparse.eye_array(size, k=1) + sparse.eye_array(size, k=1 - size)
    found = ge.ChainAnalysis(ring / 2, exact=exact).distribution(0, 10)
    assert found[:12].tolist() == [math.comb(10, k) / 1024 for k in range(12)]


@either_way
def test_a_periodic_class_leaves_a_time_average_but_no_limit(exact):
    seesaw = ge.ChainAnalysis(SEESAW, exact=exact)
    assert seesaw.classes == [((0,), False, None), ((1,), True, 1), ((2, 3), True, 2)]
    assert seesaw.limit is None
    assert "period 2" in seesaw.why_no_limit
    assert seesaw.time_average(0).tolist() == [0, 0.25, 0.375, 0.375]


@either_way
def test_a_walk_that_may_be_trapped_has_an_infinite_hitting_time(exact):
    fork = ge.ChainAnalysis(FORK, exact=exact)
    assert fork.stationary.tolist() == [[0, 1, 0], [0, 0, 1]]
    chance, time = fork.hitting([1])
    assert (chance.tolist(), time.tolist()) == ([[0.5], [1], [0]], [math.inf, 0, math.inf])
    assert fork.absorption.time.tolist() == [1, 0, 0]


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("with_scipy", [False, True])
def test_classes_and_periods_are_those_of_the_graph(seed, with_scipy, monkeypatch):
    if with_scipy:
        monkeypatch.setattr("gittins_engine.solvers.structure.FEW_STATES", 0)
    P = tangle(seed, 9)
    graph, expected = nx.DiGraph(P), []
    for states in sorted(map(sorted, nx.strongly_connected_components(graph))):
        period = math.gcd(*map(len, nx.simple_cycles(graph.subgraph(states))))
        expected.append((tuple(states), not nx.node_boundary(graph, states), period or None))
    assert ge.ChainAnalysis(P).classes == ge.ChainAnalysis(P, exact=True).classes == expected


@pytest.mark.parametrize(
    ("seed", "size", "exact"), [*((seed, 9, seed % 2) for seed in range(16)), (1, 130, False)]
)
def test_passage_and_absorption_agree_with_linear_algebra(seed, size, exact):
    P = tangle(seed, size)
    analysis = ge.ChainAnalysis(P, exact=exact)
    expected = np.column_stack([times_to(P, target) for target in range(size)])
    assert analysis.hitting([3]).time.astype(float) == pytest.approx(expected[:, 3])
    returns = [1 + row[row > 0] @ expected[row > 0, u] for u, row in enumerate(P)]
    assert analysis.first_passage_times.astype(float) == pytest.approx(expected + np.diag(returns))
    # The lazy walk has the same time average, and always a limit.
    average = np.linalg.matrix_power((P + np.eye(size)) / 2, 2**20)
    assert analysis.time_averages.astype(float) == pytest.approx(average, abs=1e-8)
    if exact:
        answers = analysis.first_passage_times, analysis.time_averages, analysis.absorption.time
        assert all(isinstance(x, F) or x == math.inf for each in answers for x in each.flat)


def test_a_rare_passage_keeps_its_digits():
    rare = 1e-14
    times = ge.ChainAnalysis([[1 - rare, rare, 0], [0.5, 0, 0.5], [0, 1, 0]]).first_passage_times
    assert times[0].tolist() == pytest.approx([1 + 3 * rare, 1 / rare, 2 / rare + 2], rel=1e-13)


def test_a_large_closed_class_does_not_make_absorption_dense():
    size = 8_000  # a path whose every state may drop onto its own place on a cycle
    path, drop = sparse.eye_array(size, k=1).tolil() / 2, sparse.eye_array(size).tolil() / 2
    drop[-1, -1] = 1
    cycle = sparse.eye_array(size, k=1) + sparse.eye_array(size, k=1 - size)
    analysis = ge.ChainAnalysis(sparse.block_array([[path, drop], [None, cycle]]))
    assert analysis.absorption.time[0] == pytest.approx(2)
    assert analysis.closed_classes[0].period == size


@either_way
@pytest.mark.parametrize(
    ("fortune", "goal", "wins", "rounds"), [(50, 75, F(2, 3), 2), (75, 100, F(3, 4), 3)]
)
def test_fair_bets_of_25_dollars(fortune, goal, wins, rounds, exact):
    game = ge.gamblers_ruin(fortune, 25, goal, exact=exact)
    chance, time = (each[game.index(fortune)] for each in game.absorption)
    assert [*chance, time] == pytest.approx([1 - wins, wins, rounds], rel=0 if exact else 1e-12)


def test_an_unfair_game_follows_the_textbook_formula():
    game, odds = ge.gamblers_ruin(50, 1, 150, F(18, 38), exact=True), F(20, 18)
    assert game.absorption.probability[50, 1] == (odds**50 - 1) / (odds**150 - 1)


def test_a_gambler_never_bets_more_than_they_have_or_need():
    game = ge.gamblers_ruin(30, 25, 60, exact=True)
    assert (game.states[0], game.states[-1]) == (0, 60)
    assert game.absorption.probability[game.index(30), 1] == F(1, 2)  # a fair game stays fair


def test_a_seed_fixes_a_walk_and_a_long_one_recovers_the_matrix():
    weather = ge.ChainAnalysis(WEATHER, DAYS)
    walk = weather.walk("rainy", 50_000, seed=1)
    assert walk[:21] == weather.walk("rainy", 20, seed=1) != weather.walk("rainy", 20, seed=2)
    assert ge.estimate_chain(walk, DAYS).probability == pytest.approx(np.array(WEATHER), abs=0.015)


def test_error_bars_are_wilsons_and_know_nothing_of_a_state_never_left():
    from scipy.stats import binomtest  # Slow to import, and every process collects this file.

    estimate = ge.estimate_chain("aaabaabbac")
    assert estimate.counts.tolist() == [[3, 2, 1], [2, 1, 0], [0, 0, 0]]
    for (u, v), count in np.ndenumerate(estimate.counts[:2]):
        expected = binomtest(count, estimate.counts[u].sum()).proportion_ci(method="wilson")
        assert (estimate.low[u, v], estimate.high[u, v]) == pytest.approx(tuple(expected))
    assert np.isnan(estimate.probability[2]).all()
    assert (estimate.low[2].tolist(), estimate.high[2].tolist()) == ([0] * 3, [1] * 3)


def test_rows_that_miss_one_by_rounding_are_accepted():
    thirds = ge.ChainAnalysis([[0.3333333333] * 3] * 3, exact=True)
    assert thirds.stationary.tolist() == [[F(1, 3)] * 3]


@pytest.mark.parametrize(
    ("row", "found"), [([0.9, 0.9], "1.8"), ([math.nan, 1], "nan"), ([-1, 2], "-1"), ([0, 0], "0")]
)
def test_a_bad_row_is_refused_by_name(row, found):
    with pytest.raises(ge.ChainError, match=f"'wet'.* {found}"):
        ge.ChainAnalysis([[1, 0], row], ["dry", "wet"])


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda weather: weather.power(-1), "whole number"),
        (lambda weather: weather.power(10**6), "exact fractions"),
        (lambda weather: weather.distribution("snowy", 1), "no state 'snowy'"),
        (lambda weather: weather.distribution({"sunny": 0.5}, 1), "sum to 1"),
        (lambda weather: weather.distribution([1, 0, 0], 1), "chances by state"),
        (lambda weather: weather.hitting(["sunny", "sunny"]), "more than once"),
        (lambda _: ge.ChainAnalysis(sparse.eye_array(3_001)).first_passage_times, "3,000 states"),
        (lambda _: ge.gamblers_ruin(120, 1, 100), "fortune"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(ge.InputError, match=cause):
        ask(ge.ChainAnalysis(WEATHER, DAYS, exact=True))


def test_a_mask_does_not_pass_for_the_states_to_hit():
    with pytest.raises(ge.InputError, match="not of True and False"):
        ge.ChainAnalysis([[0, 1], [1, 0]]).hitting(np.array([False, True]))
