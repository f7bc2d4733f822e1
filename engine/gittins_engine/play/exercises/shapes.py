"""The few shapes of chip board that exercises ask about, and how to find them in a game.

A shape has the sums that a learner does on it. Answers come from the solvers.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeVar

from gittins_engine.errors import InputError, TooLargeError, quoted
from gittins_engine.games.chip_working import MOST_SPOTS, Steps
from gittins_engine.games.chips import ChipGame, Chips
from gittins_engine.games.protocol import Action, Game
from gittins_engine.solvers.grading import solve

First = TypeVar("First")
Second = TypeVar("Second")


@dataclass(frozen=True)
class Spot:
    """A move from here costs `cost`, and reaches the star with `chance`."""

    name: str
    cost: Fraction
    chance: Fraction = Fraction(1)
    misses: Mapping[str, Fraction] = field(default_factory=dict)
    """The chance of landing on each spot that is not a star."""

    @property
    def miss(self) -> Fraction:
        return 1 - self.chance

    @property
    def ratio(self) -> Fraction:
        return self.cost / self.chance


@dataclass(frozen=True)
class Fork:
    """A move that reaches the star, or else a detour from which the next move is sure to."""

    start: Spot
    detour: Spot

    @property
    def hitting_time(self) -> Fraction:
        return self.switching_to(self.detour)

    def switching_to(self, sure: Spot) -> Fraction:
        """The average cost of one move here and, if it misses, a move from `sure`."""
        return self.start.cost + self.start.miss * sure.cost


@dataclass(frozen=True)
class Loop:
    """Two spots. A move from either reaches the star, or else the other spot."""

    start: Spot
    far: Spot


@dataclass(frozen=True)
class DoubleFork:
    """A move that reaches the star, a near spot or a dear one. The near spot is a fork."""

    start: Spot
    near: Spot
    dear: Spot

    @property
    def onward(self) -> Fraction:
        """The chance of landing on the near spot."""
        return self.start.misses[self.near.name]

    @property
    def cost(self) -> Fraction:
        """The average cost of the try that goes on from the near spot."""
        return self.start.cost + self.onward * self.near.cost

    @property
    def chance(self) -> Fraction:
        """The chance that this try reaches the star."""
        return self.start.chance + self.onward * self.near.chance

    @property
    def ratio(self) -> Fraction:
        return self.cost / self.chance

    @property
    def grade(self) -> Fraction:
        return min(self.start.ratio, self.ratio)


class Reading:
    """A position of the chip game in exact numbers. Asking for a shape it lacks is refused."""

    def __init__(self, game: Game[Any], state: Chips, chips: range = range(1, 2)) -> None:
        if type(game) is not ChipGame:
            raise InputError("This exercise needs a board of the chip game.")
        if len(game.chain) > MOST_SPOTS:
            raise TooLargeError(f"An exercise's board has at most {MOST_SPOTS} spots.")
        if len(state) not in chips:
            wanted = " or ".join(map(str, chips))
            noun = "chip" if wanted == "1" else "chips"
            raise InputError(f"This exercise needs {wanted} {noun}, not {len(state)}.")
        if game.mover(state) is None:
            raise InputError("A chip is on the star already, so there is nothing to ask.")
        self.chain, self._steps = game.chain, Steps.of(game.chain)
        self.at: Mapping[Action, str] = dict(zip(game.letters, state, strict=True))
        self.stars = tuple(map(str, game.chain.targets))

    def grade(self, name: str) -> Fraction:
        return _finite(solve(self.chain, exact=True).grade[self.chain.index(name)], name)

    def hitting_time(self, name: str) -> Fraction:
        return _finite(solve(self.chain, exact=True).hitting_time[self.chain.index(name)], name)

    def spot(self, name: str) -> Spot:
        misses = self._steps.rows[name]
        return Spot(name, self._steps.cost[name], 1 - sum(misses.values(), Fraction(0)), misses)

    def sure(self, name: str) -> Spot:
        spot = self.spot(name)
        _need(not spot.misses, name, "be sure to reach the star")
        return spot

    def gamble(self, name: str) -> Spot:
        spot = self.spot(name)
        fits = spot.chance > 0 and list(spot.misses) == [name]
        _need(fits, name, "either reach the star or stay where it is")
        return spot

    def fork(self, name: str) -> Fork:
        spot = self.spot(name)
        fits = spot.chance > 0 and len(spot.misses) == 1 and name not in spot.misses
        _need(fits, name, "either reach the star or land on one other spot")
        return Fork(spot, self.sure(*spot.misses))

    def loop(self, name: str) -> Loop | None:
        start = self.spot(name)
        if not start.chance or len(start.misses) != 1 or name in start.misses:
            return None
        far = self.spot(*start.misses)
        return Loop(start, far) if far.chance and list(far.misses) == [name] else None

    def dear_fork(self, name: str) -> Fork:
        """A fork whose grade is its first move's cost ÷ chance."""
        fork = self.fork(name)
        _need(fork.detour.cost > fork.start.ratio, fork.detour.name, "be too dear to be worth it")
        return fork

    def one_move(self, name: str) -> Spot:
        """A sure move, or the start of a dear fork."""
        spot = self.spot(name)
        return self.dear_fork(name).start if spot.misses else spot

    def double_fork(self, name: str) -> DoubleFork:
        spot = self.spot(name)
        fits = spot.chance > 0 and len(spot.misses) == 2 and name not in spot.misses
        _need(fits, name, "reach the star or land on one of two other spots")
        near, dear = sorted(map(self.spot, spot.misses), key=lambda each: each.chance)
        self.fork(near.name)
        return DoubleFork(spot, near, self.sure(dear.name))

    def road(self, name: str) -> list[str]:
        """The spots that a chip visits if it misses the star for as long as it can."""
        names = [name]
        while misses := self.spot(names[-1]).misses:
            fits = len(misses) == 1 and misses.keys().isdisjoint(names)
            _need(fits, names[-1], "either reach the star or go on to one new spot")
            names += misses
        return names

    def pair(
        self, first: Callable[[str], First], second: Callable[[str], Second]
    ) -> tuple[Action, First, Action, Second]:
        """Two chips' letters and shapes. `first` reads the one with more ways to miss."""
        one, other = sorted(self.at, key=lambda letter: -len(self.spot(self.at[letter]).misses))
        return one, first(self.at[one]), other, second(self.at[other])


def _need(fits: bool, name: str, what: str) -> None:
    if not fits:
        raise InputError(f"For this exercise, a move from spot {quoted(name)} must {what}.")


def _finite(figure: Fraction | float, name: str) -> Fraction:
    if not isinstance(figure, Fraction):
        raise InputError(f"A chip on spot {quoted(name)} may never reach the star.")
    return figure
