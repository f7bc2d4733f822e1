"""Boards, matches and their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "boards",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("board", sa.Text, sa.ForeignKey("boards.hash"), nullable=False),
        sa.Column("board_name", sa.Text),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("start", sa.JSON, nullable=False),
        sa.Column("side", sa.Text, nullable=False),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("coach", sa.Text, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("started", sa.Double, nullable=False),
        sa.Column("score", sa.Double),
        sa.Column("mistakes", sa.Double),
    )
    op.create_index("matches_by_player", "matches", ["player", "game"])
    op.create_table(
        "moves",
        sa.Column(
            "match", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("forced", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
