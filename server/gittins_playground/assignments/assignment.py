"""An assignment as a value: its questions, their points, and when it closes for whom."""

import hmac
from collections.abc import Mapping
from enum import StrEnum

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_playground.lessons.planning import PlannedSteps


class Phase(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    SOLUTIONS = "solutions"


class Item(Data):
    """How one question counts."""

    points: float
    varies: bool
    void: bool = False

    @property
    def out_of(self) -> float:
        return 0.0 if self.void else self.points


class Assignment(Data):
    """Times are seconds since 1970."""

    id: str
    key: str
    """The secret in the instructor's link."""
    secret: str
    """With a student's ID, it decides their numbers and their luck. Nobody is sent it."""
    title: str
    lesson: str
    """The content hash of its planned steps."""
    steps: PlannedSteps = Field(default=(), exclude=True)
    """One for each item."""
    items: tuple[Item, ...]
    tries: int
    zone: str
    deadline: float
    solutions: float | None = None
    """None to open them when the last extension ends."""
    extensions: Mapping[str, float] = Field(default_factory=dict)
    """By folded ID."""
    stamp: str = ""
    """Random, and new with each change."""

    @property
    def out_of(self) -> float:
        return sum(item.out_of for item in self.items)

    @property
    def solutions_at(self) -> float:
        return self.solutions or max([self.deadline, *self.extensions.values()])

    def deadline_for(self, folded_id: str) -> float:
        return max(self.deadline, self.extensions.get(folded_id, 0))

    def phase(self, folded_id: str, now: float) -> Phase:
        if now <= self.deadline_for(folded_id):
            return Phase.OPEN
        return Phase.CLOSED if now <= self.solutions_at else Phase.SOLUTIONS

    def item(self, question: int) -> Item:
        """Questions count from 1."""
        if not 1 <= question <= len(self.items):
            raise InputError(f"This assignment has no question {question}.")
        return self.items[question - 1]

    def with_item(self, question: int, **changes: object) -> "Assignment":
        changed = self.item(question).but(**changes)
        return self.but(items=(*self.items[: question - 1], changed, *self.items[question:]))

    def seed(self, folded_id: str, *purpose: object) -> str:
        message = repr((folded_id, *purpose)).encode()
        return hmac.new(self.secret.encode(), message, "sha256").hexdigest()
