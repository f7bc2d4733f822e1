"""Strategies that are played together play the games that each would play alone, move by move."""

import math
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.games.bandits.bernoulli import BernoulliArm, BernoulliBoard
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.strategies import are_highest, highest
from gittins_engine.play.simulation import compiled

THOMPSON = "thompson-sampling"


def figures(results):
    return results.wins, {name: replace(s, histogram=0) for name, s in results.strategies.items()}


def assert_as_interpreted(subject, games, **options):
    named = {name: s for name, s in ge.strategies_for(subject).items() if name != THOMPSON}
    plain = {name: replace(s, ranking=None, arm_scores=None) for name, s in named.items()}
    together = ge.simulate(subject, named, games, compiled=True, **options)
    assert figures(together) == figures(ge.simulate(subject, plain, games, **options))


@pytest.mark.parametrize("room", [0, 500, 10**5])
@pytest.mark.parametrize("costs", [None, {v: 0.1 + v / 7 for v in range(1, 25)}])
def test_shared_walks_are_the_same_however_little_of_them_is_remembered(monkeypatch, room, costs):
    monkeypatch.setattr(compiled, "STEPS_REMEMBERED", room)
    monkeypatch.setattr(compiled, "LONGEST_BLOCK", 5)
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(5, 5))
    grid = ge.Chain.from_graph(graph, [0], costs)
    assert_as_interpreted([(grid, 24), (grid, 12), (grid, 4)], 40)


@pytest.mark.parametrize("starts", [[7], [7, 150]])
def test_walks_on_a_dense_chain_are_those_of_the_interpreter(starts):
    weights = np.random.default_rng(0).random((160, 160))
    dense = ge.Chain.from_matrix(weights / weights.sum(axis=1, keepdims=True), range(0, 160, 8))
    assert_as_interpreted([(dense, start) for start in starts], 20, max_moves=30)


def test_never_switch_stays_put_when_every_chip_may_be_trapped():
    rows = {"far": {"near": 1}, "near": {"home": 0.5, "pit": 0.5}, "pit": {"pit": 1}}
    chain = ge.Chain.from_rows(rows, ["home"])
    results = ge.simulate([(chain, "far")] * 2, "never-switch", 100, compiled=True)
    assert results.strategies["never-switch"].moves == 2 * 100


@pytest.mark.parametrize("max_moves", [4, 10**6])
@pytest.mark.parametrize(
    "board",
    [("bernoulli", "old-faithful"), ("bernoulli", "two-strangers"), ("arms", "ups-and-downs")],
)
def test_arms_in_bulk_are_pulled_as_the_interpreter_pulls_them(board, max_moves):
    assert_as_interpreted(built_in_board(*board).build(), 150, max_moves=max_moves, seed=3)


def test_arms_in_bulk_begin_at_the_start_that_is_given():
    game = built_in_board("bernoulli", "two-strangers").build()
    assert_as_interpreted(game, 100, start=BanditState(((2, 5), (4, 1))))


def test_arms_in_bulk_tell_apart_indices_that_differ_in_the_fifth_place():
    """Beta(39, 58) is ahead by 0.00001, and a table with an error of 0.0001 has it behind."""
    game = built_in_board("bernoulli", "two-strangers").build()
    assert_as_interpreted(game, 30, start=BanditState(((14, 22), (39, 58))))


def test_thompson_sampling_in_bulk_pulls_an_arm_as_often_as_it_is_believed_best():
    """Beta(2, 1) beats Beta(1, 2) five times in six. Then the first pull pays 2/3, or else 1/3."""
    arms = BernoulliArm(name="Good", wins=1), BernoulliArm(name="Bad", losses=1)
    game = BernoulliBoard(title="One pull", discount=0.01, arms=arms).build()
    thompson = ge.simulate(game, THOMPSON, 100_000).strategies[THOMPSON]
    first_pull = 5 / 6 * 2 / 3 + 1 / 6 * 1 / 3
    assert thompson.mean == pytest.approx(first_pull / 0.99, abs=4 * thompson.stderr)


def test_thompson_sampling_meets_the_same_closing_times_whatever_the_batch_or_company():
    game = built_in_board("bernoulli", "two-strangers").build()
    everyone = ge.simulate(game, games=90).strategies
    *_, alone = ge.race(game, THOMPSON, 90, batch=7)
    assert alone.strategies[THOMPSON].running == everyone[THOMPSON].running
    assert len({each.moves for each in everyone.values()}) == 1


def test_a_long_bandit_race_reports_as_it_goes():
    game = built_in_board("arms", "the-mine").build()
    games = [0, *(so_far.games for so_far in ge.race(game, games=30_000))]
    assert max(after - before for before, after in pairwise(games)) < 10_000


@pytest.mark.parametrize(
    "scores", [(1, 1 + 1e-13, 0.5), (0, -1e-14, -1e-9), (math.inf, 2, math.inf), (-3, -3, -3.1)]
)
def test_scores_in_bulk_tie_as_they_do_one_at_a_time(scores):
    kept = np.array([*"ABC"])[are_highest(np.array(scores, float))]
    assert tuple(kept) == highest(dict(zip("ABC", scores, strict=True)))
