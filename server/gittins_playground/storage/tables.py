"""The tables of matches. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

boards = Table(
    "boards",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("content", Text, nullable=False),
)

links = Table(
    "links",
    metadata,
    Column("id", Text, primary_key=True),
    Column("board", Text, ForeignKey("boards.hash"), nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("board", Text, ForeignKey("boards.hash"), nullable=False),
    Column("board_name", Text),
    Column("seed", Text, nullable=False),
    Column("start", JSON, nullable=False),
    Column("side", Text, nullable=False),
    Column("opponent", Text, nullable=False),
    Column("coach", Text, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("started", Double, nullable=False),
    # Null until the match is over. Both follow from the log, and spare the ladder a replay.
    Column("score", Double),
    Column("mistakes", Double),
    Index("matches_by_player", "player", "game"),
)

moves = Table(
    "moves",
    metadata,
    # This key is what decides a turn: of two moves for it, only one can be stored.
    Column("match", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("action", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("forced", Boolean, nullable=False),
    sqlite_with_rowid=False,
)
