"""Large sparse chains: the plane, growth of memory with size, and shapes nothing was tuned to."""

import networkx as nx
import numpy as np
from harness import Row, best_time, close, peak_memory, race
from scipy.linalg import lu_factor
from scipy.sparse import eye_array
from scipy.sparse.linalg import spsolve

import gittins_engine as ge


def plane(count=1_000_000):
    def agree(grades, _):
        return len(grades) == count and close(grades[100, 0], 115631.881879)

    matrix = np.random.default_rng(0).random((4000, 4000))
    work = f"The {count:,} lowest grades of the plane"
    yield race(
        work,
        lambda: ge.lattice_grades(2, count),
        "one lu_factor, n = 4,000",
        lambda: lu_factor(matrix),
        target=1 / 10,
        agree=agree,
    )
    memory = peak_memory(lambda: ge.lattice_grades(2, count))
    yield Row("  its peak memory", "the limit", memory, 1e9, target=1, unit="B")


def grades_of(graph, target):
    return ge.grades(ge.Chain.from_graph(graph, [target]))


def growth(name, large, small, known):
    """Ten times the states would take 100 times the memory in a full matrix; allow 15."""
    grades, large_time = best_time(lambda: grades_of(*large))
    assert all(close(grades[state], grade) for state, grade in known.items())
    # The small one is too short to load the compiled loop, so the times are not in proportion.
    _, small_time = best_time(lambda: grades_of(*small))
    yield Row(f"Grades of {name}, from networkx", "a tenth the size", large_time, small_time)
    memory = peak_memory(lambda: grades_of(*large)), peak_memory(lambda: grades_of(*small))
    yield Row("  its peak memory", "a tenth the size", *memory, target=1 / 15, unit="B")


def untuned(name, graph, target=0):
    """No other library finds grades of a sparse chain, so the yardstick is hitting times alone."""

    def with_scipy():
        weights = nx.to_scipy_sparse_array(graph, dtype=float)
        others = np.flatnonzero(np.arange(len(graph)) != target)
        P = (weights / weights.sum(axis=1)[:, None]).tocsr()[others][:, others]
        return spsolve((eye_array(len(others)) - P).tocsc(), np.ones(len(others)))

    def with_grades():
        return np.delete(ge.solve(ge.Chain.from_graph(graph, [target])).hitting_time, target)

    return race(
        f"Grades and hitting times, {name}",
        with_grades,
        "scipy spsolve, hitting times only",
        with_scipy,
        agree=lambda ours, theirs: close(ours, theirs, 1e-6),
    )


def bushy(name, graph, smaller, target, known):
    """Grades from a built chain, beside scipy on a built matrix; and how their memory grows."""
    chain, small = (ge.Chain.from_graph(each, [target]) for each in (graph, smaller))
    weights = nx.to_scipy_sparse_array(graph, dtype=float)
    others = np.flatnonzero(~chain.target_mask)
    P = (weights / weights.sum(axis=1)[:, None]).tocsr()[others][:, others]
    system = (eye_array(len(others)) - P).tocsc()

    def agree(grades, times):
        """The highest grade is the highest hitting time."""
        ours = np.array(list(ge.hitting_times(chain).values()))[others]
        return (
            all(close(grades[state], grade) for state, grade in known.items())
            and close(max(grades.values()), times.max(), 1e-6)
            and close(ours, times, 1e-6)
        )

    yield race(
        f"Grades of {name}",
        lambda: ge.grades(chain),
        "scipy spsolve, hitting times only",
        lambda: spsolve(system, np.ones(len(others))),
        target=1 / 5,
        agree=agree,
    )
    memory = peak_memory(lambda: ge.grades(chain)), peak_memory(lambda: ge.grades(small))
    yield Row("  its peak memory", "an eighth the size", *memory, target=1 / 10, unit="B")


def shapes():
    trees = nx.balanced_tree(2, 16), nx.balanced_tree(2, 13)
    yield from bushy("a binary tree of 131,071", *trees, 0, known={1: 3, 3: 12, 7: 33})
    stars = nx.star_graph(99_999), nx.star_graph(12_499)
    yield from bushy("a star of 100,000, to a leaf", *stars, 1, known={0: 99_999, 2: 199_998})


def rows():
    yield from plane()
    yield from shapes()
    paths = (nx.path_graph(100_000), 0), (nx.path_graph(10_000), 0)
    yield from growth("a 100,000-vertex path", *paths, known={90_000: 90_000 * 90_001})
    grids = (nx.grid_2d_graph(300, 300), (150, 150)), (nx.grid_2d_graph(95, 95), (47, 47))
    yield from growth("a 300 x 300 grid", *grids, known={(250, 150): 115631.881879})
    yield untuned("random tree of 50,000", nx.random_labeled_tree(50_000, seed=1))
    yield untuned("binary tree of 4,095", nx.balanced_tree(2, 11))
    yield untuned("star of 50,000, to its hub", nx.star_graph(49_999))
    yield untuned("star of 3,000, to a leaf", nx.star_graph(2_999), target=1)
    yield untuned("random 4-regular, 5,000", nx.random_regular_graph(4, 5_000, seed=1))
