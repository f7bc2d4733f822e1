from fractions import Fraction
from itertools import product
from math import inf

import networkx as nx
import pytest

import gittins_engine as ge
from gittins_engine.solvers import grading
from support.brute_force import joint_values
from support.random_chains import random_chain

RISKY = ge.Chain.from_matrix([[0, 0.5, 0.5], [0, 1, 0], [0, 0, 1]], [1], costs=[1, 1, 5])


def advice_on(graph, target, states, exact=True):
    chain = ge.Chain.from_graph(graph, [target])
    return ge.advise([(chain, state) for state in states], exact)


def test_on_winklers_board_the_chip_with_the_longer_hitting_time_is_best():
    advice = advice_on(nx.path_graph(6), 3, [2, 5])
    assert advice.par == 3
    assert advice.moves == (
        ge.Move(state=2, grade=2, hitting_time=5, expected=3, mistake=0, best=True),
        ge.Move(5, 4, 4, expected=Fraction(7, 2), mistake=Fraction(1, 2), best=False),
    )


def test_three_chips_on_a_twelve_cycle():
    advice = advice_on(nx.cycle_graph(12), 0, [3, 4, 6])
    assert advice.par == Fraction(124, 5)
    assert [(move.grade, move.expected) for move in advice.moves] == [
        (12, Fraction(124, 5)),
        (20, Fraction(501, 20)),
        (36, Fraction(382, 15)),
    ]


def test_two_chips_on_a_long_path():
    par = Fraction(53329610, 71253)
    assert advice_on(nx.path_graph(30), 0, [20, 25]).par == par
    assert advice_on(nx.path_graph(30), 0, [20, 25], False).par == pytest.approx(par, rel=1e-13)


@pytest.mark.parametrize("seed", range(12))
def test_par_and_every_move_agree_with_value_iteration_on_the_joint_states(seed):
    safe, risky = random_chain(seed, 6), random_chain(seed + 100, 5, traps=seed % 2)
    chains = [[safe, safe], [risky, safe], [safe, risky, safe], [risky, risky, safe]][seed // 3]
    par, expected = joint_values(chains)
    for position in product(*(chain.states[1:] for chain in chains)):
        advice = ge.advise(list(zip(chains, position, strict=True)))
        assert advice.par == pytest.approx(par[position], rel=1e-10)
        for move, values in zip(advice.moves, expected, strict=True):
            assert move.expected == pytest.approx(values[position], rel=1e-10)
            assert move.best == (values[position] < par[position] * (1 + 1e-10))
            assert (move.mistake == 0) == move.best


def test_par_agrees_with_value_iteration_on_a_board_of_several_blocks():
    chain = random_chain(3, 200, degree=2)
    par, expected = joint_values([chain, chain])
    for position in product(range(1, 200, 23), repeat=2):
        advice = ge.advise([(chain, state) for state in position])
        assert advice.par == pytest.approx(par[position], rel=1e-10)
        assert advice.moves[1].expected == pytest.approx(expected[1][position], rel=1e-10)


def test_exact_advice_across_chains_agrees_with_floats():
    chips = [(random_chain(1, 8), 5), (random_chain(2, 9, traps=1), 3), (RISKY, 2)]
    for exactly, move in zip(ge.advise(chips, True).moves, ge.advise(chips).moves, strict=True):
        assert isinstance(exactly.expected, Fraction)
        assert move.expected == pytest.approx(exactly.expected, rel=1e-13)


def test_symmetric_chips_are_all_best_whatever_the_rounding():
    corners = [(3, 9), (9, 3), (27, 21), (21, 3), (3, 21)]
    advice = advice_on(nx.grid_2d_graph(31, 31), (15, 15), corners, exact=False)
    assert [(move.best, move.mistake) for move in advice.moves] == [(True, 0)] * 5


def test_advice_is_made_of_plain_python_values():
    advice = advice_on(nx.path_graph(6), 3, [2, 5], exact=False)
    assert {type(value) for move in advice.moves for value in move[1:]} == {float, bool}
    assert type(advice.par) is float


def test_the_game_is_over_when_a_chip_is_on_a_target():
    assert advice_on(nx.path_graph(6), 3, [0, 3]) == (0, ())


@pytest.mark.parametrize("exact", [False, True])
def test_par_is_infinite_when_every_chip_may_be_trapped(exact):
    advice = ge.advise([(RISKY, 0), (RISKY, 2)], exact)
    assert advice.par == inf
    assert [(move.expected, move.best) for move in advice.moves] == [(inf, True), (inf, False)]


def test_moving_a_trapped_chip_wastes_its_cost():
    assert ge.advise([(RISKY, 2), (random_chain(0, 4), 1)]).moves[0].mistake == 5


def test_advice_is_the_same_after_remembered_outlooks_are_dropped(monkeypatch):
    positions = [(state, state + 1, 1) for state in range(1, 19)]
    roomy, cramped = random_chain(0, 20), random_chain(0, 20)
    expected = [ge.advise([(roomy, state) for state in states]).par for states in positions]
    monkeypatch.setattr(grading, "OUTLOOK_MEMORY", 60)
    pars = [ge.advise([(cramped, state) for state in states]).par for states in positions]
    assert pars == pytest.approx(expected)
    assert len(ge.solve(cramped)._outlooks) <= 6


def test_chips_must_exist_and_stand_on_states():
    with pytest.raises(ge.InputError, match="at least one chip"):
        ge.advise([])
    with pytest.raises(ge.ChainError, match="no state 'x'"):
        ge.advise([(RISKY, "x")])


def test_chips_may_come_from_an_iterator_but_must_be_pairs():
    path = ge.Chain.from_graph(nx.path_graph(6), [3])
    assert ge.advise(zip([path, path], [2, 5], strict=True)).par == 3
    with pytest.raises(ge.InputError, match="pairs"):
        ge.advise((path, 2))
