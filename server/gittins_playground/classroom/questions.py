"""What a step asks about a position, and the right answer, for any game."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Direction, Game, Json, Side
from gittins_engine.games.strategies import highest
from gittins_engine.play.coach import Coach
from gittins_engine.solvers.grading import TIE
from gittins_playground.classroom.lessons import Estimate, Slide, Vote


@dataclass(frozen=True)
class Key:
    """The answer to "which move?". A price is what a choice costs beside the best."""

    prices: Mapping[Action, float]
    figures: Mapping[Action, Json]
    why: str
    direction: Direction | None = None
    """In a vote by a figure, the end of it that is right."""

    @property
    def best(self) -> list[Action]:
        return [action for action, price in self.prices.items() if price == 0]


def answer_key(coach: Coach[Any], step: Slide, position: Json) -> Key:
    state = coach.game.restore(position)
    if isinstance(step, Vote) and step.by:
        return _key_by_figure(coach, state, step.by)
    values = coach.values(state)
    prices = {
        action: 0.0 if action in values.best else abs(expected - values.par)
        for action, expected in values.expected.items()
    }
    options = {action: _figures(coach, state, action) for action in prices}
    return Key(prices, options, coach.explain(state, values.best[0]))


def directions(game: Game[Any]) -> dict[str, Direction]:
    """The figures that `game` says have a better end, and which end that is."""
    return {name: way for name, way in getattr(game, "directions", {}).items() if way}


def direction(game: Game[Any], state: Any, figure: str) -> Direction | None:
    if figure == "expected":
        return Direction.HIGHEST if game.mover(state) == Side.MAX else Direction.LOWEST
    return directions(game).get(figure)


def truth(coach: Coach[Any], step: Estimate, position: Json) -> float:
    state = coach.game.restore(position)
    if step.figure == "par":
        return coach.values(state).par
    actions = coach.game.actions(state)
    if step.action is None or step.action not in actions:
        raise InputError(f"Say whose {step.figure} to estimate: the action {' or '.join(actions)}.")
    return _figure(coach, state, step.action, step.figure)


def _key_by_figure(coach: Coach[Any], state: Any, name: str) -> Key:
    figures = {action: _figure(coach, state, action, name) for action in coach.game.actions(state)}
    # In a lesson file, a vote by a figure with no better end asks which is the lowest.
    way = direction(coach.game, state, name) or Direction.LOWEST
    if way is Direction.HIGHEST:
        right, tied = max(figures.values()), highest(figures)
    else:
        right = min(figures.values())
        tied = tuple(each for each in figures if math.isclose(figures[each], right, rel_tol=TIE))
    prices = {each: 0.0 if each in tied else abs(figures[each] - right) for each in figures}
    return Key(prices, {action: {name: figures[action]} for action in figures}, "", way)


def _figures(coach: Coach[Any], state: Any, action: Action) -> dict[str, float]:
    return {**coach.game.facts(state, action), "expected": coach.values(state).expected[action]}


def _figure(coach: Coach[Any], state: Any, action: Action, name: str) -> float:
    figures = _figures(coach, state, action)
    if name not in figures:
        raise InputError(f"This game has no figure {name!r}. Try: {', '.join(figures)}.")
    if math.isinf(figures[name]):
        raise InputError(f"The {name} of {action} is infinite here, so answers cannot be priced.")
    return figures[name]
