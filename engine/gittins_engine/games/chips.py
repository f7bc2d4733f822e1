"""The chip game on a board: all the chips share one chain, and the coach explains their moves.

A state is the tuple of the chips' vertices, and an action is a chip's letter.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, TypeAlias

import numpy as np

from gittins_engine.chains import Chain, TransitionTable
from gittins_engine.chains.table import offsets
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.chip_rules import ChipRules, StepTable, by_state
from gittins_engine.games.chip_working import MOST_SPOTS, chip_working
from gittins_engine.games.protocol import Action, Direction, Directions, Encoding, Json, Outcome
from gittins_engine.games.strategies import ScoreTables
from gittins_engine.games.wording import apart, how_often, listed, money, number
from gittins_engine.games.working import Line
from gittins_engine.memory import memoised
from gittins_engine.solvers.grading import TIE, is_tied, solve

LETTERS = tuple("ABCDEFGH")
MANY_VERTICES, MANY_STEPS = 700, 25_000
"""On a larger chain, a move takes several milliseconds to price."""
MANY_MOVES = 100
"""The review replays a match, so a long one is slow however small its board."""
Chips: TypeAlias = tuple[str, ...]


class ChipGame(ChipRules[str], plain_rules=True):
    """The chip game on `chain`, whose states are vertex names. `drawing` is its scene."""

    directions: ClassVar[Directions] = {"grade": Direction.LOWEST, "hitting_time": Direction.LOWEST}

    def __init__(self, chain: Chain, start: Sequence[str], drawing: Json) -> None:
        super().__init__([(chain, vertex) for vertex in start], LETTERS[: len(start)])
        self.chain = chain
        self.vertices = tuple(map(str, chain.states))
        self._drawing = drawing
        self.solution = solve(chain)
        self.grade: Mapping[str, float] = by_state(chain, "grade")
        self.hitting_time: Mapping[str, float] = by_state(chain, "hitting_time")
        self._steps = memoised(self.steps, 256)
        self._try = memoised(self._describe_try, None)
        if self.mover(self.restore({"chips": self.start})) is None:
            raise InputError("A chip starts on a target, so the game would be over at once.")

    def steps(self, vertex: str) -> Sequence[Outcome[str]]:
        """What may happen to any chip that is moved from `vertex`. A subclass may change it."""
        return [Outcome(*step) for step in super().chip_steps(0, vertex)]

    def chip_steps(self, chip: int, at: str) -> Sequence[Outcome[str]]:
        return self._steps(at)

    def step_table(self, chain: Chain) -> StepTable:
        return self._step_table

    @cached_property
    def _step_table(self) -> StepTable:
        """The very steps that live play draws from."""
        chain = self.chain
        rows = [() if chain.is_target(vertex) else self.steps(vertex) for vertex in self.vertices]
        steps = [step for row in rows for step in row]
        table = TransitionTable(
            offsets(np.array([len(row) for row in rows])),
            np.array([chain.index(step.state) for step in steps]),
            np.array([step.probability for step in steps]),
        )
        return StepTable(chain, table, np.array([step.points for step in steps], float))

    def figures(self, name: str) -> ScoreTables:
        return [getattr(self, name)] * len(self.letters)

    def slow_to_price(self, cost: float) -> bool:
        """Whether the chain is large, or a match that costs this much may take many moves."""
        chain = self.chain
        large = len(chain) > MANY_VERTICES or len(chain.table.data) > MANY_STEPS
        return large or cost > MANY_MOVES * float(chain.costs[~chain.target_mask].min())

    def facts(self, state: Chips, action: Action) -> Mapping[str, float]:
        vertex = state[LETTERS.index(action)]
        return {"grade": self.grade[vertex], "hitting_time": self.hitting_time[vertex]}

    def explain(self, state: Chips, action: Action) -> str:
        at = dict(zip(self.letters, state, strict=True))
        lowest = min(self.grade[vertex] for vertex in state)
        best = [letter for letter, vertex in at.items() if is_tied(self.grade[vertex], lowest)]
        if len(at) == 1:
            return f"{action} is all there is to move."
        if action in best and len(best) > 1:
            grade = number(self.grade[at[action]])
            return f"{listed(best)} tie for the lowest grade, {grade}, so each is right."
        right = action if action in best else best[0]
        others = (letter for letter in at if letter not in best)
        other = action if action not in best else min(others, key=lambda x: self.grade[at[x]])
        if math.isinf(self.grade[at[other]]):
            return f"{other} is trapped and can never finish, while {right} still can."
        low, high = apart(self.grade[at[right]], self.grade[at[other]])
        temptation = self._temptation(at[other], at[right])
        return (
            f"{f'{other} {temptation}, but ' if temptation else ''}{right}’s best try "
            f"{self._try(at[right])} (grade {low}), while {other}’s {self._try(at[other])} "
            f"(grade {high})."
        )

    def working(self, state: Chips, action: Action, figure: str) -> Sequence[Line]:
        return self.shared_working(state, [action], figure)

    def shared_working(
        self, state: Chips, actions: Sequence[Action], figure: str
    ) -> Sequence[Line]:
        self.check_workable()
        chips = dict(zip(self.letters, state, strict=True))
        return chip_working(self.chain, chips, actions, figure)

    def check_workable(self) -> None:
        if len(self.chain) > MOST_SPOTS:
            raise TooLargeError(
                f"The working is shown on boards of up to {MOST_SPOTS} spots, and this "
                f"one has {len(self.chain):,}. Try a small board of the chip game, where the "
                "method is the same."
            )

    def amount(self, cost: float) -> str:
        """A cost with its unit."""
        return money(cost)

    @cached_property
    def distance(self) -> Mapping[str, float]:
        """How near each vertex looks: the fewest steps from it to a target."""
        return by_state(self.chain, "distance")

    def scene(self) -> Json:
        return self._drawing

    def overlays(self, state: Chips) -> Json:
        return {"grade": self.grade, "hitting_time": self.hitting_time}

    def position(self, state: Chips) -> Json:
        return {"chips": state}

    def encoding(self) -> Encoding[Chips]:
        sizes = [len(self.chain)] * len(self.letters)
        return Encoding(self.letters, sizes, lambda chips: [*map(self.chain.index, chips)])

    def restore(self, position: Json) -> Chips:
        chips = position.get("chips")
        if not isinstance(chips, list | tuple) or len(chips) != len(self.letters):
            raise InputError(f"A position on this board lists {len(self.letters)} chips.")
        for vertex in chips:
            if not isinstance(vertex, str) or vertex not in self.grade:
                raise InputError(f"A chip is on {vertex!r:.40}, which is not on the board.")
        if all(math.isinf(self.hitting_time[vertex]) for vertex in chips):
            raise InputError("No chip is sure to reach a target, so the game might never end.")
        return tuple(chips)

    def _temptation(self, worse: str, better: str) -> str:
        """What makes the chip on `worse` look the better one, if anything does."""
        alone, rival = self.hitting_time[worse], self.hitting_time[better]
        if math.isinf(rival) and not math.isinf(alone):
            return "cannot get trapped"
        if alone < rival and not math.isclose(alone, rival):
            return "would do better alone"
        return "is nearer" if self.distance[worse] < self.distance[better] else ""

    def _describe_try(self, vertex: str) -> str:
        """The average cost and the chance of the try whose cost / chance is lowest."""
        grade = self.grade[vertex]
        levels, chances = self.solution.prize_law(vertex)
        chance = float(chances[levels <= grade * (1 + TIE)].sum())
        return f"costs {self.amount(grade * chance)} and finishes {how_often(chance)}"
