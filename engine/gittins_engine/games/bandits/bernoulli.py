"""Bernoulli arms: each pays 1 with a chance that is unknown, and learned by pulling it.

A pull wins with the mean of the present belief, which is the same in law as drawing the true chance
first and hiding it. Prices come from each arm's profit against a charge (see `solvers.retirement`).
An error in one arm's profit moves a price by no more than itself, so the arms share `PRICE_ERROR`.

Beliefs are worked out a square tile at a time, as play reaches them, so the bound holds however
long a match runs.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, Literal, TypeAlias

import numpy as np
from pydantic import Field

from gittins_engine.chains.numbers import Floats
from gittins_engine.games.bandits.discounted import BanditState, Discount, whole
from gittins_engine.games.bandits.game import BanditGame
from gittins_engine.games.bandits.markov import MAX_ARMS, ArmName
from gittins_engine.games.bandits.rivals import THOMPSON, UCB, upper_bounds
from gittins_engine.games.board import Board, Data, Traits
from gittins_engine.games.protocol import Action, Encoding, Json, Outcome
from gittins_engine.games.strategies import ArmScores, Strategy, picking
from gittins_engine.memory import remembered
from gittins_engine.solvers.bernoulli import bernoulli_indices, profit_curves
from gittins_engine.solvers.retirement import ProfitCurve, bandit_prices

PRICE_ERROR = 0.001
INDEX_ERROR = 1e-6
MAX_COUNT = 10_000
TILE = 8
ROUGH_ERROR = 1e-4
ROUGH_TILE = 64
"""Rough indices share their passes, so a large tile of them costs what a small fine one does."""
TILES_AT_HAND = 256
REACH = 30
"""How many pulls the overlay covers, from the first belief of each arm's tile."""

Belief: TypeAlias = tuple[int, int]
"""The a and b of a Beta law: one more than the wins, and one more than the losses."""

PastPulls = Annotated[int, Field(ge=0, le=1_000)]


class BernoulliArm(Data):
    """An arm, with what it did before the match. Before that, any chance was as likely as any."""

    name: ArmName
    wins: PastPulls = 0
    losses: PastPulls = 0


class BernoulliBoard(Board):
    traits = Traits(
        title="Bernoulli",
        in_menu=True,
        summary="Bandits: learn the odds as you earn",
        solved_as_played=True,
    )

    game: Literal["bernoulli"] = "bernoulli"
    discount: Discount = 0.9
    arms: Annotated[tuple[BernoulliArm, ...], Field(min_length=2, max_length=MAX_ARMS)]

    def build(self) -> "BernoulliGame":
        game = BernoulliGame(self)
        game.values(game.start)  # The first tiles are solved with the board, not on a move.
        return game


class BernoulliGame(BanditGame[Belief]):
    price_error = PRICE_ERROR
    index_reason = "has more to teach"

    def __init__(self, board: BernoulliBoard) -> None:
        beliefs = [(arm.wins + 1, arm.losses + 1) for arm in board.arms]
        super().__init__(beliefs, board.discount, board.model_dump(include={"discount", "arms"}))
        # A simulation asks for an index at every move, and this is quicker than the shared cache.
        self._index_tile = lru_cache(TILES_AT_HAND)(_index_tile)

    def steps(self, arm: int, place: Belief) -> Sequence[Outcome[Belief]]:
        a, b = place
        return (
            Outcome("win", a / (a + b), 1.0, (a + 1, b)),
            Outcome("loss", b / (a + b), 0.0, (a, b + 1)),
        )

    def index(self, arm: int, place: Belief) -> float:
        return self._index_within(INDEX_ERROR, TILE, *place)

    def _index_within(self, error: float, side: int, a: int, b: int) -> float:
        wins, losses = (a - 1) % side, (b - 1) % side
        return self._index_tile(a - wins, b - losses, side, self.discount, error)[wins][losses]

    def prices(self, at: Sequence[Belief]) -> tuple[float, Sequence[float]]:
        curves = []
        for a, b in at:
            wins, losses = (a - 1) % TILE, (b - 1) % TILE
            charges, profits = _profit_tile(a - wins, b - losses, self.discount)
            curves.append(ProfitCurve(charges, profits[wins, losses]))
        return bandit_prices(curves, self.discount)

    def reward(self, state: BanditState[Belief], action: Action) -> float:
        a, b = state.at[self.letters.index(action)]
        return a / (a + b)

    def other_strategies(self) -> Sequence[Strategy[BanditState[Belief]]]:
        ucb = "Pulls the arm with the highest upper confidence bound (UCB1)."
        thompson = "Draws a chance for each arm from its belief, and pulls the best."
        return (
            self.taking_highest("UCB", ucb, self.upper_bounds),
            picking(self, "Thompson sampling", thompson, self.sampled_best),
        )

    def arm_scores(self) -> dict[str, ArmScores]:
        gittins = ArmScores(self._rough_index_and_belief, self._refine_close_indices)
        return super().arm_scores() | {
            "gittins": gittins,
            "ucb": UCB,
            "thompson-sampling": THOMPSON,
        }

    def _rough_index_and_belief(self, arm: int, place: Belief) -> Sequence[float]:
        return self._index_within(ROUGH_ERROR, ROUGH_TILE, *place), *place

    def _refine_close_indices(self, figures: Floats, throw: Callable[[], Floats]) -> Floats:
        """Scores that choose as `index` does, which is asked only when the best arms are close."""
        scores: Floats = figures[0].copy()
        close = scores >= scores.max(axis=0) - 2 * ROUGH_ERROR
        close &= close.sum(axis=0) > 1
        beliefs = figures[1:, close].astype(int).T.tolist()
        scores[close] = [self._index_within(INDEX_ERROR, TILE, a, b) for a, b in beliefs]
        return scores

    def upper_bounds(self, state: BanditState[Belief]) -> dict[Action, float]:
        bounds = upper_bounds(np.transpose(state.at))
        return dict(zip(self.letters, bounds.tolist(), strict=True))

    def sampled_best(self, state: BanditState[Belief], dice: Random) -> Action:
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

    def encoding(self) -> Encoding[BanditState[Belief]]:
        return Encoding(
            self.letters,
            None,
            lambda state: (*(n - 1 for ab in state.at for n in ab), state.closed),
        )

    def overlays(self, state: BanditState[Belief]) -> Json:
        shown: dict[str, float] = {}
        for a, b in state.at:
            shown |= _indices_in_reach(a - (a - 1) % TILE, b - (b - 1) % TILE, self.discount)
        return {"index": shown}


@remembered
def _indices_in_reach(first_a: int, first_b: int, discount: float) -> dict[str, float]:
    """By "a,b", to three decimals."""
    pulls, wins = np.tril_indices(REACH + 1)
    a, b = first_a + wins, first_b + pulls - wins
    indices = bernoulli_indices(a, b, discount, INDEX_ERROR).round(3)
    return dict(zip(map("{},{}".format, a, b), indices.tolist(), strict=True))


@remembered
def _index_tile(a: int, b: int, side: int, discount: float, error: float) -> list[list[float]]:
    more = np.arange(side)
    tile: list[list[float]] = bernoulli_indices(
        a + more[:, None], b + more, discount, error
    ).tolist()
    return tile


@remembered
def _profit_tile(a: int, b: int, discount: float) -> tuple[Floats, Floats]:
    return profit_curves(a, b, TILE, discount, PRICE_ERROR / MAX_ARMS)
