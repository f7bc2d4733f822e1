"""The games of the proof, and each claim that its chapters make."""

import math
import random
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest

from gittins_engine.chains import Chain
from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import (
    built_in_board,
    built_in_boards,
    built_in_trees,
    games_played_on,
    parse_board,
)
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.proof.reward import RestartGame, RewardGame, Teaser
from gittins_engine.games.proof.teasers import GrandTeaser, RichUncle
from gittins_engine.games.proof.tour import rotors, tour
from gittins_engine.games.protocol import Side
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match
from gittins_engine.play.paths import chip_paths, gittins_moves
from gittins_engine.play.simulation import simulate
from support.brute_force import joint_values, transition_matrix
from support.random_chains import random_chain

WINKLER = built_in_board("chips", "winkler").build()
WINKLER_GRADES = {"0": 9, "1": 6, "2": 2, "4": 2, "5": 4}


def random_walk(seed, chips=2):
    """The chip game on a random chain with costs. Odd seeds have a trap."""
    chain = random_chain(seed, 5, traps=seed % 2)
    rows = {str(v): {str(to): p for to, p in chain.steps(v)} for v in chain.states}
    rows["safe"] = {"0": 0.1, "safe": 0.9}
    costs = {str(v): chain.cost(v) or 1 for v in chain.states} | {"safe": 1}
    return ChipGame(Chain.from_rows(rows, ["0"], costs), ["3", "safe", "2"][:chips], {})


def reachable(game):
    states = [game.start]
    for state in states:
        for action in game.actions(state):
            following = dict.fromkeys(each.state for each in game.outcomes(state, action))
            states += [each for each in following if each not in states]
    return states


def value_iteration(game):
    """Each action's value in each state, from the rules alone. Endless play is the worst result."""
    states = reachable(game)
    sign = 1 if game.side == Side.MAX else -1
    number = {state: i for i, state in enumerate(states)}
    moves = [(state, action) for state in states for action in game.actions(state)]
    chances, points = np.zeros((len(moves), len(states))), np.zeros(len(moves))
    for row, move in enumerate(moves):
        for outcome in game.outcomes(*move):
            chances[row, number[outcome.state]] += outcome.probability
            points[row] += sign * outcome.probability * outcome.points
    owners = [number[state] for state, _ in moves]
    floor = np.array([-1e4 if game.mover(s) else sign * game.payoff(s) for s in states])
    worth, before = floor, None
    while before is None or np.abs(worth - before).max() > 1e-13:
        before, worth = worth, floor.copy()
        np.maximum.at(worth, owners, expected := points + chances @ before)
    return dict(zip(moves, sign * expected, strict=True))


@pytest.mark.parametrize("rules", [RewardGame, RestartGame, Teaser, GrandTeaser, RichUncle])
@pytest.mark.parametrize("seed", range(6))
def test_prices_and_best_moves_agree_with_value_iteration(rules, seed):
    game = rules(random_walk(seed, chips=3 if seed < 2 else 2))
    for (state, action), expected in value_iteration(game).items():
        values = game.values(state)
        assert values.expected[action] == pytest.approx(expected, abs=1e-8)
        assert (action in values.best) == (abs(expected - values.par) < 1e-8)


def test_the_reward_game_with_a_prize_of_seven():
    game = RewardGame(WINKLER, prize=7)
    worth = [game.values(game.restore({"chips": [vertex]})).par for vertex in "012345"]
    assert worth == pytest.approx([0, 1 / 3, 8 / 3, 7, 4, 3])


@pytest.mark.parametrize(("vertex", "grade"), WINKLER_GRADES.items())
def test_the_grade_is_the_break_even_prize(vertex, grade):
    game = RewardGame(WINKLER)

    def best(prize):
        return game.values(game.restore({"chips": [vertex], "prizes": [prize]})).best

    assert [best(grade + up) for up in (-0.01, 0, 0.01)] == [("quit",), ("A", "quit"), ("A",)]
    assert np.interp(grade, *zip(*game.profit_curve(vertex), strict=True)) == pytest.approx(0)


@pytest.mark.parametrize("seed", range(4))
def test_the_fair_prize_is_never_more_than_the_cost_of_the_whole_walk(seed):
    walk = random_walk(seed)
    assert all(walk.grade[v] <= walk.hitting_time[v] * (1 + 1e-12) for v in walk.vertices)


def test_the_profit_curve_is_the_value_of_a_step():
    walk = random_walk(1)
    for prize in (0, 3.3, 12, 20):
        game = RewardGame(walk, prize)
        [vertex] = game.start.chips
        profit = np.interp(prize, *zip(*game.profit_curve(vertex), strict=True))
        assert profit == pytest.approx(value_iteration(game)[game.start, "A"])


@pytest.mark.parametrize(("vertex", "grade"), WINKLER_GRADES.items())
def test_the_walk_with_free_restarts_costs_the_grade(vertex, grade):
    game = RestartGame(WINKLER)
    assert game.values(game.restore({"chips": [vertex]})).par == pytest.approx(grade)


@pytest.mark.parametrize("seed", range(4))
def test_the_teaser_is_fair_and_its_only_mistake_is_to_quit_while_ahead(seed):
    walk = random_walk(2 * seed)
    game = Teaser(walk)
    expected = value_iteration(game)
    assert expected[game.start, "A"] == pytest.approx(0, abs=1e-8)
    for (state, action), value in expected.items():
        ahead = walk.grade[state.chips[0]] < state.prizes[0] - 1e-9
        assert (value < game.values(state).par - 1e-8) == (action == "quit" and ahead)


@pytest.mark.parametrize("name", built_in_boards("chips"))
def test_the_grand_teaser_is_fair_and_the_least_prize_is_the_least_cost(name):
    grand, uncle, chips = (
        built_in_board(g, name).build() for g in ("grand-teaser", "uncle", "chips")
    )
    assert grand.values(grand.start).par == pytest.approx(0, abs=1e-9)
    assert uncle.values(uncle.start).par == pytest.approx(chips.values(chips.start).par)


@pytest.mark.parametrize("seed", [0, 2, 4])
def test_the_uncles_least_prize_is_par_on_the_joint_state_space(seed):
    walk = random_walk(seed, chips=3)
    game, (par, _) = RichUncle(walk), joint_values([walk.chain] * 3)
    assert game.values(game.start).par == pytest.approx(par[*map(walk.chain.index, walk.start)])


def test_gittins_never_leaves_a_chip_that_is_ahead():
    walk = built_in_board("chips", "three-chips").build()
    coach = Coach(GrandTeaser(walk))
    for seed in map(str, range(40)):
        match = Match(coach, seed)
        for action in gittins_moves(walk, seed):
            match.play(action)
        assert match.over
        assert match.mistakes == 0


@pytest.mark.parametrize("name", ["winkler", "three-chips", "trap", "tolls"])
def test_gittins_collects_the_least_fated_prize_on_every_sample(name):
    walk = built_in_board("chips", name).build()
    coach = Coach(RichUncle(walk))
    for seed in map(str, range(40)):
        fated = {
            c: fate.prizes[-1] for c, fate in zip(walk.letters, chip_paths(walk, seed), strict=True)
        }
        gittins, rival, dice = Match(coach, seed), Match(coach, seed), random.Random(seed)
        for action in gittins_moves(walk, seed):
            gittins.play(action)
        while not rival.over:
            rival.play(dice.choice(walk.letters))
        assert gittins.score == pytest.approx(min(fated.values()))
        assert rival.score == fated[rival.moves[-1].action]


def test_paths_too_long_to_lay_out_are_refused():
    rows = {"far": {"far": 1 - 1e-9, "end": 1e-9}, "end": {}}
    with pytest.raises(InputError, match="too many to lay out"):
        chip_paths(ChipGame(Chain.from_rows(rows, ["end"]), ["far"], {}), "seed")


@pytest.mark.parametrize("game", games_played_on("chips"))
def test_perfect_play_averages_par_and_no_rule_of_thumb_beats_it(game):
    results = simulate(built_in_board(game, "trap").build(), games=300)
    perfect, sign = results.strategies["perfect"], 1 if results.side == Side.MAX else -1
    assert len(results.strategies) == 5
    assert abs(perfect.mean - results.par) <= 4 * perfect.stderr
    for each in results.strategies.values():
        assert math.isinf(each.mean) or sign * (each.mean - results.par) <= 4 * each.stderr + 1e-9


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("reward", {"chips": ["2"], "prizes": [-1]}, "A prize is a number"),
        ("reward", {"chips": ["2"], "prizes": ["inf"]}, "A prize is a number"),
        ("reward", {"chips": ["2"], "prizes": [math.nan]}, "A prize is a number"),
        ("teaser", {"chips": ["2", "5"]}, "list of 1"),
        ("restarts", {"chips": ["2"], "home": "3"}, "Home must be"),
        ("uncle", {"chips": ["2", "7"]}, "not on the board"),
    ],
)
def test_bad_positions_are_refused(game, position, cause):
    with pytest.raises(InputError, match=cause):
        built_in_board(game).build().restore(position)


def board_of(edges, **vertex):
    names = sorted({edge[end] for edge in edges for end in ("from", "to")})
    vertices = [{"name": v, "x": 0, "y": 0, "target": v == "0"} | vertex for v in names]
    data = {"title": "A tree", "vertices": vertices, "edges": edges, "chips": ["1"]}
    return parse_board({"game": "chips"} | data)


def edges_of(pairs):
    return [{"from": str(a), "to": str(b)} for a, b in pairs]


def random_tree(seed):
    dice = random.Random(seed)
    branches = [(v, dice.randrange(v)) for v in range(1, 9)]
    return board_of(edges_of(branches + [(v, v) for v in dice.choices(range(9), k=4)]))


@pytest.mark.parametrize("board", [*built_in_trees().values(), *map(random_tree, range(12))])
def test_the_tours_length_is_the_hitting_time_in_any_order(board):
    chain = board.chain()
    steps = [float(not chain.is_target(vertex)) for vertex in chain.states]
    times = np.linalg.solve(np.eye(len(chain)) - transition_matrix(chain), steps)
    for vertex, time in zip(chain.states, times, strict=True):
        for dice in () if chain.is_target(vertex) else (None, *map(random.Random, range(3))):
            assert len(list(tour(rotors(board, vertex, dice), vertex))) == pytest.approx(time)


def test_shuffling_changes_the_route():
    oak = built_in_trees()["oak"]
    assert len({tuple(tour(rotors(oak, "g", random.Random(k)), "g")) for k in range(5)}) > 1


PATH = edges_of(pairwise(range(3)))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (board_of([*PATH, *edges_of([(2, 3), (3, 1)])]), "is on a cycle"),
        (board_of([*PATH, *edges_of([(2, 1)])]), "is on a cycle"),
        (board_of([*PATH, *edges_of([(2, 0)])]), "2 edges lead"),
        (board_of([PATH[0], PATH[1] | {"thickness": 2}]), "not equally likely"),
        (board_of([{"from": "1", "to": "0", "probability": 1}]), "arrow"),
        (board_of(PATH, cost=str(Fraction(1, 2))), "does not cost 1"),
    ],
)
def test_the_tour_says_why_a_board_is_not_an_unweighted_tree(board, cause):
    with pytest.raises(InputError, match=cause):
        rotors(board, "1")
