"""The figures behind the atlas and the chapter on projects, and what those pages say of them."""

import math
from itertools import pairwise

import pytest

from gittins_playground.exhibits.atlas.jobs import atlas
from gittins_playground.exhibits.projects.jobs import projects


def survey(world, **more):
    *_, last = atlas.run(atlas.Request(world=world, **more))
    return last


def by_point(found):
    return dict(zip(zip(*found["coordinates"], strict=True), found["grades"], strict=True))


def test_grades_on_the_line_are_r_squared_plus_r():
    axis = survey("line")["axis"]
    assert [each["formula"] for each in axis[:3]] + [axis[9]["formula"]] == [2, 6, 12, 110]
    assert [each["grade"] for each in axis] == pytest.approx([each["formula"] for each in axis])


@pytest.mark.parametrize(("degree", "first"), [(3, [3, 12, 33]), (4, [4, 20, 72]), (6, [6])])
def test_grades_on_a_tree_meet_the_formula_and_multiply_by_nearly_d_less_one(degree, first):
    axis = survey("tree", degree=degree)["axis"]
    grades = [each["grade"] for each in axis]
    assert grades == pytest.approx([each["formula"] for each in axis])
    assert grades[: len(first)] == pytest.approx(first)
    assert grades[-1] / grades[-2] == pytest.approx(degree - 1, rel=0.01)


def test_the_lowest_grades_of_the_plane_fill_a_disc_and_near_the_formula_slowly():
    found = survey("plane")
    grades = by_point(found)
    assert found["count"] >= 100_000 > 7 * len(grades)
    assert (grades[2, 1], grades[100, 0]) == pytest.approx((29, 115631.881879))
    radius = math.sqrt(found["count"] / math.pi)
    assert max(math.hypot(*point) for point in grades) < radius + 1
    ratios = [
        found["axis"][r - 1]["grade"] / found["axis"][r - 1]["formula"] for r in (10, 100, 170)
    ]
    assert all(near > far > 1 for near, far in pairwise(ratios))
    assert round(ratios[1], 2) == 1.26


def test_twice_as_far_out_in_space_is_about_eight_times_the_grade():
    found = survey("space")
    assert by_point(found)[1, 1, 1] == 51.5
    near, far = found["axis"][13], found["axis"][27]
    assert round(far["grade"] / near["grade"]) == 8
    assert far["grade"] == pytest.approx(far["formula"], rel=0.03)
    assert (round(far["formula"] / 28**3, 2), round(atlas.ESCAPE, 2)) == (6.35, 0.66)


def test_the_sweep_of_discounts_turns_to_b_at_the_known_root():
    request = projects.Request(discount=0.9, up=[8, 0], down=[5], b=[7, 0], c=[6])
    _, later = projects.run(request)
    below, above = later["sweeps"]["without"]
    assert (below["best"], above["best"]) == (("Up",), ("B",))
    assert below["to"] < (1 + math.sqrt(29)) / 14 < above["from"]
    assert [run["best"] for run in later["sweeps"]["with"]] == [("Up",)]
