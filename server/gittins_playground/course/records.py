"""What each learner has done in each lesson that they take alone."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic import Field
from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from gittins_engine.games.board import Data
from gittins_playground.storage.database import Database
from gittins_playground.storage.learners import same_learner
from gittins_playground.storage.tables import course_records


class Work(Data):
    """One learner's latest attempt at one step."""

    attempt: int = 0
    answers: Mapping[int, str] = Field(default_factory=dict)
    """By round."""
    asked: dict[str, Any] | None = None
    """The step with the numbers that were answered, which a later release might not deal again."""
    matches: tuple[str, ...] = ()
    streak: int = 0
    """Right answers in a row, up to and including this attempt."""


class Record(Data):
    seed: str
    """Decides which numbers they are dealt."""
    place: int = 1
    """The step that they are on, from 1. One past the last is the lesson's end."""
    run: int = 0
    """How often they have started again."""
    work: Mapping[str, Work] = Field(default_factory=dict)
    """By `Sitting.key`."""
    passed: bool = False


class _Found(NamedTuple):
    record: Record
    own_stamp: float | None
    """When this player's own row was last changed, if they have one."""
    latest_stamp: float


class Records:
    """Each device writes a row of its own, and reads all the learner's rows, latest on top."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str, lesson: str) -> Record:
        return self._find(player, lesson).record

    def all_of(self, player: str) -> dict[str, Record]:
        """By lesson, with the one that was changed last at the end."""
        records: dict[str, Record] = {}
        for row in self._rows(player):
            records[row.lesson] = _following(records.pop(row.lesson, None), row.content)
        return records

    def change(self, player: str, lesson: str, changed: Callable[[Record], Record]) -> Record:
        """`changed` is called again if another tab gets in first."""
        while True:
            found = self._find(player, lesson)
            record = changed(found.record)
            if record == found.record or self._replace(player, lesson, found, record):
                return record

    def _find(self, player: str, lesson: str) -> _Found:
        record, own, latest = None, None, 0.0
        for row in self._rows(player, lesson):
            record, latest = _following(record, row.content), row.changed
            own = row.changed if row.player == player else own
        seed = sha256(player.encode()).hexdigest()[:16]
        return _Found(record or Record(seed=seed), own, latest)

    def _rows(self, player: str, lesson: str | None = None) -> Any:
        query = select(course_records).where(same_learner(course_records.c.player, player))
        if lesson:
            query = query.where(course_records.c.lesson == lesson)
        return self._database.rows(query.order_by(course_records.c.changed))

    def _replace(self, player: str, lesson: str, found: _Found, record: Record) -> bool:
        # It must come after the row that it was made from, even if the clock has been put back.
        stamp = max(time.time(), found.latest_stamp + 0.001)
        values = {"content": record.model_dump_json(exclude_defaults=True), "changed": stamp}
        columns = course_records.c
        if found.own_stamp is not None:
            same = columns.player == player, columns.lesson == lesson
            query = update(course_records).where(*same, columns.changed == found.own_stamp)
            return self._database.write(lambda db: db.execute(query, values).rowcount == 1)
        with suppress(IntegrityError):
            row = values | {"player": player, "lesson": lesson}
            self._database.write(lambda db: db.execute(insert(course_records), row))
            return True
        return False


def _following(earlier: Record | None, content: str) -> Record:
    """With what only another device has done, unless the lesson has since been started again."""
    record = Record.model_validate_json(content)
    if earlier is None:
        return record
    work = record.work if record.run > earlier.run else {**earlier.work, **record.work}
    return record.but(
        work=work, run=max(record.run, earlier.run), passed=record.passed or earlier.passed
    )
