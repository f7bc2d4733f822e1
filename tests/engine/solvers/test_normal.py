from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import gittins_engine as ge
from support.normal_arms import normal_index


def test_indices_match_the_known_values():
    indices = ge.normal_indices([1, 2, 5, 10], Fraction(9, 10))
    assert indices == pytest.approx([0.74658, 0.46621, 0.23324, 0.13132], abs=1e-5)


@pytest.mark.parametrize(
    ("n", "discount", "pulls"), [(1, 0.5, 30), (0.3, 0.7, 50), (40.5, 0.8, 80)]
)
def test_a_finer_and_finer_grid_closes_in_on_the_index(n, discount, pulls):
    coarse, fine = (normal_index(n, discount, pulls, points) for points in (2_000, 40_000))
    index = ge.normal_indices(n, discount, error=1e-9)
    assert abs(fine - index) < min(1e-7, abs(coarse - index))
    for error in (0.1, 1e-3, 1e-6):
        assert ge.normal_indices(n, discount, error=error) == pytest.approx(fine, abs=error)


@pytest.mark.parametrize(
    "n", [np.arange(200) + 0.1, np.geomspace(0.05, 1e6, 400), np.array([7, 1e9, 2.5, 7, 1])]
)
def test_an_index_does_not_depend_on_what_else_is_asked(n):
    some = [0, 1, 2, len(n) // 2, -1]
    alone = [ge.normal_indices(each, 0.7, error=1e-9) for each in n[some]]
    assert ge.normal_indices(n, 0.7, error=1e-7)[some] == pytest.approx(alone, abs=1e-7)


@pytest.mark.parametrize("sd", [1e-3, 1e-5, 1e-200, 2e5, 1e15])
@pytest.mark.parametrize("share", [None, 1e-6], ids=["by default", "with an error"])
def test_rewards_in_any_units_keep_their_digits(sd, share):
    indices = ge.normal_indices([1, 10], 0.9, sd=sd, error=share and share * sd)
    assert indices / sd == pytest.approx([0.74658, 0.13132], abs=1e-5)


def test_one_curve_serves_counts_of_every_size():
    counts = np.append([1, 2, 5, 10], np.geomspace(1e-300, 1e15, 3000))
    indices = ge.normal_indices(counts, 0.9)
    assert indices[:4] == pytest.approx([0.74658, 0.46621, 0.23324, 0.13132], abs=1e-5)
    assert indices[4] == pytest.approx(ge.normal_indices(1e-300, 0.9), rel=1e-9)
    assert 0 <= indices[-1] < 1e-5


def test_a_flat_prior_spoils_no_other_index():
    assert ge.normal_indices([1e-12, 1], 0.9)[1] == pytest.approx(0.74658, abs=1e-5)


def test_the_least_error_that_a_refusal_names_is_accepted():
    with pytest.raises(ge.InputError, match=r"at least 2\.3e-05"):
        ge.normal_indices(1, 0.9, sd=234_000, error=1e-5)
    index = ge.normal_indices(1, 0.9, sd=234_000, error=2.3e-5)
    assert index / 234_000 == pytest.approx(0.74658, abs=1e-5)


def test_the_index_moves_with_the_mean_and_scales_with_the_sd():
    indices = ge.normal_indices([[1], [5]], 0.9, mean=[0, -3], sd=2)
    assert indices == pytest.approx(2 * np.array([[0.74658], [0.23324]]) + [0, -3], abs=2e-5)


def test_with_no_future_the_index_is_the_mean():
    assert ge.normal_indices(3, 0, mean=4) == 4


def test_arms_go_by_label():
    n, mean = pd.Series({"x": 1, "y": 5}), pd.Series({"y": 10, "x": 0})
    assert ge.normal_indices(n, 0.9, mean).round(3).to_dict() == {"x": 0.747, "y": 10.233}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 0.9), "n must be above 0"),
        ((1, 1), "discount"),
        ((1, 0.9, np.nan), "mean must be finite"),
        ((1, 0.9, 0, -1), "sd must be above 0"),
        ((1, 0.9, 0, 1, np.nan), "error must be a number above 0"),
        (([1, 2], 0.9, [1, 2, 3]), "shape"),
        ((1, 0.99999), "look-ahead"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        ge.normal_indices(*arguments)
