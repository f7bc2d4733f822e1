"""Assignments in the database, and who set them."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Executable, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from gittins_engine.memory import MEMORY
from gittins_playground.assignments.assignment import Assignment
from gittins_playground.classroom.stored_lessons import (
    PlannedLesson,
    StoredLessons,
    delete_if_unused,
)
from gittins_playground.core.refusals import RefusalError
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import assignment_instructors as instructors
from gittins_playground.storage.tables import assignments

MAX_ASSIGNMENTS_A_PLAYER = 200
MISSING = "There is no such assignment. Its link may have been cut short, or it was deleted."


class Assignments:
    def __init__(self, database: Database, lessons: StoredLessons) -> None:
        self._database = database
        self._lessons = lessons

    def add(self, instructor: str, assignment: Assignment, lesson: PlannedLesson) -> None:
        """If one with its id is stored already, that one stands."""
        row = {"id": assignment.id, "lesson": lesson.hash, "created": time.time()}
        row |= _changing(assignment)

        def store(connection: Connection) -> None:
            if connection.scalar(select(assignments.c.id).filter_by(id=assignment.id)):
                return
            own = select(func.count()).where(instructors.c.player == instructor)
            if connection.execute(own).scalar_one() >= MAX_ASSIGNMENTS_A_PLAYER:
                message = f"You have {MAX_ASSIGNMENTS_A_PLAYER} assignments. Delete one first."
                raise RefusalError("busy", message)
            lesson.store(connection)
            connection.execute(insert(assignments), row)
            connection.execute(insert(instructors), {"assignment": row["id"], "player": instructor})

        self._lessons.claim_space(lesson)
        try:
            self._database.write(store)
        except IntegrityError:  # Another process has just stored it, or its lesson.
            self._database.write(store)

    def find(self, name: str) -> Assignment:
        return self.as_of(
            name, self._database.scalar(select(assignments.c.stamp).filter_by(id=name))
        )

    def as_of(self, name: str, stamp: str | None) -> Assignment:
        """The assignment with this stamp, which the database has just given, or a later one."""
        found: Assignment | None = MEMORY.get(("assignment", name))
        if found is None or found.stamp != stamp:
            content = self._database.scalar(select(assignments.c.content).filter_by(id=name))
            if content is None:
                raise RefusalError("missing", MISSING)
            MEMORY.put(("assignment", name), found := Assignment.model_validate_json(content))
        return found.but(steps=self._lessons.steps(found.lesson))

    def taught(self, name: str, player: str) -> Assignment:
        query = select(assignments.c.stamp).filter_by(id=name).join(instructors)
        stamp = self._database.scalar(query.where(instructors.c.player == player))
        if stamp is None:
            message = (
                "You are not the instructor of such an assignment. It may have been deleted. "
                "If it was not, open its private link first."
            )
            raise RefusalError("forbidden", message)
        return self.as_of(name, stamp)

    def taught_by(self, player: str) -> Sequence[Assignment]:
        """Latest first, and without their steps."""
        query = (
            select(assignments.c.content).join(instructors).where(instructors.c.player == player)
        )
        rows = self._database.rows(query.order_by(assignments.c.created.desc()))
        return [Assignment.model_validate_json(row.content) for row in rows]

    def add_instructor(self, assignment: Assignment, player: str) -> None:
        row = {"assignment": assignment.id, "player": player}
        with suppress(IntegrityError):
            self._database.write(lambda connection: connection.execute(insert(instructors), row))

    def change(
        self,
        name: str,
        player: str,
        changed: Callable[[Assignment], Assignment],
        also: Executable | None = None,
    ) -> None:
        """`changed` is called again if another change gets in first. `also` is stored with it."""
        while not self._replace(changed(self.taught(name, player)), also):
            pass

    def delete(self, assignment: Assignment) -> None:
        def remove(connection: Connection) -> None:
            connection.execute(delete(assignments).filter_by(id=assignment.id))
            delete_if_unused(connection, assignment.lesson)

        self._database.write(remove)

    def _replace(self, assignment: Assignment, also: Executable | None) -> bool:
        same = update(assignments).filter_by(id=assignment.id, stamp=assignment.stamp)
        values = _changing(assignment)

        def store(connection: Connection) -> bool:
            replaced = connection.execute(same, values).rowcount > 0
            if replaced and also is not None:
                connection.execute(also)
            return replaced

        return self._database.write(store)


def _changing(assignment: Assignment) -> dict[str, Any]:
    stamp = secrets.token_urlsafe(16)
    return {"stamp": stamp, "content": assignment.but(stamp=stamp).model_dump_json()}
