"""What a step asks about a position, and the right answer, for any game."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Direction, Game, Json, Side
from gittins_engine.games.strategies import Strategy, Switching, highest, offered_strategies
from gittins_engine.play.coach import Coach
from gittins_engine.play.luck import outcome_of_flip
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
    return {name: way for name, way in game.directions.items() if way}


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


def telling_positions(coach: Coach[Any], start: Any, count: int, dice: Random) -> Sequence[Json]:
    """Up to `count` positions a few random moves from `start` that are worth asking about."""
    game = coach.game
    # Taking turns is wrong wherever the first action is, which says nothing of the position.
    rules = [
        strategy
        for strategy in offered_strategies(game).values()
        if not (strategy.ranking and strategy.ranking.switching is Switching.IN_TURN)
    ]
    dullness: dict[Any, tuple[int, float]] = {}
    state = start
    for move in range(MOVES_SEARCHED):
        if game.mover(state) is None or move % LONGEST_WALK == 0:
            state = start
        if len(coach.values(state).best) < len(game.actions(state)):
            dullness[state] = _dullness(coach, rules, state)
        action = dice.choice(game.actions(state))
        state = outcome_of_flip(coach.outcomes(state, action), dice.random()).state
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
