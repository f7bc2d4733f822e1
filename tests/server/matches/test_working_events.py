"""The working goes only to a viewer who may see the verdict that it explains."""

import pytest


def working(bot, view, turn):
    return bot.send("working", match=view["match"], turn=turn)


def test_a_move_is_worked_out_where_it_was_chosen_and_the_match_is_not_made_practice(bot, connect):
    view = bot.move(bot.start(), "B")
    for viewer in (bot, connect()):
        lines = working(viewer, view, 0)["lines"]
        assert lines[-1]["text"].endswith("choosing B here is a mistake of $0.50.")
        assert (lines[1]["places"], lines[1]["actions"]) == (["2", "1", "3"], ["A"])
    assert not bot.resume(view)["practice"]


def test_a_silent_coach_shows_no_working_until_the_end(bot):
    view = bot.move(bot.start(coach="end"), "B")
    assert [working(bot, view, turn)["code"] for turn in (0, 1)] == ["held", "held"]
    assert working(bot, bot.finish(view), 0)["ok"]


def test_the_working_of_the_move_to_come_is_a_hint(bot, connect):
    view = bot.start()
    assert working(connect(), view, 0)["code"] == "forbidden"
    assert not bot.resume(view)["practice"]
    assert working(bot, view, 0)["ok"]
    assert bot.resume(view)["why_practice"] == "help"


def test_a_turn_that_the_match_does_not_have_is_refused(bot):
    view = bot.finish(bot.start())
    for turn in (-1, view["turn"], view["turn"] + 1):
        assert f"no turn {turn}" in working(bot, view, turn)["error"]


@pytest.mark.parametrize(
    ("game", "offered"), [("chips", True), ("arms", True), ("golf", False), ("bernoulli", False)]
)
def test_a_view_says_whether_there_is_a_working(bot, game, offered):
    view = bot.start(game, coach="before")
    assert view["has_working"] == working(bot, view, 0)["ok"] == offered
