"""What a lecturer asks to have printed, and the limits on it."""

import hashlib
import secrets
from typing import Annotated, Self

from pydantic import Field, SkipValidation, StrictInt, model_validator

from gittins_engine.errors import quoted
from gittins_engine.games.board import Data
from gittins_engine.play.exercises import TOPICS

KINDS = {name: topic for name, topic in TOPICS.items() if topic.deal_for_marks}
MOST_VERSIONS = 500
MOST_QUESTIONS = 2_000
"""In all the versions together."""
MOST_TITLE = 100
TITLE = "Worksheet"


def fresh_seed() -> int:
    """One of fifteen digits, which are too many to try."""
    return 10**14 + secrets.randbelow(9 * 10**14)


class Order(Data):
    counts: dict[str, SkipValidation[int]]
    """How many questions of each kind a version has, in the order in which it asks them."""
    versions: Annotated[StrictInt, Field(ge=1, le=MOST_VERSIONS)] = 1
    title: Annotated[str, Field(max_length=MOST_TITLE)] = ""
    seed: StrictInt = Field(default_factory=fresh_seed, ge=0, le=2**53)

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if not self.counts:
            raise ValueError("Ask for at least one question.")
        for kind, count in self.counts.items():
            if kind not in KINDS:
                raise ValueError(
                    f"There is no kind {quoted(kind)}. Choose from {', '.join(KINDS)}."
                )
            if type(count) is not int or not 1 <= count <= MOST_QUESTIONS:
                raise ValueError(
                    f"The count of “{KINDS[kind].title}” must be a whole number from 1 to "
                    f"{MOST_QUESTIONS:,}."
                )
        if (total := self.length * self.versions) > MOST_QUESTIONS:
            raise ValueError(
                f"That makes {total:,} questions in all, and the limit is {MOST_QUESTIONS:,}. "
                "Ask for fewer questions or fewer versions."
            )
        return self

    @property
    def length(self) -> int:
        """How many questions a version has."""
        return sum(self.counts.values())

    @property
    def heading(self) -> str:
        return self.title.strip() or TITLE

    @property
    def code(self) -> str:
        """Shows that a key belongs to some sheets. It is too short to give the seed away."""
        digest = hashlib.sha256(f"{self.seed} {self.counts}".encode()).hexdigest()
        return digest[:4].upper()
