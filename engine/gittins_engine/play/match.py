"""A live game: a board, a seed, and the log of actions with their outcomes."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Outcome, S, Side
from gittins_engine.play.coach import Coach, Price
from gittins_engine.play.luck import flip

MAX_MOVES = 5_000
CARELESSNESS = 0.5
"""How often the careless computer moves without thinking."""


class IllegalMoveError(InputError):
    """The rules do not allow this move now."""


class Opponent(StrEnum):
    """Who plays the other side, in a game that has one."""

    PERFECT = "perfect"
    CARELESS = "careless"
    FRIEND = "friend"


@dataclass(frozen=True, slots=True)
class PlayedMove(Generic[S]):
    state: S
    side: Side
    action: Action
    outcome: Outcome[S]
    price: Price
    forced: bool


class Match(Generic[S]):
    """The player takes `side`, by default whichever moves first."""

    def __init__(
        self,
        coach: Coach[S],
        seed: str,
        start: S | None = None,
        side: Side | None = None,
        opponent: Opponent = Opponent.PERFECT,
    ) -> None:
        self.coach = coach
        self.game = coach.game
        self.seed = seed
        self.start = self.state = self.game.start if start is None else start
        self.mover = self.game.mover(self.start)
        if self.mover is None:
            raise InputError("The game is already over in that position.")
        self.side = side or self.mover
        if self.side != self.mover and opponent != Opponent.FRIEND and not self._moves_second():
            raise InputError(f"{self.side.upper()} would never get a move in this game.")
        self.opponent = opponent
        self.moves: list[PlayedMove[S]] = []
        self.par = coach.values(self.start).par
        self.score = 0.0
        self.luck = 0.0
        self.choices: dict[Side, float] = {}
        """What each side's mistakes have added to the expected score."""
        self._flips_used: Counter[str] = Counter()

    @property
    def turn(self) -> int:
        return len(self.moves)

    @property
    def over(self) -> bool:
        return self.mover is None

    @property
    def mistakes(self) -> float:
        """What mistakes have cost the player or, in a match between friends, both of them."""
        people = (total for side, total in self.choices.items() if not self.is_computer(side))
        return sum(map(abs, people), 0.0)

    @property
    def perfect(self) -> bool:
        """Whether every move that a person has made was a best one."""
        return not self.mistakes

    def is_computer(self, side: Side) -> bool:
        return side != self.side and self.opponent != Opponent.FRIEND

    def play(self, action: Action, force: str | None = None) -> None:
        """Make a move, on the next flip or with the outcome named `force`; the computer replies."""
        self.record(action, force, forced=force is not None)
        self.let_computer_move()

    def play_best(self, preferred: Action | None = None) -> None:
        """Make a best move: `preferred`, if it is one."""
        if self.over:
            raise IllegalMoveError("This match is over.")
        best = self.coach.values(self.state).best
        self.play(preferred if preferred in best else best[0])

    def last_action(self) -> Action | None:
        """The previous action of whoever is to move."""
        return next((move.action for move in reversed(self.moves) if move.side == self.mover), None)

    def tie_break(self) -> float:
        """The flip that decides among equally liked actions on this turn."""
        return flip(self.seed, "choice", self.turn)

    def let_computer_move(self) -> None:
        while self.mover and self.is_computer(self.mover):
            careless = self.opponent == Opponent.CARELESS
            if careless and flip(self.seed, "lapse", self.turn) < CARELESSNESS:
                choices = self.game.actions(self.state)
            else:
                choices = self.coach.values(self.state).best
            self.record(choices[int(self.tie_break() * len(choices))])

    def record(self, action: Action, outcome: str | None = None, forced: bool = False) -> None:
        """Add one move to the log. A stored log is reopened by giving each `outcome` by name."""
        state, side = self.state, self.mover
        if side is None:
            raise IllegalMoveError("This match is over.")
        if self.turn >= MAX_MOVES:
            raise IllegalMoveError(f"A match stops at {MAX_MOVES:,} moves. Start a new one.")
        actions = self.game.actions(state)
        if action not in actions:
            raise IllegalMoveError(f"{action!r} is not a move here. Try: {', '.join(actions)}.")
        stream = self.game.stream(state, action)
        result: Outcome[S] | None
        if outcome is None:
            result = self.coach.drawn(
                state, action, flip(self.seed, stream, self._flips_used[stream])
            )
        else:
            outcomes = self.coach.outcomes(state, action)
            result = next((each for each in outcomes if each.name == outcome), None)
        if result is None:
            raise IllegalMoveError(f"{outcome!r} is not a possible outcome of {action!r} here.")

        price = self.coach.price(state, action, result)
        self.moves.append(PlayedMove(state, side, action, result, price, forced))
        self._flips_used[stream] += 1
        self.state = result.state
        self.mover = self.game.mover(self.state)
        self.score += result.points + (0.0 if self.mover else self.game.payoff(self.state))
        self.luck += price.luck
        self.choices[side] = self.choices.get(side, 0.0) + price.choice

    def played_perfectly(self) -> "Match[S]":
        """This match again on the same flips, with every choice of the player's a best one.

        Among tied moves it takes the player's own, so perfect play is replayed as it was.
        """
        replay = Match(self.coach, self.seed, self.start, self.side, self.opponent)
        replay.let_computer_move()
        while not replay.over and replay.turn < MAX_MOVES:
            replay.play_best(self.moves[replay.turn].action if replay.turn < self.turn else None)
        return replay

    def _moves_second(self) -> bool:
        return any(
            self.game.mover(outcome.state) == self.side
            for action in self.game.actions(self.start)
            for outcome in self.coach.outcomes(self.start, action)
        )
