"""The short ids of saved boards."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("board", sa.Text, sa.ForeignKey("boards.hash"), nullable=False),
    )
