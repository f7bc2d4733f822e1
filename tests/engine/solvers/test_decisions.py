import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import sparse

import gittins_engine as ge
from gittins_engine.solvers.decisions import methods
from gittins_engine.solvers.decisions.checks import best_mean_cycles, linear_program
from gittins_engine.solvers.decisions.families import joint_model, random_game
from gittins_engine.solvers.decisions.rules import RULES
from support.decisions import best_over_all_policies, scattered_arrays, tangled_model

OBJECTIVES = [0.9, "average", "total"]
FOREST_R = [[0, 0], [0, 1], [4, 2]]
FOREST_Q = [
    [[0.1, 0.9, 0], [1, 0, 0]],
    [[0.1, 0, 0.9], [1, 0, 0]],
    [[0.1, 0, 0.9], [1, 0, 0]],
]
FOREST_VALUES = [26.244, 29.484, 33.484]
from_actions = ge.DecisionModel.from_actions


def near(values, tolerance=1e-7):
    return pytest.approx(list(values), abs=tolerance)


def test_the_forest_is_best_left_standing():
    plan = ge.solve_mdp(FOREST_R, FOREST_Q, 0.9)
    assert plan.v == near(FOREST_VALUES)
    assert plan.sigma.tolist() == [0, 0, 0]
    assert ge.solve_mdp(FOREST_R, FOREST_Q, "average").values == near([3.24] * 3)


def test_exact_values_are_fractions_with_no_error():
    plan = ge.solve_mdp(FOREST_R, FOREST_Q, 0.9, exact=True)
    assert plan.values.tolist() == [Fraction(str(value)) for value in FOREST_VALUES]
    assert plan.error_bound == 0


@pytest.mark.parametrize("form", [np.array, sparse.csr_matrix, sparse.coo_array])
def test_pairs_may_come_in_any_order_dense_or_sparse(form):
    order = np.array([5, 0, 3, 2, 1, 4])
    R, Q = np.ravel(FOREST_R)[order], form(np.reshape(FOREST_Q, (6, 3))[order])
    plan = ge.solve_mdp(R, Q, 0.9, order // 2, 7 * (1 - order % 2))
    assert plan.v == near(FOREST_VALUES)
    assert plan.sigma.tolist() == [7, 7, 7]


def test_a_reward_of_minus_infinity_rules_an_action_out():
    # Puterman's two-state example; the row of the missing action may hold anything.
    Q = [[[0.5, 0.5], [0, 1]], [[0, 1], [0, 0]]]
    plan = ge.solve_mdp([[5, 10], [-1, -np.inf]], Q, 0.95)
    assert plan.v == near([-60 / 7, -20])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([[1]], [[[0.9]]], 0.5), "Action 0 of state 0 has probabilities that sum to 0.9"),
        (([[1], [1]], [[[2, -1]], [[0, 1]]], 0.5), "state 0 has probability -1"),
        (([[1]], [[[np.nan]]], 0.5), "has probability nan"),
        (([[np.nan]], [[[1]]], 0.5), "has reward nan"),
        (([[-np.inf]], [[[1]]], 0.5), "State 0 has no action"),
        (([1, 2], [[[1]]], 0.5), "must have shapes"),
        (([1], [[1]], 0.5), "s_indices and a_indices need 1 integers"),
        (([1], [[1]], 0.5, [1], [0]), "from 0 to 0"),
        (([1, 2], [[1], [1]], 0.5, [0, 0], [3, 3]), "State 0 has action 3 twice"),
        (([[1]], [[[1]]], 1), "less than 1, not 1"),
        (([[1]], [[[1]]], "mean"), "not 'mean'"),
    ],
)
def test_bad_arrays_are_refused_with_the_cause(arguments, message):
    with pytest.raises(ge.InputError, match=message):
        ge.solve_mdp(*arguments)


@pytest.mark.parametrize("rule", [None, *RULES])
def test_ties_are_not_switched(rule):
    Q = np.random.default_rng(0).dirichlet(np.ones(8), (8, 3))
    plan = ge.optimise(ge.DecisionModel.from_arrays(np.ones((8, 3)), Q), 0.9, rule=rule)
    assert plan.values == near([10] * 8)
    assert plan.rounds == 0


@pytest.mark.parametrize(
    ("offers", "value", "action"),
    [
        ({"stay": (-1, "s"), "leave": (-2, "goal")}, -2, "leave"),
        ({"risk": (-1, {"goal": 0.5, "trap": 0.5}), "pay": (-5, "goal")}, -5, "pay"),
        ({"leave": (-2, "goal"), "idle": (0, "s")}, 0, "idle"),
        ({"idle": (0, "s"), "leave": (2, "goal")}, 2, "leave"),
        ({"leave": (9, "goal"), "milk": (1, "s")}, math.inf, "milk"),
    ],
)
def test_total_reward_copes_with_policies_that_never_end(offers, value, action):
    model = from_actions({"s": offers, "trap": {"suffer": (-1, "trap")}, "goal": {}})
    plan = ge.optimise(model, "total")
    assert plan.values.tolist() == [value, -math.inf, 0]
    assert plan.policy[0] == action


def test_a_huge_reward_on_the_way_does_not_hide_a_small_loss_for_ever():
    model = from_actions({0: {"go": (1e9, 1)}, 1: {"drip": (-1e-4, 1)}})
    assert ge.optimise(model, "total").values.tolist() == [-math.inf, -math.inf]


def test_an_outcome_listed_twice_counts_twice():
    Q = sparse.csr_array(([0.5, 0.5, 0.25, 0.25, 0.5], [1, 1, 0, 0, 1], [0, 2, 5]))
    assert ge.solve_mdp([3, 0], Q, "average", [0, 1], [0, 0]).values == near([1, 1])


def test_a_periodic_chain_has_a_gain_and_a_bias():
    plan = ge.optimise(from_actions({0: {"go": (0, 1)}, 1: {"go": (2, 0)}}), "average")
    assert (plan.values, plan.bias) == (near([1, 1]), near([-0.5, 0.5]))


def test_a_state_that_is_hardly_ever_visited_does_not_spoil_the_gain():
    # The first state has probability 9^-149. The mean distance from the last is 1/8.
    queue = {s: {"go": (149 - s, {max(s - 1, 0): 0.1, min(s + 1, 149): 0.9})} for s in range(150)}
    plan = ge.optimise(from_actions(queue), "average")
    assert plan.values == near([1 / 8] * 150)
    assert plan.error_bound < 1e-8


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("objective", OBJECTIVES)
def test_values_and_policies_match_a_search_of_all_policies(objective, players):
    for seed in range(70):
        model = tangled_model(seed, players)
        rule = list(RULES)[seed % 7]
        plan = ge.optimise(model, objective, rule=rule, exact=seed % 5 == 0, seed=seed)
        best = best_over_all_policies(model, objective)
        assert plan.optimal
        assert plan.values.astype(float) == near(best), seed
        chosen = np.flatnonzero(model.names == plan.policy[model.owners])
        for side in (model.minimises, ~model.minimises):
            fixed = {state: chosen[state] for state in np.flatnonzero(side)}
            assert best_over_all_policies(model, objective, fixed) == near(best), seed


@pytest.mark.parametrize("objective", [0.9, "average"])
def test_the_linear_program_agrees(objective):
    for model in [*map(tangled_model, range(20)), random_game(150, seed=1, players=1)]:
        assert ge.optimise(model, objective).values == near(linear_program(model, objective), 1e-6)


def test_karp_finds_the_best_mean_within_reach_and_a_cycle_that_has_it():
    models = [tangled_model(seed, deterministic=True) for seed in range(40)]
    for model in [*models, random_game(120, seed=2, players=1, outcomes=1)]:
        gains, cycle = best_mean_cycles(model)
        assert ge.optimise(model, "average").values == near(gains)
        assert model.steps.indices[cycle].tolist() == np.roll(model.owners[cycle], -1).tolist()
        assert model.sign * model.rewards[cycle].mean() == pytest.approx(max(model.sign * gains))


def test_the_checks_refuse_what_they_cannot_check():
    with pytest.raises(ge.InputError, match="both have choices"):
        linear_program(random_game(4, seed=0), 0.9)
    with pytest.raises(ge.InputError, match="no chance"):
        best_mean_cycles(random_game(4, seed=0, players=1))


def test_on_winklers_board_the_best_policy_moves_the_chip_of_lowest_grade():
    steps = {v: {to: 1 for to in (v - 1, v + 1) if 0 <= to <= 5} for v in range(6)}
    chain = ge.Chain.from_weights(steps, targets=[3])
    model = joint_model([(chain, 2), (chain, 5)])
    plan = ge.optimise(model, "total", exact=True)
    assert plan.values[model.states.index((2, 5))] == 3
    assert plan.values.astype(float) == near(linear_program(model, "total"))
    grade = [9, 6, 2, 0, 2, 4]
    for position, action in zip(model.states[:-1], plan.policy[:-1], strict=True):
        assert grade[position["AB".index(action[-1])]] == min(grade[v] for v in position)


def test_a_long_sparse_cycle_is_solved_without_a_dense_matrix():
    states = np.arange(100_000)
    Q = sparse.csr_array((np.ones(len(states)), (states, np.roll(states, -1))))
    model = ge.DecisionModel.from_arrays(np.ones(len(states)), Q, states, 0 * states)
    for rule in (None, "all"):
        assert np.allclose(ge.optimise(model, 0.95, rule=rule).values, 20)


@pytest.mark.parametrize(
    ("size", "reach", "discount"),
    [(4_000, 3, 0.9), (4_000, 3, 0.999), (10_000, 3, 0.99), (4_000, None, 0.99), (400, None, 0)],
)
def test_large_models_satisfy_bellmans_equation_within_their_bound(size, reach, discount):
    R, Q, *pairs = scattered_arrays(size, 3, 4, reach)
    model = ge.DecisionModel.from_arrays(R, Q, *pairs)
    quick, plain = ge.optimise(model, discount), ge.optimise(model, discount, rule="all")
    scores = (R + discount * (Q @ plain.values)).reshape(-1, 3)
    assert abs(scores.max(axis=1) - plain.values).max() < 1e-10
    assert np.array_equal(quick.policy, scores.argmax(axis=1))
    assert abs(quick.values - plain.values).max() <= quick.error_bound + plain.error_bound < 1e-6


def test_a_slow_model_whose_states_are_out_of_order_has_the_same_values():
    R, Q, states, actions = scattered_arrays(10_000, 2, 3, reach=2)
    place = np.random.default_rng(0).permutation(10_000)
    shuffled = ge.solve_mdp(R, Q[:, np.argsort(place)], 0.99, place[states], actions)
    assert np.allclose(shuffled.v[place], ge.solve_mdp(R, Q, 0.99, states, actions).v, 1e-9)


@pytest.mark.parametrize("reach", [None, 5])
def test_a_large_model_satisfies_the_average_equation(reach):
    R, Q, *pairs = scattered_arrays(2_000, 4, 5, reach)
    plan = ge.solve_mdp(R, Q, "average", *pairs)
    best = (R + Q @ plan.bias).reshape(-1, 4).max(axis=1)
    assert abs(best - plan.bias - plan.values).max() < 1e-10


@pytest.mark.parametrize(("size", "objective"), [(90, 0.9), (400, 0.9), (90, "average")])
@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("cap", [0, 1])
def test_a_run_that_is_cut_short_says_so_and_bounds_its_error(size, objective, players, cap):
    model = random_game(size, seed=5, players=players)
    best, short = ge.optimise(model, objective), ge.optimise(model, objective, max_rounds=cap)
    assert (short.optimal, short.rounds) == (False, cap)
    assert 0 < abs(short.values - best.values).max() <= short.error_bound < math.inf


def test_work_past_a_limit_is_refused():
    with pytest.raises(ge.TooLargeError, match="200 states"):
        ge.optimise(random_game(201, seed=0), 0.5, exact=True)
    with pytest.raises(ge.TooLargeError, match="Choose another rule"):
        ge.optimise(random_game(100, seed=0), 0.5, rule="best-subset")


@pytest.mark.parametrize("discount", [0, 0.95, 1 - 1e-6])
@pytest.mark.parametrize(("size", "reach"), [(6, 6), (90, 90), (90, 1), (200, 1), (400, 1)])
def test_dense_arrays_give_the_plan_that_switching_all_does(size, reach, discount):
    random, states = np.random.default_rng(size), np.arange(size)
    R, Q = random.normal(size=(size, 3)), random.random((size, 3, size))
    Q *= abs(states[:, None, None] - states) <= reach
    Q /= Q.sum(axis=2, keepdims=True)
    R[::2, 0], Q[::2, 0] = -np.inf, 0
    plan = ge.solve_mdp(R, Q, discount)
    expected = ge.optimise(ge.DecisionModel.from_arrays(R, Q), discount, rule="all")
    assert plan.sigma.tolist() == expected.sigma.tolist()
    assert abs(plan.v - expected.v).max() <= plan.error_bound + expected.error_bound


@pytest.mark.parametrize(
    ("reward", "row", "cause"),
    [
        (0, [-0.5, 1.5], "probability -0.5"),
        (0, [np.nan, 1], "probability nan"),
        (0, [0.9, 0.9], "sum to 1.8"),
        (np.nan, [0, 1], "reward nan"),
        (-np.inf, [0, 1], "has no action"),
    ],
)
def test_faults_in_dense_arrays_are_named(reward, row, cause):
    with pytest.raises(ge.InputError, match=cause):
        ge.solve_mdp(np.array([[1.0], [reward]]), np.array([[[1.0, 0]], [row]]), 0.9)


def test_short_floats_are_the_decimals_they_print_as():
    plan = ge.solve_mdp(np.float32(FOREST_R), np.float32(FOREST_Q), np.float32(0.9), exact=True)
    assert plan.v.tolist() == [Fraction(str(value)) for value in FOREST_VALUES]


def test_an_action_may_be_named_by_a_tuple_but_must_be_a_pair():
    model = from_actions({"here": {(1, 0): (0, "here"), (0, 1): (1, "here")}})
    assert ge.optimise(model, 0.5).policy.tolist() == [(0, 1)]
    with pytest.raises(ge.InputError, match="is a pair"):
        from_actions({"here": {"stay": 1}})
    with pytest.raises(ge.InputError, match="seed"):
        ge.optimise(model, 0.5, seed=-1)


@pytest.mark.parametrize("size", [4, 400])
def test_a_row_that_repeats_a_column_is_one_step(size):
    states = np.arange(size)
    twice = np.full(2 * size, 0.5), np.roll(states, -1).repeat(2), 2 * np.arange(size + 1)
    plan = ge.solve_mdp(2 * (states % 2), sparse.csr_array(twice), "average", states, 0 * states)
    assert plan.v == near([1] * size)


@pytest.mark.parametrize("reach", [3, None])
def test_a_warm_start_from_sweeps_still_ends_at_the_best_gain(reach, monkeypatch):
    monkeypatch.setattr(methods, "COMPILE_FROM_STATES", 0)
    model = ge.DecisionModel.from_arrays(*scattered_arrays(150, 3, 3, reach))
    assert ge.optimise(model, "average").v == near(linear_program(model, "average"))


def test_only_the_rows_of_allowed_actions_say_whether_an_array_is_dense():
    size = 500
    steps = np.vstack([np.eye(size), np.full((size, size), 1 / size)])
    staying = np.arange(2 * size) < size
    assert not methods.suits_dense_sweeps(steps, staying)
    assert methods.suits_dense_sweeps(steps, ~staying)
