"""Trees, stars and parts, against one plain elimination in fractions and against closed forms."""

import tracemalloc
from fractions import Fraction
from math import inf
from random import Random

import networkx as nx
import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.chains import table
from gittins_engine.solvers import grading
from gittins_engine.solvers.elimination import driver
from gittins_engine.solvers.shapes import branches, choice, parts, splitting


def random_forest(seed, targets=None):
    """A function that builds one chain afresh: trees with loops, one-way edges, traps and ties."""
    dice = Random(seed)
    size, most, one_way = dice.randint(2, 36), dice.choice([1, 9]), dice.choice([0, 0.05, 0.3])
    rows = {x: {x: 1} if dice.random() < 0.2 else {} for x in range(size)}
    edges = [(x, dice.randrange(min(x, 4) if seed % 2 else x)) for x in range(1, size)]
    edges += [dice.sample(range(size), 2) for _ in range(dice.choice([0, 0, 2]))]
    for edge in edges:
        for x, y in (edge, edge[::-1]):
            if dice.random() >= one_way:
                rows[x][y] = dice.randint(1, most)
    targets = dice.sample(range(size), min(size, targets or dice.choice([1, 1, 2, 5])))
    costs = {x: dice.randint(1, most) for x in range(size) if x not in targets}
    rows = {x: row or {x: 1} for x, row in rows.items()}
    return lambda: ge.Chain.from_weights(rows, targets, costs)


def answers(build, exact):
    chain = build()
    solution, size = ge.solve(chain, exact), len(chain)
    found = [*ge.grades(build(), exact).values(), *ge.hitting_times(build(), exact).values()]
    found += [*solution.grade, *solution.hitting_time, *solution.grade[solution.order]]
    for x in range(0, size, 2):
        found += np.concatenate(solution.prize_law(x)).tolist()
        advice = ge.advise([(chain, x), (chain, (x + 1) % size), (chain, x * 7 % size)], exact)
        found += [advice.par, *(each for move in advice.moves for each in move[1:])]
    return found


def use_shapes(monkeypatch, height=64):
    monkeypatch.setattr(choice, "SHAPE_ABOVE", 0)
    monkeypatch.setattr(choice, "EXACT_SHAPE_ABOVE", 0)
    monkeypatch.setattr(grading, "REMEMBER_UP_TO", 0)
    monkeypatch.setattr(table, "suits_an_array", lambda size, entries: False)
    monkeypatch.setattr(choice, "FEW_EXITS", -1)
    monkeypatch.setattr(choice, "LOW", height)
    monkeypatch.setattr(branches, "FEWEST_LEAVES", 2)
    monkeypatch.setattr(parts, "BATCH_SIZE", 4)


@pytest.mark.parametrize("seed", range(60))
def test_every_answer_on_a_forest_is_that_of_the_plain_elimination(seed, monkeypatch):
    build = random_forest(seed)
    expected = answers(build, exact=True)
    use_shapes(monkeypatch, height=[1, 2, 64][seed % 3])
    exactly = answers(build, exact=True)
    assert exactly == expected
    assert list(map(type, exactly)) == list(map(type, expected))
    assert answers(build, exact=False) == pytest.approx(list(map(float, expected)), rel=1e-11)


def split_everything(monkeypatch):
    """Count any frontier as wide, unless the chain is tiny."""
    use_shapes(monkeypatch)
    monkeypatch.setattr(splitting, "SMALL", 2)
    monkeypatch.setattr(splitting, "EXACT_SMALL", 1)
    batches = parts.Parts._batches

    def refusing(self, progress, limit):
        if limit and self._total > 3:
            raise ge.TooLargeError("Too wide.")
        return batches(self, progress, limit)

    monkeypatch.setattr(parts.Parts, "_batches", refusing)


@pytest.mark.parametrize("seed", range(100, 130))
def test_splitting_changes_no_answer(seed, monkeypatch):
    build = random_forest(seed, targets=8)
    expected = answers(build, exact=True)
    split_everything(monkeypatch)
    monkeypatch.setattr(splitting, "MOST_PASSES", 200 if seed % 5 else 2)
    assert answers(build, exact=True) == expected
    assert answers(build, exact=False) == pytest.approx(list(map(float, expected)), rel=1e-11)


@pytest.mark.parametrize("method", [use_shapes, split_everything])
@pytest.mark.parametrize("targets", [[0], [0, 40], [33, 47, 62], range(31, 63, 3)])
@pytest.mark.parametrize("up", [Fraction(1, 10**30), 10**8, 10**30])
def test_extreme_chances_on_a_tree_keep_their_digits(method, targets, up, monkeypatch):
    tree = nx.balanced_tree(2, 5)
    rows = {x: {y: up if y < x else 1 + y % 3 for y in tree[x]} for x in tree}
    plain = ge.Chain.from_weights(rows, targets)
    expected = ge.solve(plain, exact=True)
    expected_par = float(ge.advise([(plain, 5), (plain, 60)], exact=True).par)
    method(monkeypatch)
    chain = ge.Chain.from_weights(rows, targets)
    with np.errstate(all="raise"):
        grades, times = ge.grades(chain), ge.hitting_times(chain)
        solution, par = ge.solve(chain), ge.advise([(chain, 5), (chain, 60)]).par
    assert par == pytest.approx(expected_par, rel=1e-12)
    assert list(grades.values()) == pytest.approx(expected.grade.astype(float), rel=1e-12)
    for found in (list(times.values()), solution.hitting_time):
        assert found == pytest.approx(expected.hitting_time.astype(float), rel=1e-12)


def test_a_grade_on_a_branch_past_the_largest_float_is_infinite(monkeypatch):
    use_shapes(monkeypatch)
    tree = nx.balanced_tree(2, 4)
    chain = ge.Chain.from_weights(
        {x: {y: 1e-120 if y < x else 1 for y in tree[x]} for x in tree}, [0]
    )
    grades = ge.grades(chain)
    assert (grades[1], grades[3], grades[30]) == (pytest.approx(2e120), pytest.approx(4e240), inf)
    assert ge.hitting_times(chain)[1] == inf


@pytest.mark.parametrize("exact", [False, True])
def test_a_binary_tree_has_the_grades_of_the_regular_tree(exact, monkeypatch):
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 10)
    grades = ge.grades(ge.Chain.from_graph(nx.balanced_tree(2, 10), [0]), exact)
    expected = [3 * (2 ** (r + 1) - r - 2) for r in range(10)]
    assert [grades[2**r - 1] for r in range(10)] == pytest.approx(expected, rel=1e-13)


def test_a_large_star_is_solved_in_linear_memory_and_its_leaves_tie():
    ge.grades(ge.Chain.from_graph(nx.star_graph(3_000), [1]))  # so that scipy is loaded
    chain = ge.Chain.from_graph(nx.star_graph(20_000), [1])
    tracemalloc.start()
    advice = ge.advise([(chain, 2), (chain, 20_000)])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000 * len(chain)
    assert advice.par == pytest.approx(40_000)
    assert [move.best for move in advice.moves] == [True, True]
    assert ge.grades(chain)[0] == pytest.approx(20_000)


def test_a_broom_and_a_tree_with_a_few_targets_keep_a_narrow_frontier(monkeypatch):
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 200)
    monkeypatch.setattr(driver, "FRONTIER_LIMIT", 200)
    broom = nx.path_graph(501)
    broom.add_edges_from((500, leaf) for leaf in range(501, 2501))
    # The farthest state's grade is its hitting time: a sum of twice the edges beyond, plus one.
    assert ge.grades(ge.Chain.from_graph(broom, [0]))[2500] == pytest.approx(500 * 4500 + 1)
    chain = ge.Chain.from_graph(nx.balanced_tree(2, 10), [1023, 1500, 2046])
    assert max(ge.grades(chain).values()) == pytest.approx(max(ge.hitting_times(chain).values()))


def test_a_tall_tree_whose_leaves_are_graded_last_is_not_refused(monkeypatch):
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 200)
    monkeypatch.setattr(driver, "FRONTIER_LIMIT", 200)
    caterpillar = nx.path_graph(1_101)
    caterpillar.add_edges_from((x, 1_100 + x) for x in range(1, 1_101))
    rows = {x: {y: 1e-40 if y > 1_100 else 1 for y in caterpillar[x]} for x in caterpillar}
    costs = dict.fromkeys(range(1_101, 2_201), 1e12)
    grades = ge.grades(ge.Chain.from_weights(rows, [0], costs))
    # The legs are too unlikely to change the spine, which is a path.
    assert grades[1_000] == pytest.approx(1_000 * 1_001, rel=1e-12)
    assert grades[1_101] == pytest.approx(1e12 + 2 * 1_100 - 1, rel=1e-12)
    monkeypatch.setattr(choice, "MOST_WORK", 10_000)
    with pytest.raises(ge.TooLargeError, match="merge states"):
        ge.grades(ge.Chain.from_weights(rows, [0], costs))


def test_parts_that_meet_only_at_targets_are_solved_apart(monkeypatch):
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 100)
    monkeypatch.setattr(driver, "FRONTIER_LIMIT", 100)
    chain, reports = ge.Chain.from_graph(nx.path_graph(3_001), range(0, 3_001, 10)), []
    solution = ge.solve(chain, progress=lambda *report: reports.append(report))
    assert solution.hitting_time == pytest.approx([x % 10 * (10 - x % 10) for x in range(3_001)])
    assert solution.grade[2_990:2_995] == pytest.approx([0, 2, 6, 12, 20])
    assert reports == sorted(reports)
    assert reports[-1] == (2_700, 2_700)


def test_a_tree_whose_leaves_are_all_targets_is_solved_and_advised_on(monkeypatch):
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 100)
    monkeypatch.setattr(driver, "FRONTIER_LIMIT", 100)
    monkeypatch.setattr(splitting, "SMALL", 30)
    chain = ge.Chain.from_graph(nx.balanced_tree(2, 10), range(1023, 2047))
    grades = ge.grades(chain)
    # From the last level, 2 steps in 3 finish. From above it, a try costs 5/3 and wins 4 in 9.
    assert (grades[1022], grades[510]) == pytest.approx((3 / 2, 15 / 4))
    assert ge.solve(chain).grade == pytest.approx(list(grades.values()))
    # Only a chip's depth matters, so a path of the depths has the same par.
    depths = {0: {1: 1}} | {r: {r - 1: 1, r + 1: 2} for r in range(1, 10)}
    path = ge.Chain.from_weights(depths, [10])
    advice, expected = ge.advise([(chain, 0), (chain, 20)]), ge.advise([(path, 0), (path, 4)])
    assert [m.expected for m in advice.moves] == pytest.approx([m.expected for m in expected.moves])
    # Going down from depth r takes 3 - 2 / 2^r steps.
    assert ge.hitting_times(chain)[0] == pytest.approx(sum(3 - 2 / 2**r for r in range(10)))


def test_hitting_times_of_a_grid_obey_their_equations():
    chain = ge.Chain.from_graph(nx.grid_2d_graph(50, 50), [(3, 4), (40, 20)])
    times = ge.hitting_times(chain)
    for x in set(chain.states) - set(chain.targets):
        assert times[x] == pytest.approx(1 + sum(p * times[y] for y, p in chain.steps(x)), 1e-12)


def test_a_star_with_two_hubs_is_split_rather_than_refused(monkeypatch):
    monkeypatch.setattr(driver, "WHOLE_LIMIT", 100)
    monkeypatch.setattr(driver, "FRONTIER_LIMIT", 100)
    monkeypatch.setattr(splitting, "SMALL", 30)
    chain = ge.Chain.from_graph(nx.complete_bipartite_graph(2, 3_000), [2])
    # One step in 3,000 from a hub finishes, and each of the others takes a second step back.
    grades = ge.grades(chain)
    assert (grades[0], grades[1], grades[7]) == pytest.approx((3_000, 3_000, 6_000))
    assert ge.advise([(chain, 0), (chain, 7)]).par == pytest.approx(5_999)
    with pytest.raises(ge.TooLargeError, match="merge states"):
        ge.grades(ge.Chain.from_graph(nx.random_regular_graph(3, 3_000, seed=1), [0]))
