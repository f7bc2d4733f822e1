"""The price of every move, and the split that the prices give:

    score = par + mistakes + opponent's mistakes + luck        in every single match

A choice moves the expected score from par to the value of the action chosen; its outcome then moves
it by luck, which is zero on average.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Generic

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.protocol import Action, Game, Json, ListsChances, Outcome, S, Side, Values
from gittins_engine.play.luck import chosen_by_flip, outcome_of_flip

REMEMBERED_STATES = 256
"""Enough for the positions that most matches pass through. Others take microseconds to redo."""


@dataclass(frozen=True, slots=True)
class Price:
    """What one move did to the expected score, by choice and by chance."""

    choice: float
    luck: float

    @property
    def mistake(self) -> float:
        """What the choice cost its maker, whichever way they want the score."""
        return abs(self.choice)


class Coach(Generic[S]):
    """A game with a memory for its positions, shared by all the matches on one board."""

    def __init__(self, game: Game[S], remembered: int = REMEMBERED_STATES) -> None:
        self.game = game
        remember = lru_cache(maxsize=remembered)
        remember_few = lru_cache(maxsize=remembered // 4)  # These grow with the board.
        self._listing = game if isinstance(game, ListsChances) else None
        chances_of = self._listing.chances if self._listing else None
        # None of these refers to the coach, so it is freed as soon as it is dropped.
        self.values = remember(partial(_values, game))
        self.outcomes = remember_few(game.outcomes)
        self.explain = remember(game.explain)
        self.advice = remember(partial(_advice, game, self.values))
        self.chances = remember_few(partial(_chances, game, chances_of))

    @property
    def positions_priced(self) -> int:
        return self.values.cache_info().misses

    def drawn(self, state: S, action: Action, uniform: float) -> Outcome[S]:
        """The outcome that a flip gives."""
        if self._listing is None:
            return outcome_of_flip(self.outcomes(state, action), uniform)
        name = chosen_by_flip(self._listing.chances(state, action).items(), uniform)
        return self._listing.outcome(state, action, name)

    def price(self, state: S, action: Action, outcome: Outcome[S]) -> Price:
        values = self.values(state)
        # Best moves all count as par itself, so a tie never shows a rounding error as a mistake.
        expected = values.par if action in values.best else values.expected[action]
        luck = outcome.points + self.values(outcome.state).par - expected
        choice = expected - values.par
        if not choice and action not in values.best:
            # Rules worked in fractions can tell apart moves that floats cannot. Zero means perfect.
            choice = math.ulp(values.par) * (-1 if self.game.mover(state) == Side.MAX else 1)
        return Price(choice, luck)


def _values(game: Game[S], state: S) -> Values:
    checkpoint()
    return game.values(state)


def _advice(game: Game[S], values_of: Callable[[S], Values], state: S) -> Json:
    """The best actions, and the figures of every action."""
    values = values_of(state)
    options = {
        action: {"expected": expected, **game.facts(state, action)}
        for action, expected in values.expected.items()
    }
    return {"best": values.best, "par": values.par, "options": options}


def _chances(
    game: Game[S], listed: Callable[[S, Action], Mapping[str, float]] | None, state: S
) -> Json:
    """The probability of each outcome of each action: rules, not advice."""
    return {
        action: listed(state, action)
        if listed
        else {outcome.name: outcome.probability for outcome in game.outcomes(state, action)}
        for action in game.actions(state)
    }
