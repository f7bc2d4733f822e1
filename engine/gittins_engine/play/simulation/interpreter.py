"""Playing any game by any strategy, in Python, through the Game protocol.

The rules and the strategies are asked about each position once. Their answers are linked into a
graph, so that a move made before costs only a flip and a few pointers.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from gittins_engine.games.protocol import Action, Outcome, Side
from gittins_engine.play.simulation.entrants import Rules
from gittins_engine.play.simulation.flips import CHOICE, Stream
from gittins_engine.play.simulation.tally import Batch, Ending
from gittins_engine.play.strategies import Strategy

OUTCOMES_REMEMBERED = 200_000
FIRST_TRAP_CHECK = 64


@dataclass(slots=True, eq=False)
class Node:
    """A state and the player's last action: all that the rest of the game depends on."""

    state: Any
    last: Action | None
    mover: Side | None
    player: Strategy[Any]
    choices: Sequence[Action]
    draws: dict[Action, "Draw"] = field(default_factory=dict)
    trapped: bool = False


class Draw(NamedTuple):
    """What an action leads to. Each of `nodes` is filled in when first reached."""

    stream: str
    limits: list[float]
    outcomes: Sequence[Outcome[Any]]
    nodes: list[Node | None]


class Interpreter:
    """Plays `side` by `strategy`, and the other side, if there is one, by `opponent`."""

    MOVES_A_BATCH = 30_000

    def __init__(
        self,
        rules: Rules,
        start: Any,
        side: Side,
        strategy: Strategy[Any],
        opponent: Strategy[Any],
    ) -> None:
        self._rules, self._side = rules, side
        self._strategy, self._opponent = strategy, opponent
        self._nodes: dict[tuple[Any, Action | None], Node] = {}
        self._remembered = 0
        self._start = self._node(start, None)

    def play(self, seed: int, games: range, max_moves: int) -> Batch:
        streams = cache(partial(Stream, seed, games=games))
        played = [self._play_one(streams, game, max_moves) for game in range(len(games))]
        scores, endings, moves = zip(*played, strict=True)
        return Batch(np.array(scores), np.frombuffer(bytes(endings), np.int8), sum(moves))

    def _play_one(
        self, streams: Callable[[str], Stream], game: int, max_moves: int
    ) -> tuple[float, Ending, int]:
        node, score, moves, ties = self._start, 0.0, 0, 0
        used: dict[str, int] = {}
        checkpoint = min(FIRST_TRAP_CHECK, max_moves)
        while node.mover:
            if moves == checkpoint:
                if self._is_trapped(node, budget=moves // 8):
                    return score, Ending.TRAPPED, moves
                if moves == max_moves:
                    return score, Ending.OVERLONG, moves
                checkpoint = min(4 * moves, max_moves)
            action = node.choices[0]
            if len(node.choices) > 1:
                action = node.player.decide(
                    node.state, node.choices, streams(CHOICE).flip(game, ties)
                )
                ties += 1
            stream, limits, outcomes, nodes = node.draws.get(action) or self._draw(node, action)
            used[stream] = number = used.get(stream, -1) + 1
            drawn = bisect_right(limits, streams(stream).flip(game, number))
            score += outcomes[drawn].points
            node = nodes[drawn] = nodes[drawn] or self._after(node, action, outcomes[drawn])
            moves += 1
        return score + self._rules.payoff(node.state), Ending.FINISHED, moves

    def _after(self, node: Node, action: Action, outcome: Outcome[Any]) -> Node:
        return self._node(outcome.state, action if node.mover == self._side else node.last)

    def _node(self, state: Any, last: Action | None) -> Node:
        if (node := self._nodes.get((state, last))) is None:
            mover = self._rules.mover(state)
            player, own = (self._strategy, last) if mover == self._side else (self._opponent, None)
            choices = player.choices(state, own) if mover else ()
            node = self._nodes[state, last] = Node(state, last, mover, player, choices)
        return node

    def _draw(self, node: Node, action: Action) -> Draw:
        if self._remembered > OUTCOMES_REMEMBERED:
            for known in (self._start, *self._nodes.values()):
                known.draws.clear()
            self._nodes.clear()
            self._remembered = 0
        outcomes = self._rules.outcomes(node.state, action)
        self._remembered += len(outcomes)
        # The last outcome has no limit, since the shares may fall short of 1 by rounding.
        limits = list(accumulate(outcome.probability for outcome in outcomes[:-1]))
        stream = self._rules.stream(node.state, action)
        draw = node.draws[action] = Draw(stream, limits, outcomes, [None] * len(outcomes))
        return draw

    def _is_trapped(self, start: Node, budget: int) -> bool:
        """Whether a search of at most `budget` nodes proves that no play from `start` ends."""
        seen, waiting = {start}, [start]
        while waiting:
            node = waiting.pop()
            if node.mover is None or len(seen) > budget:
                return False
            for action in () if node.trapped else node.choices:
                outcomes = (node.draws.get(action) or self._draw(node, action)).outcomes
                fresh = [self._after(node, action, outcome) for outcome in outcomes]
                waiting += [each for each in dict.fromkeys(fresh) if each not in seen]
                seen.update(fresh)
        for node in seen:
            node.trapped = True
        return True
