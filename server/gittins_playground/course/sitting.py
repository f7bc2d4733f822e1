"""One learner at one step of a lesson: what they are asked, and what they have done about it."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import Any

from sqlalchemy import select

from gittins_engine.games.protocol import Json
from gittins_playground.course.outline import lesson_named
from gittins_playground.course.records import Record, Work
from gittins_playground.lessons.alone import OwnResponses
from gittins_playground.lessons.planning import Planner
from gittins_playground.lessons.reading import read_step
from gittins_playground.lessons.state import Progress, StepState, open_rounds
from gittins_playground.lessons.steps import WrittenStep
from gittins_playground.lessons.views import Role, Viewer, step_view
from gittins_playground.services import Services
from gittins_playground.storage.tables import matches

WORDING = {"title", "text", "notes", "minutes", "takeaway", "replies", "conclusion"}


def work_key(step: WrittenStep, place: int) -> str:
    """The same when a step is reworded, and different when it asks something else."""
    asks = step.model_dump_json(exclude=WORDING, exclude_defaults=True)
    return f"{place} {sha256(asks.encode()).hexdigest()[:8]}"


def is_met(step: WrittenStep, place: int, record: Record) -> bool:
    """Whether the learner has given as many right answers in a row as the step asks for."""
    return record.work.get(work_key(step, place), Work()).streak >= step.right_answers_due


@dataclass
class Sitting:
    services: Services
    lesson: str
    record: Record
    place: int

    def __post_init__(self) -> None:
        self.written = lesson_named(self.lesson).steps[self.place - 1]
        self.key = work_key(self.written, self.place)
        self.work = self.record.work.get(self.key, Work())
        self.step, self.state = self._planned()

    @property
    def run(self) -> int:
        """Differs for each attempt, so that an answer cannot land on other numbers."""
        return self.record.run * 1_000_000 + self.work.attempt

    @property
    def rounds(self) -> range:
        return open_rounds(self.state.positions, 0)

    @property
    def responses(self) -> OwnResponses:
        return OwnResponses(self.work.answers)

    def with_work(self, **changes: object) -> Record:
        return self.record.but(work={**self.record.work, self.key: self.work.but(**changes)})

    @cached_property
    def scores(self) -> list[float | None]:
        """Of their matches in this step. An unfinished one has none."""
        if not self.work.matches:
            return []
        query = select(matches.c.id, matches.c.score).where(matches.c.id.in_(self.work.matches))
        found = dict(self.services.database.rows(query))
        return [found.get(key) for key in self.work.matches]

    def is_done(self) -> bool:
        if due := self.step.matches_due:
            return sum(score is not None for score in self.scores) >= due
        return not self.step.takes_answers or all(each in self.work.answers for each in self.rounds)

    def view(self) -> Json:
        step, work = self.step, self.work
        progress = Progress(revealed=step.has_reveal and self.is_done())
        viewer = Viewer(Role.STUDENT, self.record.seed, progress=progress, answers=work.answers)
        you: dict[str, Any] = {"answers": work.answers}
        if step.matches_due:
            you["matches"] = [{"score": score} for score in self.scores]
        return {
            "step": step_view(step, self.state, self.responses, viewer).step,
            "you": you,
            "done": self.is_done(),
            "streak": work.streak,
            "due": step.right_answers_due,
        }

    def _misleading(self) -> bool | None:
        """It alternates within a streak, so that neither a wrong rule nor its opposite passes."""
        if self.written.right_answers_due < 2:
            return None
        streak = self.work.streak
        coin = Random(f"{self.record.seed} {self.lesson} {self.run - streak}")
        return bool((coin.randrange(2) + streak) % 2)

    def _planned(self) -> tuple[WrittenStep, StepState]:
        planner, step, work = Planner(self.services.boards), self.written, self.work
        if work.asked:
            step = read_step(step.model_dump(mode="json") | work.asked)
        else:
            dice = Random(f"{self.record.seed} {self.lesson} {self.place} {self.run}")
            step = step.varied(dice, not work.attempt, self._misleading())
        if step is self.written:
            planned = planner.built_in_step(f"alone {self.lesson}", step, self.place)
        else:
            planned = planner.step(step, self.place)
        return step, replace(planner.state(planned), run=self.run, alone=True)
