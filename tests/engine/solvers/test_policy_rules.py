from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.chains.parity_game import ParityVertex
from gittins_engine.solvers.decisions import families
from gittins_engine.solvers.decisions.parity import Parity
from gittins_engine.solvers.decisions.payoffs import arena_for
from gittins_engine.solvers.decisions.rules import RULES, iterate
from support.decisions import random_parity_game, zielonka


def changes(arena, rule, seed=0):
    """The player's states that each round switches."""
    policies = [now.policy for now in iterate(arena, rule, seed=seed)]
    return [tuple(np.flatnonzero((a != b) & arena.movers).tolist()) for a, b in pairwise(policies)]


@pytest.fixture
def separate():
    """Three states that do not interact, whose switches gain 1, 3 and 2."""
    offers = {s: {"old": (0, s), "new": (gain, s)} for s, gain in enumerate([1, 3, 2])}
    return arena_for(ge.DecisionModel.from_actions(offers), 0.5)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("lowest", [(0,), (1,), (2,)]),
        ("most-profitable", [(1,), (2,), (0,)]),
        ("all", [(0, 1, 2)]),
        ("best-subset", [(0, 1, 2)]),
    ],
)
def test_a_rule_picks_the_switches_that_its_name_says(separate, rule, expected):
    assert changes(separate, rule) == expected


@pytest.mark.parametrize(
    ("rule", "ways"), [("random-edge", 3), ("random-facet", 3), ("random-half", 7)]
)
def test_a_random_rule_is_even_handed_and_follows_its_seed(separate, rule, ways):
    firsts = Counter(changes(separate, rule, seed)[0] for seed in range(140))
    assert len(firsts) == ways
    assert min(firsts.values()) > 70 / ways
    assert changes(separate, rule, 3) == changes(separate, rule, 3)


def test_best_subset_leaves_out_a_switch_that_another_would_spoil():
    offers = {0: {"on": (0, 1), "grab": (1, 2)}, 1: {"poor": (0, 2), "rich": (9, 2)}, 2: {}}
    arena = arena_for(ge.DecisionModel.from_actions(offers), "total")
    assert changes(arena, "best-subset") == [(1,)]
    assert changes(arena, "all") == [(0, 1), (0,)]


def test_random_facet_takes_as_many_rounds_as_its_recursive_definition():
    arena = arena_for(families.melekopoglou_condon(4), "total")

    def recursion(policy, free):
        """The optimum of a face, and the expected rounds to it, over all choices of held state."""
        total = 0
        for held in free:
            end, rounds = recursion(policy, free - {held})
            mine = [a for a in arena.evaluate(end).switches.actions if arena.owners[a] == held]
            if mine:
                end, more = recursion(arena.switched(end, mine), free - {held})
                rounds += 1 + more
            total += rounds / len(free)
        return (end if free else policy), total

    counts = [len(changes(arena, "random-facet", seed)) for seed in range(80)]
    expected = recursion(arena.start(), set(range(4)))[1]
    assert abs(np.mean(counts) - expected) < 4 * np.std(counts) / len(counts) ** 0.5


@pytest.mark.parametrize("rule", RULES)
def test_no_round_makes_any_state_worse(rule):
    values = [
        now.levels[0].values for now in iterate(arena_for(families.random_game(14, 3), 0.95), rule)
    ]
    assert len(values) > 1
    assert np.diff(values, axis=0).min() > -1e-12


@pytest.mark.parametrize("n", [1, 3, 6])
def test_melekopoglou_and_condon_make_the_lowest_numbered_rule_visit_every_policy(n):
    arena = arena_for(families.melekopoglou_condon(n), "total")
    assert len(changes(arena, "lowest")) == 2**n - 1
    assert len(changes(arena, "all")) == n


@pytest.mark.parametrize("n", [1, 2, 5])
def test_friedmanns_counter_makes_switching_all_count(n):
    game = families.friedmann_counter(n)
    assert len(game.states) == 10 * n + 5
    assert len(changes(Parity(game), "all")) == 9 * 2**n - 9


def test_the_default_rule_is_not_caught_by_the_counter():
    assert ge.solve_parity(families.friedmann_counter(20)).rounds < 1_000


def test_parity_winners_and_strategies_agree_with_zielonkas_algorithm():
    for seed, size in enumerate([*range(1, 13)] * 14 + [40] * 5 + [200]):
        vertices = random_parity_game(seed, size)
        rule = list(RULES)[seed % 7] if size < 13 else None
        found = ge.solve_parity(ge.ParityGame(vertices), rule=rule, seed=seed)
        assert found.winner == zielonka(vertices), seed
        assert set(found.strategy) == {v for v in vertices if vertices[v].owner == found.winner[v]}
        held = {v: vertices[v]._replace(successors=[to]) for v, to in found.strategy.items()}
        assert zielonka(vertices | held) == found.winner, seed


def test_a_parity_game_past_the_limit_is_refused():
    with pytest.raises(ge.TooLargeError, match="1,000 vertices"):
        ge.ParityGame({v: ParityVertex(0, 0, [v]) for v in range(1_001)})


def test_a_policy_must_use_each_states_own_actions(separate):
    with pytest.raises(ge.InputError, match="its own actions"):
        separate.evaluate(np.array([0, 1, 4]))
