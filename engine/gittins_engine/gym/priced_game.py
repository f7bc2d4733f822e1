"""A game as one side's agent meets it: in numbers, and signed so that more is better."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gittins_engine.errors import InputError
from gittins_engine.games.board import Board
from gittins_engine.games.chip_rules import ChipsOnChains
from gittins_engine.games.protocol import Action, HasEncoding, Side
from gittins_engine.gym.boards import ChipsWithoutBoard
from gittins_engine.memory import memoised
from gittins_engine.play.luck import outcome_of_flip

POSITIONS_REMEMBERED = 50_000
MOVES_REMEMBERED = 512
"""A stroke of golf has hundreds of outcomes, and they are far quicker to list than to price."""


class Move(NamedTuple):
    action: Action
    mistake: float
    illegal: bool = False


class Position(NamedTuple):
    state: Any
    mover: Side | None
    par: float
    """The reward still to come under perfect play."""
    payoff: float
    """The reward for arriving here."""
    best: Sequence[Action]
    moves: Sequence[Move]
    """By action number. An illegal action makes the worst legal move, so it can gain nothing."""
    observation: NDArray[np.int64]
    mask: NDArray[np.int8]


class PricedGame:
    """The agent takes `side`, by default whichever moves first. The other plays perfectly."""

    def __init__(self, given: Board | ChipsOnChains, side: str | None) -> None:
        self._given = given
        self.game = game = given.build() if isinstance(given, Board) else ChipsWithoutBoard(given)
        if not isinstance(game, HasEncoding):
            raise InputError(f"{type(game).__name__} has no `encoding`, so no agent can play it.")
        for_two = isinstance(given, Board) and given.traits.for_two
        first = game.mover(game.start)
        sides = [each.value for each in Side if for_two or each == first]
        if (side or first) not in sides:
            raise InputError(f"This game has no side {side!r}. Try: {', '.join(sides)}.")
        self.side = Side(str(side or first))
        self.encoding = game.encoding()
        self._sign = 1.0 if self.side == Side.MAX else -1.0
        self._position = memoised(self._priced, POSITIONS_REMEMBERED)
        self._outcomes = memoised(game.outcomes, MOVES_REMEMBERED)
        self.start = self._position(game.start)

    def __reduce__(self) -> tuple[object, ...]:
        """A built game cannot be pickled, so a copy is built afresh."""
        return PricedGame, (self._given, self.side)

    def play(
        self, at: Position, action: Action, flip: Callable[[], float]
    ) -> tuple[Position, float]:
        """Where `action` leads, and the reward on the way."""
        outcome = outcome_of_flip(self._outcomes(at.state, action), flip())
        after = self._position(outcome.state)
        return after, self._sign * outcome.points + after.payoff

    def reply(self, at: Position, flip: Callable[[], float]) -> tuple[Position, float]:
        """The same for the opponent's moves, if it is to move."""
        total = 0.0
        while at.mover and at.mover is not self.side:
            at, reward = self.play(at, at.best[int(flip() * len(at.best))], flip)
            total += reward
        return at, total

    def _priced(self, state: Any) -> Position:
        mover, actions = self.game.mover(state), self.encoding.actions
        observation = np.array(self.encoding.numbers(state), np.int64)
        if not mover:
            payoff, mask = self._sign * self.game.payoff(state), np.zeros(len(actions), np.int8)
            return Position(state, None, 0.0, payoff + 0.0, (), (), observation, mask)
        values = self.game.values(state)
        # As for the coach, a mistake is zero for the best moves and for no others.
        least = math.ulp(values.par)
        mistakes = {
            action: 0.0 if action in values.best else max(abs(expected - values.par), least)
            for action, expected in values.expected.items()
        }
        worst = max(mistakes, key=mistakes.__getitem__)
        moves = [
            Move(each, mistakes[each]) if each in mistakes else Move(worst, mistakes[worst], True)
            for each in actions
        ]
        mask = np.array([each in mistakes for each in actions], np.int8)
        par = self._sign * values.par
        return Position(state, mover, par, 0.0, values.best, moves, observation, mask)
