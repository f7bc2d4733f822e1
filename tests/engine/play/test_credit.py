import random

import pytest

from gittins_engine.games.catalogue import GAMES, built_in_board
from gittins_engine.play.coach import Coach
from gittins_engine.play.credit import choice_credit, estimate_credit, match_credit
from gittins_engine.play.match import Match


@pytest.mark.parametrize(
    ("paid", "worst", "credit"), [(0, 8, 1), (2, 8, 0.75), (8, 8, 0), (0, 0, 1), (8.000001, 8, 0)]
)
def test_a_choice_earns_in_proportion_to_its_price(paid, worst, credit):
    assert choice_credit(paid, worst) == credit


@pytest.mark.parametrize(
    ("given", "truth", "credit"),
    [
        *[(7.3, 7.3, 1), (999, 7.3, 0), (105, 100, 1), (95, 100, 1), (115, 100, 0.5)],
        *[(75, 100, 0), (-115, -100, 0.5), (100, -100, 0), (0.05, 0, 1), (0.25, 0, 0)],
    ],
)
def test_an_estimate_earns_all_within_5_per_cent_and_nothing_from_25(given, truth, credit):
    assert estimate_credit(given, truth) == credit


def test_one_mistake_on_winklers_path_is_set_against_all_that_could_have_been_made():
    match = Match(Coach(built_in_board("chips", "winkler").build()), "")
    match.record("B", "4")  # From (2, 5), this costs 3.5 where A costs 3.
    match.record("A", "1")  # From (2, 4), both cost 2.5.
    match.record("B", "3")  # From (1, 4), this costs 3. A costs 1 + (2.5 + 3) / 2 = 3.75.
    assert match_credit(match) == pytest.approx(1 - 0.5 / (0.5 + 0 + 0.75))


@pytest.mark.parametrize("game", GAMES)
def test_best_play_earns_everything_on_any_flips_and_other_play_less(game):
    coach, dice = Coach(built_in_board(game).build()), random.Random(0)
    for seed in map(str, range(10)):
        best, careless = Match(coach, seed), Match(coach, seed)
        while not best.over:
            best.play_best()
        while not careless.over:
            careless.play(dice.choice(coach.game.actions(careless.state)))
        assert match_credit(best) == 1
        assert 0 <= match_credit(careless) <= 1
        assert (match_credit(careless) == 1) == careless.perfect
