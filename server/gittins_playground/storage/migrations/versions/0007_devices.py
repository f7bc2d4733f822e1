"""Which players are one learner, and each learner's golf scorecard."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("scorecard", sa.JSON, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("learner", sa.Text, sa.ForeignKey("learners.id"), nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("signed_out", sa.Boolean, nullable=False),
    )
    op.create_index("devices_by_learner", "devices", ["learner"])
    op.create_index("devices_by_key", "devices", ["key"], unique=True)
