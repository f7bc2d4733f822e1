"""Sums of money and refusals, as people read them."""

import math

import pytest

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_board, parse_board
from gittins_engine.games.wording import money

COINS = {"game": "coins", "title": "Coins", "biases": [0.5, 0.6]}


@pytest.mark.parametrize(
    ("amount", "text"),
    [(5.5, "$5.50"), (4, "$4"), (-0.004, "−$0.004"), (-1e-15, "$0"), (math.inf, "∞")],
)
def test_money_is_never_a_fraction_nor_a_false_zero(amount, text):
    assert money(amount) == text


def test_the_coach_writes_a_prize_as_money():
    game = built_in_board("reward", "winkler").build()
    state = game.restore({"chips": ["5"], "prizes": [5.5]})
    assert "The prize is $5.50 and this spot breaks even at $4" in game.explain(state, "A")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"title": ""}, "The title cannot be empty."),
        ({"title": "x" * 81}, "The title can have at most 80 characters, not 81."),
        ({"biases": [0.5, 75]}, "The 2nd bias must be at most 1, not 75."),
        ({"biases": [0.5]}, "The biases must have at least 2 entries."),
        ({"rounds": "many"}, "The rounds must be a whole number, not 'many'."),
        ({"min_sees_flip": []}, "The field 'min_sees_flip' must be true or false."),
        ({"round": 2}, "There is no field called 'round'."),
    ],
)
def test_a_refusal_is_a_sentence(changes, message):
    with pytest.raises(InputError) as refusal:
        parse_board(COINS | changes)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cost": -1}, "The cost of the 2nd vertex must be above 0 and at most 1e12, not -1"),
        ({"cost": "dear"}, "The cost of the 2nd vertex cannot be 'dear'."),
        ({"name": ""}, "The name of the 2nd vertex cannot be empty."),
    ],
)
def test_a_fault_deep_in_a_board_is_placed_without_naming_types(changes, message):
    board = built_in_board("chips", "winkler").model_dump(mode="json")
    board["vertices"][1] |= changes
    with pytest.raises(InputError, match=f"^{message}"):
        parse_board(board)
