"""Votes that are judged by one of the coach's figures."""

import json

import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.play.coach import Coach
from gittins_playground.lessons.questions import CountsAs
from gittins_playground.lessons.steps.vote import FigureQuestion
from support.classroom import WINKLER, step

TWO_COINS = {"game": "coins", "board": {"title": "Two coins", "biases": [0.75, 0.4]}}
STEADY = {
    "game": "arms",
    "board": {
        "title": "Each arm pays the same for ever",
        "arms": [
            {"name": f"Arm {i}", "states": [{"name": "only", "reward": reward}]}
            for i, reward in enumerate((4, 7, 7))
        ],
    },
}


def revealed(room):
    room.drive("next")
    [key] = room.projector()["step"]["results"]["questions"]
    return key


def test_on_the_first_board_of_arms_the_highest_index_is_right(open_room, server):
    room = open_room(step("vote", game="arms", by="index"))
    room.join("Ann").answer("A")
    room.join("Bob").answer("B")
    key = revealed(room)
    assert (key["best"], key["direction"]) == (["B"], "highest")
    assert key["prices"]["A"] == pytest.approx(7.30 - 4, abs=0.005)
    ranked = [(row["name"], row["common_right"]) for row in room.sheet(server, "students.csv")]
    assert ranked == [("Bob", "1"), ("Ann", "0")]
    assert {row["best"] for row in room.sheet(server, "moves.csv")} == {"B"}
    assert "B · best" in room.download(server, "report").decode()


@pytest.mark.parametrize("figure", ["index", "reward"])
def test_arms_that_tie_for_the_highest_are_both_right(open_room, figure):
    key = revealed(open_room(step("vote", **STEADY, by=figure)))
    assert (key["best"], key["prices"]["A"]) == (["B", "C"], pytest.approx(3))


@pytest.mark.parametrize(
    ("board", "direction", "prices"),
    [
        (WINKLER, "lowest", {"A": 0, "B": 0.5}),
        (TWO_COINS, "highest", {"A": 17 / 50 - 23 / 80, "B": 0}),
        (
            TWO_COINS | {"position": {"node": "1 min even"}},
            "lowest",
            {"A": 0.75 - 0.4, "B": 0},
        ),
    ],
)
def test_the_expected_score_points_the_way_of_the_mover(open_room, board, direction, prices):
    key = revealed(open_room(step("vote", **board, by="expected")))
    assert (key["direction"], key["prices"]) == (direction, pytest.approx(prices))


def test_a_lesson_may_ask_for_the_lowest_of_a_figure_that_points_neither_way(open_room):
    room = open_room(vote := step("vote", **TWO_COINS, by="heads"))
    assert "direction" not in json.dumps(room.projector())
    key = revealed(room)
    assert (key["best"], key["direction"]) == (["B"], "lowest")
    assert room.tell("room:lesson")["lesson"]["steps"] == [vote]
    assert room.instructor.ask("lesson:preview", step=vote)["step"]["by"] == "heads"


def test_no_new_vote_is_by_a_figure_that_points_neither_way(open_room):
    room = open_room(step("vote"))
    vote = step("vote", **TWO_COINS, by="heads")
    refusal = room.instructor.send("room:insert", room=room.code, step=vote)
    assert "neither higher nor lower is better" in refusal["error"]
    room.tell("room:insert", step=step("vote", game="arms", by="index"))


def test_the_editor_is_offered_only_figures_that_point_one_way(bot):
    offered = bot.ask("lesson:catalogue")["directions"]
    assert offered["golf"] == offered["chips"] == {"grade": "lowest", "hitting_time": "lowest"}
    assert offered["bernoulli"] == offered["arms"] == {"index": "highest", "reward": "highest"}
    assert offered["coins"] == offered["reward"] == {}
    assert offered["grand-teaser"] == {"grade": "lowest"}


def test_a_game_that_declares_nothing_can_still_be_voted_on(monkeypatch):
    game = built_in_board("coins").build()
    monkeypatch.delattr(type(game), "directions")
    question = FigureQuestion(game.position(game.start), CountsAs.COMMON, Coach(game), by="heads")
    assert question.key.direction == "lowest"


def test_indices_that_are_zero_but_for_rounding_tie(open_room):
    """At a discount of 0.9, paying 0.9 once for 0.1 ever after is worth nothing."""
    stake = {"name": "stake", "reward": -0.9, "next": {"income": 1}}
    arms = [
        {"name": "Idle", "states": [{"name": "idle", "reward": 0}]},
        {"name": "Annuity", "states": [stake, {"name": "income", "reward": 0.1}]},
    ]
    room = open_room(step("vote", game="arms", board={"title": "Fair", "arms": arms}, by="index"))
    assert revealed(room)["best"] == ["A", "B"]
