from fractions import Fraction

import numpy as np
import pytest
from scipy import sparse

import gittins_engine as ge
from support.brute_force import stopping_index
from support.random_chains import random_matrix

LINE = [[0, 1, 0], [0, 0, 1], [0, 0, 1]]


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("discount", [0, 0.5, 0.9, 1 - 1e-15])
def test_tied_rewards_before_a_dead_end(discount, exact):
    assert ge.gittins_indices(LINE, [1, 1, 0], discount, exact).tolist() == [1, 1, 0]


def test_the_bernoulli_arm_matches_the_published_table():
    depth = 70
    beliefs = [(wins, n - wins) for n in range(2, depth + 1) for wins in range(1, n)]
    index = {belief: i for i, belief in enumerate(beliefs)}
    P = sparse.dok_array((len(beliefs),) * 2)
    for (wins, losses), i in index.items():
        P[i, index.get((wins + 1, losses), i)] += wins / (wins + losses)
        P[i, index.get((wins, losses + 1), i)] += losses / (wins + losses)
    indices = ge.gittins_indices(P, [wins / (wins + losses) for wins, losses in beliefs], 0.9)
    found = [indices[index[belief]] for belief in [(1, 1), (2, 1), (1, 2), (2, 2)]]
    assert found == pytest.approx([0.7029, 0.8001, 0.5001, 0.6346], abs=5e-5)


@pytest.mark.parametrize("seed", range(8))
def test_an_index_is_the_best_rate_over_all_stopping_rules(seed):
    P, rewards = random_matrix(seed, 6, 0.5), np.random.default_rng(seed).normal(size=6)
    expected = [stopping_index(P, rewards, 0.8, state) for state in range(6)]
    assert ge.gittins_indices(P, rewards, 0.8) == pytest.approx(expected, rel=1e-11)


@pytest.mark.parametrize("density", [0.005, 1])
def test_a_large_arm_agrees_with_the_restart_problem(density):
    P, rewards = random_matrix(0, 300, density), np.random.default_rng(0).normal(size=300)
    states, value = np.arange(0, 300, 30), np.zeros((300, 10))
    for _ in range(200):
        playing = rewards[:, None] + 0.8 * P @ value
        value = np.maximum(playing, playing[states, range(10)])
    expected = 0.2 * value[states, range(10)]
    for form in (np.array, np.asfortranarray, sparse.csr_array):
        assert ge.gittins_indices(form(P), rewards, 0.8)[states] == pytest.approx(expected, 1e-10)


def test_exact_indices_are_fractions():
    assert ge.gittins_indices(LINE, [1, 2, 0], 0.9, exact=True).tolist() == [Fraction(28, 19), 2, 0]


@pytest.mark.parametrize("scale", [1e-300, 1, 1e307, -1e307])
def test_rewards_of_any_scale_and_a_discount_next_to_one_keep_their_digits(scale):
    P, rewards = random_matrix(1, 8, 0.3), scale * np.arange(1.0, 9)
    discount = 1 - Fraction(1, 2**50)
    exactly = ge.gittins_indices(P, rewards, discount, exact=True).astype(float)
    assert ge.gittins_indices(P, rewards, float(discount)) == pytest.approx(exactly, 1e-13, abs=0)


def test_a_fraction_can_be_a_discount_closer_to_one_than_any_float():
    indices = ge.gittins_indices([[0, 1], [1, 0]], [1, 3], 1 - Fraction(1, 10**200))
    assert indices == pytest.approx([2, 3])


def test_a_huge_reward_does_not_swamp_a_tiny_one():
    indices = ge.gittins_indices(LINE, [1e200, 1e-200, 2e-200], 0.5)
    assert indices == pytest.approx([1e200, 1.5e-200, 2e-200], abs=0)


def test_the_callers_matrix_is_left_alone():
    P = random_matrix(0, 5)
    ge.gittins_indices(P, range(5), 0.5)
    assert (random_matrix(0, 5) == P).all()


@pytest.mark.parametrize(
    ("P", "rewards", "discount", "cause"),
    [
        (LINE, [1, 1, 0], 1, "discount"),
        (LINE, [1, 1, 0], -0.1, "discount"),
        (LINE, [1, 1, 0], float("nan"), "discount"),
        (LINE, [1, 1, 0], 1 - Fraction(1, 10**400), "too close to 1"),
        (LINE, [1, 1], 0.9, "3 rewards"),
        (LINE, [1, float("nan"), 0], 0.9, "State 1 has reward nan"),
        ([[1, 0], [0.9, 0.9]], [1, 1], 0.9, "state 1 sum to 1.8"),
        ([[1, 0], [-1, 2]], [1, 1], 0.9, "state 1 to 0 has probability -1"),
        ([[1, 0], [float("nan"), 1]], [1, 1], 0.9, "state 1 to 0 has probability nan"),
    ],
)
def test_bad_input_is_refused_with_its_cause(P, rewards, discount, cause):
    with pytest.raises(ge.InputError, match=cause):
        ge.gittins_indices(P, rewards, discount)


def birth_and_death(size, random):
    down, up = random.integers(0, 4, (2, size - 1)) / 8
    moves = sparse.diags_array([down, up], offsets=[-1, 1])
    return (moves + sparse.diags_array(1 - moves.sum(axis=1))).tocsr()


@pytest.mark.parametrize("exact", [False, True])
def test_a_birth_and_death_arm_has_the_indices_of_its_shuffled_self(exact):
    random = np.random.default_rng(0)
    P, rewards = birth_and_death(200, random), random.integers(-9, 9, 200)
    order = random.permutation(200)
    shuffled = ge.gittins_indices(P[order][:, order], rewards[order], 0.9, exact)
    found = ge.gittins_indices(P, rewards, 0.9, exact)[order]
    assert list(found) == (list(shuffled) if exact else pytest.approx(shuffled, abs=1e-12))


def test_a_long_birth_and_death_arm_with_scattered_rewards_is_solved():
    random = np.random.default_rng(1)
    P, rewards = birth_and_death(30_000, random), random.random(30_000)
    alone = ge.gittins_indices(
        sparse.vstack([P[:999, :1000], np.eye(1000)[-1:]]).toarray(), rewards[:1000], 0.5
    )
    assert ge.gittins_indices(P, rewards, 0.5)[:900] == pytest.approx(alone[:900])


@pytest.mark.parametrize("discount", [None, "0.9", [0.9]])
def test_a_discount_must_be_a_number(discount):
    with pytest.raises(ge.InputError, match="must be a number"):
        ge.gittins_indices(LINE, [1, 1, 0], discount)
