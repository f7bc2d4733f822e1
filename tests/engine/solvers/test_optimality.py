"""`optimal` and `error_bound` are true, however rare a chance or great a reward."""

import math
from fractions import Fraction

import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.solvers.decisions import model_arena, payoffs
from gittins_engine.solvers.decisions.rules import RULES, iterate
from support.decisions import distance, extreme_actions, grid_actions, held_to

from_actions = ge.DecisionModel.from_actions
ICE, WIND = (1 / 3, 1 / 3, 0, 1 / 3), (0.7, 0.1, 0.1, 0.1)


def rare(chance, length, prize):
    """A ring of states from "s" back to "s", which is left for `prize` with this chance a lap."""
    ring = {f"r{i}": {"on": (0, f"r{i + 1}")} for i in range(length - 1)}
    last = (0, {"s": 1 - chance, prize: chance})
    return ((0, "r0"), ring | {f"r{length - 1}": {"on": last}}) if length else (last, {})


def rare_win(chance, length, out="end"):
    attempt, ring = rare(chance, length, "win")
    return {"s": {"quit": (0, out), "best": attempt}, "win": {"cash": (100, out)}, "end": {}} | ring


def rare_raise(chance, length, out="end"):
    attempt, ring = rare(chance, length, "rich")
    choice = {"stay": (1, "s"), "best": attempt, "quit": (0, out)}
    return {"s": choice, "rich": {"stay": (2, "rich")}, "end": {}} | ring


def beside_ruin(out="end"):
    choice = {"one": (1, out), "best": (2, out), "ruin": (-1e12, out)}
    return {"s": choice, "pit": {"fall": (-1e12, out)}, "end": {}}


def round_trip(back, out="end"):
    return {"s": {"quit": (50, out), "best": (1, "t")}, "t": {"back": (back, "s")}, "end": {}}


TRAPS = {
    "rare win": (lambda out: rare_win(1e-12, 0, out), "total", 100),
    "rare win round a ring": (lambda out: rare_win(1e-15, 3, out), "total", 100),
    "rare raise": (lambda out: rare_raise(1e-12, 0, out), "average", 2),
    "rare raise round a ring": (lambda out: rare_raise(1e-15, 3, out), "average", 2),
    "ruin, in total": (beside_ruin, "total", 2),
    "ruin, discounted": (beside_ruin, 0.9, 2),
    "tiny gain": (lambda out: round_trip(-0.9999999999999, out), "total", math.inf),
}


@pytest.fixture
def no_fractions(monkeypatch):
    monkeypatch.setattr(model_arena, "BRIEF_WORK", 0)
    monkeypatch.setattr(model_arena, "MOST_WORK", 0)


def assert_best(plan, value):
    assert (plan.optimal, plan.policy[0]) == (True, "best")
    assert plan.values[0] == pytest.approx(value, rel=1e-9)
    assert plan.values[0] == value or abs(plan.values[0] - value) <= plan.error_bound


@pytest.mark.parametrize("rule", [None, *RULES])
@pytest.mark.parametrize("trap", TRAPS)
def test_no_rule_takes_a_profit_for_a_tie(trap, rule):
    actions, objective, value = TRAPS[trap]
    assert_best(ge.optimise(from_actions(actions("end")), objective, rule=rule), value)


@pytest.mark.usefixtures("no_fractions")
@pytest.mark.parametrize("trap", TRAPS)
def test_nor_does_a_large_model_that_leads_to_it_and_back(trap):
    actions, objective, value = TRAPS[trap]
    # Nothing in this grid pays, so it adds nothing to the value.
    grid = grid_actions(18, ICE, holes=0.1)
    grid = {s: {a: (0, to) for a, (_, to) in offers.items()} for s, offers in grid.items()}
    grid[0, 0]["toll"] = (-500, "s")
    assert_best(ge.optimise(from_actions(actions((0, 0)) | grid), objective), value)


def test_a_small_closed_part_of_a_large_model_is_solved_in_fractions(monkeypatch):
    monkeypatch.setattr(model_arena, "MOST_WORK", 5_000)
    grid = grid_actions(18, WIND)
    grid[0, 0]["side"] = (0, "s")
    plan = ge.optimise(from_actions(rare_win(Fraction(1, 10**40), 3) | grid), "total")
    assert_best(plan, 100)
    assert plan.values[6] == pytest.approx(100)


def test_what_neither_floats_nor_quick_fractions_can_tell_is_refused(monkeypatch):
    monkeypatch.setattr(model_arena, "MOST_WORK", 5_000)
    actions = rare_win(Fraction(1, 10**40), 3, (0, 0)) | grid_actions(18, WIND)
    with pytest.raises(ge.InputError, match=r"Rounding hides .* Use a discount"):
        ge.optimise(from_actions(actions), "total")


def test_a_ladder_of_even_chances_is_climbed_however_long_it_takes():
    rungs = {i: {"climb": (0, {i + 1: 0.5, "s": 0.5})} for i in range(250)}
    actions = {"s": {"quit": (1, "end"), "best": (0, 0)}, 250: {"cash": (100, "end")}, "end": {}}
    assert_best(ge.optimise(from_actions(actions | rungs), "total"), 100)


def test_a_great_cost_that_nobody_can_avoid_hides_no_small_one():
    road = {i: {"dear": (-1.01, i + 1), "cheap": (-1, i + 1)} for i in range(250)}
    plan = ge.optimise(from_actions(road | {250: {"pay": (-1e12, 251)}, 251: {}}), "total")
    assert set(plan.policy[:250]) == {"cheap"}


@pytest.mark.parametrize("size", [4, 300, 400])
def test_dense_arrays_are_not_blinded_by_a_state_worth_far_less(size):
    # State 0 takes 1 now, or waits a step for 2 / 0.9. The last state loses 1e11 a step.
    R, Q = np.zeros((size, 2)), np.zeros((size, 2, size))
    R[0, 0], R[1], R[-1] = 1, 2 / 0.9, -1e11
    Q[:-1, :, 2], Q[-1, :, -1] = 1, 1
    Q[0, 1] = np.arange(size) == 1
    plan = ge.solve_mdp(R, Q, 0.9)
    assert (plan.sigma[0], plan.v[0]) == (1, pytest.approx(2))


def test_the_bound_allows_for_short_floats_being_decimals():
    plan = ge.solve_mdp(np.float32([[0.1]]), np.ones((1, 1, 1)), np.float32(0.9))
    assert abs(plan.v[0] - 1) <= plan.error_bound < 1e-12


def test_an_evaluation_is_optimal_only_if_its_policy_is():
    arena = payoffs.arena_for(from_actions(rare_raise(Fraction(1, 10**20), 2)), "average")
    assert [now.optimal for now in iterate(arena)] == [False, True]


def check_against_fractions(seed, exactly):
    """False if the model was refused."""
    actions = extreme_actions(seed)
    model = from_actions(actions, [[], actions, list(actions)[::2]][seed % 3])
    rule, answered = [None, *RULES][seed % 8], True
    for objective in ([0.5, 0.9, 0.999999, 1 - 1e-9][seed % 4], "average", "total"):
        best = ge.optimise(model, objective, exact=True).values
        try:
            plan = ge.optimise(model, objective, rule=rule)
            short = ge.optimise(model, objective, rule=rule, max_rounds=seed % 2)
        except ge.InputError:
            answered = False
            continue
        assert plan.optimal, seed
        assert distance(plan.values, best) <= plan.error_bound, seed
        assert distance(short.values, best) <= short.error_bound, seed
        # A side with no states would be held to nothing, which gives `best` again.
        for side in filter(np.any, (model.minimises, ~model.minimises)):
            kept = ge.optimise(held_to(model, plan, side), objective, exact=True).values
            assert distance(kept, best) <= (0 if exactly else plan.error_bound), seed
    return answered


def test_small_models_get_an_exactly_optimal_policy_and_a_true_bound():
    assert all(check_against_fractions(seed, exactly=True) for seed in range(80))


@pytest.mark.usefixtures("no_fractions")
def test_the_bound_is_true_in_floats_alone_and_few_models_are_refused():
    assert sum(check_against_fractions(seed, exactly=False) for seed in range(80, 160)) > 60


@pytest.mark.usefixtures("no_fractions")
@pytest.mark.parametrize("slips", [(1,), ICE, WIND])
def test_a_grid_full_of_ties_and_free_loops_needs_no_fractions(slips):
    # With no holes, the goal is sure to be reached.
    plan = ge.optimise(from_actions(grid_actions(25, slips)), "total")
    assert abs(plan.values[:-1] - 1).max() <= plan.error_bound < 1e-9


@pytest.mark.usefixtures("no_fractions")
def test_nor_does_a_gambler_whose_chances_are_all_but_certain():
    def bet(purse, stake):
        return 0.6 * (purse + stake == 150), {purse + stake: 0.6, purse - stake: 0.4}

    actions = {s: {str(b): bet(s, b) for b in range(1, min(s, 150 - s) + 1)} for s in range(151)}
    plan = ge.optimise(from_actions(actions), "total")
    timid = (1 - (2 / 3) ** np.arange(150)) / (1 - (2 / 3) ** 150)
    assert plan.values[:-1] == pytest.approx(timid, abs=1e-10)


@pytest.mark.usefixtures("no_fractions")
def test_nor_does_a_loop_that_gives_back_what_it_took():
    plan = ge.optimise(from_actions(round_trip(-1, (0, 0)) | grid_actions(18, ICE)), "total")
    assert (plan.policy[0], plan.values[0]) == ("quit", pytest.approx(51))
