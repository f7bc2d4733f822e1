"""The one way to the database. Its work runs on threads, so a lock never stalls the event loop, and
writes that arrive together share one commit.

The exception is a brief write that arrives alone, for which a thread costs as much as SQLite does.
It is made on the spot if the lock is free. On a slow disk writes stop arriving alone.
"""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import gevent
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from gevent.event import AsyncResult
from gevent.threadpool import ThreadPool
from platformdirs import user_data_path
from sqlalchemy import Connection, create_engine, event, func, insert, select
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError

from gittins_engine.errors import InputError
from gittins_playground.concurrency import attempt, in_thread
from gittins_playground.storage.tables import settings

MIGRATION_LOCK = int.from_bytes(b"gittins")

T = TypeVar("T")
Work = Callable[[Connection], T]


class _Write(NamedTuple):
    work: Work[Any]
    brief: bool
    done: "AsyncResult[Any]"


def default_url() -> str:
    folder = user_data_path("gittins-playground", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the signing secret.
    return f"sqlite:///{folder / 'playground.sqlite'}"


class Database:
    def __init__(self, url: str) -> None:
        self._writer = ThreadPool(1)
        self._readers = ThreadPool(4)
        self._waiting: list[_Write] = []
        self._committing = False
        try:
            self.engine = create_engine(url, hide_parameters=True)
            if self.engine.dialect.name == "sqlite":
                if self.engine.url.database in (None, "", ":memory:"):
                    raise InputError("Matches need a database file, such as sqlite:///games.db.")
                event.listen(self.engine, "connect", _tune_sqlite)
            self._migrate()
        except CommandError:
            raise InputError("That database was written by a newer Gittins Playground.") from None
        except (SQLAlchemyError, ImportError) as error:
            cause = getattr(error, "orig", error)
            raise InputError(f"Cannot open the database: {cause}") from None
        self._connection = self.engine.connect()
        self._impatient = self._connect_impatiently()

    def read(self, work: Work[T]) -> T:
        def connect_and_read() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        return in_thread(connect_and_read, self._readers)

    def write(self, work: Work[T], brief: bool = False) -> T:
        """Return once `work` is committed; if it raises, none of it is.

        `work` may run twice, so it must touch nothing but the connection.
        """
        done: AsyncResult[T] = AsyncResult()
        self._waiting.append(_Write(work, brief, done))
        if not self._committing:
            self._committing = True
            gevent.spawn_raw(self._commit_waiting)
        return cast(T, done.get())

    def secret(self) -> str:
        """The signing secret: made on first use, and the same for every process after that."""
        fresh = insert(settings).values(name="secret", value=secrets.token_urlsafe(32))
        with suppress(IntegrityError):
            self.write(lambda connection: connection.execute(fresh))
        stored = select(settings.c.value).where(settings.c.name == "secret")
        return str(self.read(lambda connection: connection.scalar(stored)))

    def close(self) -> None:
        self._writer.apply(self._connection.close)
        if self._impatient:
            self._impatient.invalidate()
            self._impatient.close()
        self._writer.kill()
        self._readers.kill()
        self.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        folder = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        with self.engine.begin() as connection:
            if self.engine.dialect.name == "sqlite":
                # The driver begins no transaction for DDL, so a kill could leave half a schema.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:  # Processes that start together take turns.
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def _connect_impatiently(self) -> Connection | None:
        """A connection for the event loop's own writes, which fail rather than wait for a lock."""
        if self.engine.dialect.name != "sqlite":
            return None
        connection = self.engine.connect()
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")
        connection.commit()
        return connection

    def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            works = [write.work for write in group]
            results = None
            if self._impatient and len(group) == 1 and group[0].brief:
                with suppress(Exception):  # The writer will wait for the lock, or meet the error.
                    results = _transact(self._impatient, works)
            results = results or self._writer.apply(self._commit, (works,))
            for (*_, done), result in zip(group, results, strict=True):
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set(result)
        self._committing = False

    def _commit(self, group: Sequence[Work[Any]]) -> list[Any]:
        """Each work's result or error. One bad write must not take its group down with it."""
        results = attempt(partial(_transact, self._connection, group))
        if not isinstance(results, Exception):
            return results
        if len(group) == 1 or isinstance(results, OperationalError):
            return [results] * len(group)  # A locked or full database fails them all alike.
        return [self._commit([work])[0] for work in group]


def _transact(connection: Connection, group: Sequence[Work[Any]]) -> list[Any]:
    with connection.begin():
        return [work(connection) for work in group]


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # An acknowledged move outlives a power cut.
    connection.execute("PRAGMA foreign_keys = ON")
