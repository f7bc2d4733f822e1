"""What each student has been dealt and has done, a row for each question."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, insert, select, update
from sqlalchemy.exc import IntegrityError

from gittins_engine.games.board import Data
from gittins_playground.assignments.assignment import Assignment
from gittins_playground.assignments.students import STUDENT, Student
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.questions import Fault
from gittins_playground.lessons.state import MoveLog, Variant
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import assignment_devices as devices
from gittins_playground.storage.tables import assignment_students as students
from gittins_playground.storage.tables import assignment_work as work
from gittins_playground.storage.tables import assignments


class Try(Data):
    """One answer, as it was marked when it came."""

    round: int
    value: str
    at: float
    credit: float
    fault: Fault | None = None


class Played(Data):
    log: MoveLog = ()
    credit: float | None = None
    """None until the match is over."""
    fault: Fault | None = None


class Work(Data):
    tries: tuple[Try, ...] = ()
    matches: tuple[Played, ...] = ()
    earned: float = 0.0
    """The share of the question's points."""
    done: bool = False
    """Whether all that it asks has been answered or played."""
    told: bool | None = None
    """Whether their last answer is right, if they have been told."""
    seen: bool = False
    """Whether they have been sent its solution, or a mark that gives it away. It is then closed."""
    awarded: float | None = None
    """The share that the instructor gave in place of `earned`."""

    @property
    def credit(self) -> float:
        return self.earned if self.awarded is None else self.awarded

    @property
    def begun(self) -> bool:
        return bool(self.tries or self.matches)

    @property
    def mark_is_news(self) -> bool:
        return self.begun and self.told is None and not self.seen

    @property
    def last_tries(self) -> dict[int, Try]:
        """By round. They are the ones that count."""
        return {each.round: each for each in self.tries}

    @property
    def faults(self) -> list[Fault]:
        found = [each.fault for each in self.tries] + [each.fault for each in self.matches]
        return [fault for fault in found if fault]

    def tries_used(self, round: int) -> int:
        return sum(each.round == round for each in self.tries)


class Record(NamedTuple):
    """A student's work as it was read."""

    student: Student
    work: Mapping[int, Work]
    """By question. One that they have not been dealt is missing."""
    versions: Mapping[int, int]
    variant: Variant | None
    """Of the question that it was read for."""


_WITH_WORK = (
    STUDENT.add_columns(
        assignments.c.stamp,
        work.c.question,
        work.c.content,
        work.c.version,
        case((work.c.question == bindparam("wanted"), work.c.variant)).label("variant"),
    )
    .join_from(students, assignments)
    .outerjoin(work)
)
_OF_STUDENT = _WITH_WORK.where(students.c.id == bindparam("student"))
_ON_DEVICE = _WITH_WORK.join(devices).where(
    devices.c.assignment == bindparam("assignment"), devices.c.player == bindparam("player")
)
_CHANGE = update(work).where(
    work.c.student == bindparam("who"),
    work.c.question == bindparam("which"),
    work.c.version == bindparam("was"),
)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def on_device(self, assignment: str, player: str, question: int) -> tuple[str, Record] | None:
        """With the assignment's stamp, so that an answer needs only this one query."""
        keys = {"assignment": assignment, "player": player, "wanted": question}
        rows = self._database.rows(_ON_DEVICE, keys)
        return (rows[0].stamp, _record(rows)) if rows else None

    def of(self, student: Student, question: int = 0) -> Record:
        rows = self._database.rows(_OF_STUDENT, {"student": student.id, "wanted": question})
        if not rows:
            raise RefusalError("outside", "That student’s work has just been erased.")
        return _record(rows)

    def of_class(self, assignment: Assignment) -> Mapping[str, Mapping[int, Work]]:
        """By student and question."""
        query = select(work.c.student, work.c.question, work.c.content).join(students)
        rows = self._database.rows(query.where(students.c.assignment == assignment.id))

        def parsed() -> Mapping[str, Mapping[int, Work]]:
            found: dict[str, dict[int, Work]] = defaultdict(dict)
            for student, question, content in rows:
                found[student][question] = Work.model_validate_json(content)
            return found

        return in_thread(parsed)

    def with_dealt(self, record: Record, question: int, variant: Variant) -> Record | None:
        """None if another tab has just dealt it."""
        row = {"student": record.student.id, "question": question, "content": "{}", "version": 0}
        row["variant"] = variant.model_dump_json(exclude_none=True)
        try:
            self._database.write(lambda connection: connection.execute(insert(work), row))
        except IntegrityError:
            return None
        return _with(record._replace(variant=variant), question, Work(), 0)

    def with_work(self, record: Record, question: int, changed: Work) -> Record | None:
        """None, with nothing stored, if another change has got in since `record` was read."""
        if changed == record.work[question]:
            return record
        version = record.versions[question]
        values = {"who": record.student.id, "which": question, "was": version}
        values |= {
            "content": changed.model_dump_json(exclude_defaults=True),
            "version": version + 1,
        }

        def store(connection: Connection) -> bool:
            return connection.execute(_CHANGE, values).rowcount == 1

        stored = self._database.write(store, brief=True)
        return _with(record, question, changed, version + 1) if stored else None


def _record(rows: Sequence[Any]) -> Record:
    dealt = [row for row in rows if row.question is not None]
    return Record(
        Student(*rows[0][: len(Student._fields)]),
        {row.question: Work.model_validate_json(row.content) for row in dealt},
        {row.question: row.version for row in dealt},
        next((Variant.model_validate_json(row.variant) for row in dealt if row.variant), None),
    )


def _with(record: Record, question: int, changed: Work, version: int) -> Record:
    return record._replace(
        work={**record.work, question: changed}, versions={**record.versions, question: version}
    )
