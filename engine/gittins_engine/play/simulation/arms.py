"""Playing a bandit by `ArmScores`: all the games of a batch take each pull together, in numpy.

The arms together are seldom in the same position twice, but each alone has few places. So the rules
and the strategies are asked once about each place of each arm.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.bandits.game import BanditGame
from gittins_engine.games.strategies import ArmScores, are_highest
from gittins_engine.play.simulation.flips import CHOICE, Keys, game_keys, subkey, uniform
from gittins_engine.play.simulation.performance import Batch, Ending, Played
from gittins_engine.play.simulation.positions import limits_of

CLOSED = -1
MOVES_A_BATCH = 480_000
"""Up to a second's work. With less, numpy's cost for each call would outweigh long games."""
GAMES_A_BATCH = 8_192
"""Enough for short games."""


class ArmsInBulk:
    """`Interpreter` for several strategies of a bandit. The places met so far are numbered."""

    def __init__(
        self, game: BanditGame[Any], start: BanditState[Any], strategies: Sequence[ArmScores]
    ) -> None:
        self._game, self._start = game, start
        self._places: list[tuple[int, Hashable]] = list(enumerate(start.at))
        self._numbers = {place: number for number, place in enumerate(self._places)}
        self._outcomes = _Rows(self._outcomes_at)
        self._strategies = [(each, _Rows(partial(self._figures_at, each))) for each in strategies]

    def play(self, seed: int, games: range, max_moves: int) -> Played:
        stream = self._game.stream(self._start, self._game.letters[0])
        keys = game_keys(seed, stream, games), game_keys(seed, CHOICE, games)
        batches = [self._play(*each, *keys, max_moves) for each in self._strategies]
        moves = sum(each.moves for each in batches)
        return Played(batches, max(moves / MOVES_A_BATCH, len(games) / GAMES_A_BATCH))

    def _play(
        self, strategy: ArmScores, figures: "_Rows", luck: Keys, dice: Keys, max_moves: int
    ) -> Batch:
        """`at` holds the place of each arm in each game that is still `playing`."""
        scores, endings = np.zeros(len(luck)), np.full(len(luck), Ending.FINISHED, np.int8)
        playing, arms = np.arange(len(luck)), np.arange(len(self._start.at))
        at, ties = arms[:, None].repeat(len(luck), 1), np.zeros(len(luck), np.uint64)
        pulls = moves = 0
        while len(playing) and pulls < max_moves:
            checkpoint()
            own_dice, column = dice[playing], np.arange(len(playing))
            known = np.moveaxis(figures[at], -1, 0)
            best = are_highest(strategy.scores(known, partial(_throws, own_dice, pulls, len(arms))))
            count = best.sum(0)
            choice = (uniform(subkey(own_dice, ties[playing])) * count).astype(np.intp)
            ties[playing] += count > 1
            arm = (best.cumsum(0) <= choice).sum(0)

            outcomes = self._outcomes[at[arm, column]].reshape(len(playing), -1, 3)
            flips = uniform(subkey(luck[playing], np.full(1, pulls, np.uint64)))
            _, points, to = outcomes[column, (outcomes[..., 0] > flips[:, None]).argmax(1)].T
            scores[playing] += points
            at[arm, column] = to
            pulls, moves = pulls + 1, moves + len(playing)
            playing, at = playing[to != CLOSED], at.compress(to != CLOSED, axis=1)
        endings[playing] = Ending.OVERLONG
        return Batch(scores, endings, moves)

    def _outcomes_at(self, number: int) -> list[float]:
        """The limit, the points and the next place of each outcome in turn."""
        arm, place = self._places[number]
        at = *self._start.at[:arm], place, *self._start.at[arm + 1 :]
        outcomes = self._game.outcomes(BanditState(at), self._game.letters[arm])
        row: list[float] = []
        for limit, (_, _, points, after) in zip([*limits_of(outcomes), 1.0], outcomes, strict=True):
            row += limit, points, CLOSED if after.closed else self._number((arm, after.at[arm]))
        return row

    def _figures_at(self, strategy: ArmScores, number: int) -> Sequence[float]:
        return strategy.figures(*self._places[number])

    def _number(self, place: tuple[int, Hashable]) -> int:
        if place not in self._numbers:
            self._numbers[place] = len(self._places)
            self._places.append(place)
        return self._numbers[place]


def _throws(dice: Keys, pull: int, arms: int) -> Floats:
    """A number in [0, 1) for each arm in each game, apart from those that break ties."""
    this_pull = subkey(dice, np.full(1, pull, np.uint64))
    return uniform(subkey(this_pull, np.arange(arms, dtype=np.uint64)[:, None]))


class _Rows:
    """A table whose rows are worked out when first asked for. Short rows are padded with zeros."""

    def __init__(self, row: Callable[[int], Sequence[float]]) -> None:
        self._row, self._table, self._known = row, np.zeros((0, 0)), np.zeros(0, bool)

    def __getitem__(self, numbers: Indices) -> Floats:
        if (top := int(numbers.max())) >= len(self._known):
            self._known = np.pad(self._known, (0, top + 1))
            self._table = np.pad(self._table, ((0, top + 1), (0, 0)))
        for number in set(numbers[~self._known[numbers]].tolist()):
            row = self._row(number)
            if (more := len(row) - self._table.shape[1]) > 0:
                self._table = np.pad(self._table, ((0, 0), (0, more)))
            self._table[number, : len(row)], self._known[number] = row, True
        return self._table.take(numbers, axis=0)
