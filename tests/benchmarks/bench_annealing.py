"""Annealing beside simanneal, and how often the default schedule finds a magic square."""

import random

import numpy as np
from harness import Row, best_time
from simanneal import Annealer

import gittins_engine as ge

SIZE, HOT, COLD = 5, 1.0, 0.02
SEEDS = 20


def misses(cells, size):
    square = np.reshape(cells, (size, size))
    sums = [*square.sum(axis=0), *square.sum(axis=1), square.trace(), square[::-1].trace()]
    assert sorted(square.flat) == list(range(1, size * size + 1))
    return abs(np.array(sums) - size * (size * size + 1) // 2)


def energy(cells):
    """As a careful user of either library would write it, with slices of a flat list."""
    n, magic = SIZE, SIZE * (SIZE * SIZE + 1) // 2
    total = abs(sum(cells[:: n + 1]) - magic) + abs(sum(cells[n - 1 : -1 : n - 1]) - magic)
    for i in range(n):
        total += abs(sum(cells[i * n : i * n + n]) - magic) + abs(sum(cells[i::n]) - magic)
    return total / (2 * n + 2)


def swap_two(cells, luck):
    a, b = luck.randrange(len(cells)), luck.randrange(len(cells))
    cells[a], cells[b] = cells[b], cells[a]
    return cells


class Peer(Annealer):
    copy_strategy = "slice"  # its fastest
    Tmax, Tmin, steps, updates = HOT, COLD, 30_000, 0

    def move(self):
        swap_two(self.state, random)

    def energy(self):
        return energy(self.state)


class Endless(ge.MagicSquare):
    """Goes on past a magic square, as the peer does."""

    optimum = None


def seconds_a_move(work, moves):
    (state, reported), seconds = best_time(work)
    assert np.isclose(misses(state, SIZE).mean(), reported)
    assert reported <= 1  # a random square has about 13
    return seconds / moves


def ours(problem, moves):
    def work():
        found = ge.anneal(problem, ge.Schedule.between(HOT, COLD, moves))
        assert found.moves == moves
        return found.state, found.energy

    return seconds_a_move(work, moves)


def rows():
    start = list(range(1, SIZE * SIZE + 1))
    random.seed(0)
    theirs = seconds_a_move(lambda: Peer(start).anneal(), Peer.steps)
    yield Row(
        "Annealing, one move, 5 x 5 square",
        "simanneal",
        ours(Endless(SIZE), 3_000_000),
        theirs,
        100,
    )
    own = ge.Landscape(start, energy, lambda cells, luck: swap_two(cells[:], luck))
    yield Row(
        "The same, on the peer's own Python energy and move",
        "simanneal",
        ours(own, Peer.steps),
        theirs,
    )
    for size in range(3, 9):
        squares = [ge.anneal(ge.MagicSquare(size), seed=seed).state for seed in range(SEEDS)]
        magic = sum(not misses(square, size).any() for square in squares)
        # One failure in 20 is allowed, which is a ratio of 19/20 between these two.
        work = f"Default schedule, {size} x {size}: seeds tried"
        yield Row(work, "seeds that gave a magic square", SEEDS, magic, 19 / 20, unit="seeds")
