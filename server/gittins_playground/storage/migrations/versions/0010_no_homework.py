"""Rooms lose their Homework tick, and what was done as homework becomes work on revealed steps.

Homework showed each student the truth as they answered. A revealed step is marked, is in every
review, and lets no answer change, even if the reveal is taken back.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_REVEALED_KINDS = {"vote", "quiz", "estimate", "bet", "exercise", "play"}
"""Crowd play is not one: its answers come out move by move, and its matches never ranked."""

_ROOM = sa.text(
    "SELECT r.content, l.slots FROM rooms r JOIN lessons l ON l.hash = r.lesson"
    " WHERE r.code = :room"
)
_STORE_ROOM = sa.text("UPDATE rooms SET content = :content WHERE code = :room")
_WITH_STUDENTS = sa.text("SELECT DISTINCT room FROM students WHERE NOT simulated")
# Only homework gave a student a step of their own or a final answer, and both outlast the tick.
_WITH_HOMEWORK_DONE = sa.text(
    "SELECT DISTINCT room FROM students s WHERE NOT simulated AND (step IS NOT NULL"
    " OR EXISTS (SELECT 1 FROM answers a WHERE a.student = s.id AND a.final))"
)
# Answers given in class count too, since ticking showed their truth in the student's review.
_STEPS_WITH_WORK = sa.text(
    "SELECT a.step FROM answers a JOIN students s ON s.id = a.student"
    " WHERE a.room = :room AND NOT s.simulated"
    " UNION SELECT m.step FROM matches m JOIN students s ON s.room = m.room AND s.player = m.player"
    " WHERE m.room = :room AND NOT s.simulated"
)
_ANSWERED = sa.text("SELECT 1 FROM answers WHERE room = :room AND step = :step AND round = :round")
# Only finished matches ranked, so no move of an open one may.
_UNRANK_OPEN_MATCHES = sa.text(
    "UPDATE matches SET turn_at_reveal = 0 WHERE room = :room AND step = :step AND score IS NULL"
)
_ANSWER_COLUMNS = "student, step, round, room, value, late"


def upgrade() -> None:
    connection = op.get_bind()
    with_students = set(connection.scalars(_WITH_STUDENTS))
    with_homework_done = set(connection.scalars(_WITH_HOMEWORK_DONE))
    for code in connection.scalars(sa.text("SELECT code FROM rooms")).all():
        room, slots = map(json.loads, connection.execute(_ROOM, {"room": code}).one())
        if room.pop("homework", False) and code in with_students:
            _close(connection, room, slots)
            room["at"] = slots[-1]["id"]  # The farewell, where each student finds their review.
        elif code in with_homework_done:
            # The class may be yet to take the other steps, so those keep their answers back.
            worked = set(connection.scalars(_STEPS_WITH_WORK, {"room": code}))
            _close(connection, room, [slot for slot in slots if slot["id"] in worked])
        content = json.dumps(room, ensure_ascii=False, separators=(",", ":"))
        connection.execute(_STORE_ROOM, {"room": code, "content": content})
    _drop_columns()


def _close(connection: sa.Connection, room: dict[str, Any], slots: list[dict[str, Any]]) -> None:
    for slot in slots:
        step, kind = {"room": room["code"], "step": slot["id"]}, slot["step"]["kind"]
        progress = room["progress"].get(str(slot["id"]), {})
        if kind in _REVEALED_KINDS:
            room["progress"][str(slot["id"])] = progress | {"revealed": True}
            connection.execute(_UNRANK_OPEN_MATCHES, step)
        elif kind == "crowd":
            # Playing it alone showed the best moves, so votes on the crowd's next one must stand.
            round = progress.get("round", 0)
            if connection.scalar(_ANSWERED, step | {"round": round}):
                reopened = sorted({*progress.get("reopened", ()), round})
                room["progress"][str(slot["id"])] = progress | {"reopened": reopened}


def _drop_columns() -> None:
    """SQLite rebuilds `students`, and dropping the old table deletes the answers. So keep those."""
    op.execute(f"CREATE TEMPORARY TABLE kept_answers AS SELECT {_ANSWER_COLUMNS} FROM answers")
    op.execute("DELETE FROM answers")
    with op.batch_alter_table("answers") as answers:
        answers.drop_column("final")
    with op.batch_alter_table("students") as students:
        students.drop_column("step")
    op.execute(f"INSERT INTO answers ({_ANSWER_COLUMNS}) SELECT * FROM kept_answers")
    op.execute("DROP TABLE kept_answers")
