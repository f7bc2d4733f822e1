"""What a step asks about a position, and the right answer, for any game."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Json
from gittins_engine.play.coach import Coach
from gittins_engine.play.luck import fated
from gittins_engine.play.strategies import Habit, Strategy, named_strategies
from gittins_engine.solvers.grading import TIE
from gittins_playground.classroom.lessons import Estimate, Slide, Vote

MOVES_SEARCHED = 300
LONGEST_WALK = 6


@dataclass(frozen=True)
class Key:
    """The answer to "which move?". A price is what a choice costs beside the best."""

    prices: Mapping[Action, float]
    figures: Mapping[Action, Json]
    why: str

    @property
    def best(self) -> list[Action]:
        return [action for action, price in self.prices.items() if price == 0]


def answer_key(coach: Coach[Any], step: Slide, position: Json) -> Key:
    game, state = coach.game, coach.game.restore(position)
    if isinstance(step, Vote) and step.by:
        figures = {action: _figure(coach, state, action, step.by) for action in game.actions(state)}
        least = min(figures.values())
        prices = {
            action: 0.0 if math.isclose(figure, least, rel_tol=TIE) else figure - least
            for action, figure in figures.items()
        }
        return Key(prices, {action: {step.by: figures[action]} for action in figures}, why="")
    values = coach.values(state)
    prices = {
        action: 0.0 if action in values.best else abs(expected - values.par)
        for action, expected in values.expected.items()
    }
    options = {action: _figures(coach, state, action) for action in prices}
    return Key(prices, options, coach.explain(state, values.best[0]))


def truth(coach: Coach[Any], step: Estimate, position: Json) -> float:
    state = coach.game.restore(position)
    if step.figure == "par":
        return coach.values(state).par
    actions = coach.game.actions(state)
    if step.action is None or step.action not in actions:
        raise InputError(f"Say whose {step.figure} to estimate: the action {' or '.join(actions)}.")
    return _figure(coach, state, step.action, step.figure)


def telling_positions(coach: Coach[Any], start: Any, count: int, dice: Random) -> Sequence[Json]:
    """Up to `count` positions a few random moves from `start` that are worth asking about."""
    game = coach.game
    # Taking turns is wrong wherever the first action is, which says nothing of the position.
    rules = [
        strategy
        for strategy in named_strategies(game).values()
        if not (strategy.ranking and strategy.ranking.habit is Habit.ROTATE)
    ]
    dullness: dict[Any, tuple[int, float]] = {}
    state = start
    for move in range(MOVES_SEARCHED):
        if game.mover(state) is None or move % LONGEST_WALK == 0:
            state = start
        if len(coach.values(state).best) < len(game.actions(state)):
            dullness[state] = _dullness(coach, rules, state)
        action = dice.choice(game.actions(state))
        state = fated(coach.outcomes(state, action), dice.random()).state
    if not dullness:
        raise InputError("Every move is as good as any other near this position: nothing to ask.")
    # Mirror images have the same values, and are one question.
    questions = {_prices(coach, state): state for state in reversed(dullness)}
    shortlist = sorted(questions.values(), key=dullness.__getitem__)[: 3 * count]
    chosen: list[Any] = []
    answers: Counter[tuple[Action, ...]] = Counter()  # So that one letter is not always right.
    seen: set[str] = set()  # So that a piece does not stand in one place throughout.

    def pieces(state: Any) -> set[str]:
        return {f"{action} {game.facts(state, action)}" for action in game.actions(state)}

    def staleness(state: Any) -> tuple[int, int]:
        return answers[coach.values(state).best], len(pieces(state) & seen)

    while shortlist and len(chosen) < count:
        chosen.append(min(shortlist, key=staleness))
        shortlist.remove(chosen[-1])
        answers[coach.values(chosen[-1]).best] += 1
        seen |= pieces(chosen[-1])
    dice.shuffle(chosen)
    return [game.position(state) for state in chosen]


def _dullness(coach: Coach[Any], rules: Sequence[Strategy[Any]], state: Any) -> tuple[int, float]:
    """Least where many rules of thumb go wrong, at a high price; next, for a close call."""
    values = coach.values(state)
    fooled = sum(set(values.best).isdisjoint(rule.choices(state, None)) for rule in rules)
    wrong = (value for action, value in values.expected.items() if action not in values.best)
    stake = min(abs(value - values.par) for value in wrong)
    return -fooled, -stake if fooled else stake


def _prices(coach: Coach[Any], state: Any) -> tuple[float, ...]:
    return tuple(sorted(round(value, 9) for value in coach.values(state).expected.values()))


def _figures(coach: Coach[Any], state: Any, action: Action) -> dict[str, float]:
    return {**coach.game.facts(state, action), "expected": coach.values(state).expected[action]}


def _figure(coach: Coach[Any], state: Any, action: Action, name: str) -> float:
    figures = _figures(coach, state, action)
    if name not in figures:
        raise InputError(f"This game has no figure {name!r}. Try: {', '.join(figures)}.")
    if math.isinf(figures[name]):
        raise InputError(f"The {name} of {action} is infinite here, so answers cannot be priced.")
    return figures[name]
