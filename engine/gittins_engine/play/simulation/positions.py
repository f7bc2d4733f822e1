"""The positions that a race has met, linked into a graph.

The rules and a `Strategy` are asked about each position once, so that a move made before costs only
a flip and a few pointers. A `FunctionStrategy` is asked only when it is to move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from gittins_engine.games.protocol import Action, Outcome, Rules, Side
from gittins_engine.play.simulation.functions import FunctionStrategy
from gittins_engine.play.simulation.players import Player

OUTCOMES_REMEMBERED = 200_000
OUTCOMES_A_NODE = 2
"""How many outcomes take as much memory as a bare node."""


@dataclass(slots=True, eq=False)
class Node:
    """A state and the player's last action: all that a `Strategy` looks at."""

    state: Any
    last: Action | None
    mover: Side | None
    player: Player
    choices: Sequence[Action]
    """The actions that may be taken here. For a function, that is every legal one."""
    answers: dict[object, Sequence[Action]] | None
    """If a function moves here, each answer that it has given, and the actions that it names."""
    asked: int = 0
    visited: bool = False
    payoff: float = 0.0
    draws: dict[Action, "Draw"] = field(default_factory=dict)
    trapped: bool = False
    in_rut: Sequence[Action] = ()
    """If a game was stopped in a rut that holds this node, the actions that keep to the rut."""


class Draw(NamedTuple):
    """What an action leads to. Each of `nodes` is filled in when first reached."""

    stream: str
    limits: list[float]
    outcomes: Sequence[Outcome[Any]]
    nodes: list[Node | None]


def limits_of(outcomes: Sequence[Outcome[Any]]) -> list[float]:
    """A flip draws the first outcome whose limit is above it.

    The last outcome has no limit, since the shares may fall short of 1 by rounding.
    """
    return list(accumulate([outcome.probability for outcome in outcomes[:-1]]))


class Positions:
    """`side` is played by `strategy`, and the other side, if there is one, by `opponent`."""

    def __init__(
        self, rules: Rules[Any], start: Any, side: Side, strategy: Player, opponent: Player
    ) -> None:
        self._rules, self._side = rules, side
        self._strategy, self._opponent = strategy, opponent
        self._nodes: dict[tuple[Any, Action | None], Node] = {}
        self._remembered = 0
        self.start = self._node(start, None)

    def __iter__(self) -> Iterator[Node]:
        return iter((self.start, *self._nodes.values()))

    def after(self, node: Node, action: Action, outcome: Outcome[Any]) -> Node:
        return self._node(outcome.state, action if node.mover == self._side else node.last)

    def draw(self, node: Node, action: Action) -> Draw:
        draw = self._worked_out(node, action)
        self._remember(len(draw.outcomes))
        node.draws[action] = draw
        return draw

    def passing_draw(self, node: Node, action: Action) -> Draw:
        """`draw`, but kept only from a second visit on.

        In a large game most positions never come again, and the garbage collector would spend
        longer on their outcomes than the rules do.
        """
        if node.visited:
            return self.draw(node, action)
        node.visited = True
        self._remember(OUTCOMES_A_NODE)
        return self._worked_out(node, action)

    def _worked_out(self, node: Node, action: Action) -> Draw:
        outcomes = self._rules.outcomes(node.state, action)
        stream = self._rules.stream(node.state, action)
        return Draw(stream, limits_of(outcomes), outcomes, [None] * len(outcomes))

    def _remember(self, outcomes: int) -> None:
        if self._remembered > OUTCOMES_REMEMBERED:
            for known in self:
                known.draws.clear()
            self._nodes.clear()
            self._remembered = 0
        self._remembered += outcomes

    def _node(self, state: Any, last: Action | None) -> Node:
        if (node := self._nodes.get((state, last))) is None:
            mover = self._rules.mover(state)
            player, own = (self._strategy, last) if mover == self._side else (self._opponent, None)
            if not mover:
                node = Node(state, last, mover, player, (), None, payoff=self._rules.payoff(state))
            elif isinstance(player, FunctionStrategy):
                node = Node(state, last, mover, player, self._rules.actions(state), {})
            else:
                node = Node(state, last, mover, player, player.choices(state, own), None)
            self._nodes[state, last] = node
        return node
