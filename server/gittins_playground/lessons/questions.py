"""One thing that a step asks: how an answer to it is read and marked, and how one is simulated."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Direction, Json
from gittins_engine.games.working import Line
from gittins_engine.play.coach import Coach
from gittins_engine.play.credit import choice_credit
from gittins_engine.play.working import worked_solution

LARGEST = 10**12
BY_PRICE = "The best move earns all the points, the worst none, and any other a share by its price."


class CountsAs(StrEnum):
    """Only the first two count for rank."""

    COMMON = "common"
    """A first vote or a quiz answer, on a position that everyone faced."""
    PLAY = "play"
    """A move in a student's own match, finished or not, made before the step's reveal."""
    SECOND_VOTE = "second vote"
    CROWD = "crowd"
    ESTIMATE = "estimate"
    BET = "bet"
    EXERCISE = "exercise"
    NOT_REVEALED = "not revealed"
    LATE = "after the reveal"
    HELPED = "helped"
    """A move in a match that had hints, or was begun after the step's reveal."""

    def once(self, answer_is_out: bool) -> "CountsAs":
        """A question counts only once its answer is out, or the ranks would tell it."""
        return self if answer_is_out else CountsAs.NOT_REVEALED


class Mark(NamedTuple):
    choice: str | float
    best: Sequence[str] | float
    mistake: float | None
    """None for an answer that has no price."""


class Fault(NamedTuple):
    kind: str
    """The same for students who went wrong in the same way, whatever their numbers."""
    example: str


@dataclass
class Question(ABC):
    position: Json
    counts_as: CountsAs

    @abstractmethod
    def read(self, given: str | float) -> str:
        """An answer as it is stored. Raises `InputError` if it is no answer to this."""

    @abstractmethod
    def mark(self, stored: str) -> Mark: ...

    @abstractmethod
    def worst_price(self) -> float:
        """What the worst answer costs, and so what giving none does."""

    @abstractmethod
    def credit(self, stored: str) -> float:
        """The share of the points that it earns in an assignment."""

    @abstractmethod
    def in_words(self, stored: str) -> str:
        """An answer as an instructor reads it."""

    def fault(self, stored: str) -> Fault:
        """What is wrong with an answer that earns less than all."""
        return Fault(stored, f"Answered {self.in_words(stored)}.")

    def working(self) -> Sequence[Line]:
        """How the answer is found, unless its step's results say so already."""
        return ()

    @abstractmethod
    def guess(self, skill: float, dice: Random) -> str:
        """The stored answer of a simulated student, whose skill is from 0 to 1."""


@dataclass(frozen=True)
class AnswerKey:
    """The answer to "which move?". A price is what a choice costs beside the best."""

    prices: Mapping[Action, float]
    figures: Mapping[Action, Json]
    why: str
    direction: Direction | None = None
    """In a vote by a figure, the end of it that is right."""

    @property
    def best(self) -> list[Action]:
        return [action for action, price in self.prices.items() if price == 0]


@dataclass
class MoveQuestion(Question):
    """Which move is best?"""

    coach: Coach[Any]
    difficulty: float = 2
    """A simulated student knows the answer with the chance `skill ** difficulty`."""
    _key: AnswerKey | None = field(default=None, init=False)

    @property
    def state(self) -> Any:
        return self.coach.game.restore(self.position)

    @property
    def key(self) -> AnswerKey:
        # Python 3.11's `cached_property` holds one lock for all, and this work may be paused.
        self._key = self._key or self.find_key()
        return self._key

    def find_key(self) -> AnswerKey:
        coach, state = self.coach, self.state
        values = coach.values(state)
        prices = {
            action: 0.0 if action in values.best else abs(expected - values.par)
            for action, expected in values.expected.items()
        }
        options = {action: _figures(coach, state, action) for action in prices}
        return AnswerKey(prices, options, coach.explain(state, values.best[0]))

    def read(self, given: str | float) -> str:
        return one_of(self.coach.game.actions(self.state), given)

    def mark(self, stored: str) -> Mark:
        return Mark(stored, self.key.best, self.key.prices[stored])

    def worst_price(self) -> float:
        return max(self.key.prices.values())

    def credit(self, stored: str) -> float:
        return choice_credit(self.key.prices[stored], self.worst_price())

    def in_words(self, stored: str) -> str:
        return stored

    def fault(self, stored: str) -> Fault:
        said = f"Chose {stored}, where the best is {' or '.join(self.key.best)}. {self.key.why}"
        return Fault(f"{self.position} {stored}", said.strip())

    def working(self) -> Sequence[Line]:
        return worked_solution(self.coach.game, self.state)

    def guess(self, skill: float, dice: Random) -> str:
        knows = dice.random() < skill**self.difficulty
        return dice.choice(self.key.best if knows else list(self.key.prices))

    def results(self, splits: Sequence[Mapping[str, int]]) -> Json:
        """The answer beside the class's, in each round of voting."""
        return {**vars(self.key), "best": self.key.best, "splits": splits}


def one_of(actions: Sequence[Action], given: str | float) -> Action:
    if not isinstance(given, str) or given not in actions:
        raise InputError(f"{given!r} is not a move here. Try: {', '.join(actions)}.")
    return given


def a_number(given: str | float) -> str:
    if isinstance(given, str) or not abs(given) <= LARGEST:
        raise InputError(f"The answer is a number, of size at most {LARGEST:,}.")
    return repr(float(given))


def figure(coach: Coach[Any], state: Any, action: Action, name: str) -> float:
    """One of the coach's figures for an action. Raises `InputError` if it cannot be asked."""
    figures = _figures(coach, state, action)
    if name not in figures:
        raise InputError(f"This game has no figure {name!r}. Try: {', '.join(figures)}.")
    if math.isinf(figures[name]):
        raise InputError(f"The {name} of {action} is infinite here, so answers cannot be priced.")
    return figures[name]


def _figures(coach: Coach[Any], state: Any, action: Action) -> dict[str, float]:
    return {**coach.game.facts(state, action), "expected": coach.values(state).expected[action]}
