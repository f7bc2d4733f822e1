"""The responses to a step of someone who takes it with no class."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from gittins_engine.games.protocol import Json

T = TypeVar("T")


@dataclass
class OwnResponses:
    answers: Mapping[int, str]
    """By round."""

    def split(self, round: int) -> Counter[str]:
        return Counter([self.answers[round]] if round in self.answers else [])

    def scores(self) -> Sequence[Sequence[Any]]:
        return ()

    def costliest_mistake(self) -> None:
        return None

    def leaderboard(self, with_luck: bool) -> Json:
        return {}

    def shared(self, name: Hashable, make: Callable[[], T]) -> T:
        return make()
