from fractions import Fraction

import networkx as nx
import pytest

import gittins_engine as ge
from support.random_chains import random_chain


def line(x):
    return x - 1, x + 1


def test_the_line_has_grades_r_squared_plus_r():
    expected = {x: abs(x) * (abs(x) + 1) for x in range(-500, 501) if x}
    assert ge.lowest_grades(line, [0], 1000) == pytest.approx(expected, rel=1e-12)
    assert ge.lattice_grades(1, 1000, exact=True) == {(x,): g for x, g in expected.items()}


@pytest.mark.parametrize(("degree", "expected"), [(3, [3, 12, 33]), (4, [4, 20, 72])])
def test_a_regular_tree_has_the_same_grades_by_vertex_and_by_level(degree, expected):
    def levels(r):
        return {r - 1: 1, r + 1: degree - 1} if r else {1: degree}

    def vertices(word):
        children = [(*word, i) for i in range(degree - bool(word))]
        return [word[:-1], *children] if word else children

    assert list(ge.lowest_grades(levels, [0], 3, exact=True).values()) == expected
    by_vertex = ge.lowest_grades(vertices, [()], degree * (1 + (degree - 1) + (degree - 1) ** 2))
    assert by_vertex == pytest.approx({word: expected[len(word) - 1] for word in by_vertex})


def test_the_plane_near_the_origin():
    grades = ge.lattice_grades(2, 36, exact=True)
    points = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1)]
    assert [grades[point] for point in points] == [4, 12, 18, 29, 48, 48, Fraction(1822, 31)]


def test_the_plane_far_from_the_origin():
    grades = ge.lattice_grades(2, 32_000)
    assert grades[10, 0] == pytest.approx(747.920211059, abs=1e-9)
    assert grades[0, -100] == pytest.approx(115631.881879, abs=1e-6)


def test_three_dimensions():
    grades = ge.lattice_grades(3, 32, exact=True)
    points = [(1, 0, 0), (1, 1, 0), (2, 0, 0), (1, 1, 1)]
    assert [grades[point] for point in points] == [6, 24, 38, Fraction(103, 2)]


@pytest.mark.parametrize("dimension", [2, 3, 4])
def test_merging_symmetric_points_changes_no_grade(dimension):
    def unit_steps(point):
        for i in range(dimension):
            for x in line(point[i]):
                yield (*point[:i], x, *point[i + 1 :])

    merged = ge.lattice_grades(dimension, 201)
    unmerged = ge.lowest_grades(unit_steps, [(0,) * dimension], 500)
    assert len(merged) == 201
    assert list(merged.values()) == pytest.approx(list(unmerged.values())[:201])
    assert merged == pytest.approx({point: unmerged[point] for point in merged})


@pytest.mark.parametrize("seed", range(4))
def test_a_finite_directed_chain_has_the_same_grades_by_its_neighbour_function(seed):
    chain = random_chain(seed, 300, traps=2)
    mutual = nx.Graph((u, v) for u in chain.states for v, _ in chain.steps(u))

    def neighbours(state):
        return dict.fromkeys(mutual[state], 0) | dict(chain.steps(state))

    finite = {state: grade for state, grade in ge.grades(chain).items() if 0 < grade < 1e300}
    assert ge.lowest_grades(neighbours, [0], 1000, chain.cost) == pytest.approx(finite)


def test_nothing_is_graded_when_nothing_is_asked_for_or_within_reach():
    assert ge.lowest_grades(line, [0], 0) == ge.lattice_grades(2, 0) == {}
    assert ge.lowest_grades(lambda x: [], [0], 5) == {}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ge.lowest_grades(lambda x: [abs(x - 1), x + 2], [0], 5), "mutual"),
        (lambda: ge.lowest_grades(lambda x: [*line(x), 0], [0], 5), "mutual"),
        (lambda: ge.lowest_grades(lambda x: {x - 1: 2, x + 1: -1}, [0], 5), "weights"),
        (lambda: ge.lowest_grades(line, [0], 5, cost=lambda x: 0), "cost 0"),
        (lambda: ge.lowest_grades(line, [], 5), "at least one target"),
        (lambda: ge.lowest_grades(line, [0], -1), "count"),
        (lambda: ge.lattice_grades(2, 1.5), "count"),
        (lambda: ge.lattice_grades(0, 5), "dimension"),
        (lambda: ge.lattice_grades(2, 10**9), "too many"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(ge.InputError, match=cause):
        call()
