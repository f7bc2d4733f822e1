"""Each step of Weber's proof, on the board that the chapter walks through."""

from itertools import product

import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.play.charges import expected_totals, gittins_order, profit, pulls_in_advance

BOARD = built_in_board("arms", "ups-and-downs")
GAME = BOARD.build()


@pytest.mark.parametrize("arm", range(3))
def test_the_best_play_breaks_even_at_the_index(arm):
    steps = np.array(BOARD.arms[arm].matrix())
    rewards = np.array([state.reward for state in BOARD.arms[arm].states])
    for charge in (0, 3.3, 6, 10):
        worth = np.zeros(len(rewards))
        for _ in range(400):
            worth = rewards - charge + 0.9 * steps @ np.maximum(worth, 0)
        assert profit(GAME, arm, charge) == pytest.approx(worth[0])
    assert profit(GAME, arm, GAME.index(arm, 0)) == pytest.approx(0, abs=1e-9)


def test_the_band_pays_two_dollars_and_is_worth_over_seven():
    assert GAME.reward(GAME.start, "B") == 2
    assert 7 < GAME.indices(GAME.start)["B"] < 10


def test_nobody_wins_more_than_their_charges_and_only_random_wins_less():
    books = {name: expected_totals(GAME, each) for name, each in ge.strategies_for(GAME).items()}
    assert list(books) == ["gittins", "greedy", "random"]
    assert books["gittins"] == pytest.approx([GAME.values(GAME.start).par] * 2)
    assert books["greedy"].reward == pytest.approx(books["greedy"].charges)
    assert books["random"].reward < books["random"].charges - 1
    assert max(books["greedy"].charges, books["random"].charges) < books["gittins"].charges - 1


@pytest.mark.parametrize("seed", range(12))
def test_charges_only_fall_and_no_order_pays_more_than_gittins(seed):
    paths = [pulls_in_advance(GAME, arm, str(seed), 6) for arm in range(3)]
    for path in paths:
        fair = [pull.fair for pull in path]
        assert [pull.prevailing for pull in path] == np.minimum.accumulate(fair).tolist()

    def paid_so_far(order):
        stairs = list(map(iter, paths))
        return np.cumsum([next(stairs[arm]).prevailing * 0.9**t for t, arm in enumerate(order)])

    most = np.max([paid_so_far(order) for order in product(range(3), repeat=6)], axis=0)
    assert paid_so_far(gittins_order(paths, 6)) == pytest.approx(most)


def test_a_project_has_two_staircases_and_breaks_even_on_the_lower():
    board = built_in_board("projects", "two-projects")
    charges = board.charges()
    assert charges["Up"] == pytest.approx([8, 0, 0])
    assert charges["Down"] == pytest.approx([8, 5])
    assert board.up == (8, 0)
