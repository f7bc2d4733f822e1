"""What a policy of a parity game is worth, after Vöge and Jurdziński.

Rank the vertices by priority, and give each the payoff (-2)^rank, with ranks spaced to keep the
priorities' parity: one vertex then outweighs all lower ones together. Under a policy each play
runs into a cycle. It is judged by the payoff of the cycle's highest vertex, which says who wins;
then by the payoffs of the still higher vertices on the way there; then by the length of the way,
which the winner wants short. These are the mean-payoff game's gain and bias, found by following
arrows instead of solving equations.
"""

import numpy as np

from gittins_engine.chains.numbers import Indices, Numbers
from gittins_engine.chains.parity_game import EVEN, ODD, ParityGame
from gittins_engine.solvers.decisions.arena import Arena, Evaluation, ScoreLevel


class Parity(Arena):
    depth = 3

    def __init__(self, game: ParityGame) -> None:
        super().__init__(game.first, game.minimises)
        self.game = game
        priorities = [int(vertex.priority) for vertex in game.vertices]
        self._payoffs, rank = [0] * len(priorities), 0
        for vertex in sorted(range(len(priorities)), key=priorities.__getitem__):
            rank += 2 - (priorities[vertex] - rank) % 2
            self._payoffs[vertex] = (-2) ** rank
        self._weights = [abs(payoff) for payoff in self._payoffs]
        self._priority_of = dict(zip(self._payoffs, priorities, strict=True))

    def start(self) -> Indices:
        """Even begins on the successor with the best payoff, and Odd on that with the worst."""
        payoffs = np.array(self._payoffs, object)[self.game.successors]
        payoffs[self.game.minimises[self.owners]] *= -1
        by_vertex = np.split(payoffs, self.first[1:-1])
        policy: Indices = self.first[:-1] + np.array([each.argmax() for each in by_vertex])
        return policy

    def score_levels(self, policy: Indices) -> list[ScoreLevel]:
        following = self.game.successors[policy].tolist()
        tops, ways, lengths = ([0] * len(following) for _ in range(3))
        for start in range(len(following)):
            path, at = dict[int, int](), start
            while not tops[at] and at not in path:
                path[at], at = len(path), following[at]
            order = list(path)
            if not tops[at]:
                # A new cycle: its highest vertex comes first, then what leads to it.
                top = max(order[path[at] :], key=self._weights.__getitem__)
                tops[top] = self._payoffs[top]
                order = order[path[top] + 1 :] + order[: path[top]]
            for vertex in reversed(order):
                to = following[vertex]
                top = tops[vertex] = tops[to]
                higher = self._weights[vertex] > abs(top)
                ways[vertex] = ways[to] + self._payoffs[vertex] if higher else ways[to]
                lengths[vertex] = lengths[to] + (-1 if top > 0 else 1)
        values = np.array(tops, object), np.array(ways, object), np.array(lengths)
        return [ScoreLevel(each, each[self.game.successors]) for each in values]

    def winners(self, now: Evaluation) -> Numbers:
        return np.where(now.levels[0].values > 0, EVEN, ODD)

    def cycle_priorities(self, now: Evaluation) -> list[int]:
        """The highest priority that the play from each vertex sees infinitely often."""
        return [self._priority_of[top] for top in now.levels[0].values]
