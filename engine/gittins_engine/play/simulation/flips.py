"""The simulator's streams of luck. As in a live match, a flip depends only on the seed, the game,
its stream and its number in that stream, so strategies share flips however the work is cut up.

A live match needs a hash that cannot be foreseen; here speed matters more, so it is SplitMix64. The
same two functions run on numpy arrays and, compiled, inside the kernel.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Floats
from gittins_engine.play.luck import flip

Keys: TypeAlias = NDArray[np.uint64]

CHOICE = "choice"
"""The stream that breaks ties."""
_BLOCK = 64


def subkey(key: Keys, number: Keys | np.uint64) -> Keys:
    """The `number`th output of the SplitMix64 generator seeded with `key`."""
    mixed: Keys = key + (number + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return mixed ^ (mixed >> np.uint64(31))


def uniform(key: Keys) -> Floats:
    """A number in [0, 1) from the top 53 bits of `key`."""
    return (key >> np.uint64(11)) * 2.0**-53


def stream_keys(seed: int, streams: list[str]) -> Keys:
    return np.array([int(flip(str(seed), name, 0) * 2**53) for name in streams], np.uint64)


def game_keys(seed: int, stream: str, games: range) -> Keys:
    return subkey(stream_keys(seed, [stream]), _numbers(games))


class Stream:
    """One stream's flips in a batch of games, for strategies that run in Python.

    numpy is quick only in bulk, so an early flip is drawn for all the games at once, and later
    ones, which few games need, a block at a time.
    """

    def __init__(self, seed: int, name: str, games: range) -> None:
        self._keys = game_keys(seed, name, games)
        self._early: list[list[float]] = []
        self._block: list[float] = []

    def flip(self, game: int, number: int) -> float:
        """Flip `number` in the batch's `game`th game. A game must take its flips in order."""
        if number < len(self._early):
            return self._early[number][game]
        if number < _BLOCK:
            self._early.append(
                uniform(subkey(self._keys, _numbers(range(number, number + 1)))).tolist()
            )
            return self._early[number][game]
        if number % _BLOCK == 0:
            keys = subkey(self._keys[game : game + 1], _numbers(range(number, number + _BLOCK)))
            self._block = uniform(keys).tolist()
        return self._block[number % _BLOCK]


def _numbers(span: range) -> Keys:
    return np.arange(span.start, span.stop, dtype=np.uint64)
