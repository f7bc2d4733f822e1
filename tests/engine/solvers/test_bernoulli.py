import subprocess
import sys
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.solvers.bernoulli import profits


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


@pytest.mark.parametrize("threshold", [0, np.inf], ids=["compiled", "in Python"])
@pytest.mark.parametrize("prior", [1, 0.3])
def test_every_entry_of_a_table_keeps_the_promise(prior, threshold, monkeypatch):
    monkeypatch.setattr(profits, "STATES_WORTH_COMPILING", threshold)
    a, b = prior + np.array([[0], [1], [2], [9], [70]]), prior + np.array([0, 1, 5, 33])
    true = np.vectorize(by_bisection)(a, b, 0.7, 75, told=False)
    for error in (1e-2, 1e-4, 1e-8):
        shortfall = true - ge.bernoulli_indices(a, b, 0.7, error)
        assert -1e-11 <= shortfall.min() <= shortfall.max() <= error


def test_a_patient_table_has_the_known_entries():
    table = ge.bernoulli_indices(np.arange(1, 101)[:, None], np.arange(1, 11), 0.99)
    assert table[[0, 9, 99], [0, 9, 2]] == pytest.approx([0.869860, 0.604522, 0.977837], abs=2e-6)


def with_a_horizon(a, b, discount, horizon):
    """The best ratio of reward to time, in fractions: each round plays best at the last ratio."""

    @cache
    def play(a, b, left, charge):
        mean = Fraction(a, a + b)
        reward, time = mean, 1
        for chance, after in ((mean, (a + 1, b)), (1 - mean, (a, b + 1))) if left > 1 else ():
            more, longer = play(*after, left - 1, charge)
            if more > charge * longer:
                reward, time = reward + discount * chance * more, time + discount * chance * longer
        return reward, time

    charge = 0
    while (ratio := Fraction(*play(a, b, horizon, charge))) > charge:
        charge = ratio
    return float(charge)


@pytest.mark.parametrize("discount", [1, Fraction(1, 2), 0])
@pytest.mark.parametrize("horizon", [1, 2, 3, 14])
def test_each_belief_of_a_table_has_the_whole_horizon_before_it(discount, horizon):
    true = [[with_a_horizon(a, b, discount, horizon) for b in (1, 2, 3)] for a in (1, 2, 3, 40)]
    for error in (1e-2, 1e-9):
        table = ge.bernoulli_indices([[1], [2], [3], [40]], [1, 2, 3], discount, error, horizon)
        assert -1e-14 <= (true - table).min() <= (true - table).max() <= error


@pytest.mark.parametrize("error", [1e-8, 1e-10])
def test_a_large_table_with_two_pulls_left_settles(error):
    # The second pull is made only after a win.
    a, b = np.arange(1, 201)[:, None], np.arange(1, 201)
    mean, after_a_win = a / (a + b), (a + 1) / (a + b + 1)
    true = (mean + 0.9 * mean * after_a_win) / (1 + 0.9 * mean)
    shortfall = true - ge.bernoulli_indices(a, b, 0.9, error, horizon=2)
    assert -1e-14 <= shortfall.min() <= shortfall.max() <= error


def test_a_far_horizon_changes_nothing():
    assert ge.bernoulli_indices(1, 1, 0.9, horizon=10**9) == pytest.approx(0.7029, abs=5e-5)


def test_no_beliefs_have_no_indices():
    assert ge.bernoulli_indices(np.ones((0, 3)), 1, 0.9).shape == (0, 3)


def test_one_index_does_not_wait_for_numba():
    script = "import sys, gittins_engine as ge; ge.bernoulli_indices(1, 1, 0.99); "
    subprocess.run([sys.executable, "-c", script + "assert 'numba' not in sys.modules"], check=True)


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
        ((1, 1, 1), "needs a horizon"),
        ((1, 1, 1.5, 1e-6, 3), "discount"),
        ((1, 1, 1, 1e-6, 0), "horizon"),
        ((1, 1, 1, 1e-6, 2.5), "horizon"),
        ((1, 1, 0.9, 0), "error"),
        ((1, 1, 0.99999), "look-ahead. Lower the discount"),
        ((1, 1, 1, 1e-6, 100_000), "look-ahead. Shorten the horizon"),
        ((1, 1, np.array([0.8, 0.9])), "discount must be a number"),
        ((5e-324, 5e-324, 0.9), "a must be from 1e-300"),
        ((np.linspace(1, 2, 100_000), 1, 0.999), "too many"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        ge.bernoulli_indices(*arguments)
