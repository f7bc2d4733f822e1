"""What the games of the proof share: chips that walk, and one way of pricing every move.

In each game a chip has a *gain*: what finishing with it is worth to the player, as a function of R,
the highest grade it has still to visit. A higher R never raises it. Perfect play gets the mean of
the largest gain, so the work is linear in the chips, as it is for par in the chip game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import inf
from random import Random
from typing import ClassVar, NamedTuple, TypeAlias

from gittins_engine.chains.numbers import Floats
from gittins_engine.errors import InputError
from gittins_engine.games.chips import LETTERS, ChipGame, Chips
from gittins_engine.games.proof.highest_grade import GainLaw, HighestGrade, mean_of_largest
from gittins_engine.games.protocol import Action, Directions, Encoding, Json, Outcome, Side, Values

MAX_PRIZE = 1e100


class ProofState(NamedTuple):
    """Where the chips are, and the prize that each would win by arriving."""

    chips: Chips
    prizes: tuple[float, ...]
    quit: bool = False
    home: str | None = None
    """Where a free restart leads, in the game that has them."""


RuleOfThumb: TypeAlias = Callable[[ProofState, Random], Action]


class ProofGame(ABC):
    """Chips that walk on the board of `chip_game`, starting on `chips`."""

    side = Side.MAX
    pays_for_steps = True
    free_moves: tuple[Action, ...] = ()
    """All that `ways_out` ever offers."""
    directions: ClassVar[Directions]

    def __init__(self, chip_game: ChipGame, chips: Chips) -> None:
        self.chip_game, self.grade = chip_game, chip_game.grade
        self.letters = LETTERS[: len(chips)]
        self.highest_grade = HighestGrade(chip_game.chain)
        self._sign = 1.0 if self.side == Side.MAX else -1.0
        self.start = self.restore({"chips": chips})

    @abstractmethod
    def restore(self, position: Json) -> ProofState: ...

    @abstractmethod
    def explain(self, state: ProofState, action: Action) -> str: ...

    @abstractmethod
    def gains(self, state: ProofState, chip: int) -> Floats:
        """What `chip` gains the player if its R is each of the levels."""

    @abstractmethod
    def best(self, state: ProofState) -> tuple[Action, ...]:
        """The best moves, decided by grade. Always making the first of them ends the game."""

    def ways_out(self, state: ProofState) -> Mapping[Action, ProofState]:
        """The free moves that involve no chance, and where each leads."""
        return {}

    def prize_on(self, vertex: str, prize: float) -> float:
        """What becomes of a chip's `prize` when it steps onto `vertex`."""
        return prize

    def mover(self, state: ProofState) -> Side | None:
        return None if state.quit or not self.chip_game.mover(state.chips) else self.side

    def actions(self, state: ProofState) -> Sequence[Action]:
        return (*self.letters, *self.ways_out(state)) if self.mover(state) else ()

    def outcomes(self, state: ProofState, action: Action) -> Sequence[Outcome[ProofState]]:
        if action not in self.letters:
            return [Outcome(action, 1.0, 0.0, self.ways_out(state)[action])]
        chip, prizes, outcomes = LETTERS.index(action), list(state.prizes), []
        points = -self._sign * self._cost(state.chips[chip])
        for step in self.chip_game.outcomes(state.chips, action):
            prizes[chip] = self.prize_on(step.state[chip], state.prizes[chip])
            after = ProofState(step.state, tuple(prizes), home=state.home)
            outcomes.append(Outcome(step.name, step.probability, points, after))
        return outcomes

    def stream(self, state: ProofState, action: Action) -> str:
        return action

    def payoff(self, state: ProofState) -> float:
        arrived = map(self.chip_game.chain.is_target, state.chips)
        return next((prize for prize, won in zip(state.prizes, arrived, strict=True) if won), 0.0)

    def values(self, state: ProofState) -> Values:
        if not self.mover(state):
            return Values(self.payoff(state), {}, ())
        par, best = self._par(state), self.best(state)
        expected = {
            action: par if action in best else self._expected(state, action)
            for action in self.actions(state)
        }
        return Values(par, expected, best)

    def facts(self, state: ProofState, action: Action) -> Mapping[str, float]:
        chip = LETTERS.index(action) if action in self.letters else 0
        return {"grade": self.grade[state.chips[chip]], "prize": state.prizes[chip]}

    def scene(self) -> Json:
        return self.chip_game.scene()

    def overlays(self, state: ProofState) -> Json:
        return self.chip_game.overlays(state.chips)

    def position(self, state: ProofState) -> Json:
        return {"chips": state.chips, "prizes": state.prizes, "quit": state.quit}

    def encoding(self) -> Encoding[ProofState]:
        spots = self.chip_game.chain
        prizes = sorted({*self.grade.values(), *self.start.prizes})
        rank = {prize: number for number, prize in enumerate(prizes)}
        return Encoding(
            (*self.letters, *self.free_moves),
            [len(spots)] * len(self.letters) + [len(prizes)] * len(self.letters) + [2],
            lambda at: (*map(spots.index, at.chips), *(rank[each] for each in at.prizes), at.quit),
        )

    def _cost(self, vertex: str) -> float:
        return self.chip_game.chain.cost(vertex) if self.pays_for_steps else 0.0

    def _laws(self, state: ProofState) -> list[GainLaw]:
        return [
            GainLaw(self.gains(state, chip), self.highest_grade.of(vertex)[0])
            for chip, vertex in enumerate(state.chips)
        ]

    def _par(self, state: ProofState) -> float:
        if not self.mover(state):
            return self.payoff(state)
        return self._sign * mean_of_largest(self._laws(state))

    def _expected(self, state: ProofState, action: Action) -> float:
        if action not in self.letters:
            return self._par(self.ways_out(state)[action])
        chip, laws = LETTERS.index(action), self._laws(state)
        gains, (_, after) = laws[chip].values, self.highest_grade.of(state.chips[chip])
        # A chip that arrives ends the game, whatever the others might have gained.
        laws[chip] = GainLaw(gains[1:], after[1:])
        gain = float(after[0] * gains[0]) + mean_of_largest(laws) - self._cost(state.chips[chip])
        return self._sign * gain

    def _vertex(self, name: object) -> str:
        if not isinstance(name, str) or name not in self.grade:
            raise InputError(f"There is no vertex called {name!r:.40} on this board.")
        return name

    def _each_chip(self, position: Json, field: str, otherwise: object = None) -> Sequence[object]:
        listed = position.get(field, [otherwise] * len(self.letters))
        if not isinstance(listed, list | tuple) or len(listed) != len(self.letters):
            raise InputError(f"In this game `{field}` is a list of {len(self.letters)}.")
        return listed

    def _with_prizes(self, position: Json, usual_prize: float) -> ProofState:
        chips = tuple(map(self._vertex, self._each_chip(position, "chips")))
        prizes = tuple(map(self._prize, chips, self._each_chip(position, "prizes", usual_prize)))
        return ProofState(chips, prizes, quit=position.get("quit") is True)

    def _prize(self, vertex: str, offered: object) -> float:
        if offered in ("inf", inf) and self.grade[vertex] == inf:
            return inf
        if not isinstance(offered, int | float) or not 0 <= offered <= MAX_PRIZE:
            raise InputError(f"A prize is a number from 0 to {MAX_PRIZE:g}, not {offered!r:.40}.")
        return self.prize_on(vertex, float(offered))
