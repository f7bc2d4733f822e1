"""What every game offers. Matches, the coach, storage and sockets know nothing else.

A game has one *score*: the points of each outcome along the way plus a payoff at the end. MAX wants
it high and MIN low, so a game about cost is played by MIN alone. Rules list their chances and never
draw a random number.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Protocol,
    TypeAlias,
    TypeVar,
    runtime_checkable,
)

S = TypeVar("S", bound=Hashable)
Action: TypeAlias = str
Json: TypeAlias = Mapping[str, object]


class Side(StrEnum):
    MAX = "max"
    MIN = "min"


class Direction(StrEnum):
    """Which end of a figure is the better one for whoever is to move."""

    LOWEST = "lowest"
    HIGHEST = "highest"


Directions: TypeAlias = Mapping[str, Direction | None]


class Outcome(NamedTuple, Generic[S]):
    """One way an action can turn out. Logs keep `name`, so it must never change for a board."""

    name: str
    probability: float
    points: float
    state: S


@dataclass(frozen=True, slots=True)
class Values:
    """The score still to come under perfect play: from a state, and after each of its actions."""

    par: float
    expected: Mapping[Action, float]
    best: tuple[Action, ...]


class Rules(Protocol[S]):
    """What can happen, over immutable states, and what it is worth. A simulation needs no more."""

    @property
    def start(self) -> S: ...

    def mover(self, state: S) -> Side | None:
        """Who is to move; nobody once the game is over."""

    def actions(self, state: S) -> Sequence[Action]:
        """The legal actions; none once the game is over."""

    def outcomes(self, state: S, action: Action) -> Sequence[Outcome[S]]:
        """Every outcome of positive probability, in a fixed order."""

    def stream(self, state: S, action: Action) -> str:
        """The stream of luck that this action draws from, such as its chip's."""

    def payoff(self, state: S) -> float:
        """What a finished game adds to the score."""

    def values(self, state: S) -> Values:
        """The value of every action. For a finished game, par is the payoff."""


class Game(Rules[S], Protocol[S]):
    """The rules of one board, with what the coach says of them and a page draws.

    It may also offer strategies of its own: see `strategies.py`.
    """

    directions: ClassVar[Directions]
    """Which way each figure of `facts` points; None if neither end is better."""

    def facts(self, state: S, action: Action) -> Mapping[str, float]:
        """Figures that the coach shows beside an action's value, such as its grade."""

    def explain(self, state: S, action: Action) -> str:
        """One plain sentence on why `action` is, or is not, a best move."""

    def scene(self) -> Json:
        """What a renderer needs to draw the board. Nothing here may give a best move away."""

    def overlays(self, state: S) -> Json:
        """What a renderer draws over the board once the player asks for help."""

    def position(self, state: S) -> Json:
        """A state as everyone may see it."""

    def restore(self, position: Json) -> S:
        """The state that `position` shows. Raises `InputError` if the board has no such state."""


class Encoding(NamedTuple, Generic[S]):
    """A game's actions, and the states that play can reach from its start, as whole numbers."""

    actions: Sequence[Action]
    """Every action that is ever legal, in a fixed order."""
    sizes: Sequence[int] | None
    """How many values each of a state's numbers can take, from 0. None if they grow without end."""
    numbers: Callable[[S], Sequence[int]]


@runtime_checkable
class HasEncoding(Protocol):
    """A game that a learning agent can play."""

    def encoding(self) -> Encoding[Any]: ...


@runtime_checkable
class ListsChances(Protocol):
    """A game for which it pays to list the outcomes' chances without building them."""

    def chances(self, state: Any, action: Action) -> Mapping[str, float]:
        """The probability of each of `outcomes`, by name and in their order."""

    def outcome(self, state: Any, action: Action, name: str) -> Outcome[Any]:
        """The one of `outcomes` that has this name."""
