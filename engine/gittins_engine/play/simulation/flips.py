"""The simulator's streams of luck. As in a live match, a flip depends only on the seed, the game,
its stream and its number in that stream, so strategies share flips however the work is cut up.

A live match needs a hash that cannot be foreseen; here speed matters more, so it is SplitMix64. The
same two functions run on numpy arrays and, compiled, inside the kernel.
"""

from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Floats
from gittins_engine.play.luck import flip

Keys: TypeAlias = NDArray[np.uint64]

CHOICE = "choice"
"""The stream that breaks ties."""
_DRAWN_AHEAD = 16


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


class Flips:
    """The flips of a batch of games, for strategies that run in Python."""

    def __init__(self, seed: int, games: range) -> None:
        self._seed = seed
        self._games = np.arange(games.start, games.stop, dtype=np.uint64)[:, None]
        self._streams: dict[str, tuple[Keys, list[list[float]]]] = {}

    def stream(self, name: str, game: int) -> Iterator[float]:
        """The flips of one stream, in the batch's `game`th game."""
        if name not in self._streams:
            keys = subkey(stream_keys(self._seed, [name]), self._games)
            self._streams[name] = keys, _drawn(keys, 0, _DRAWN_AHEAD).tolist()
        keys, first_flips = self._streams[name]
        return chain(first_flips[game], _later_flips(keys, game))


def _later_flips(keys: Keys, game: int) -> Iterator[float]:
    start = _DRAWN_AHEAD
    while True:
        stop = start + min(4 * start, 4096)
        yield from _drawn(keys[game], start, stop).tolist()
        start = stop


def _drawn(keys: Keys, start: int, stop: int) -> Floats:
    return uniform(subkey(keys, np.arange(start, stop, dtype=np.uint64)))
