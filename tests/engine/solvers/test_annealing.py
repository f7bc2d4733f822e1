import math
from dataclasses import replace

import numpy as np
import pytest

import gittins_engine as ge

PROBLEMS = [
    ge.MagicSquare(5),
    ge.MagicSquare(6, line_swaps=0.5),
    ge.MagicSquare(5, "largest", line_swaps=0.3),
    ge.Composition(25, 9),
    ge.Composition(60, 12, "squares"),
]


def misses(square):
    n = len(square)
    diagonals = [[row[i] for i, row in enumerate(rows)] for rows in (square, square[::-1])]
    assert sorted(cell for row in square for cell in row) == list(range(1, n * n + 1))
    lines = [*square, *zip(*square, strict=True), *diagonals]
    return [abs(sum(line) - n * (n * n + 1) // 2) for line in lines]


def energy_of(problem, state):
    if isinstance(problem, ge.MagicSquare):
        return {"mean": np.mean, "largest": max}[problem.deviation](misses(state))
    assert (sum(state), len(state), min(state) >= 0) == (problem.total, problem.terms, True)
    if problem.objective == "squares":
        return np.mean(np.square(state))
    return -math.log(math.prod(state) + 0.001) / problem.terms


def stairs(height):
    """Two states, `height` apart, each proposing the other."""
    return ge.Landscape(0, lambda state: state * height, lambda state, luck: 1 - state)


@pytest.mark.parametrize("problem", PROBLEMS, ids=str)
def test_each_rise_and_energy_is_what_the_definition_gives(problem):
    run = ge.Annealing(problem, ge.Schedule(3, 0.999, 400))
    least = energy = energy_of(problem, run.state)
    while not run.over:
        accepted, before = run.accepted, energy
        run.advance(1)
        energy = energy_of(problem, run.state)
        least = min(least, energy)
        assert run.energy == pytest.approx(energy)
        assert energy - before == pytest.approx(run.rise if run.accepted > accepted else 0)
    assert run.accepted > 50
    assert run.best().energy == pytest.approx(least) == energy_of(problem, run.best().state)


@pytest.mark.parametrize("problem", PROBLEMS, ids=str)
def test_a_run_is_the_same_compiled_or_not_and_however_it_is_divided(problem, monkeypatch):
    schedule = ge.Schedule(1, 0.998, 1_500)
    whole = ge.anneal(problem, schedule, seed=3)
    monkeypatch.setattr(type(problem), "compiles", False)
    run = ge.Annealing(problem, schedule, seed=3)
    while not run.over:
        run.advance(7)
    assert run.best() == whole != ge.anneal(problem, schedule, seed=4)


@pytest.mark.parametrize("height", [0.3, 2, 4])
def test_states_are_visited_as_boltzmann_says(height):
    run, moves = ge.Annealing(stairs(height), ge.Schedule(1, 1, 60_000)), 60_000
    run.advance(moves)
    # Every move from the upper state is accepted, and as many again lead to it.
    assert run.accepted / 2 / moves == pytest.approx(1 / (1 + math.exp(height)), rel=0.08)


def test_plain_descent_accepts_no_rise():
    run = ge.Annealing(stairs(1e-300), ge.Schedule.descent(100))
    run.advance(500)
    assert (run.moves, run.accepted) == (100, 0)


def test_the_textbook_schedule_for_100_as_10_terms_usually_falls_short():
    problem, schedule = ge.Composition(100, 10), ge.Schedule(0.1, 0.9999, 30_000)
    assert ge.anneal(problem, schedule).temperature == pytest.approx(0.00497796, abs=1e-8)
    assert ge.success_rate(problem, schedule) < 0.5
    assert ge.anneal(problem).state == [10] * 10


@pytest.mark.parametrize("objective", ["product", "squares"])
@pytest.mark.parametrize(("total", "terms"), [(17, 5), (305, 300), (10**5, 2), (3_000, 400)])
def test_the_default_schedule_evens_out_any_composition(total, terms, objective):
    found = ge.anneal(ge.Composition(total, terms, objective))
    assert (found.optimal, sum(found.state), np.ptp(found.state) <= 1) == (True, total, True)


@pytest.mark.parametrize("size", range(3, 9))
def test_the_default_schedule_finds_a_magic_square_and_stops_there(size):
    problem = ge.MagicSquare(size)
    found = ge.anneal(problem, seed=size)
    assert (found.optimal, found.energy, max(misses(found.state))) == (True, 0, 0)
    assert found.moves < problem.schedule().moves


def test_all_eight_squares_of_size_three_turn_up():
    squares = {str(ge.anneal(ge.MagicSquare(3, "largest"), seed=seed).state) for seed in range(60)}
    assert len(squares) == 8


def test_annealing_beats_plain_descent():
    problem = ge.MagicSquare(5)
    descent = ge.success_rate(problem, ge.Schedule.descent(200_000), runs=10)
    assert descent <= 0.2 < 0.9 <= ge.success_rate(problem, runs=10)


@pytest.mark.parametrize(
    "problem",
    [
        ge.Composition(7, 1),
        ge.Composition(0, 4, "squares"),
        ge.Composition(3, 8),  # every product is 0
        ge.MagicSquare(1),
        replace(stairs(1), optimum=0),
    ],
)
def test_a_problem_that_starts_solved_returns_at_once(problem):
    found = ge.anneal(problem, ge.Schedule(1, 1, 10**15))
    assert (found.optimal, found.moves) == (True, 0)


def test_a_users_own_problem_climbs_out_of_its_valley_and_around_forbidden_states():
    heights = [3, 2, 3, 4, 5, math.inf, 4, 0, 2]
    problem = ge.Landscape(
        1, heights.__getitem__, lambda x, luck: min(max(x + luck.randint(-2, 2), 0), 8), optimum=0
    )
    assert ge.anneal(problem, ge.Schedule.descent(1_000)).state == 1
    assert ge.anneal(problem).state == 7


def test_changing_a_schedule_keeps_where_it_ends():
    schedule = ge.Schedule.between(8, 1, 3)
    assert schedule.cooling == pytest.approx(0.5)
    assert schedule.changed(temperature=9, moves=2).cooling == pytest.approx(1 / 3)
    assert schedule.changed(cooling=0.9) == ge.Schedule(8, 0.9, 3)
    assert schedule.changed(temperature=0) == ge.Schedule.descent(3)


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        (lambda: ge.MagicSquare(2), "no magic square"),
        (lambda: ge.MagicSquare(31), "1 to 30"),
        (lambda: ge.MagicSquare(4, "median"), "median"),
        (lambda: ge.MagicSquare(4, line_swaps=math.nan), "nan"),
        (lambda: ge.Composition(10, 0), "terms"),
        (lambda: ge.Schedule(math.nan, 0.9, 10), "temperature"),
        (lambda: ge.Schedule(1, 1.1, 10), "cooling"),
        (lambda: ge.Schedule(1, 0.9, 2.5), "whole number"),
        (lambda: ge.anneal(ge.MagicSquare(3), seed=-1), "seed"),
        (lambda: ge.anneal(stairs(math.nan)), "NaN"),
        (lambda: ge.anneal(ge.Landscape([], len, lambda x, _: x.append(1) or x)), "new one"),
        (lambda: ge.success_rate(stairs(1)), "optimum"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(work, cause):
    with pytest.raises(ge.InputError, match=cause):
        work()
