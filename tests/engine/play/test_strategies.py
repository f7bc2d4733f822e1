from collections import Counter

import pytest

import gittins_engine as ge
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.coins import CoinBoard, CoinGame
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match

WINKLER = Coach(built_in_board("chips").build())


def played(name, seed, coach=WINKLER):
    match, strategy = Match(coach, seed), offered_strategies(coach.game)[name]
    while not match.over:
        match.play(strategy.move(match))
    return match


@pytest.mark.parametrize(
    ("name", "last", "choices"),
    [
        ("gittins", None, "A"),
        ("lowest-hitting-time", None, "B"),
        ("nearest", None, "A"),
        ("never-switch", None, "B"),
        ("never-switch", "A", "A"),
        ("take-turns", None, "A"),
        ("take-turns", "A", "B"),
        ("take-turns", "B", "A"),
        ("random", None, "AB"),
    ],
)
def test_choices_on_winklers_board(name, last, choices):
    assert list(offered_strategies(WINKLER.game)[name].choices(("2", "5"), last)) == list(choices)


def test_gittins_makes_no_mistake_in_a_live_match():
    moves = [move for seed in range(50) for move in played("gittins", str(seed)).moves]
    assert {move.action for move in moves} == {"A", "B"}
    assert {move.price.mistake for move in moves} == {0}


def test_two_strategies_on_one_seed_see_each_chip_take_the_same_walk():
    for seed in map(str, range(30)):
        short, long = sorted(
            (
                [move.outcome.name for move in played(name, seed).moves if move.action == "B"]
                for name in ("take-turns", "never-switch")
            ),
            key=len,
        )
        assert long[: len(short)] == short


def test_ties_are_broken_evenly():
    gittins = offered_strategies(WINKLER.game)["gittins"]
    first = Counter(gittins.move(Match(WINKLER, str(seed), ("2", "4"))) for seed in range(1_000))
    assert first["A"] == pytest.approx(500, abs=60)


@pytest.mark.parametrize("min_sees_flip", [True, False])
def test_greedy_takes_the_coin_that_perfect_play_leaves(min_sees_flip):
    game = CoinBoard(title="Two coins", biases=(0.75, 0.4), min_sees_flip=min_sees_flip).build()
    named = offered_strategies(game)
    assert list(named["greedy"].choices(game.start, None)) == ["A"]
    assert list(named["perfect"].choices(game.start, None)) == ["B"]


def test_a_game_brings_its_own_strategies():
    def mostly_b(state, dice):
        """Picks B nine times in ten."""
        return "B" if dice.random() < 0.9 else "A"

    class Superstitious(CoinGame):
        def rules_of_thumb(self):
            return {"Mostly B": mostly_b}

    game = Superstitious(CoinBoard(title="Two coins", biases=(1, 0)))
    assert offered_strategies(game)["mostly-b"].about == "Picks B nine times in ten."
    assert played("mostly-b", "seed", Coach(game)).over
    always_a = lambda state: "A"  # noqa: E731
    results = ge.simulate(game, "mostly-b", games=2_000, opponent=always_a)
    assert results.strategies["mostly-b"].mean == pytest.approx(0.9, abs=0.03)


def test_a_chip_game_with_rules_of_its_own_is_simulated_by_those_rules():
    class WithPrize(ChipGame):
        def payoff(self, state):
            return -100.0

    results = ge.simulate(WithPrize(WINKLER.game.chain, ["2", "5"], {}), games=2_000)
    assert results.strategies["perfect"].mean == pytest.approx(3 - 100, abs=0.3)
