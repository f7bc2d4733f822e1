"""What all the solvers share: compiling, limits, progress, and a light import."""

import ast
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.solvers.elimination import blas, driver, factors
from support.random_chains import random_chain, random_matrix

WORK = {
    "grades": lambda **options: list(ge.grades(random_chain(0, 1100, 2), **options).values()),
    "sparse": lambda **options: ge.solve(random_chain(1, 300, traps=1), **options).grade,
    "dense": lambda **options: ge.solve(random_chain(2, 300, 40), **options).hitting_time,
    "indices": lambda **options: ge.gittins_indices(
        random_matrix(3, 150), np.arange(-75, 75), 0.9, **options
    ),
    "stationary": lambda **options: ge.stationary_distributions(
        random_matrix(4, 300, 0.005), **options
    ),
    "lattice": lambda **options: list(ge.lattice_grades(2, 5000, **options).values()),
    "line": lambda **options: list(
        ge.lowest_grades(lambda x: (x - 1, x + 1), [0], 300, **options).values()
    ),
}


@pytest.mark.parametrize("name", WORK)
def test_the_compiled_loop_gives_the_same_answers(name, monkeypatch):
    interpreted = WORK[name]()
    monkeypatch.setattr(driver, "COMPILE_FROM", 0)
    assert WORK[name]() == pytest.approx(interpreted, rel=1e-11)


@pytest.mark.parametrize("name", WORK)
def test_progress_rises_from_nothing_to_its_total(name):
    reports = []
    WORK[name](progress=lambda done, total: reports.append(done / total))
    assert (reports[0], reports[-1]) == (0, 1)
    assert reports == sorted(reports)
    assert len(set(reports)) > 2


def test_raising_from_progress_cancels_and_leaves_nothing_half_solved():
    def cancel(done, total):
        if done:
            raise InterruptedError

    chain = ge.Chain.from_graph(nx.path_graph(200), [0])
    with pytest.raises(InterruptedError):
        ge.solve(chain, progress=cancel)
    assert ge.hitting_times(chain)[199] == pytest.approx(199**2)


def test_only_the_frontier_counts_toward_the_limit(monkeypatch):
    monkeypatch.setattr(driver, "FRONTIER_LIMIT", 50)
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 400)
    assert ge.grades(ge.Chain.from_graph(nx.path_graph(500), [0]))[400] == pytest.approx(400 * 401)
    assert ge.grades(ge.Chain.from_graph(nx.star_graph(500), [0]))[400] == 1
    assert ge.grades(ge.Chain.from_graph(nx.balanced_tree(2, 7), [0]))[1] == 3
    with pytest.raises(ge.TooLargeError, match="more than 50 of its states"):
        ge.grades(ge.Chain.from_graph(nx.balanced_tree(2, 8), [0]))


def test_a_frontier_of_scattered_islands_gives_the_same_indices_as_a_plain_product(monkeypatch):
    P = (np.roll(np.eye(1500), 1, axis=0) + np.roll(np.eye(1500), -1, axis=0)) / 2
    rewards = np.random.default_rng(0).random(1500)
    scattered = ge.gittins_indices(P, rewards, 0.9)
    monkeypatch.setattr(blas, "SMALL", 10_000)
    assert scattered == pytest.approx(ge.gittins_indices(P, rewards, 0.9), rel=1e-13)


def test_the_direct_product_updates_just_its_corner_of_a_larger_matrix():
    whole, columns, rows = np.random.default_rng(0).random((3, 1100, 1100))
    expected = whole.copy()
    expected[:1000, :1000] += columns[:7, :1000].T @ rows[:7, :1000]
    blas.add_outer_products(whole[:1000, :1000], columns[:7, :1000], rows[:7, :1000])
    np.testing.assert_allclose(whole, expected, rtol=1e-14)


def test_exact_work_has_a_lower_limit():
    with pytest.raises(ge.TooLargeError, match="exact fractions"):
        ge.gittins_indices(np.eye(600)[[0] * 600], -np.arange(600), 0.5, exact=True)


def test_grades_alone_keep_no_rows(monkeypatch):
    monkeypatch.setattr(factors, "KEPT_LIMIT", 1000)
    chain = ge.Chain.from_graph(nx.path_graph(1100), [0])
    assert ge.grades(chain)[1000] == pytest.approx(1000 * 1001)
    with pytest.raises(ge.TooLargeError, match="Grades alone"):
        ge.hitting_times(chain)


def test_a_small_chain_loads_no_heavy_library_and_changes_no_setting():
    script = """
import sys
import gittins_engine as ge
assert "numpy" not in sys.modules
import numpy as np
settings = np.geterr()
P = [[0.5, 0.5], [0.25, 0.75]]
ge.advise([(ge.Chain.from_matrix(P, [0]), 1)])
ge.gittins_indices(P, [1, 2], 0.9), ge.stationary_distributions(P), ge.lattice_grades(2, 100)
assert np.geterr() == settings
assert not {"numba", "scipy", "networkx", "flask"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_type_checkers_see_exactly_the_names_that_load():
    tree = ast.parse(Path(ge.__file__).read_text())
    typed = {node.asname for node in ast.walk(tree) if isinstance(node, ast.alias) and node.asname}
    assert typed == set(ge.__all__)
    assert all(hasattr(ge, name) for name in typed)
    assert not hasattr(ge, "no_such_name")
