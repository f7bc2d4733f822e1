"""The tables. A change here needs a migration in `migrations/versions`."""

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
    false,
    true,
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
    Index("links_by_board", "board"),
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
    # Null until the match is over. They follow from the log, and spare every tally a replay.
    Column("score", Double),
    Column("mistakes", Double),
    Column("decisions", Integer),
    # The seat, for a match played in a room.
    Column("room", Text),
    Column("step", Integer),
    Column("number", Integer),
    # Set if it was unfinished when its step was revealed. Moves from this turn on do not rank.
    Column("turn_at_reveal", Integer),
    Index("matches_by_board", "board"),
    Index("matches_by_player", "player", "game"),
    Index("matches_by_seat", "room", "step", "player", "number", unique=True),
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

# The wrong moves of finished matches in rooms, so that the database can find a class's costliest.
mistakes = Table(
    "mistakes",
    metadata,
    Column("match", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("position", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("price", Double, nullable=False),
)

lessons = Table(
    "lessons",
    metadata,
    Column("hash", Text, primary_key=True),
    # What a room runs on, which is small, and then the same with each step as it was written.
    Column("slots", Text, nullable=False),
    Column("content", Text, nullable=False),
)

lesson_boards = Table(
    "lesson_boards",
    metadata,
    Column("lesson", Text, ForeignKey("lessons.hash", ondelete="CASCADE"), primary_key=True),
    Column("board", Text, ForeignKey("boards.hash"), primary_key=True),
    # Whether it is written out in the lesson, and so was stored only for the lesson's sake.
    Column("inline", Boolean, nullable=False),
    Index("lessons_by_board", "board"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("opened", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("content", Text, nullable=False),
    Column("lesson", Text, ForeignKey("lessons.hash")),
    # Each change names the stamp it was made from, so of two at once only one is stored. Stamps
    # are random, because versions come round again after a backup is restored.
    Column("stamp", Text, nullable=False, server_default=""),
    Index("rooms_by_lesson", "lesson"),
)

instructors = Table(
    "instructors",
    metadata,
    Column("player", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
)

students = Table(
    "students",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("name_fixed", Boolean, nullable=False),
    # What their university calls them, if they chose to say.
    Column("student_id", Text, nullable=False),
    Column("simulated", Boolean, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("joined", Double, nullable=False),
    # Whether they have been given a name or an ID, in place of those they joined with.
    Column("has_profile", Boolean, nullable=False, server_default=true()),
    Index("students_by_player", "room", "player", unique=True),
    Index("students_by_name", "room", "folded_name", unique=True),
)

answers = Table(
    "answers",
    metadata,
    Column("student", Text, ForeignKey("students.id", ondelete="CASCADE"), primary_key=True),
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("room", Text, nullable=False),
    Column("value", Text, nullable=False),
    # Given after a reveal that the instructor took back.
    Column("late", Boolean, nullable=False, server_default=false()),
    Index("answers_by_step", "room", "step", "round"),
)

course_records = Table(
    "course_records",
    metadata,
    Column("player", Text, primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("content", Text, nullable=False),
    # Each change names the time of the one before, so of two at once only one is stored.
    Column("changed", Double, nullable=False),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("lesson", Text, ForeignKey("lessons.hash"), nullable=False),
    Column("created", Double, nullable=False),
    Column("content", Text, nullable=False),
    # As for a room.
    Column("stamp", Text, nullable=False),
    Index("assignments_by_lesson", "lesson"),
)

assignment_instructors = Table(
    "assignment_instructors",
    metadata,
    Column("player", Text, primary_key=True),
    Column("assignment", Text, ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
)

assignment_students = Table(
    "assignment_students",
    metadata,
    Column("id", Text, primary_key=True),
    Column("assignment", Text, ForeignKey("assignments.id", ondelete="CASCADE"), nullable=False),
    Column("student_id", Text, nullable=False),
    Column("folded_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    # The secret in their private link. Null once the instructor has released the ID.
    Column("key", Text),
    # An instructor, who is trying the assignment out.
    Column("trial", Boolean, nullable=False),
    Index("assignment_students_by_id", "assignment", "folded_id", unique=True),
)

assignment_devices = Table(
    "assignment_devices",
    metadata,
    Column("assignment", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column(
        "student", Text, ForeignKey("assignment_students.id", ondelete="CASCADE"), nullable=False
    ),
    Index("assignment_devices_by_student", "student"),
)

assignment_work = Table(
    "assignment_work",
    metadata,
    Column(
        "student", Text, ForeignKey("assignment_students.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("question", Integer, primary_key=True, autoincrement=False),
    Column("content", Text, nullable=False),
    # Each change names the version before it, so of two at once only one is stored.
    Column("version", Integer, nullable=False),
    # The question as this student was dealt it. It never changes.
    Column("variant", Text, nullable=False),
)

# Answers to puzzles, in the order given.
attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    # Set if this was a wrong move in a match, kept to be asked as a puzzle.
    Column("match", Text),
    Index("attempts_by_player", "player", "id"),
)

# Each browser is a player of its own. Players that a private link has joined are one learner.
learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    # The rounds of golf, with the current one first.
    Column("scorecard", JSON, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("player", Text, primary_key=True),
    Column("learner", Text, ForeignKey("learners.id"), nullable=False),
    # The secret in the link that this device shows, if it has one.
    Column("key", Text),
    # Its browser has become a new player. The row stays, so that the learner keeps its work.
    Column("signed_out", Boolean, nullable=False),
    Index("devices_by_learner", "learner"),
    Index("devices_by_key", "key", unique=True),
)
