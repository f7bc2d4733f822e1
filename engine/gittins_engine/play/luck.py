"""Streams of luck. A flip depends only on the seed, its stream and its number in that stream, so
any two strategies can be given the very same flips."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from gittins_engine.games.protocol import Outcome, S

T = TypeVar("T")


def flip(seed: str, stream: str, step: int) -> float:
    """A uniform number in [0, 1) that cannot be foreseen without the seed."""
    digest = blake2b(f"{seed}|{stream}|{step}".encode(), digest_size=8).digest()
    return (int.from_bytes(digest) >> 11) / 2**53


def outcome_of_flip(outcomes: Sequence[Outcome[S]], uniform: float) -> Outcome[S]:
    """The outcome whose share of [0, 1) holds `uniform`."""
    return chosen_by_flip(((each, each.probability) for each in outcomes), uniform)


def chosen_by_flip(chances: Iterable[tuple[T, float]], uniform: float) -> T:
    """The same for any choices, each with its chance."""
    for choice, chance in chances:
        uniform -= chance
        if uniform < 0:
            return choice
    return choice  # The shares may fall short of 1 by rounding.
