"""The simulator against exact means, which come from solving each strategy's joint chain."""

import math
from dataclasses import replace
from itertools import product
from statistics import fmean, stdev

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gittins_engine as ge
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.coins import CoinBoard
from gittins_engine.games.protocol import Outcome, Side
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match
from gittins_engine.play.simulation import positions, racing

NAMES = ["gittins", "lowest-hitting-time", "nearest", "never-switch", "take-turns", "random"]
PATH = ge.Chain.from_graph(nx.path_graph(6), targets=[3])
WINKLER = [(PATH, 2), (PATH, 5)]
COINS = CoinBoard(title="Two coins", biases=(0.75, 0.4)).build()
# From "risky" a chip finishes or falls in the pit, evenly; "safe" takes four moves on average.
PIT = ge.Chain.from_rows(
    {
        "risky": {"home": 0.5, "pit": 0.5},
        "pit": {"pit": 1},
        "safe": {"home": 0.25, "safe": 0.75},
    },
    targets=["home"],
)


@pytest.fixture(autouse=True)
def use_the_kernel_however_brief_the_race(monkeypatch):
    monkeypatch.setattr(racing, "BRIEF_MOVES", -1)


class Penalties(ChipGame, plain_rules=True):
    """The path 0..5 with target 3, where a step to the left costs 3/2 and any other 1/2."""

    def __init__(self):
        costs = {"0": 0.5, "5": 1.5}
        path = nx.relabel_nodes(nx.path_graph(6), str)
        super().__init__(ge.Chain.from_graph(path, ["3"], costs), ["1", "5", "2"], {})

    def steps(self, vertex):
        return [
            Outcome(to, chance, 1.5 if to < vertex else 0.5, to)
            for to, chance in self.chain.steps(vertex)
        ]


def exact_mean(name):
    """What a strategy costs in `Penalties`, from a linear system over all chips at once."""
    scores = {
        "gittins": [8, 5.5, 2, 0, 2, 4.5],
        "lowest-hitting-time": [8, 7.5, 4.75, 0, 3.5, 5],
        "nearest": [3, 2, 1, 0, 1, 2],
    }
    scores["never-switch"] = scores["lowest-hitting-time"]

    def movers(chips, last):
        if name == "take-turns":
            return [0 if last is None else (last + 1) % 3]
        if name == "never-switch" and last is not None:
            return [last]
        own = [scores.get(name, [0] * 6)[vertex] for vertex in chips]
        return [chip for chip in range(3) if own[chip] == min(own)]

    nodes = list(product(product([0, 1, 2, 4, 5], repeat=3), [None, 0, 1, 2]))
    number = {node: i for i, node in enumerate(nodes)}
    system, cost = np.eye(len(nodes)), np.zeros(len(nodes))
    for (chips, last), i in number.items():
        for chip in (choices := movers(chips, last)):
            steps = [to for to in (chips[chip] - 1, chips[chip] + 1) if 0 <= to <= 5]
            for to in steps:
                chance = 1 / len(choices) / len(steps)
                cost[i] += chance * (1.5 if to < chips[chip] else 0.5)
                if to != 3:
                    system[i, number[(*chips[:chip], to, *chips[chip + 1 :]), chip]] -= chance
    return np.linalg.solve(system, cost)[number[(1, 5, 2), None]]


def interpreted(subject):
    """The named strategies, stripped of what lets the kernel run them."""
    return {name: replace(each, ranking=None) for name, each in ge.strategies_for(subject).items()}


def figures(performance):
    histogram = performance.histogram
    return replace(performance, histogram=(histogram.edges.tolist(), histogram.counts.tolist()))


def near(performance, mean):
    return abs(performance.mean - mean) < 4 * performance.stderr < 0.05 * mean


@pytest.mark.parametrize("name", NAMES)
def test_simulator_and_live_play_have_the_same_exact_mean(name):
    game, expected = Penalties(), exact_mean(name)
    coach, strategy, scores = Coach(game), ge.strategies_for(game)[name], []
    for seed in range(2_000):
        match = Match(coach, str(seed))
        while not match.over:
            match.play(strategy.move(match))
        scores.append(match.score)
    assert abs(fmean(scores) - expected) < 4 * stdev(scores) / math.sqrt(len(scores))
    assert near(ge.simulate(game, name, games=300_000).strategies[name], expected)


def test_on_winklers_board_the_wrong_rule_costs_more_yet_wins_half_the_games():
    results = ge.simulate(WINKLER, ["gittins", "lowest-hitting-time"], games=100_000)
    assert results.par == pytest.approx(3)
    assert near(results.strategies["gittins"], 3)
    assert near(results.strategies["lowest-hitting-time"], 4)
    assert results.wins["lowest-hitting-time"]["gittins"] == pytest.approx(0.5, abs=0.007)


def test_a_board_and_its_chain_give_the_same_games():
    board, chain = (ge.simulate(each) for each in (built_in_board("chips").build(), WINKLER))
    assert list(board.strategies) == NAMES
    assert board.wins == chain.wins


@st.composite
def chips(draw):
    """Up to three chips on two small chains, with costs, ties and traps."""
    chains = []
    for size in draw(st.tuples(st.integers(2, 5), st.integers(2, 5))):
        states = st.integers(0, size - 1)
        row = st.dictionaries(states, st.integers(1, 3), min_size=1, max_size=3)
        rows = {state: draw(row) for state in range(size)}
        costs = {state: draw(st.sampled_from([1, 0.1, 7])) for state in rows}
        chains.append(ge.Chain.from_weights(rows, [0], costs))
    chosen = draw(st.lists(st.sampled_from(chains), min_size=1, max_size=3))
    return [(chain, draw(st.integers(1, len(chain) - 1))) for chain in chosen]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(chips())
@pytest.mark.filterwarnings("ignore:The target .* has cost")
def test_the_kernel_and_the_interpreter_play_the_very_same_games(chips):
    fast, slow = ge.simulate(chips, games=60), ge.simulate(chips, interpreted(chips), games=60)
    assert fast.wins == slow.wins
    for name in NAMES:  # The kernel sees a trap sooner, so only the moves made may differ.
        ours, theirs = (replace(each.strategies[name], moves=0) for each in (fast, slow))
        assert figures(ours) == figures(theirs)


@pytest.mark.parametrize("subject", [Penalties(), COINS, [(PIT, "risky"), (PIT, "safe")]])
def test_results_depend_on_neither_batch_size_nor_company(subject):
    whole = ge.simulate(subject, games=500, seed=7).strategies["random"]
    for batch in (1, 77, 500):
        *_, last = ge.race(subject, ["random"], games=500, seed=7, batch=batch)
        assert figures(last.strategies["random"]) == figures(whole)
    other = ge.simulate(subject, games=500, seed=8).strategies["random"]
    assert figures(other) != figures(whole)


def test_mean_error_and_histogram_describe_the_games_played():
    costly = ge.Chain.from_graph(nx.path_graph(9), [0], {v: 1e6 + v / 7 for v in range(9)})
    means = [r.strategies["gittins"] for r in ge.race([(costly, 4)], "gittins", 300, batch=1)]
    scores = np.diff([0, *(each.mean * games for games, each in enumerate(means, 1))])
    final = means[-1]
    assert final.stderr == pytest.approx(stdev(scores) / math.sqrt(300))
    assert (
        final.histogram.counts.tolist() == np.histogram(scores, final.histogram.edges)[0].tolist()
    )
    assert all(mean == means[games - 1].mean for games, mean, _ in final.running)


def test_whole_scores_get_a_bin_each():
    histogram = ge.simulate(WINKLER, "gittins").strategies["gittins"].histogram
    assert (histogram.edges[0], histogram.width) == (1, 1)
    assert histogram.counts[:3] / 10_000 == pytest.approx([1 / 2, 0, 1 / 4], abs=0.02)


def test_a_function_and_a_score_table_race_on_the_same_flips_as_named_strategies():
    grade = ge.grades(PATH)
    own = {
        "table": grade,
        "tables": [grade, grade],
        "function": lambda chips: [
            i for i in (0, 1) if grade[chips[i]] == min(map(grade.get, chips))
        ],
        "second": lambda chips: 1,
    }
    results = ge.simulate(WINKLER, {"gittins": "gittins", "stay": "Never switch", **own}, 500)
    mean = {name: each.mean for name, each in results.strategies.items()}
    assert mean["table"] == mean["tables"] == mean["function"] == mean["gittins"]
    assert mean["second"] == mean["stay"] != mean["gittins"]


@pytest.mark.parametrize("stubborn", [{"risky": 0, "pit": 0, "safe": 1}, lambda chips: 0])
def test_a_strategy_that_gets_trapped_has_no_average(stubborn):
    results = ge.simulate([(PIT, "risky"), (PIT, "safe")], {"own": stubborn, "g": "gittins"}, 2_000)
    own = results.strategies["own"]
    assert (own.mean, own.stderr, own.overlong, own.running) == (math.inf, None, 0, ())
    assert own.trapped == pytest.approx(1_000, abs=90)
    assert results.wins["g"]["own"] == own.trapped / 2_000
    assert results.strategies["g"].mean == pytest.approx(1 + 4 / 2, abs=0.3)


def test_a_dead_chip_is_no_trap_if_its_score_will_rise():
    rows = {"start": {"a": 1}, "a": {"a": 0.9, "b": 0.1}, "b": {"b": 1}, "safe": {"home": 1}}
    chain = ge.Chain.from_rows(rows, ["home"])
    scores = {"start": 0, "a": 0, "b": 2, "safe": 1}
    [own] = ge.simulate([(chain, "start"), (chain, "safe")], [scores]).strategies.values()
    assert near(own, 1 + 10 + 1)


def test_a_trap_too_rare_to_be_seen_still_makes_the_mean_infinite():
    chain = ge.Chain.from_rows({0: {1: 1 - 1e-12, 2: 1e-12}, 2: {2: 1}}, targets=[1])
    gittins = ge.simulate([(chain, 0)], "gittins", games=10).strategies["gittins"]
    assert (gittins.trapped, gittins.mean) == (0, math.inf)


@pytest.mark.parametrize("strategies", [None, interpreted(WINKLER)])
def test_games_cut_short_are_counted_and_leave_the_mean_unknown(strategies):
    gittins = ge.simulate(WINKLER, strategies, games=2_000, max_moves=3).strategies["gittins"]
    assert (gittins.mean, gittins.trapped) == (None, 0)
    assert gittins.overlong == pytest.approx(2_000 / 4, abs=80)


def test_coin_players_win_as_often_as_expectiminimax_says():
    results = ge.simulate(COINS, games=30_000)
    assert (results.par, results.side) == (17 / 50, Side.MAX)
    expected = {"perfect": 17 / 50, "greedy": 23 / 80, "random": (17 / 50 + 23 / 80) / 2}
    assert all(near(results.strategies[name], mean) for name, mean in expected.items())


def test_strategies_can_take_the_other_side_against_any_opponent():
    results = ge.simulate(COINS, "perfect", games=30_000, side=Side.MIN, opponent="greedy")
    assert near(results.strategies["perfect"], 23 / 80)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"subject": []}, "at least one chip"),
        ({"subject": PATH}, "not a Chain"),
        ({"subject": [(PATH, 9)]}, "no state 9"),
        ({"subject": [(PATH, 3)]}, "over before it starts"),
        ({"games": 0}, "games must be"),
        ({"games": 2.5}, "games must be"),
        ({"side": "max"}, "one player"),
        ({"seed": None}, "seed must be"),
        ({"strategies": []}, "at least one"),
        ({"strategies": ["best"]}, "no strategy 'best'. Try: gittins"),
        ({"strategies": [lambda chips: 0, lambda chips: 1]}, "Two strategies"),
        ({"strategies": [lambda chips: 2]}, r"chose 2 at \(2, 5\)"),
        ({"strategies": [{0: 1.0}]}, "needs a score for 1"),
        ({"strategies": [dict.fromkeys(range(6), math.nan)]}, "has nan"),
        ({"strategies": [3]}, "must be a name"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        ge.simulate(**{"subject": WINKLER, **arguments})


def test_long_games_are_the_same_in_an_interpreter_that_keeps_forgetting(monkeypatch):
    monkeypatch.setattr(positions, "OUTCOMES_REMEMBERED", 20)
    ring = ge.Chain.from_graph(nx.cycle_graph(30), targets=[0])
    chips = [(ring, 14), (ring, 17)]
    fast, slow = ge.simulate(chips, games=8), ge.simulate(chips, interpreted(chips), games=8)
    assert all(figures(fast.strategies[name]) == figures(slow.strategies[name]) for name in NAMES)


def test_a_brief_race_is_played_in_python_even_once_numba_is_loaded(monkeypatch):
    game = built_in_board("chips", "winkler").build()
    in_the_kernel = ge.simulate(game, ["gittins"], 100, compiled=True)
    monkeypatch.undo()
    monkeypatch.setattr(racing, "CompiledGame", None)
    in_python = ge.simulate(game, ["gittins"], 100)
    assert in_python.strategies["gittins"].mean == in_the_kernel.strategies["gittins"].mean
