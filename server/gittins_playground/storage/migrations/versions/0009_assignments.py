"""Assignments, with their instructors, their students and each student's work."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "assignments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("lesson", sa.Text, sa.ForeignKey("lessons.hash"), nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("stamp", sa.Text, nullable=False),
    )
    op.create_index("assignments_by_lesson", "assignments", ["lesson"])
    op.create_table(
        "assignment_instructors",
        sa.Column("player", sa.Text, primary_key=True),
        _owner("assignment", "assignments.id"),
    )
    op.create_table(
        "assignment_students",
        sa.Column("id", sa.Text, primary_key=True),
        _owner("assignment", "assignments.id", primary_key=False),
        sa.Column("student_id", sa.Text, nullable=False),
        sa.Column("folded_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("trial", sa.Boolean, nullable=False),
    )
    op.create_index(
        "assignment_students_by_id", "assignment_students", ["assignment", "folded_id"], unique=True
    )
    op.create_table(
        "assignment_devices",
        sa.Column("assignment", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        _owner("student", "assignment_students.id", primary_key=False),
    )
    op.create_index("assignment_devices_by_student", "assignment_devices", ["student"])
    op.create_table(
        "assignment_work",
        _owner("student", "assignment_students.id"),
        sa.Column("question", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
    )


def _owner(name: str, column: str, primary_key: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey(column, ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, primary_key=primary_key, nullable=False)
