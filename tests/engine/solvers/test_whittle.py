from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array, eye_array

import gittins_engine as ge
from support.restless import index_ranges, random_arm

WEAR = [[0.5, 0.5, 0], [0, 0.5, 0.5], [0, 0, 1]]
REPAIR = [[1, 0, 0]] * 3
MACHINE = WEAR, REPAIR, [4, 2, 0], [1, 1, 1]
TURNING = (
    [[0.9, 0, 0.1], [0.1, 0.8, 0.1], [0, 0.8, 0.2]],
    [[1, 0, 0], [0, 1, 0], [0.5, 0.3, 0.2]],
    [0, 0, 0],
    [1, 5, 8],
)


def dense_arm(size, power=1):
    random = np.random.default_rng(size)
    weights = random.random((2, size, size)) ** power
    return *weights / weights.sum(axis=2, keepdims=True), *random.random((2, size))


def queue(size, up, down):
    P = up * np.eye(size, k=1) + down * np.eye(size, k=-1)
    return P + np.diag(1 - P.sum(axis=1))


def compare_with_brute_force(arm, discount):
    """Which kind of arm this is. The average reward is a discount very near 1."""
    near, tiny = (discount, 0) if discount < 1 else (1 - Fraction(1, 10**30), 1e-20)
    ranges = index_ranges(*arm, near, tiny=tiny)
    for exact in (False, True):
        try:
            indices = ge.whittle_indices(*arm, discount, exact)
        except ge.NotIndexableError as error:
            kind, turning = "not indexable", error.state
        except ge.ChainError:
            kind = "several classes"
        else:
            for index, (low, high) in zip(indices, ranges, strict=True):
                slack = 0 if exact and discount < 1 else 1e-10 * (1 + abs(index))
                assert high > 1e20 if index == np.inf else low - slack <= index <= high + slack
            kind = "infinite" if np.inf in indices else "indexable"
        assert kind != "not indexable" or ranges[turning] is None
        assert kind != "several classes" or discount == 1
    return kind


@pytest.mark.parametrize(
    ("discount", "expected"), [(0.9, [-3, 25 / 11, 10.2231405]), (1, [-3, 3, 13]), (0, [-3, -1, 1])]
)
@pytest.mark.parametrize("form", [list, np.float32, csr_array])
def test_a_machine_that_wears_out(discount, expected, form):
    indices = ge.whittle_indices(form(WEAR), form(REPAIR), *MACHINE[2:], discount)
    assert indices == pytest.approx(expected)


@pytest.mark.parametrize(
    ("discount", "kinds"),
    [
        (Fraction(1, 2), {"indexable"}),
        (Fraction(99, 100), {"indexable", "not indexable"}),
        (1 - Fraction(1, 10**12), {"indexable", "not indexable"}),
        (1, {"indexable", "infinite", "several classes"}),
    ],
)
def test_small_sparse_arms_agree_with_brute_force(discount, kinds):
    random = np.random.default_rng(1)
    arms = (random_arm(random, 1 + i % 4, 1 + i % 3, (1, 2, 9, 9, 9)[i % 5]) for i in range(200))
    assert {compare_with_brute_force(arm, discount) for arm in arms} >= kinds


@pytest.mark.parametrize(
    ("size", "power", "discount"), [(150, 1, 0.9), (150, 20, 0.99), (150, 1, 1), (1000, 200, 0.9)]
)
def test_at_its_index_a_state_is_tied_and_the_policy_is_optimal(size, power, discount):
    P0, P1, R0, R1 = arm = dense_arm(size, power)
    indices = ge.whittle_indices(*arm, discount)
    for state in range(0, size, size // 4):
        plays, paid = indices > indices[state], R1 - indices[state]
        matrix = np.eye(size) - discount * np.where(plays[:, None], P1, P0) + (discount == 1)
        values = np.linalg.solve(matrix, np.where(plays, paid, R0))
        lead = paid - R0 + discount * (P1 - P0) @ values
        assert abs(lead[state]) < 1e-10
        assert np.where(plays, lead, -lead).min() > -1e-10


@pytest.mark.parametrize("others", [0, 200, 1000])
def test_the_state_that_turns_back_is_named_in_an_arm_of_any_size(others):
    P0, P1, R0, R1 = dense_arm(others + 3)
    P0[-3:] = P1[-3:] = 0
    P0[-3:, -3:], P1[-3:, -3:], R0[-3:], R1[-3:] = TURNING
    with pytest.raises(ge.NotIndexableError, match=f"In state {others + 2}, resting") as caught:
        ge.whittle_indices(P0, P1, R0, R1, 0.9)
    assert caught.value.state == others + 2


@pytest.mark.parametrize("discount", [0, 0.9, 1 - 1e-13])
def test_a_rested_arm_has_its_gittins_indices(discount):
    _, P, _, rewards = dense_arm(40)
    indices = ge.whittle_indices(np.eye(40), P, np.full(40, 2), rewards, discount)
    assert indices == pytest.approx(ge.gittins_indices(P, rewards, discount) - 2, rel=1e-13)


def test_an_arm_that_is_almost_rested_has_almost_its_gittins_indices():
    P0, P, _, rewards = dense_arm(100)
    indices = ge.whittle_indices(np.eye(100) + 1e-12 * P0, P, np.zeros(100), rewards, 0.9)
    assert indices == pytest.approx(ge.gittins_indices(P, rewards, 0.9), abs=1e-9)


def test_a_state_that_must_be_played_to_leave_a_poor_trap_never_rests():
    arm = np.eye(2), [[0, 1], [0, 1]], [0, 1], [0, 1]
    assert ge.whittle_indices(*arm, 1).tolist() == [np.inf, 0]


def test_an_average_that_depends_on_the_start_is_refused():
    with pytest.raises(ge.ChainError, match=r"always played, states 0 and 1 never .* 0\.9999"):
        ge.whittle_indices(*TURNING, 1)
    with pytest.raises(ge.ChainError, match=r"rests in .* never reach each other"):
        ge.whittle_indices(np.eye(3), np.full((3, 3), 1 / 3), [0, 0, 0], [1, 2, 3], 1)


@pytest.mark.parametrize("exact", [False, True])
def test_a_best_policy_with_two_closed_classes_is_refused(exact):
    P0, P1 = np.eye(3)[[0, 1, 0]], np.eye(3)[[1, 2, 2]]
    with pytest.raises(ge.ChainError, match="rests in 1, states 1 and 2 never reach each other"):
        ge.whittle_indices(P0, P1, [0, 3, 7], [1, 1, 3], 1, exact)


def test_a_second_class_that_only_ties_is_not_mistaken_for_a_turn():
    P0 = np.eye(5)[[0, 0, 1, 4, 4]] + np.diag([0, 0.25, 0, 0, 0])
    P0[3, 1] = 1 / 9
    P1 = [[1, 1, 0, 0, 0], [1, 0, 1, 0, 0], [0, 0, 1, 9, 0], [4, 0, 9, 0, 0], [1, 0, 0, 0, 9]]
    with pytest.raises(ge.ChainError, match="states 0 and 4 never reach each other"):
        ge.whittle_indices(P0, P1, [1, 1, 0, 1, 1], [1, 0, 1, 0, 1], 1, scale_rows=True)


def test_a_turn_is_found_under_the_average_reward():
    P0 = np.array([[0, Fraction(9, 13), Fraction(4, 13)], [1, 0, 0], [0, 0, 1]])
    arm = P0, np.eye(3, dtype=object)[[2, 0, 0]], *np.array([[3, 2, 7], [2, 9, 4]], object)
    assert compare_with_brute_force(arm, 1) == "not indexable"


@pytest.mark.parametrize(
    ("following", "rewards"),
    [
        ([[2, 0, 1], [0, 2, 0]], [[0, 1, 1], [1, 1, 1]]),
        ([[2, 1, 2], [1, 2, 2]], [[0, 1, 0], [0, 1, 1]]),
        ([[1, 1, 1, 0], [0, 3, 0, 2]], [[0, 1, 1, 1], [1, 1, 0, 1]]),
    ],
)
def test_a_state_that_only_ties_and_then_leads_again_has_not_turned_back(following, rewards):
    steps = np.eye(len(rewards[0]), dtype=object)[following]
    arm = *steps, *np.array(rewards, object)
    assert compare_with_brute_force(arm, Fraction(2, 3)) == "indexable"


@pytest.mark.parametrize(("scale", "offset"), [(1e-300, 0), (1e307, 0), (1, 1e15)])
def test_indices_follow_the_units_of_the_rewards(scale, offset):
    R0, R1 = np.array(MACHINE[2:]) * scale + offset
    assert ge.whittle_indices(WEAR, REPAIR, R0, R1, 1) / scale == pytest.approx([-3, 3, 13])


def test_one_huge_reward_does_not_hide_a_turn():
    P0, P1 = np.eye(4), np.eye(4)
    P0[:3, :3], P1[:3, :3] = TURNING[:2]
    with pytest.raises(ge.NotIndexableError):
        ge.whittle_indices(P0, P1, [0, 0, 0, 0], [1, 5, 8, 1e18], 0.9)


def test_a_large_arm_that_rounding_would_spoil_is_refused():
    costs = -np.arange(50)
    with pytest.raises(ge.InputError, match=r"Rounding would spoil .* exact=True"):
        ge.whittle_indices(queue(50, 0.3, 0), queue(50, 0.3, 0.5), costs, costs, 1)
    P0, P1, R0, R1 = dense_arm(50)
    with pytest.raises(ge.InputError, match="dwarf"):
        ge.whittle_indices(P0, P1, R0, [1e15, *R1[1:]], 0.9)


def test_labels_are_matched_and_kept():
    names = ["good", "worn", "broken"]
    wear, repair = (pd.DataFrame(P, names, names) for P in (WEAR, REPAIR))
    earned = pd.Series([4, 2, 0], names)
    indices = ge.whittle_indices(wear, repair.iloc[::-1, ::-1], earned[::-1], [1, 1, 1], 1)
    assert indices.index.tolist() == names
    assert indices.tolist() == pytest.approx([-3, 3, 13])
    assert ge.whittle_indices(WEAR, repair, earned[::-1], [1, 1, 1], 1).equals(indices)


def test_counts_are_scaled_on_request_and_progress_is_told():
    told = []
    arm = np.array(WEAR) * 6, *MACHINE[1:]
    indices = ge.whittle_indices(*arm, 1, True, lambda *step: told.append(step), scale_rows=True)
    assert indices.tolist() == [-3, 3, 13]
    assert told[-1] == (3, 3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"discount": 1.1}, "For the average reward, give exactly 1"),
        ({"discount": np.nan}, "at least 0"),
        ({"discount": "1"}, "must be a number"),
        ({"P0": []}, "rests: .* square and not empty"),
        ({"P1": np.eye(2)}, "P0 has 3 states, but P1 has 2"),
        ({"P1": np.eye(3) / 2}, r"played: .* sum to 0\.5"),
        ({"R0": [1, 2]}, "rests: Expected a list of 3 rewards"),
        ({"R1": [1, np.nan, 2]}, "played: State 1 has reward nan"),
        ({"R0": [1.7e308, 0, -1.7e308]}, "too large for a float"),
    ],
)
def test_bad_input_is_named(change, message):
    arm = dict(zip(("P0", "P1", "R0", "R1"), MACHINE, strict=True), discount=0.9)
    with pytest.raises(ge.InputError, match=message):
        ge.whittle_indices(**arm | change)


@pytest.mark.parametrize(("size", "exact"), [(5001, False), (101, True)])
def test_too_many_states_are_refused(size, exact):
    with pytest.raises(ge.TooLargeError, match=f"at most {size - 1:,} states"):
        ge.whittle_indices(eye_array(size), eye_array(size), range(size), range(size), 0.9, exact)
