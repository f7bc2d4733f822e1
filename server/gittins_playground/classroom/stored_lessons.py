"""Planned lessons, each stored once by content hash and shared by their rooms and assignments."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple, Self

from pydantic import TypeAdapter
from sqlalchemy import Column, Connection, delete, insert, or_, select

from gittins_engine.memory import MEMORY
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.core.allowance import Allowance
from gittins_playground.core.concurrency import Locks, in_thread
from gittins_playground.core.effort import is_for_class
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.planning import PlannedSteps, Planner
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import (
    assignments,
    boards,
    lesson_boards,
    lessons,
    links,
    matches,
    rooms,
)

_STEPS: TypeAdapter[PlannedSteps] = TypeAdapter(PlannedSteps)
_AS_WRITTEN = {"__all__": {"step": {"board", "position", "positions"}}}
"""Nearly all of a large lesson. A planned step has its own, so a room needs none of these."""


class PlannedLesson(NamedTuple):
    """A lesson as it is stored."""

    hash: str
    brief: str
    """`content` without what `_AS_WRITTEN` names."""
    content: str
    boards: Mapping[str, bool]
    """By content hash, whether each is written out in the lesson."""

    @classmethod
    def of(cls, steps: PlannedSteps) -> Self:
        content, brief = _STEPS.dump_json(steps), _STEPS.dump_json(steps, exclude=_AS_WRITTEN)
        inline = {
            planned.board: isinstance(choice.board, dict)
            for planned in steps
            if (choice := planned.step.board_choice)
        }
        return cls(sha256(content).hexdigest(), brief.decode(), content.decode(), inline)

    def store(self, connection: Connection) -> None:
        if _is_stored(connection, self.hash):
            return
        row = {"hash": self.hash, "slots": self.brief, "content": self.content}
        connection.execute(insert(lessons), row)
        for board, inline in self.boards.items():
            use = {"lesson": self.hash, "board": board, "inline": inline}
            connection.execute(insert(lesson_boards), use)


class StoredLessons:
    def __init__(self, database: Database, planner: Planner) -> None:
        self._database = database
        self._planner = planner
        self._built_in: dict[str, tuple[PlannedSteps, PlannedLesson]] = {}
        self._locks = Locks()
        self._space = Allowance(burst=100e6, a_minute=10e6)

    def built_in(self, name: str) -> PlannedLesson:
        """A lesson that ships with the playground. It is planned once, and its boards are kept."""
        with self._locks[name]:
            if name not in self._built_in:
                steps = self._planner.built_in(name, built_in_lessons()[name])
                self._built_in[name] = steps, PlannedLesson.of(steps)
        steps, lesson = self._built_in[name]
        self._planner.keep_boards(steps)
        return lesson

    def steps(self, key: str) -> PlannedSteps:
        """What a room runs on: the steps, without their boards and positions as written."""
        with self._locks[key]:
            steps: PlannedSteps | None = MEMORY.get(("lesson", key))
            if steps is None:
                steps = self._read(key, lessons.c.slots)
                in_thread(lambda: MEMORY.put(("lesson", key), steps))
            return steps

    def as_written(self, key: str) -> PlannedSteps:
        return self._read(key, lessons.c.content)

    def claim_space(self, lesson: PlannedLesson) -> None:
        """New players are free, so this limit is in all. Classes have one of their own."""
        if self._database.read(lambda connection: _is_stored(connection, lesson.hash)):
            return
        size = len(lesson.brief) + len(lesson.content)
        if not self._space.spend(is_for_class(), size):
            raise RefusalError("busy", "Too many new lessons. Try again in a minute.")

    def _read(self, key: str, column: Column[str]) -> PlannedSteps:
        query = select(column).where(lessons.c.hash == key)
        content = self._database.scalar(query)
        if content is None:  # Its room has been changed or deleted since it was read.
            raise RefusalError("unavailable", "The room had just changed. Try again.")
        return in_thread(lambda: _STEPS.validate_json(content))


def delete_if_unused(connection: Connection, key: str) -> None:
    """Delete a lesson that nothing uses, and those of its own boards that nothing else has."""
    own = (lesson_boards.c.lesson == key) & lesson_boards.c.inline
    inline = connection.scalars(select(lesson_boards.c.board).where(own)).all()
    uses = (select(t.c.lesson).where(t.c.lesson == key).exists() for t in (rooms, assignments))
    connection.execute(delete(lessons).where(lessons.c.hash == key, ~or_(*uses)))
    unused = (
        ~select(table.c.board).where(table.c.board == boards.c.hash).exists()
        for table in (lesson_boards, links, matches)
    )
    connection.execute(delete(boards).where(boards.c.hash.in_(inline), *unused))


def _is_stored(connection: Connection, key: str) -> bool:
    return connection.scalar(select(lessons.c.hash).where(lessons.c.hash == key)) is not None
