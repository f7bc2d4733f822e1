import json
import math
from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.catalogue import built_in_boards, parse_board
from gittins_engine.games.golf import strokes
from gittins_engine.games.golf.layout import TERRAINS, HoleLayout
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match

HOLES = built_in_boards("golf")
each_hole = pytest.mark.parametrize("name", HOLES)


@cache
def game_of(name):
    return HOLES[name].build()


def square(terrain, x, y, half):
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return {"terrain": terrain, "points": [[x + i * half, y + j * half] for i, j in corners]}


def hole(course=(), **fields):
    shapes = [square("fairway", 0, 0, 60), square("green", 0, 0, 12)]
    course = {"cup": [0, 0], "shapes": shapes, **dict(course)}
    return {"game": "golf", "title": "Range", "balls": [[0, -40]], "course": course, **fields}


class Start(NamedTuple):
    expected: np.ndarray
    alone: np.ndarray
    yards: np.ndarray


@cache
def brute_force(name):
    """The start's figures by value iteration over pairs of lies, from the rules' outcomes alone."""
    game = game_of(name)
    dry = {lie: i for i, lie in enumerate(lie for lie in game.chain.states if lie != "cup")}
    P, cost = np.zeros((len(dry), len(dry))), np.zeros(len(dry))
    for lie, i in dry.items():
        for outcome in game.outcomes((lie, lie), "A"):
            cost[i] += outcome.probability * outcome.points
            if outcome.state[0] != "cup":
                P[i, dry[outcome.state[0]]] += outcome.probability
    alone = np.linalg.solve(np.eye(len(dry)) - P, cost)
    value, change = np.minimum.outer(alone, alone), math.inf
    while change > 1e-9:
        first = cost[:, None] + P @ value
        better = np.minimum(first, first.T)
        value, change = better, np.abs(better - value).max()
    a, b = (dry[lie] for lie in game.start)
    yards = [math.dist(ball, HOLES[name].course.cup) for ball in HOLES[name].balls]
    return Start(np.array([first[a, b], first[b, a]]), alone[[a, b]], np.array(yards))


def test_a_round_has_nine_holes_each_with_two_balls_and_a_lesson():
    assert len(HOLES) == 9
    assert all(len(board.balls) == 2 and board.intro and board.teaches for board in HOLES.values())


@each_hole
def test_prices_agree_with_value_iteration(name):
    values = game_of(name).values(game_of(name).start)
    assert list(values.expected.values()) == pytest.approx(brute_force(name).expected, abs=1e-7)


@each_hole
def test_playing_only_the_better_ball_loses_at_least_015_strokes(name):
    start = brute_force(name)
    assert start.alone.min() - start.expected.min() >= 0.15


@pytest.mark.parametrize("rule", ["yards", "alone"])
def test_each_tempting_rule_is_wrong_on_three_holes_and_right_on_three(rule):
    starts = [brute_force(name) for name in HOLES]
    losses = [s.expected[getattr(s, rule).argmin()] - s.expected.min() for s in starts]
    assert sum(loss > 0.05 for loss in losses) >= 3
    assert losses.count(0) >= 3


@each_hole
def test_every_lie_is_on_its_terrain_and_can_be_played_out(name):
    game = game_of(name)
    found = game.layout.terrain(np.array([complex(*lie.at) for lie in game.lies]))
    assert [TERRAINS[code] for code in found] == [lie.terrain for lie in game.lies]
    assert max(game.hitting_time.values()) < 10


def test_terrain_follows_the_curve_and_later_shapes_cover_earlier_ones():
    # The corner (60, 60) is rounded off at (45, 45): a quadratic's midpoint is (a + 2b + c) / 4.
    course = HoleLayout.model_validate(hole()["course"])
    points = np.array([1j, 13j, 59.9j, 60.1j, 44.9 + 44.9j, 45.1 + 45.1j])
    expected = ["green", "fairway", "fairway", "trees", "fairway", "trees"]
    assert [TERRAINS[code] for code in course.terrain(points)] == expected


def test_putts_drop_by_the_curve():
    assert strokes.putt_chance(np.array([8 / 3, 8])) == pytest.approx([1 / 2, 1 / 10])
    game = game_of("glass-green")
    putts = [(str(i), lie) for i, lie in enumerate(game.lies) if lie.terrain == "green"]
    assert len(putts) > 40
    for name, lie in putts:
        feet = 3 * math.dist(lie.at, game.layout.cup)
        assert dict(game.chain.steps(name))["cup"] == pytest.approx(1 / (1 + (feet / 8) ** 2))


def test_only_a_downhill_miss_runs_away():
    game = parse_board(hole({"slope": [0, -8]}, balls=[[0, 3], [0, -3]])).build()
    downhill, uphill = (
        [game.distance[step.state] for step in game.steps(lie) if step.state != "cup"]
        for lie in game.start
    )
    assert max(uphill) < 3 < np.median(downhill)


def test_water_costs_a_penalty_and_a_drop_no_nearer_the_cup():
    game = game_of("island-green")
    steps = game.steps(game.start[0])
    wet = [s for s in steps if s.name != "cup" and game.lies[int(s.name)].terrain == "water"]
    assert wet
    for step in wet:
        assert step.points == 2
        assert game.lies[int(step.state)].terrain in {"fairway", "rough"}
        assert game.distance[step.state] >= game.distance[step.name]
    assert all(step.points == 1 for step in steps if step not in wet)
    assert game.chain.cost(game.start[0]) == pytest.approx(1 + sum(s.probability for s in wet))


def test_the_score_splits_exactly_when_a_penalty_is_paid():
    game = game_of("island-green")
    match = Match(Coach(game), "seed")
    match.play("B", force=next(s.name for s in game.steps(game.start[1]) if s.points == 2))
    while not match.over:
        match.play("A")
    assert match.score > match.turn
    assert match.score == pytest.approx(match.par + sum(match.choices.values()) + match.luck)


def test_the_golfer_plays_to_the_corner_when_trees_hide_the_flag():
    game = game_of("dogleg")
    clear, hidden = (game.lies[int(lie)] for lie in game.start)
    assert clear.aim == game.layout.cup
    assert hidden.aim in game.layout.route
    assert hidden.holed == 0


def test_a_wilder_golfer_needs_more_strokes():
    games = [HOLES["the-chute"].compiled().varied(wildness=w).build() for w in (0.25, 1, 3)]
    steady, usual, wild = (game.values(game.start).par for game in games)
    assert steady < usual < wild


def test_balls_settle_on_their_own_terrain_and_water_gives_a_free_drop():
    board = HOLES["over-the-pond"].varied(balls=[(4.5, 140), (25, 142), (15, 103), (-300, 90)])
    game = board.build()
    lies = [game.lies[int(lie)] for lie in game.start]
    assert [lie.terrain for lie in lies[:2]] == ["green", "sand"]
    assert lies[2].terrain in {"fairway", "rough"}
    assert lies[3].terrain == "trees"
    assert board.compiled().balls == tuple(lie.at for lie in lies)
    assert game.chain is game_of("over-the-pond").chain


def test_a_stored_hole_keeps_its_chain_when_the_golfer_changes(monkeypatch):
    stored = HOLES["the-cape"].compiled().model_dump_json()
    before = game_of("the-cape")
    monkeypatch.setattr("gittins_engine.games.golf.board.compile_lies", None)
    after = parse_board(json.loads(stored)).build()
    assert after.start == before.start
    assert after.outcomes(after.start, "A") == before.outcomes(before.start, "A")


@each_hole
def test_outcomes_of_a_stroke_have_their_own_names(name):
    game = game_of(name)
    for lie in set(game.chain.states) - {"cup"}:
        assert max(Counter(step.name for step in game.steps(lie)).values()) == 1


def test_the_scene_gives_no_figures_away():
    assert set(game_of("dogleg").scene()) == {"cup", "route", "slope", "beyond", "shapes", "lies"}


DRY = {"at": [0, 1], "terrain": "green", "holed": 0.5, "landings": [0], "weights": [1]}
WET = {"at": [0, 9], "terrain": "water", "drop": 0}


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (hole({"cup": [0, 30]}), "cup must be on a green, but it is in the fairway"),
        (hole({"shapes": [square("lava", 0, 0, 9)]}), "terrain of the shape"),
        (hole({"shapes": [square("green", 0, 0, 9)] * 25}), "at most 24"),
        (hole({"shapes": [square("green", 0, 0, 0.01)], "beyond": "water"}), "no dry ground"),
        (hole(balls=[]), "balls"),
        (hole(balls=[[0, 1e9]]), "2nd entry of the ball"),
        (hole(balls=[[0, math.nan]]), "2nd entry of the ball"),
        (hole(wildness=0), "wildness"),
        (hole(lies=[DRY | {"landings": [1]}]), "Lie 0 leads to lie 1"),
        (hole(lies=[DRY | {"weights": []}]), "one weight for each"),
        (hole(lies=[DRY | {"landings": [0, 0], "weights": [1, 1]}]), "listed twice"),
        (hole(lies=[DRY | {"drop": 0}]), "need a drop"),
        (hole(lies=[WET]), "drop from lie 0 is in the water"),
        (hole(lies=[DRY | {"holed": 0}]), "might never end"),
    ],
)
def test_a_bad_hole_is_refused_with_its_cause(board, message):
    with pytest.raises(InputError, match=message):
        parse_board(board).build()


def test_a_vast_hole_is_refused_before_it_is_compiled():
    with pytest.raises(TooLargeError, match="limit is 1,200"):
        parse_board(hole({"shapes": [square("green", 0, 0, 400)]})).build()
