"""What all discounted games share: after each pull the casino closes with chance 1 - discount.

A reward t pulls away is then collected with chance discount^t, so the expected total of the
rewards, which MAX wants high, is their discounted sum.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Annotated, Generic, NamedTuple, TypeVar

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.chips import LETTERS
from gittins_engine.games.protocol import Action, Json, Outcome, Side, Values
from gittins_engine.games.strategies import Strategy, highest, random

P = TypeVar("P", bound=Hashable)

Reward = Annotated[float, Field(ge=-1e4, le=1e4)]
Discount = Annotated[float, Field(ge=0.01, le=0.99)]


class BanditState(NamedTuple, Generic[P]):
    """The place that each arm is at, and whether the casino has closed."""

    at: tuple[P, ...]
    closed: bool = False


class DiscountedGame(ABC, Generic[P]):
    def __init__(self, at: Sequence[P], discount: float, drawing: Json) -> None:
        self.start = BanditState(tuple(at))
        self.discount = discount
        self.letters = LETTERS[: len(at)]
        self._drawing = drawing

    @abstractmethod
    def pull(self, state: BanditState[P], action: Action) -> tuple[int, Sequence[Outcome[P]]]:
        """The number of the arm that `action` pulls, and what may happen to that arm."""

    @abstractmethod
    def place(self, arm: int, shown: object) -> P:
        """The place of an arm that a position shows. Raises `ValueError` if it has none such."""

    @abstractmethod
    def values(self, state: BanditState[P]) -> Values: ...

    def mover(self, state: BanditState[P]) -> Side | None:
        return None if state.closed else Side.MAX

    def actions(self, state: BanditState[P]) -> Sequence[Action]:
        return () if state.closed else self.letters

    def outcomes(self, state: BanditState[P], action: Action) -> Sequence[Outcome[BanditState[P]]]:
        arm, steps = self.pull(state, action)
        before, after = state.at[:arm], state.at[arm + 1 :]
        endings = ("", self.discount, False), ("-closed", 1 - self.discount, True)
        return [
            Outcome(
                step.name + suffix,
                step.probability * chance,
                step.points,
                BanditState((*before, step.state, *after), closed),
            )
            for suffix, chance, closed in endings
            for step in steps
        ]

    def stream(self, state: BanditState[P], action: Action) -> str:
        """One for all arms: on the same flips, every strategy then meets the same closing time."""
        return "casino"

    def payoff(self, state: BanditState[P]) -> float:
        return 0.0

    def reward(self, state: BanditState[P], action: Action) -> float:
        """What `action` pays now, on average."""
        return mean_points(self.pull(state, action)[1])

    def rewards(self, state: BanditState[P]) -> dict[Action, float]:
        return {action: self.reward(state, action) for action in self.actions(state)}

    def strategies(self) -> Sequence[Strategy[BanditState[P]]]:
        greedy = self.taking_highest(
            "Greedy", "Takes the most that is on offer now, on average.", self.rewards
        )
        return self.best_strategy(), greedy, *self.other_strategies(), random(self)

    def best_strategy(self) -> Strategy[BanditState[P]]:
        return self.taking_highest(
            "Perfect", "Always makes a best move.", lambda state: self.values(state).expected
        )

    def other_strategies(self) -> Sequence[Strategy[BanditState[P]]]:
        return ()

    def taking_highest(
        self, label: str, about: str, scores: Callable[[BanditState[P]], Mapping[Action, float]]
    ) -> Strategy[BanditState[P]]:
        return Strategy(label, about, lambda state, last: highest(scores(state)))

    def scene(self) -> Json:
        return self._drawing

    def position(self, state: BanditState[P]) -> Json:
        return state._asdict()

    def restore(self, position: Json) -> BanditState[P]:
        at, closed = position.get("at"), position.get("closed", False)
        if not isinstance(at, list | tuple) or len(at) != len(self.letters):
            raise InputError(f"A position on this board says where {len(self.letters)} arms are.")
        if not isinstance(closed, bool):
            raise InputError("In a position, `closed` is true or false.")
        places = []
        for arm, shown in enumerate(at):
            try:
                places.append(self.place(arm, shown))
            except ValueError:
                raise InputError(f"{self.letters[arm]} cannot be at {shown!r:.40}.") from None
        return BanditState(tuple(places), closed)


def mean_points(steps: Sequence[Outcome[P]]) -> float:
    return sum(step.probability * step.points for step in steps)


def whole(shown: object, below: int) -> int:
    """`shown`, if it is one of 0, 1, ... `below` - 1."""
    if type(shown) is not int or not 0 <= shown < below:
        raise ValueError(shown)
    return shown
