"""The annealing loop, and what it asks of a problem. numba compiles it for the built-in ones."""

import math
from typing import Protocol, TypeVar

from gittins_engine.solvers.annealing.schedule import Schedule

S_co = TypeVar("S_co", covariant=True)

# Any colder is taken as 0, before subnormal numbers slow every move.
FROZEN = 1e-290


class RandomSource(Protocol):
    def random(self) -> float: ...


class Walker(Protocol[S_co]):
    """A state that changes in place, with its own random numbers."""

    @property
    def random(self) -> RandomSource: ...

    def propose(self) -> float:
        """Pick a neighbour, and give the rise in energy that going there would bring."""

    def accept(self) -> float:
        """Go to that neighbour, and give its energy."""

    def keep(self) -> None:
        """Remember the present state."""

    def state(self, kept: bool) -> S_co:
        """The remembered state, or else the present one."""

    def energy(self, kept: bool) -> float:
        """The energy of that state, worked out afresh."""


class Problem(Protocol[S_co]):
    @property
    def optimum(self) -> float | None:
        """The least energy possible, if it is known."""

    @property
    def compiles(self) -> bool: ...

    def walker(self, seed: int) -> Walker[S_co]: ...

    def schedule(self) -> Schedule:
        """A schedule that suits this problem."""


def make_moves(
    walker: Walker[object],
    moves: int,
    temperature: float,
    cooling: float,
    energy: float,
    least: float,
    optimum: float,
) -> tuple[int, int, float, float, float, float]:
    """Make `moves` moves, or fewer if the `least` energy seen comes down to `optimum`.

    Returns the moves made and accepted, the last rise, and the new temperature, energy and least.
    """
    random, made, accepted, rise = walker.random, 0, 0, 0.0
    while made < moves and least > optimum:
        rise = walker.propose()
        if rise <= 0 or (temperature > 0 and is_accepted(random.random(), rise / temperature)):
            # A best state is copied only when it is left, not at each step of the way down.
            if rise > 0 and energy <= least:
                walker.keep()
            energy = walker.accept()
            least = min(least, energy)
            accepted += 1
        temperature = temperature * cooling if temperature > FROZEN else 0.0
        made += 1
    return made, accepted, rise, temperature, energy, least


def acceptance(rise: float, temperature: float) -> float:
    """The chance that `make_moves` accepts a proposal."""
    return 1.0 if rise <= 0 else math.exp(-rise / temperature) if temperature > 0 else 0.0


def is_accepted(draw: float, x: float) -> bool:
    """Whether draw < exp(-x). The start of the series for exp(x) settles most draws cheaply."""
    return draw * (1 + x * (1 + x * (0.5 + x * 0.16))) < 1 and draw < math.exp(-x)


def two_of(count: int, draw: float) -> tuple[int, int]:
    """Two different numbers below `count`, from one uniform draw."""
    scaled = draw * count
    first = int(scaled)
    second = int((scaled - first) * (count - 1))
    return first, second + (second >= first)
