import pytest

from gittins_engine.games.catalogue import built_in_board, built_in_boards
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.exact_means import exact_means


def means(board, strategy):
    game = built_in_board("chips", board).build()
    return exact_means(game, offered_strategies(game)[strategy])


def test_the_means_on_winklers_board_are_those_worked_by_hand():
    assert means("winkler", "gittins") == pytest.approx((3, 3))
    # The chip on 5 walks alone: 4 steps on average, and no grade above its own 4.
    assert means("winkler", "lowest-hitting-time") == pytest.approx((4, 4))
    assert means("winkler", "nearest").cost == pytest.approx(16 / 5)


@pytest.mark.parametrize("board", built_in_boards("chips"))
def test_every_line_of_the_proof_holds(board):
    game = built_in_board("chips", board).build()
    par = game.values(game.start).par
    assert means(board, "gittins") == pytest.approx((par, par))
    for rival in ("random", "lowest-hitting-time"):
        cost, prize = means(board, rival)
        assert cost + 1e-9 >= prize >= par - 1e-9
