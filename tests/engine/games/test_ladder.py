"""The chips ladder is short, varied and legible, and the two tempting rules lose on it.

Every figure here comes from linear equations on the joint state space, not from grades.
"""

import math
from functools import cache, cached_property
from itertools import combinations, product
from statistics import median

import networkx as nx
import numpy as np
import pytest

from gittins_engine.games.catalogue import built_in_boards
from support.brute_force import transition_matrix

LADDER = built_in_boards("chips")
LATER = list(LADDER)[1:]
STRETCHED = [name for name in LADDER if any(edge.length != 1 for edge in LADDER[name].edges)]
REAL_LOSS = 0.1


class JointGame:
    """Every position that the chips can reach together, and what moving each chip does there."""

    def __init__(self, board):
        self.board, self.chain = board, board.chain()
        self.targets = [vertex.name for vertex in board.vertices if vertex.target]
        self.graph = nx.DiGraph(
            (vertex, to) for vertex in self.chain.states for to, _ in self.chain.steps(vertex)
        )
        ranges = [sorted(self.reach(chip) - set(self.targets)) for chip in board.chips]
        # Chips are alike, so their order does not matter.
        positions = sorted({tuple(sorted(chips)) for chips in product(*ranges)})
        row = {position: i for i, position in enumerate(positions)}
        self.positions, self.start = positions, row[tuple(sorted(board.chips))]
        self.costs = self.by_chip({vertex: self.chain.cost(vertex) for vertex in self.graph})
        self.steps = np.zeros((len(positions), len(board.chips), len(positions)))
        for position, i in row.items():
            for chip, vertex in enumerate(position):
                for to, chance in self.chain.steps(vertex):
                    after = tuple(sorted((*position[:chip], to, *position[chip + 1 :])))
                    if to not in self.targets:
                        self.steps[i, chip, row[after]] += chance

    def reach(self, vertex):
        return {vertex} | nx.descendants(self.graph, vertex)

    def by_chip(self, figure):
        return np.array([[figure.get(v, math.inf) for v in chips] for chips in self.positions])

    def cost_of_lowest(self, figures):
        """Each position's expected cost when a chip of lowest figure moves, ties at random."""
        chosen = np.isclose(figures, figures.min(axis=1, keepdims=True))
        shares = chosen / chosen.sum(axis=1, keepdims=True)
        steps = np.einsum("pc,pcq->pq", shares, self.steps)
        return np.linalg.solve(np.eye(len(steps)) - steps, (shares * self.costs).sum(axis=1))

    @cached_property
    def par(self):
        """Policy iteration, from a rule that is sure to finish."""
        costs = self.cost_of_lowest(self.by_chip(self.hitting_times()))
        while not np.allclose(
            costs, better := self.cost_of_lowest(self.costs + self.steps @ costs)
        ):
            costs = better
        return better[self.start]

    def loss(self, figure):
        """What always moving the chip of lowest `figure` adds, as a share of par."""
        return self.cost_of_lowest(self.by_chip(figure))[self.start] / self.par - 1

    def steps_to_a_target(self):
        return nx.multi_source_dijkstra_path_length(self.graph.reverse(), self.targets)

    def hitting_times(self):
        """For the vertices from which a chip cannot get trapped."""
        alive = self.steps_to_a_target().keys()
        safe = [vertex for vertex in alive - self.targets if self.reach(vertex) <= alive]
        rows = [self.chain.index(vertex) for vertex in safe]
        staying = np.eye(len(safe)) - transition_matrix(self.chain)[np.ix_(rows, rows)]
        times = np.linalg.solve(staying, [self.chain.cost(vertex) for vertex in safe])
        return dict(zip(safe, times, strict=True))

    def losses(self):
        return self.loss(self.steps_to_a_target()), self.loss(self.hitting_times())


@cache
def joint(name):
    return JointGame(LADDER[name])


def places(board):
    return {vertex.name: complex(vertex.x, vertex.y) for vertex in board.vertices}


def drawn_graph(board):
    """The board's lines, without loops or directions, and how long each is drawn."""
    at = places(board)
    return nx.Graph(
        (edge.source, edge.to, {"weight": abs(at[edge.source] - at[edge.to])})
        for edge in board.edges
        if edge.source != edge.to
    )


def test_the_ladder_opens_with_winklers_path_and_has_at_least_twelve_boards():
    assert next(iter(LADDER)) == "winkler"
    assert len({board.title for board in LADDER.values()}) == len(LADDER) >= 12
    assert all(board.intro and board.teaches for board in LADDER.values())


def test_on_winklers_path_par_is_3_and_lowest_hitting_time_costs_4():
    game = joint("winkler")
    assert game.par == pytest.approx(3)
    assert game.loss(game.hitting_times()) == pytest.approx(4 / 3 - 1)


@pytest.mark.parametrize("name", LADDER)
def test_par_is_from_3_to_12_and_is_the_par_that_the_game_shows(name):
    game = LADDER[name].build()
    assert 3 <= round(joint(name).par, 9) <= 12
    assert game.values(game.start).par == pytest.approx(joint(name).par)


@pytest.mark.parametrize("name", LATER)
def test_a_tempting_rule_loses_a_tenth_of_par_and_yet_both_rules_finish(name):
    losses = joint(name).losses()
    assert REAL_LOSS <= max(losses) < 2
    assert min(losses) > -1e-9


def test_both_rules_lose_a_tenth_of_par_on_at_least_four_boards():
    assert sum(min(joint(name).losses()) >= REAL_LOSS for name in LATER) >= 4


@pytest.mark.parametrize("name", STRETCHED)
def test_where_lengths_differ_the_chip_that_looks_nearest_loses_too(name):
    game, at = joint(name), places(LADDER[name])
    by_road = nx.multi_source_dijkstra_path_length(drawn_graph(game.board), game.targets)
    by_air = {vertex: min(abs(at[vertex] - at[star]) for star in game.targets) for vertex in at}
    assert game.loss(by_road) >= REAL_LOSS
    assert game.loss(by_air) >= REAL_LOSS


FEATURES = {
    "separate graphs": lambda board: not nx.is_connected(drawn_graph(board)),
    "lengths": lambda board: any(edge.length != 1 for edge in board.edges),
    "thicknesses": lambda board: any(edge.thickness != 1 for edge in board.edges),
    "loops": lambda board: any(e.source == e.to and not e.probability for e in board.edges),
    "arrows": lambda board: any(edge.probability for edge in board.edges),
    "costs": lambda board: any(vertex.cost != 1 for vertex in board.vertices),
    "targets": lambda board: sum(vertex.target for vertex in board.vertices) > 1,
    "a trap": lambda board: any(e.source == e.to and e.probability == 1 for e in board.edges),
}


@pytest.mark.parametrize("feature", FEATURES)
def test_some_board_brings_in_each_feature(feature):
    assert any(map(FEATURES[feature], LADDER.values()))


def test_boards_have_from_two_to_six_chips():
    assert {len(board.chips) for board in LADDER.values()} == {2, 3, 4, 5, 6}


@pytest.mark.parametrize("name", LADDER)
def test_plain_edges_are_drawn_as_long_as_they_are(name):
    board, at = LADDER[name], places(LADDER[name])
    plain = [edge for edge in board.edges if edge.source != edge.to and not edge.probability]
    scales = [abs(at[edge.source] - at[edge.to]) / edge.length for edge in plain]
    assert all(scale == pytest.approx(median(scales), rel=0.2) for scale in scales)


@pytest.mark.parametrize("name", LATER)
def test_the_drawing_fits_a_screen_with_room_between_vertices_and_no_crossing(name):
    at = places(LADDER[name])
    points = np.array(list(at.values()))
    assert 1 <= round(np.ptp(points.real) / np.ptp(points.imag), 2) <= 2.2
    assert min(abs(p - q) for p, q in combinations(points, 2)) >= 0.9

    def separates(line, ends):
        first, second = ((at[end] - at[line[0]]) / (at[line[1]] - at[line[0]]) for end in ends)
        return first.imag * second.imag < -1e-9

    for one, other in combinations(drawn_graph(LADDER[name]).edges, 2):
        assert not (separates(one, other) and separates(other, one))
