"""A room as a value: its lesson, where the class is in it, and what Next and Back do from there."""

import secrets
import time
from collections.abc import Mapping
from typing import Self

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_playground.lessons.planning import PlannedStep, PlannedSteps
from gittins_playground.lessons.state import Progress, StepState, open_rounds
from gittins_playground.matches.boards import Boards


class Room(Data):
    code: str
    key: str
    """The secret in the instructor's link."""
    screen: str
    """The secret in the projector's link."""
    ticket: str
    """The secret in the QR code: whoever has it did not guess the room."""
    seed: str
    title: str
    lesson: str
    """The content hash of its planned lesson."""
    steps: PlannedSteps = Field(default=(), exclude=True)
    """That lesson's, shared with its other rooms."""
    version: int = 0
    stamp: str = ""
    """Random, and new with each version."""
    run: int = 0
    """How often work has been erased by starting afresh, ending a rehearsal or clearing seats."""
    at: int = 0
    since: float = Field(default_factory=time.time)
    progress: Mapping[int, Progress] = Field(default_factory=dict)
    locked: bool = False
    simulated: int = 0

    @property
    def current(self) -> PlannedStep:
        return self.planned(self.at)

    def planned(self, step: int) -> PlannedStep:
        return self.steps[self.place(step)]

    def place(self, step: int) -> int:
        for place, planned in enumerate(self.steps):
            if planned.id == step:
                return place
        raise InputError(f"This room has no step {step}.")

    def progress_of(self, planned: PlannedStep) -> Progress:
        return self.progress.get(planned.id) or Progress()

    def state(self, planned: PlannedStep, boards: Boards) -> StepState:
        """All that a kind of step is told of the room."""
        solved = boards.stored(planned.board) if planned.board else None
        progress, seed = self.progress_of(planned), f"{self.seed} {planned.id}"
        return StepState(planned.id, planned.positions, solved, progress, seed, self.run)

    def open_rounds(self, planned: PlannedStep) -> range:
        return open_rounds(planned.positions, self.progress_of(planned).round)

    def is_open(self, planned: PlannedStep) -> bool:
        """Whether it still takes answers and new matches."""
        return not self.progress_of(planned).revealed

    def tasks(self) -> list[PlannedStep]:
        """The steps that ask for work."""
        return [planned for planned in self.steps if planned.step.has_reveal]

    def commands(self) -> dict[str, str]:
        """What Next and Back do from here."""
        step, progress = self.current.step, self.progress_of(self.current)
        return {"next": step.next_command(progress), "back": step.back_command(progress)}

    def gone_to(self, step: int) -> Self:
        return self if step == self.at else self.but(at=self.planned(step).id, since=time.time())

    def stepped(self, offset: int) -> Self:
        place = min(max(self.place(self.at) + offset, 0), len(self.steps) - 1)
        return self.gone_to(self.steps[place].id)

    def afresh(self) -> Self:
        return self.but(progress={}, seed=secrets.token_urlsafe(16), run=self.run + 1).gone_to(0)

    def with_progress(self, progress: Progress) -> Self:
        return self.but(progress={**self.progress, self.at: progress})
