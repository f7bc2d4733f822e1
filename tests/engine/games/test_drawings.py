import math

import networkx as nx
import numpy as np
import pytest
from scipy.spatial.distance import pdist

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_board, parse_board
from gittins_engine.games.drawings.families import FAMILIES, family_board
from gittins_engine.games.drawings.layout import lay_out
from gittins_engine.games.drawings.survey import survey


def winkler(**changes):
    return parse_board(built_in_board("chips").model_dump() | changes)


def drawn(edges, chips, targets="t"):
    """Edges are pairs of letters; one with a probability is an arrow."""
    names = dict.fromkeys("".join(edge[0] for edge in edges) + chips + targets)
    return parse_board(
        {
            "game": "chips",
            "title": "Drawn",
            "vertices": [{"name": n, "x": 0, "y": 0, "target": n in targets} for n in names],
            "edges": [{"from": a, "to": b, "probability": p} for (a, b), p in edges],
            "chips": list(chips),
        }
    )


def test_a_survey_has_the_grades_par_and_best_move():
    found = survey(winkler())
    assert list(found["overlays"]["grade"].values()) == pytest.approx([9, 6, 2, 0, 2, 4])
    assert list(found["overlays"]["hitting_time"].values()) == pytest.approx([9, 8, 5, 0, 3, 4])
    assert found["advice"]["par"] == pytest.approx(3)
    assert found["advice"]["best"] == ("A",)
    assert found["advice"]["options"]["B"]["expected"] == pytest.approx(7 / 2)


@pytest.mark.parametrize(
    ("board", "message", "vertices", "graded"),
    [
        (drawn([("ab", None)], "a", targets=""), "no target", [], False),
        (drawn([("at", None)], ""), "no chip", [], True),
        (drawn([("at", None)], "at"), "starts on a target", ["t"], True),
        (drawn([("at", 0.5), ("ab", 0.5), ("bb", 1)], "a"), "No chip is sure", ["a"], True),
        (drawn([("at", 0.9), ("aa", 0.9)], "a"), "sum to 1.8", ["a"], False),
        (drawn([("at", 0.5), ("ab", 0.5)], "a"), "no step out", ["b"], False),
        (drawn([("at", 1), ("ab", None)], "a"), "Both arrows and plain edges", ["a"], False),
    ],
)
def test_an_unplayable_board_says_why_and_where(board, message, vertices, graded):
    found = survey(board)
    assert message in found["problem"]["message"]
    assert list(found["problem"]["vertices"]) == vertices
    assert ("overlays" in found) == graded
    with pytest.raises(InputError):
        board.build()


def test_a_vertex_that_is_not_joined_yet_leaves_the_other_grades_standing():
    assert survey(drawn([("at", None)], "ab"))["overlays"]["grade"] == {
        "a": 1,
        "t": 0,
        "b": math.inf,
    }


def test_a_ninth_chip_is_refused():
    with pytest.raises(InputError, match="at most 8"):
        winkler(chips=["0"] * 9)


@pytest.mark.parametrize(
    ("name", "size", "vertices", "edges"),
    [
        ("path", 30, 30, 29),
        ("cycle", 12, 12, 12),
        ("grid", 5, 25, 40),
        ("tree", 4, 15, 14),
        ("lollipop", 5, 10, 15),
        ("hypercube", 4, 16, 32),
        ("petersen", 10, 10, 15),
    ],
)
def test_a_family_has_its_textbook_size_and_no_two_vertices_touch(name, size, vertices, edges):
    board = family_board(name, size)
    assert (len(board.vertices), len(board.edges)) == (vertices, edges)
    assert pdist([(vertex.x, vertex.y) for vertex in board.vertices]).min() > 0.4


@pytest.mark.parametrize("name", FAMILIES)
def test_the_smallest_of_each_family_can_be_played_and_one_too_large_is_refused(name):
    sizes = FAMILIES[name].sizes
    assert math.isfinite(survey(family_board(name, sizes[0]))["advice"]["par"])
    with pytest.raises(InputError, match="choose from"):
        family_board(name, sizes[-1] + 1)


def test_a_layout_unfolds_a_shuffled_grid_and_keeps_components_apart():
    graph = nx.disjoint_union_all([nx.grid_2d_graph(6, 9), nx.star_graph(5), nx.empty_graph(2)])
    order = np.random.default_rng(1).permutation(len(graph))
    sources, ends = order[np.array(graph.edges).T]
    points = lay_out(len(graph), sources, ends)
    lengths = np.linalg.norm(points[sources] - points[ends], axis=1)
    assert lengths.max() < 1.5
    assert pdist(points).min() > 0.8
