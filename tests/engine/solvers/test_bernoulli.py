from fractions import Fraction

import numpy as np
import pytest

import gittins_engine as ge


def test_indices_match_the_published_tables():
    indices = ge.bernoulli_indices([1, 2, 1, 2], [1, 1, 2, 2], discount=0.9)
    assert indices == pytest.approx([0.7029, 0.8001, 0.5001, 0.6346], abs=5e-5)


def by_bisection(a, b, discount, pulls, told):
    """The break-even charge if, after `pulls`, the arm pays its mean, or 1 if we are `told` so."""
    low, high = 0.0, 1.0
    for _ in range(45):
        charge = (low + high) / 2
        worth = np.full(pulls + 1, (1 - charge) / (1 - discount) if told else 0.0)
        for pull in reversed(range(pulls)):
            mean, worth = (a + np.arange(pull + 1)) / (a + b + pull), np.maximum(worth, 0)
            worth = mean - charge + discount * (mean * worth[1:] + (1 - mean) * worth[:-1])
        low, high = (charge, high) if worth[0] > 0 else (low, charge)
    return low


@pytest.mark.parametrize(("a", "b", "discount"), [(1, 1, 0.8), (0.5, 0.5, 0.7), (3, 40, 0.8)])
def test_the_true_index_is_at_most_the_stated_error_above(a, b, discount):
    # Nothing after the cut and everything after the cut pin the true index between them.
    least, most = (by_bisection(a, b, discount, 130, told) for told in (False, True))
    assert most - least < 1e-11
    for error in (0.1, 1e-2, 1e-4, 1e-6, 1e-9):
        assert most - error <= ge.bernoulli_indices(a, b, discount, error) <= least + 1e-12


def test_with_no_future_the_index_is_the_mean():
    assert ge.bernoulli_indices(1, 3, discount=0) == 0.25


def test_a_table_rises_with_wins_falls_with_losses_and_stays_above_the_mean():
    a, b = np.arange(1, 21)[:, None], np.arange(1, 16)
    table = ge.bernoulli_indices(a, b, Fraction(9, 10))
    assert table.shape == (20, 15)
    assert (np.diff(table, axis=0) > 0).all()
    assert (np.diff(table, axis=1) < 0).all()
    assert (table > a / (a + b)).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 1, 0.9), "a must be above 0"),
        ((1, [2, np.nan], 0.9), "b must be above 0"),
        (("one", 1, 0.9), "real numbers"),
        (([1, 2], [1, 2, 3], 0.9), "shape"),
        ((1, 1, 1), "discount"),
        ((1, 1, 0.9, 0), "error"),
        ((1, 1, 0.99999), "look-ahead"),
        ((np.linspace(1, 2, 1_000_000), 1, 0.99), "too many"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        ge.bernoulli_indices(*arguments)
