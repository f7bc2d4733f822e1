"""Whether the database can be used: it answers, and is still the one that was opened."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import gevent
from sqlalchemy import Connection, Text, column, select, table
from sqlalchemy.exc import DBAPIError, OperationalError

from gittins_playground.core.concurrency import attempt
from gittins_playground.storage.tables import settings

CHECK_SECONDS = 1
RECOVERY_SECONDS = 0.25
"""How long a request waits to learn that a database that was away is back."""

_REVISION = select(column("version_num", Text)).select_from(table("alembic_version"))
SECRET = select(settings.c.value).where(settings.c.name == "secret")


class ReplacedError(Exception):
    """The database is not the one that this process opened."""


class Identity(NamedTuple):
    """What a process settles at start-up, and a restored backup may contradict."""

    revision: str | None
    secret: str | None
    file: int | None
    """SQLite's inode. Writes to a file that has been deleted or replaced succeed, and are lost."""

    @classmethod
    def of(cls, connection: Connection) -> "Identity":
        file = None
        if connection.dialect.name == "sqlite":
            with suppress(FileNotFoundError):
                file = Path(str(connection.engine.url.database)).stat().st_ino
        return cls(connection.scalar(_REVISION), connection.scalar(SECRET), file)

    def require(self, found: "Identity") -> None:
        for same, change in [
            (found.file == self.file, "The database's file has been deleted or replaced"),
            (found.secret == self.secret, "The database is now that of another playground"),
            (found.revision == self.revision, "The database is now that of another release"),
        ]:
            if not same:
                raise ReplacedError(f"{change}. Restart the server.")


def unavailable(error: Exception) -> OperationalError:
    """`error` as the one kind that callers take to mean that the database cannot be used."""
    return OperationalError(None, None, (isinstance(error, DBAPIError) and error.orig) or error)


class Availability:
    """Runs `check` at most once a second while the database is used, and again after an error.

    From when it fails until it passes, requests are refused without each waiting its own time.
    """

    def __init__(self, check: Callable[[], None]) -> None:
        self._check = check
        self._checking: gevent.Greenlet[[], None] | None = None
        self._trusted_until = time.monotonic() + CHECK_SECONDS
        self._fault: Exception | None = None

    def require(self) -> None:
        if self._fault or time.monotonic() >= self._trusted_until:
            self._checking = self._checking or gevent.spawn(self._run_check)
            self._checking.join(RECOVERY_SECONDS if self._fault else None)
        self.refuse_if_away()

    def refuse_if_away(self) -> None:
        """Does not wait, and so can be called on any thread."""
        if fault := self._fault:
            raise unavailable(fault)

    def doubt(self, fault: Exception | None = None) -> None:
        """Check before the next use. With a `fault`, refuse what is already waiting too."""
        self._trusted_until = 0.0
        self._fault = fault or self._fault

    def _run_check(self) -> None:
        self._fault = attempt(self._check)
        self._trusted_until = time.monotonic() + CHECK_SECONDS
