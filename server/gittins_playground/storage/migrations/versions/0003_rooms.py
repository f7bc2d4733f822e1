"""Rooms, their people and their answers, and the seat in a room that a match is played from."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("opened", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "instructors",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column(
            "room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
    )
    op.create_table(
        "students",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False),
        sa.Column("name_fixed", sa.Boolean, nullable=False),
        sa.Column("student_id", sa.Text, nullable=False),
        sa.Column("simulated", sa.Boolean, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("step", sa.Integer),
        sa.Column("joined", sa.Double, nullable=False),
    )
    op.create_index("students_by_player", "students", ["room", "player"], unique=True)
    op.create_index("students_by_name", "students", ["room", "folded_name"], unique=True)
    op.create_table(
        "answers",
        sa.Column(
            "student", sa.Text, sa.ForeignKey("students.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("step", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("room", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("final", sa.Boolean, nullable=False),
    )
    op.create_index("answers_by_step", "answers", ["room", "step", "round"])
    op.add_column("matches", sa.Column("decisions", sa.Integer))
    op.add_column("matches", sa.Column("room", sa.Text))
    op.add_column("matches", sa.Column("step", sa.Integer))
    op.add_column("matches", sa.Column("number", sa.Integer))
    op.create_index("matches_by_seat", "matches", ["room", "step", "player", "number"], unique=True)
    op.create_table(
        "mistakes",
        sa.Column(
            "match", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("position", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("price", sa.Double, nullable=False),
    )
