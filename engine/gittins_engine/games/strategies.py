"""Strategies: ways of choosing a move, for a live match and for the simulator alike.

A strategy looks at the state and at its own last action, and lists the actions it likes equally.
One of them is then taken at random. Each game says which strategies it offers.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, runtime_checkable

import numpy as np

from gittins_engine.chains import State
from gittins_engine.chains.numbers import Flags, Floats
from gittins_engine.games.protocol import Action, Rules, S
from gittins_engine.solvers.grading import TIE

ScoreTables: TypeAlias = Sequence[Mapping[Any, float]]
"""For each chip, the score of every state it may be on."""
NEAR_ZERO = 1e-13
S_co = TypeVar("S_co", covariant=True)


class Switching(Enum):
    """When a chip strategy changes chips."""

    TO_LOWEST = auto()
    NEVER = auto()
    IN_TURN = auto()


@dataclass(frozen=True)
class Ranking:
    """A chip strategy as data, which the simulator can run compiled."""

    switching: Switching
    scores: Callable[[], ScoreTables]


@dataclass(frozen=True)
class ArmScores:
    """A bandit strategy as data, which the simulator can run on many games at once.

    It pulls an arm of highest score.
    """

    figures: Callable[[int, Any], Sequence[float]]
    """What it needs to know of an arm at a place."""
    scores: Callable[[Floats, Callable[[], Floats]], Floats] = lambda figures, throw: figures[0]
    """From an array by figure, arm and game, one by arm and game. `throw()` gives such an array of
    random numbers in [0, 1)."""


class AwaitsMove(Protocol[S_co]):
    """What a strategy needs to know of a live match."""

    @property
    def state(self) -> S_co: ...

    def last_action(self) -> Action | None: ...

    def tie_break(self) -> float: ...


@dataclass(frozen=True)
class Strategy(Generic[S]):
    label: str
    about: str
    choices: Callable[[S, Action | None], Sequence[Action]]
    """The actions it may take, given the state and its own last action, and nothing else."""
    pick: Callable[[S, Random], Action] | None = None
    """How it decides among them, if not with equal chance."""
    ranking: Ranking | None = None
    arm_scores: ArmScores | None = None

    @property
    def name(self) -> str:
        return self.label.lower().replace(" ", "-")

    def decide(self, state: S, choices: Sequence[Action], uniform: float) -> Action:
        if self.pick:
            return self.pick(state, Random(uniform))
        return choices[int(uniform * len(choices))]

    def move(self, match: AwaitsMove[S]) -> Action:
        """Its next move in a live match: `match.play(strategy.move(match))`."""
        choices = self.choices(match.state, match.last_action())
        return self.decide(match.state, choices, match.tie_break())


@runtime_checkable
class HasStrategies(Protocol):
    def strategies(self) -> Sequence[Strategy[Any]]:
        """What the game offers in place of Perfect and Random. The first plays perfectly."""


@runtime_checkable
class HasRulesOfThumb(Protocol):
    def rules_of_thumb(self) -> Mapping[str, Callable[[Any, Random], Action]]:
        """Further strategies by label, as functions of a state and dice, each with a docstring."""


def offered_strategies(game: Rules[Any]) -> dict[str, Strategy[Any]]:
    """The strategies of `game`, by name. The first plays perfectly."""
    own = game.strategies() if isinstance(game, HasStrategies) else (perfect(game), random(game))
    rules = game.rules_of_thumb() if isinstance(game, HasRulesOfThumb) else {}
    further = (picking(game, label, rule.__doc__ or "", rule) for label, rule in rules.items())
    return {strategy.name: strategy for strategy in (*own, *further)}


def perfect(game: Rules[S]) -> Strategy[S]:
    return Strategy("Perfect", "Always makes a best move.", lambda at, last: game.values(at).best)


def random(game: Rules[S]) -> Strategy[S]:
    return picking(game, "Random", "Picks any move.", None)


def picking(
    game: Rules[S], label: str, about: str, pick: Callable[[S, Random], Action] | None
) -> Strategy[S]:
    """A strategy that may take any legal action, and leaves the choice to `pick`."""
    return Strategy(label, about, lambda state, last: game.actions(state), pick)


def ranked_strategy(
    label: str, about: str, actions: Sequence[Action], ranking: Ranking
) -> Strategy[Any]:
    """The strategy that `ranking` describes, for the chips that `actions` move."""

    def choices(chips: Sequence[State], last: Action | None) -> Sequence[Action]:
        if ranking.switching is Switching.IN_TURN:
            return [actions[0 if last is None else (actions.index(last) + 1) % len(actions)]]
        if ranking.switching is Switching.NEVER and last is not None:
            return [last]
        scores = [table[state] for table, state in zip(ranking.scores(), chips, strict=True)]
        return lowest(dict(zip(actions, scores, strict=True)))

    return Strategy(label, about, choices, ranking=ranking)


def lowest(scores: Mapping[Action, float]) -> list[Action]:
    """The actions with the least score, or too near it for rounding to tell."""
    least = min(scores.values())
    return [action for action, score in scores.items() if math.isclose(score, least, rel_tol=TIE)]


def highest(scores: Mapping[Action, float]) -> tuple[Action, ...]:
    """The same for the top score. A reward may be zero, where no relative tolerance would do."""
    top = max(scores.values())
    return tuple(a for a in scores if math.isclose(scores[a], top, rel_tol=TIE, abs_tol=NEAR_ZERO))


def are_highest(scores: Floats) -> Flags:
    """Which scores in each column `highest` would keep."""
    top = scores.max(axis=0)
    margin = np.maximum(TIE * np.abs(top), NEAR_ZERO)
    tied: Flags = scores >= top - np.where(np.isinf(top), 0, margin)
    return tied
