"""How hot a run starts, how fast it cools and how long it lasts."""

import math
from dataclasses import dataclass

from gittins_engine.errors import InputError
from gittins_engine.solvers.checks import check_whole

MAX_MOVES = 10**15


@dataclass(frozen=True)
class Schedule:
    """Start at `temperature` and multiply it by `cooling` after each of at most `moves` moves."""

    temperature: float
    cooling: float
    moves: int

    def __post_init__(self) -> None:
        if not 0 <= self.temperature < math.inf:
            raise InputError(
                f"The temperature must be a finite number, zero or more, not {self.temperature}."
            )
        if not 0 < self.cooling <= 1:
            raise InputError(
                f"The cooling factor must be above 0 and at most 1, not {self.cooling}."
            )
        check_whole("number of moves", self.moves, 0, MAX_MOVES)

    @classmethod
    def between(cls, hot: float, cold: float, moves: int) -> "Schedule":
        """The schedule that cools from `hot` to `cold` in `moves` moves."""
        if not 0 < cold <= hot:
            raise InputError(f"Cannot cool from {hot} to {cold}: need 0 < cold <= hot.")
        return cls(hot, (cold / hot) ** (1 / max(moves, 1)), moves)

    @classmethod
    def descent(cls, moves: int) -> "Schedule":
        """Plain descent, which accepts no rise at all."""
        return cls(0, 1, moves)

    @property
    def final_temperature(self) -> float:
        return self.temperature * self.cooling**self.moves

    def changed(
        self,
        temperature: float | None = None,
        cooling: float | None = None,
        moves: int | None = None,
    ) -> "Schedule":
        """This schedule with the parts given. Unless `cooling` is, it ends as cold as before."""
        hot = self.temperature if temperature is None else temperature
        length = self.moves if moves is None else moves
        given = Schedule(hot, 1 if cooling is None else cooling, length)
        if cooling is not None or not 0 < self.final_temperature < hot:
            return given
        if (hot, length) == (self.temperature, self.moves):
            return self
        return Schedule.between(hot, self.final_temperature, length)
