import gc
import weakref
from fractions import Fraction
from math import inf

import networkx as nx
import numpy as np
import pytest
from scipy import sparse

import gittins_engine as ge
from support.brute_force import restart_grade, transition_matrix
from support.random_chains import random_chain

either_way = pytest.mark.parametrize("exact", [False, True])


@pytest.fixture
def winkler():
    return ge.Chain.from_graph(nx.path_graph(6), [3])


def drifting(size, toward):
    """A path with its target at 0, on which a step goes that way with the given chance."""
    rows = {x: {x - 1: toward, min(x + 1, size - 1): 1 - toward} for x in range(1, size)}
    return ge.Chain.from_rows(rows, [0])


@either_way
def test_winklers_board_has_the_grades_and_hitting_times_of_his_talk(winkler, exact):
    assert list(ge.grades(winkler, exact).values()) == pytest.approx([9, 6, 2, 0, 2, 4])
    assert list(ge.hitting_times(winkler, exact).values()) == pytest.approx([9, 8, 5, 0, 3, 4])


def test_the_prize_law_on_winklers_board(winkler):
    levels, chances = ge.solve(winkler, exact=True).prize_law(2)
    assert levels.tolist() == [2, 6, 9]
    assert chances.tolist() == [Fraction(1, 2), Fraction(1, 6), Fraction(1, 3)]


def test_the_prize_law_values_the_reward_game(winkler):
    laws = map(ge.solve(winkler).prize_law, winkler.states)
    values = [np.maximum(7 - levels, 0) @ chances for levels, chances in laws]
    assert values == pytest.approx([0, 1 / 3, 8 / 3, 7, 4, 3])


@either_way
def test_tied_grades_are_one_level_of_the_prize_law(exact):
    levels, chances = ge.solve(ge.Chain.from_graph(nx.complete_graph(8), [0]), exact).prize_law(3)
    assert (levels.tolist(), chances.tolist()) == (pytest.approx([7]), pytest.approx([1]))


@either_way
def test_a_state_that_may_be_trapped_has_a_finite_grade_and_no_finite_hitting_time(exact):
    chain = ge.Chain.from_matrix([[0, 0.5, 0.5], [0, 1, 0], [0, 0, 1]], [1])
    assert ge.grades(chain, exact) == {0: 2, 1: 0, 2: inf}
    assert ge.hitting_times(chain, exact) == {0: inf, 1: 0, 2: inf}
    assert np.array(ge.solve(chain, exact).prize_law(0)).tolist() == [[2, inf], [0.5, 0.5]]


@either_way
@pytest.mark.parametrize("size", [1, 2, 150])
def test_a_chain_with_nothing_to_grade(size, exact):
    chain = ge.Chain.from_graph(nx.empty_graph(size), [0])
    assert ge.grades(chain, exact) == {0: 0} | dict.fromkeys(range(1, size), inf)
    assert ge.hitting_times(chain, exact) == ge.grades(chain, exact)


def test_a_trap_too_unlikely_for_a_float_still_makes_the_hitting_time_infinite():
    rows = {x: {x - 1: 1, x + 1: 1e-30} for x in range(1, 20)} | {20: {20: 1}}
    assert ge.hitting_times(ge.Chain.from_weights(rows, [0]))[1] == inf


@pytest.mark.parametrize("seed", range(12))
def test_a_grade_is_the_least_cost_with_free_restarts(seed):
    chain = random_chain(seed, size=7, traps=seed % 3)
    expected = {state: restart_grade(chain, state) for state in chain.states[1:]}
    assert ge.grades(chain) == pytest.approx({0: 0} | expected)


@pytest.mark.parametrize("seed", range(6))
def test_floats_agree_with_fractions(seed):
    chain = random_chain(seed, size=40, traps=seed % 2)
    for answers in (ge.grades, ge.hitting_times):
        exactly = answers(chain, exact=True)
        assert all(isinstance(value, Fraction) or value == inf for value in exactly.values())
        assert answers(chain) == pytest.approx(exactly, rel=1e-13)


@pytest.mark.parametrize(("size", "degree"), [(90, 3), (400, 3), (400, 60)])
def test_hitting_times_solve_the_linear_system_and_are_the_mean_prize(size, degree):
    chain = random_chain(size, size, degree)
    staying = np.eye(size - 1) - transition_matrix(chain)[1:, 1:]
    expected = np.linalg.solve(staying, chain.costs[1:])
    solution = ge.solve(chain)
    assert solution.hitting_time[1:] == pytest.approx(expected, rel=1e-10)
    means = [np.dot(*solution.prize_law(state)) for state in chain.states[1::13]]
    assert means == pytest.approx(expected[::13], rel=1e-10)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.filterwarnings("ignore:The target .* has cost")
def test_many_targets_on_a_sparse_chain_agree_with_value_iteration_under_restarts(seed):
    walk, targets = random_chain(seed, 250, traps=5), range(0, 240, 9)
    P = transition_matrix(walk)
    chain, P = ge.Chain.from_matrix(P, targets, walk.costs), sparse.csr_array(P)
    finite = np.flatnonzero((ge.solve(chain).grade > 0) & (ge.solve(chain).grade < 50))
    value = np.zeros((250, len(finite)))  # a column for each state to restart from
    for _ in range(1500):
        stepping = chain.costs[:, None] + P @ value
        value = np.minimum(stepping, stepping[finite, range(len(finite))])
        value[targets] = 0
    assert len(finite) > 200
    assert ge.solve(chain).grade[finite] == pytest.approx(value[finite, range(len(finite))])


def test_a_tiny_chance_of_leaving_keeps_its_digits():
    chain = ge.Chain.from_rows({"a": {"b": 1, "end": 1e-200}, "b": {"a": 1}}, ["end"])
    assert ge.hitting_times(chain)["a"] == pytest.approx(2e200, rel=1e-14)


def test_a_walk_against_a_strong_drift_keeps_its_digits():
    chain = drifting(120, toward=Fraction(1, 100))
    assert ge.hitting_times(chain)[1] > 1e230
    assert ge.hitting_times(chain) == pytest.approx(ge.hitting_times(chain, True), rel=1e-12)


def test_a_grade_past_the_largest_float_is_infinite_and_spoils_no_other():
    with np.errstate(all="raise"):
        grades = ge.grades(drifting(400, toward=0.01))
    assert (grades[1], grades[399]) == (pytest.approx(100), inf)
    assert not np.isnan(list(grades.values())).any()


def test_grades_alone_are_those_of_the_full_solution():
    chain = random_chain(1, size=1200, degree=2, traps=3)
    alone = list(ge.grades(chain).values())
    assert alone == pytest.approx(ge.solve(chain).grade, rel=1e-13)


def test_a_chain_is_solved_once_and_forgotten_with_it():
    chain, other = random_chain(0, 5), random_chain(1, 5)
    assert ge.solve(chain) is ge.solve(chain)
    ge.advise([(other, 1), (chain, 1)])
    remains = weakref.ref(chain), weakref.ref(ge.solve(chain))
    del chain
    gc.collect()
    assert [remain() for remain in remains] == [None, None]


def test_the_trace_shows_each_pivot_beating_the_other_candidates(winkler):
    pivots = list(ge.trace(winkler, exact=True))
    assert [(pivot.state, pivot.grade) for pivot in pivots] == [
        (2, 2),
        (4, 2),
        (5, 4),
        (1, 6),
        (0, 9),
    ]
    ratios = {state: candidate.ratio for state, candidate in pivots[1].candidates.items()}
    assert ratios == {0: inf, 1: 6, 4: 2, 5: inf}
    assert pivots[0].onward == {1: Fraction(1, 2)}


@pytest.mark.parametrize("size", [30, 200])
def test_the_trace_is_of_the_same_grades(size):
    chain = random_chain(2, size)
    for pivot in ge.trace(chain):
        assert pivot.grade == pytest.approx(ge.grades(chain)[pivot.state])
        assert pivot.grade == min(candidate.ratio for candidate in pivot.candidates.values())
    assert list(pivot.candidates) == [pivot.state]


def test_a_long_path_with_targets_all_along_it_is_graded():
    graph = nx.path_graph(40_001)
    graph.add_nodes_from([40_001])
    grades = ge.grades(ge.Chain.from_graph(graph, targets=range(0, 40_001, 4)))
    assert list(grades.values()) == pytest.approx([0, 2, 4, 2] * 10_000 + [0, inf])


@pytest.mark.parametrize("solver", [ge.grades, ge.hitting_times, lambda G: list(ge.trace(G))])
def test_a_graph_in_place_of_a_chain_is_told_how_to_become_one(solver):
    with pytest.raises(ge.InputError, match=r"Chain\.from_graph"):
        solver(nx.path_graph(3))
