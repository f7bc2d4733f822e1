"""Golf as the chip game. A lie's name is its number, and the one target is the cup.

A stroke into the water is an outcome of its own, named for the lie where it splashed: it pays a
penalty and leaves the ball on that lie's drop. Grades need only a stroke's mean cost.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from gittins_engine.chains import Chain
from gittins_engine.games.chips import ChipGame, Chips
from gittins_engine.games.golf.layout import HoleLayout
from gittins_engine.games.golf.lies import Lie
from gittins_engine.games.protocol import Action, Outcome
from gittins_engine.games.wording import number
from gittins_engine.memory import memoised, remembered
from gittins_engine.solvers.grading import Solution, solve

CUP = "cup"
STROKE = 1.0
PENALTY = 1.0


class GolfGame(ChipGame, plain_rules=True):
    def __init__(self, layout: HoleLayout, lies: tuple[Lie, ...], balls: Sequence[str]) -> None:
        self.layout = layout
        self.lies = lies
        self._landings = memoised(self._chances_from, None)
        drawn = [(*lie.at, lie.terrain, *(lie.aim or ())) for lie in lies]
        super().__init__(_solved(lies)[0], balls, {**layout.model_dump(), "lies": drawn})

    def steps(self, vertex: str) -> Sequence[Outcome[str]]:
        lie = self.lies[int(vertex)]
        return [Outcome(*result) for result in _results(lie, self.lies)]

    def chances(self, state: Chips, action: Action) -> Mapping[str, float]:
        return self._landings(state[self.letters.index(action)])

    def outcome(self, state: Chips, action: Action, name: str) -> Outcome[Chips]:
        ball = self.letters.index(action)
        cost, rest = _landed(name, self.lies)
        chance = self._landings(state[ball])[name]
        return Outcome(name, chance, cost, (*state[:ball], rest, *state[ball + 1 :]))

    def _chances_from(self, vertex: str) -> Mapping[str, float]:
        return {step.name: step.probability for step in self.steps(vertex)}

    def amount(self, cost: float) -> str:
        figure = number(cost, denominator=1)
        return f"{figure} {'stroke' if figure == '1' else 'strokes'}"

    @cached_property
    def distance(self) -> Mapping[str, float]:
        """Yards to the cup, as the crow flies."""
        yards = {str(i): math.dist(lie.at, self.layout.cup) for i, lie in enumerate(self.lies)}
        return yards | {CUP: 0.0}


def _results(lie: Lie, lies: Sequence[Lie]) -> list[tuple[str, float, float, str]]:
    """The name, chance, cost and next lie of each way the stroke from `lie` can finish."""
    chances = [(CUP, lie.holed)] if lie.holed else []
    unit = (1 - lie.holed) / sum(lie.weights)
    chances += [
        (str(at), weight * unit) for at, weight in zip(lie.landings, lie.weights, strict=True)
    ]
    return [(name, chance, *_landed(name, lies)) for name, chance in chances]


def _landed(name: str, lies: Sequence[Lie]) -> tuple[float, str]:
    """The cost of a stroke that lands there, and where the ball then lies."""
    drop = None if name == CUP else lies[int(name)].drop
    return (STROKE, name) if drop is None else (STROKE + PENALTY, str(drop))


@remembered
def _solved(lies: tuple[Lie, ...]) -> tuple[Chain, Solution]:
    """Remembered, so that a hole is solved once wherever its balls are put."""
    rows: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    costs: dict[str, float] = defaultdict(float)
    for name, lie in ((str(i), lie) for i, lie in enumerate(lies) if lie.drop is None):
        for _, chance, cost, rest in _results(lie, lies):
            rows[name][rest] += chance
            costs[name] += chance * cost
    chain = Chain.from_rows({**rows, CUP: {}}, [CUP], costs)
    return chain, solve(chain)
