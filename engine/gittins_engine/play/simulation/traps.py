"""Stopping games that will not end.

A *trap* is a set of positions from which none of the players' choices leads to an end. That can be
proved. A function may choose anything next time, so one that keeps moving a dead chip is only in a
*rut*: a set of positions from which none of its answers so far leads to an end.

A function gets `MOVES_IN_A_RUT` moves to leave a rut. Once one game has been stopped there is no
average left to save, so later games are stopped as soon as they are found in one. They count as
trapped if the function has shown that it always gives the same answers, and otherwise as over-long.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import TypeAlias

from gittins_engine.games.protocol import Action, Side
from gittins_engine.play.simulation.functions import FunctionStrategy
from gittins_engine.play.simulation.performance import Ending
from gittins_engine.play.simulation.players import Player
from gittins_engine.play.simulation.positions import Node, Positions

MOVES_IN_A_RUT = 1_000_000
ASKS_TO_TRUST = 1_000
"""How often a function must have been asked at each position of a rut for it to count as a trap."""

Region: TypeAlias = dict[Node, Sequence[Action]]
"""Positions, with the actions that were followed from each."""


class Traps:
    def __init__(self, positions: Positions, players: Sequence[Player]) -> None:
        functions = [each for each in players if isinstance(each, FunctionStrategy)]
        self._positions, self._any_function = positions, bool(functions)
        self._wasted = 0
        """The moves of the games that were stopped in ruts."""
        self._trusted = False
        self._varies = any(each.takes_dice for each in functions)

    def ending(self, node: Node, moves: int, max_moves: int) -> Ending | None:
        """How a game that is at `node` after `moves` moves is stopped, if it is."""
        budget = moves // 8
        if trap := self._endless(node, budget, lambda each: () if each.trapped else each.choices):
            for each in trap:
                each.trapped = True
            return Ending.TRAPPED
        if self._any_function and (rut := self._rut(node, budget)):
            if max(self._wasted, sum(each.asked for each in rut)) >= MOVES_IN_A_RUT:
                return self._stop_in(rut)
            if moves == max_moves:
                self._wasted += moves
        elif self._any_function and moves >= MOVES_IN_A_RUT // 64:
            self._forget_answers()
        return Ending.OVERLONG if moves == max_moves else None

    def note_new_answer(self, node: Node, choices: Sequence[Action]) -> None:
        self._varies |= any(each != choices for each in (node.answers or {}).values())
        # An answer that leaves a known rut may open any of the others, too.
        if node.in_rut and not set(choices).issubset(node.in_rut):
            for each in self._positions:
                each.in_rut = ()

    def _forget_answers(self) -> None:
        """A function that learns may have given up the answers that once led out of a rut."""
        for node in self._positions:
            if node.answers:
                node.answers, node.asked = {}, 0

    def _rut(self, start: Node, budget: int) -> Region | None:
        usual: set[tuple[Side | None, Action]] = set()

        def likely(node: Node) -> Sequence[Action]:
            if node.in_rut or node.trapped:
                return ()
            if node.answers is None:
                return node.choices
            if given := list(dict.fromkeys(chain(*node.answers.values()))):
                usual.update((node.mover, action) for action in given)
                return given
            # Play may never reach some corner of a rut. Suppose that it would go on there as ever.
            return [each for each in node.choices if (node.mover, each) in usual] or node.choices

        return self._endless(start, budget, likely)

    def _stop_in(self, rut: Region) -> Ending:
        self._wasted = MOVES_IN_A_RUT
        self._trusted |= all(
            not node.in_rut and (node.answers is None or node.asked >= ASKS_TO_TRUST)
            for node in rut
        )
        for node, actions in rut.items():
            node.in_rut = node.in_rut or actions
        return Ending.TRAPPED if self._trusted and not self._varies else Ending.OVERLONG

    def _endless(
        self, start: Node, budget: int, actions: Callable[[Node], Sequence[Action]]
    ) -> Region | None:
        """All that `actions` lead to from `start`, if that is within `budget` and holds no end."""
        positions, waiting = self._positions, [start]
        seen: Region = {start: ()}
        while waiting:
            node = waiting.pop()
            if node.mover is None or len(seen) > budget:
                return None
            seen[node] = actions(node)
            for action in seen[node]:
                for outcome in (node.draws.get(action) or positions.draw(node, action)).outcomes:
                    if (after := positions.after(node, action, outcome)) not in seen:
                        seen[after] = ()
                        waiting.append(after)
        return seen
