"""The search for positions worth asking about, in any game.

A position is telling if rules of thumb go wrong there, or if the best move wins by little.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Json
from gittins_engine.games.strategies import Strategy, Switching, offered_strategies
from gittins_engine.play.coach import Coach
from gittins_engine.play.luck import outcome_of_flip

MOVES_SEARCHED = 300
LONGEST_WALK = 6


def telling_positions(coach: Coach[Any], start: Any, count: int, dice: Random) -> Sequence[Json]:
    """Up to `count` positions a few random moves from `start` that are worth asking about."""
    game = coach.game
    # Taking turns is wrong wherever the first action is, which says nothing of the position.
    rules = [
        strategy
        for strategy in offered_strategies(game).values()
        if not (strategy.ranking and strategy.ranking.switching is Switching.IN_TURN)
    ]
    ranks: dict[Any, tuple[int, float]] = {}
    state = start
    for move in range(MOVES_SEARCHED):
        if game.mover(state) is None or move % LONGEST_WALK == 0:
            state = start
        if len(coach.values(state).best) < len(game.actions(state)):
            ranks[state] = _rank(coach, rules, state)
        action = dice.choice(game.actions(state))
        state = outcome_of_flip(coach.outcomes(state, action), dice.random()).state
    if not ranks:
        raise InputError("Every move is as good as any other near this position: nothing to ask.")
    # Mirror images have the same values, and are one question.
    questions = {_prices(coach, state): state for state in reversed(ranks)}
    shortlist = sorted(questions.values(), key=ranks.__getitem__)[: 3 * count]
    chosen: list[Any] = []
    answers: Counter[tuple[Action, ...]] = Counter()  # So that one letter is not always right.
    seen: set[str] = set()  # So that a piece does not stand in one place throughout.

    def pieces(state: Any) -> set[str]:
        return {f"{action} {game.facts(state, action)}" for action in game.actions(state)}

    def repetition(state: Any) -> tuple[int, int]:
        return answers[coach.values(state).best], len(pieces(state) & seen)

    while shortlist and len(chosen) < count:
        chosen.append(min(shortlist, key=repetition))
        shortlist.remove(chosen[-1])
        answers[coach.values(chosen[-1]).best] += 1
        seen |= pieces(chosen[-1])
    dice.shuffle(chosen)
    return [game.position(state) for state in chosen]


def _rank(coach: Coach[Any], rules: Sequence[Strategy[Any]], state: Any) -> tuple[int, float]:
    """Lowest where many rules of thumb go wrong, at a high price; next, for a close call."""
    values = coach.values(state)
    fooled = sum(set(values.best).isdisjoint(rule.choices(state, None)) for rule in rules)
    wrong = (value for action, value in values.expected.items() if action not in values.best)
    stake = min(abs(value - values.par) for value in wrong)
    return -fooled, -stake if fooled else stake


def _prices(coach: Coach[Any], state: Any) -> tuple[float, ...]:
    return tuple(sorted(round(value, 9) for value in coach.values(state).expected.values()))
