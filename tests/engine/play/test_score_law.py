"""The law of the score under perfect play."""

import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.play.score_law import histogram, perfect_scores


def test_perfect_play_on_winklers_board_costs_1_3_5_with_halving_chances():
    game = built_in_board("chips", "winkler").build()
    law = perfect_scores(game, game.start)
    assert [law[cost] for cost in (1, 3, 5, 7)] == [1 / 2, 1 / 4, 1 / 8, 1 / 16]
    bars = histogram({1: 5, 2: 1, 400: 2}, law)
    assert [bar["count"] for bar in bars["bars"]] == [5, 1, *[0] * 8, 2]
    assert bars["tail"]


def test_bars_of_uneven_scores_start_at_round_numbers():
    bars = histogram({2: 3, 39.5: 2, 206.1: 1}, {})["bars"]
    assert [bar["from"] for bar in bars] == list(range(0, 201, 20))
    assert [bar["count"] for bar in bars] == [3, 2, *[0] * 8, 1]


@pytest.mark.parametrize(("game", "board"), [("golf", "dogleg"), ("chips", "everything")])
def test_the_law_of_perfect_play_has_par_as_its_mean(game, board):
    rules = built_in_board(game, board).build()
    law = perfect_scores(rules, rules.start)
    mean = sum(score * chance for score, chance in law.items())
    assert mean == pytest.approx(rules.values(rules.start).par, rel=0.02)
