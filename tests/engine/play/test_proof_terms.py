import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.proof_terms import proof_terms


def test_on_winklers_board_the_better_chip_alone_loses_a_dollar_at_the_second_step():
    game = built_in_board("chips", "winkler").build()
    terms = proof_terms(game, offered_strategies(game)["lowest-hitting-time"])
    assert terms == pytest.approx((4, 4, 3, 3))
