"""Bernoulli arms: each pays 1 with a chance that is unknown, and learned by pulling it.

A pull wins with the mean of the present belief, which is the same in law as drawing the true chance
first and hiding it. For prices an arm is a Markov arm whose learning is cut off far enough ahead
(see `solvers.bernoulli`). Cutting one arm lowers a value by no more than it would against a sure
reward, so the arms share `PRICE_ERROR` between them.

Beliefs are worked out a square tile at a time, as play reaches them, so the bound holds however
long a match runs.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, Literal, Self, TypeAlias

import numpy as np
from pydantic import Field, model_validator

from gittins_engine.chains import Chain
from gittins_engine.games.bandits.casino import Floor, whole
from gittins_engine.games.bandits.game import BanditGame, arm_chain
from gittins_engine.games.bandits.markov import MAX_ARMS, Name
from gittins_engine.games.board import Board, Data
from gittins_engine.games.protocol import Action, Json, Outcome
from gittins_engine.solvers.bernoulli import bernoulli_indices, look_ahead
from gittins_engine.solvers.grading import solve

PRICE_ERROR = 0.001
INDEX_ERROR = 1e-6
MAX_DISCOUNT = 0.95
MAX_COUNT = 10_000
CEILING = 2.0
INDEX_TILE = 8
PRICE_TILE = 16
REACH = 2 * (PRICE_TILE - 1)
"""How many pulls past its first belief a cut-off arm keeps within its share of the error."""

Belief: TypeAlias = tuple[int, int]
"""The a and b of a Beta law: one more than the wins, and one more than the losses."""

Count = Annotated[int, Field(ge=0, le=1_000)]


class Record(Data):
    """An arm, with what it did before the match. Before that, any chance was as likely as any."""

    name: Name
    wins: Count = 0
    losses: Count = 0


class BernoulliBoard(Board):
    solved_as_played = True

    game: Literal["bernoulli"] = "bernoulli"
    discount: Annotated[float, Field(ge=0.01, le=MAX_DISCOUNT)] = 0.9
    arms: Annotated[tuple[Record, ...], Field(min_length=2, max_length=MAX_ARMS)]

    @model_validator(mode="after")
    def _fits_in_memory(self) -> Self:
        if self.discount > 0.9 and len(self.arms) > 3:
            raise ValueError("With more than 3 arms, the discount can be at most 0.9.")
        return self

    def build(self) -> "BernoulliGame":
        game = BernoulliGame(self)
        game.values(game.start)  # The first tiles are solved with the board, not on a move.
        return game


class BernoulliGame(BanditGame[Belief]):
    ceiling = CEILING
    price_error = PRICE_ERROR
    prospect = "has more to teach"

    def __init__(self, board: BernoulliBoard) -> None:
        beliefs = [(arm.wins + 1, arm.losses + 1) for arm in board.arms]
        super().__init__(beliefs, board.discount, board.model_dump(include={"discount", "arms"}))
        self._first_chains = [_cut_off_arm(a, b, self.discount) for a, b in beliefs]

    def steps(self, arm: int, place: Belief) -> Sequence[Outcome[Belief]]:
        a, b = place
        return (
            Outcome("win", a / (a + b), 1.0, (a + 1, b)),
            Outcome("loss", b / (a + b), 0.0, (a, b + 1)),
        )

    def index(self, arm: int, place: Belief) -> float:
        wins, losses = (place[0] - 1) % INDEX_TILE, (place[1] - 1) % INDEX_TILE
        return _index_tile(place[0] - wins, place[1] - losses, self.discount)[wins][losses]

    def chip(self, arm: int, place: Belief) -> tuple[Chain, int]:
        (a, b), (first_a, first_b) = place, self.start.at[arm]
        wins, losses = a - first_a, b - first_b
        chain = self._first_chains[arm]
        if wins + losses > REACH:
            wins, losses = wins % PRICE_TILE, losses % PRICE_TILE
            chain = _cut_off_arm(a - wins, b - losses, self.discount)
        return chain, (wins + losses) * (wins + losses + 1) // 2 + wins

    def reward(self, state: Floor[Belief], action: Action) -> float:
        a, b = state.at[self.letters.index(action)]
        return a / (a + b)

    def upper_bounds(self, state: Floor[Belief]) -> dict[Action, float]:
        """UCB1: an arm's share of wins plus sqrt(2 ln(all pulls) / its pulls), records included."""
        spread = 2 * math.log(max(1, sum(a + b - 2 for a, b in state.at)))
        return {
            letter: (a - 1) / pulls + math.sqrt(spread / pulls)
            if (pulls := a + b - 2)
            else math.inf
            for letter, (a, b) in zip(self.letters, state.at, strict=True)
        }

    def sampled_best(self, state: Floor[Belief], dice: Random) -> Action:
        """Thompson sampling: each arm, as often as it is believed to be the best."""
        draws = [dice.betavariate(a, b) for a, b in state.at]
        return self.letters[draws.index(max(draws))]

    def place(self, arm: int, shown: object) -> Belief:
        if not isinstance(shown, list | tuple):
            raise ValueError(shown)
        a, b = (whole(count, below=MAX_COUNT) for count in shown)
        if a < self.start.at[arm][0] or b < self.start.at[arm][1]:
            raise ValueError(shown)
        return a, b

    def overlays(self, state: Floor[Belief]) -> Json:
        """Indices by "a,b", to three decimals, for all the beliefs that the start has in reach."""
        shown: dict[str, float] = {}
        for arm, (a, b) in enumerate(self.start.at):
            for wins in range(REACH + 1):
                for losses in range(REACH + 1 - wins):
                    chain, number = self.chip(arm, (a + wins, b + losses))
                    index = CEILING - (1 - self.discount) * solve(chain).grade.item(number)
                    shown[f"{a + wins},{b + losses}"] = round(index, 3)
        return {"index": shown}


@lru_cache(maxsize=4_096)
def _index_tile(a: int, b: int, discount: float) -> list[list[float]]:
    more = np.arange(INDEX_TILE)
    tile: list[list[float]] = bernoulli_indices(
        a + more[:, None], b + more, discount, INDEX_ERROR
    ).tolist()
    return tile


@lru_cache(maxsize=6)
def _cut_off_arm(a: int, b: int, discount: float) -> Chain:
    """The beliefs that follow Beta(`a`, `b`), numbered by pulls and then by wins."""
    last = REACH + look_ahead(discount, a + b, PRICE_ERROR / MAX_ARMS)
    pulls, wins = np.tril_indices(last + 1)
    states, mean = np.arange(len(wins)), (a + wins) / (a + b + pulls)
    after_loss = np.where(pulls < last, states + pulls + 1, states)
    after_win = after_loss + (pulls < last)
    steps = np.tile(states, 2), np.append(after_win, after_loss), np.append(mean, 1 - mean)
    return arm_chain(*steps, CEILING - mean, discount)
