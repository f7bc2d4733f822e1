import math
from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.play.puzzles import (
    Attempt,
    Level,
    due,
    find_puzzle,
    judge,
    owed,
    tempting_rules,
)
from support.brute_force import joint_values, transition_matrix

CASES = [(level, str(seed)) for level in Level for seed in range(6)]


@pytest.fixture(scope="module", params=CASES, ids=lambda case: " ".join(case))
def puzzle(request):
    return request.param[0], find_puzzle(*request.param)


def segments(board):
    at = {vertex.name: complex(vertex.x, vertex.y) for vertex in board.vertices}
    return [(at[edge.source], at[edge.to]) for edge in board.edges]


def side_of(a, b, point):
    return ((b - a).conjugate() * (point - a)).imag


def distance_to_segment(point, a, b):
    along = min(1, max(0, ((point - a) / (b - a)).real))
    return abs(point - (a + along * (b - a)))


def figures_by_definition(board):
    """Each rule's figure for each chip, lowest best, from networkx and matrix algebra."""
    graph = nx.Graph((edge.source, edge.to) for edge in board.edges)
    [star] = [vertex.name for vertex in board.vertices if vertex.target]
    chain = board.chain()
    P, goal = transition_matrix(chain), chain.index(star)
    P[goal] = 0
    alone = np.linalg.solve(np.eye(len(P)) - P, P.sum(axis=1))
    P[goal, goal] = 1
    quick = np.linalg.matrix_power(P, 6)[:, goal]

    def straight(chip):
        paths = nx.all_shortest_paths(graph, chip, star)
        return sum(math.prod(1 / graph.degree[v] for v in path[:-1]) for path in paths)

    return {
        "Nearest": [nx.shortest_path_length(graph, chip, star) for chip in board.chips],
        "Lowest hitting time": [alone[chain.index(chip)] for chip in board.chips],
        "Straight run": [-straight(chip) for chip in board.chips],
        "Quick finish": [-quick[chain.index(chip)] for chip in board.chips],
    }


def test_no_two_edges_of_a_puzzle_cross(puzzle):
    for (a, b), (c, d) in combinations(segments(puzzle[1]), 2):
        straddles = side_of(a, b, c) * side_of(a, b, d), side_of(c, d, a) * side_of(c, d, b)
        assert max(straddles) > -1e-9


def test_a_puzzle_is_small_and_leaves_room_around_every_vertex(puzzle):
    _, board = puzzle
    points = [complex(vertex.x, vertex.y) for vertex in board.vertices]
    assert len(points) <= 14
    assert len(set(board.chips)) == len(board.chips)
    assert min(abs(a - b) for a, b in combinations(points, 2)) > 0.99
    for a, b in segments(board):
        assert abs(a - b) < 1.01
        assert all(distance_to_segment(p, a, b) > 0.85 for p in points if p not in (a, b))


def test_brute_force_agrees_on_which_rules_fail_at_what_price_and_so_on_the_level(puzzle):
    level, board = puzzle
    chain = board.chain()
    par, expected = joint_values([chain] * len(board.chips))
    here = tuple(map(chain.index, board.chips))
    mistakes = np.array([values[here] - par[here] for values in expected])
    assert sum(mistakes < 1e-9) == 1
    prices = {
        rule: mistakes[np.isclose(figures, min(figures))].min()
        for rule, figures in figures_by_definition(board).items()
    }
    failing = {rule: price for rule, price in prices.items() if price > 1e-9}

    game = board.build()
    lures = judge(tempting_rules(game), game.start, game.values(game.start))
    assert {lure.label: lure.price for lure in lures if lure.fooled} == pytest.approx(failing)
    assert min(failing.values()) >= 0.03
    points = len(failing) + (min(failing.values()) < 0.1)
    assert level == ["easy", "medium", "hard"][min(points, 3) - 1]


def test_a_seed_always_finds_the_same_puzzle():
    assert find_puzzle(Level.HARD, "x") == find_puzzle(Level.HARD, "x")


def test_neither_a_letter_nor_one_rule_solves_every_easy_puzzle():
    games = [find_puzzle(Level.EASY, str(seed)).build() for seed in range(24)]
    verdicts = [(game, game.values(game.start)) for game in games]
    assert {values.best for _, values in verdicts} == {("A",), ("B",)}
    lures = [lure for g, values in verdicts for lure in judge(tempting_rules(g), g.start, values)]
    assert len({lure.label for lure in lures if lure.fooled}) == 4


def test_winklers_board_fools_hitting_time_for_a_half():
    game = built_in_board("chips", "winkler").build()
    lures = judge(tempting_rules(game), game.start, game.values(game.start))
    assert (lures[1].label, lures[1].fooled) == ("Lowest hitting time", True)
    assert lures[1].price == pytest.approx(0.5)


def fresh(count, prefix="new"):
    return [Attempt(f"{prefix} {number}", True) for number in range(count)]


def test_a_mistake_returns_after_three_puzzles_then_after_eight_and_then_never():
    history = [Attempt("p", False)]
    for gap in (3, 8):
        history += fresh(gap - 1, gap)
        assert due(history) is None
        history += fresh(1, f"last of {gap}")
        assert due(history) == "p"
        history += [Attempt("p", True)]
    assert owed(history) == {}


def test_a_second_mistake_starts_the_count_again():
    history = [Attempt("p", False), *fresh(3), Attempt("p", True), Attempt("p", False)]
    assert owed(history) == {"p": 3}


def test_a_mistake_in_a_match_is_due_at_once():
    assert due([Attempt("p", False, in_match=True)]) == "p"


def test_a_player_who_is_always_wrong_still_gets_a_new_puzzle_every_other_time():
    history = []
    for number in range(40):
        history.append(Attempt(due(history) or f"new {number}", False))
    assert 20 <= len({attempt.puzzle for attempt in history}) < 40
