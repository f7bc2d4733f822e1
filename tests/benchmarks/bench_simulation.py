"""Simulated moves beside quantecon's, which has only to walk: no strategy, costs or statistics.

Then two whole races, beside one LU factorisation as a measure of the machine.
"""

import networkx as nx
import numpy as np
import quantecon
from harness import Row, best_time
from scipy.linalg import lu_factor

import gittins_engine as ge
from gittins_engine import memory
from gittins_engine.games.catalogue import built_in_board

MOVES = 5_000_000
GAME_LENGTH = 1_000


def moves(label, weights, target=2):
    """One chip walks on `weights`; from each state, one move in `GAME_LENGTH` ends its game."""
    size = len(weights)
    P = weights / weights.sum(axis=1, keepdims=True)
    ending = np.pad(P * (1 - 1 / GAME_LENGTH), (0, 1))
    ending[:size, size] = 1 / GAME_LENGTH
    costs = np.append(1 + np.arange(size) / size, 0)
    chips = [(ge.Chain.from_matrix(ending, [size], costs), 0)]
    peer = quantecon.MarkovChain(P)

    results, our_time = best_time(lambda: ge.simulate(chips, "gittins", MOVES // GAME_LENGTH))
    path, their_time = best_time(lambda: peer.simulate(MOVES, init=0, random_state=0))
    ours = results.strategies["gittins"]
    cost_of_a_move = ours.mean * results.games / ours.moves
    assert np.isclose(cost_of_a_move, costs[path].mean(), rtol=0.01)
    work = f"A simulated move, {label}"
    return Row(
        work, "quantecon MarkovChain.simulate", our_time / ours.moves, their_time / MOVES, target
    )


def whole_race(work, subject, yardstick):
    """`simulate` with its defaults, on a `subject()` of which nothing has been solved."""

    def unsolved():
        memory.MEMORY = memory.Memory()
        return subject()

    results, time = best_time(ge.simulate, unsolved)
    gittins = results.strategies["gittins"]
    assert abs(gittins.mean - results.par) < 4 * gittins.stderr
    return Row(work, "lu_factor at n = 4,000", time, yardstick)


def beside_the_centre_of_a_grid():
    grid = ge.Chain.from_graph(nx.grid_2d_graph(150, 150), [(75, 75)])
    return [(grid, (75, 76)), (grid, (74, 75))]


def rows():
    random = np.random.default_rng(0).random
    yield moves("3 states", random((3, 3)))
    yield moves("1,000 states, dense", random((1000, 1000)))
    yield moves("1,000 states, 10 steps from each", np.eye(1000) + (random((1000, 1000)) < 0.009))
    matrix = random((4000, 4000))
    lu = best_time(lambda: lu_factor(matrix))[1]
    yield whole_race("A race of two chips on a 150 x 150 grid", beside_the_centre_of_a_grid, lu)
    yield whole_race("A Bernoulli race of 10,000 games", built_in_board("bernoulli").build, lu)
