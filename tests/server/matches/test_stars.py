"""A match's view and the ladder give one verdict."""

import pytest


def finish(bot, view, choose):
    while not view["over"]:
        view = bot.ask("move", match=view["match"], turn=view["turn"], action=choose(view))["view"]
    return view


def best_classic_coin(view):
    """MAX flips B; MIN answers heads with A and tails with B."""
    return "A" if view["position"]["odd"] else "B"


def worst_for_min(view):
    return "B" if view["mover"] == "max" or view["position"]["odd"] else "A"


@pytest.mark.parametrize(
    ("options", "choose", "star", "why", "rung"),
    [
        ({}, best_classic_coin, "earned", None, "perfect"),
        ({}, worst_for_min, "missed", None, "played"),
        ({"seed": 7}, best_classic_coin, None, "seed", "played"),
        ({"coach": "before"}, best_classic_coin, None, "help", "played"),
    ],
)
def test_friends_earn_a_star_only_if_both_play_perfectly(bot, options, choose, star, why, rung):
    view = finish(bot, bot.start(game="coins", opponent="friend", **options), choose)
    assert (view["star"], view["why_practice"]) == (star, why)
    assert bot.ask("ladder", game="coins")["ladder"] == {"classic": rung}


@pytest.mark.parametrize(("coach", "star"), [("after", "missed"), ("end", "open")])
def test_the_star_does_not_speak_for_a_silent_coach(bot, coach, star):
    view = bot.start(game="coins", opponent="friend", coach=coach)
    assert bot.ask("move", match=view["match"], turn=0, action="A")["view"]["star"] == star


def test_a_mistake_too_small_for_floating_point_still_has_a_price(bot):
    board = {"title": "Nearly fair", "biases": [0.501, 0.502], "rounds": 6}
    view = bot.start(game="coins", board=board, opponent="friend")
    last = bot.ask("move", match=view["match"], turn=0, action="A")["view"]["last"]
    other = bot.start(like=view["match"])
    other = bot.ask("move", match=other["match"], turn=0, action="B")["view"]["last"]
    assert sorted([last["mistake"] > 0, other["mistake"] > 0]) == [False, True]
