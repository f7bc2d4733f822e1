"""The search for positions worth asking about."""

from random import Random

import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.play.coach import Coach
from gittins_engine.play.telling_positions import telling_positions


def test_a_quiz_asks_different_positions_with_different_answers():
    game = built_in_board("chips", "three-chips").build()
    positions = telling_positions(Coach(game), game.start, 3, Random(0))
    states = {game.restore(position) for position in positions}
    assert len(states) == 3
    assert len({game.values(state).best for state in states}) > 1


@pytest.mark.parametrize("seed", range(4))
def test_a_quiz_never_asks_a_position_and_its_mirror_image(seed):
    game = built_in_board("chips", "three-chips").build()
    positions = telling_positions(Coach(game), game.start, 10, Random(seed))
    grades = {tuple(round(game.grade[chip], 6) for chip in each["chips"]) for each in positions}
    assert len(grades) == 10
