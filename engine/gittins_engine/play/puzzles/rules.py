"""Tempting rules of thumb, and how hard a position is that fools them.

A rule is *fooled* when every chip that it might move is a mistake; a tie between a right chip and
a wrong one is not enough.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from gittins_engine.games.chips import ChipGame, Chips
from gittins_engine.games.protocol import Action, Outcome, Values
from gittins_engine.games.strategies import (
    Ranking,
    Strategy,
    Switching,
    offered_strategies,
    ranked_strategy,
)

QUICK_STEPS = 6
LEAST_PRICE = 0.03
"""Below this, an error is too slight to be worth a puzzle."""
PLAIN_PRICE = 0.1
"""Below this, a choice is a close call."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class RuleVerdict:
    """What one rule makes of a position."""

    label: str
    about: str
    picks: Sequence[Action]
    fooled: bool
    price: float
    """The least mistake among its picks."""


def tempting_rules(game: ChipGame) -> list[Strategy[Chips]]:
    def likeliest(label: str, event: str, chances: Mapping[str, float]) -> Strategy[Chips]:
        scores = [{vertex: -chance for vertex, chance in chances.items()}] * len(game.letters)
        about = f"Moves the one likeliest to finish {event}."
        return ranked_strategy(
            label, about, game.letters, Ranking(Switching.TO_LOWEST, lambda: scores)
        )

    known = offered_strategies(game)
    return [
        known["nearest"],
        known["lowest-hitting-time"],
        likeliest("Straight run", "with no wrong step", _chances_of_a_straight_run(game)),
        likeliest("Quick finish", f"within {QUICK_STEPS} steps", _chances_of_a_quick_finish(game)),
    ]


def judge(rules: Sequence[Strategy[Chips]], chips: Chips, values: Values) -> list[RuleVerdict]:
    verdicts = []
    for rule in rules:
        picks = rule.choices(chips, None)
        fooled = set(picks).isdisjoint(values.best)
        price = min(values.expected[pick] for pick in picks) - values.par if fooled else 0.0
        verdicts.append(RuleVerdict(rule.label, rule.about, picks, fooled, price))
    return verdicts


def level_of(verdicts: Sequence[RuleVerdict]) -> Level | None:
    """A point for each rule fooled and one for a close call. None if it is no puzzle at all."""
    prices = [verdict.price for verdict in verdicts if verdict.fooled]
    if not prices or min(prices) < LEAST_PRICE:
        return None
    points = len(prices) + (min(prices) < PLAIN_PRICE)
    return {1: Level.EASY, 2: Level.MEDIUM}.get(points, Level.HARD)


def _chances_of_a_straight_run(game: ChipGame) -> dict[str, float]:
    distance = game.distance
    chance: dict[str, float] = {}
    for vertex in sorted(distance, key=distance.__getitem__):
        nearer = [step for step in game.steps(vertex) if distance[step.state] < distance[vertex]]
        chance[vertex] = _mean(chance, nearer) if distance[vertex] else 1.0
    return chance


def _chances_of_a_quick_finish(game: ChipGame) -> dict[str, float]:
    steps = {vertex: game.steps(vertex) for vertex in game.grade}
    chance = arrived = {vertex: float(game.chain.is_target(vertex)) for vertex in steps}
    for _ in range(QUICK_STEPS):
        chance = {v: arrived[v] or _mean(chance, steps[v]) for v in steps}
    return chance


def _mean(chance: Mapping[str, float], steps: Sequence[Outcome[str]]) -> float:
    return sum(step.probability * chance[step.state] for step in steps)
