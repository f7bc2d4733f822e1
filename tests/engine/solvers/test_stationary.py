from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from scipy import sparse
from scipy.linalg import null_space

import gittins_engine as ge
from support.random_chains import random_matrix

WEATHER = [[0.7, 0.2, 0.1], [0.2, 0.4, 0.4], [0.33, 0.33, 0.34]]
either_way = pytest.mark.parametrize("exact", [False, True])


def birth_and_death(ups, downs):
    P = np.diag(ups, 1) + np.diag(downs, -1)
    return P + np.diag(1 - P.sum(axis=1))


def test_the_long_run_weather():
    expected = [Fraction(days, 569) for days in (264, 165, 140)]
    assert ge.stationary_distributions(WEATHER, exact=True).tolist() == [expected]
    assert ge.stationary_distributions(WEATHER)[0] == pytest.approx(expected)


@either_way
def test_each_absorbing_state_has_a_distribution(exact):
    P = [[0, 0.5, 0.5], [0, 1, 0], [0, 0, 1]]
    assert ge.stationary_distributions(P, exact).tolist() == [[0, 1, 0], [0, 0, 1]]


@either_way
def test_a_periodic_class_has_a_distribution(exact):
    P = [[0, 0.25, 0.75, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]]
    assert ge.stationary_distributions(P, exact).tolist() == [[0, 1, 0, 0], [0, 0, 0.5, 0.5]]


@pytest.mark.parametrize(("size", "density"), [(1, 1), (7, 0.3), (250, 0.005), (250, 1)])
def test_the_distribution_spans_the_null_space(size, density):
    P = random_matrix(size, size, density)
    [expected] = null_space(P.T - np.eye(size)).T
    [found] = ge.stationary_distributions(P)
    assert found == pytest.approx(expected / expected.sum(), rel=1e-8)


def test_a_walk_on_each_part_of_a_graph_spends_time_in_proportion_to_degree():
    graph = nx.disjoint_union(nx.grid_2d_graph(20, 20), nx.star_graph(300))
    weights = nx.to_scipy_sparse_array(graph)
    degree = weights.sum(axis=1)
    expected = degree * np.array([np.arange(701) < 400, np.arange(701) >= 400])
    found = ge.stationary_distributions(sparse.csr_array(weights / degree[:, None]))
    assert found == pytest.approx(expected / expected.sum(axis=1, keepdims=True), rel=1e-12)


@pytest.mark.parametrize("size", [12, 60, 200])
@pytest.mark.parametrize("direction", [1, -1])
def test_tiny_probabilities_keep_their_digits_until_floats_end(size, direction):
    P = birth_and_death([0.5e-12] * (size - 1), [0.5] * (size - 1))[::direction, ::direction]
    with np.errstate(all="raise"):
        [found] = ge.stationary_distributions(P)
    expected = [(1 - 1e-12) * 1e-12**k for k in range(size)]
    assert found[::direction] == pytest.approx(expected, rel=1e-13, abs=1e-305)


def test_two_wells_share_the_mass_across_a_pass_too_unlikely_for_a_float():
    ups = [1e-20] * 30 + [0.25] * 30
    [found] = ge.stationary_distributions(birth_and_death(ups, ups[::-1]))
    assert found[[0, -1]] == pytest.approx([0.5, 0.5])


def test_an_answer_too_large_for_memory_is_refused():
    with pytest.raises(ge.TooLargeError, match="16,000 stationary distributions"):
        ge.stationary_distributions(sparse.eye_array(16_000))
