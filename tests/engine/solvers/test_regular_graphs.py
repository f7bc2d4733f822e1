"""Lattices and regular trees, against counts and figures from outside."""

import math
from itertools import permutations, product

import pytest

from gittins_engine.solvers.regular_graphs import (
    ESCAPE,
    lattice_formula,
    orbit_grades,
    orbit_size,
    tree_formula,
    tree_grades,
)


def test_the_chance_of_escape_is_one_less_polyas_constant():
    assert pytest.approx(0.340537329551, abs=1e-12) == 1 - ESCAPE


def test_the_formulas_of_the_line_the_plane_and_space():
    assert [lattice_formula(1, r) for r in (1, 2, 3, 10)] == [2, 6, 12, 110]
    assert lattice_formula(2, math.e) == pytest.approx(2 * math.e**2)
    assert lattice_formula(3, 10) == pytest.approx(4188.790 / 0.659463, rel=1e-5)


@pytest.mark.parametrize(("degree", "expected"), [(3, [3, 12, 33]), (4, [4, 20, 72])])
def test_a_trees_formula_and_its_grades_are_those_worked_by_hand(degree, expected):
    assert [tree_formula(degree, r) for r in (1, 2, 3)] == expected
    assert tree_grades(degree, 3) == pytest.approx(dict(enumerate(expected, 1)))


@pytest.mark.parametrize("point", [(4,), (1, 0), (2, 2), (3, 1), (1, 1, 0), (2, 0, 0), (3, 2, 1)])
def test_an_orbit_has_every_reordering_under_every_change_of_sign(point):
    images = {each for order in permutations(point) for each in product(*((x, -x) for x in order))}
    assert orbit_size(point) == len(images)


def test_the_twelve_lowest_points_of_the_plane_are_three_orbits():
    assert orbit_grades(2, 12) == pytest.approx({(1, 0): 4, (1, 1): 12, (2, 0): 18})
