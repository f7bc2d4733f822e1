"""The one way to the database. Its work runs on threads, so a lock never stalls the event loop, and
writes that arrive together share one commit.

The exception is a brief write that arrives alone, for which a thread costs as much as SQLite does.
It is made on the spot if the lock is free. On a slow disk writes stop arriving alone.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

import gevent
from gevent.event import AsyncResult
from gevent.threadpool import ThreadPool
from sqlalchemy import Connection, Executable, Select, delete, insert
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from gittins_engine.errors import InputError
from gittins_playground.core.concurrency import attempt, in_thread
from gittins_playground.storage.availability import SECRET, Availability, Identity, unavailable
from gittins_playground.storage.opening import open_engine
from gittins_playground.storage.tables import settings

T = TypeVar("T")
Work = Callable[[Connection], T]


class _Write(NamedTuple):
    work: Work[Any]
    brief: bool
    done: "AsyncResult[Any]"


class Database:
    """Reads and writes raise `OperationalError`, within seconds, if it cannot be used."""

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        try:
            self._identity = self._identify()
        except DBAPIError as error:
            raise InputError(f"Cannot open the database: {error.orig}") from None
        self._writer = ThreadPool(1)
        self._readers = ThreadPool(4)
        self._waiting: list[_Write] = []
        self._committing = False
        self._connection = self.engine.connect()
        self._loop_connection = self._connect_without_waiting()
        self._availability = Availability(self._check_identity)

    def read(self, work: Work[T]) -> T:
        def read_unless_away() -> T:
            self._availability.refuse_if_away()
            try:
                return self._connect_and(work)
            except OperationalError as error:
                self._availability.doubt(error)
                raise

        with self._available():
            return in_thread(read_unless_away, self._readers)

    def rows(self, query: Executable, values: Mapping[str, object] | None = None) -> Sequence[Any]:
        return self.read(lambda connection: connection.execute(query, values).all())

    def scalar(self, query: Select[T], values: Mapping[str, object] | None = None) -> T | None:
        """The first value that `query` finds."""
        return self.read(lambda connection: connection.scalar(query, values))

    def write(self, work: Work[T], brief: bool = False) -> T:
        """Return once `work` is committed; if it raises, none of it is.

        `work` may run again, so it must touch nothing but the connection. If the database goes
        away during the commit itself, the error is raised although the work may have been stored.
        """
        with self._available():
            done: AsyncResult[T] = AsyncResult()
            self._waiting.append(_Write(work, brief, done))
            if not self._committing:
                self._start_committing()
            return cast(T, done.get())

    def secret(self) -> str:
        """The signing secret: made on first use, and the same for every process after that."""
        return str(self._identity.secret)

    def check_health(self) -> None:
        """Raises unless a move could be stored now. A full or locked database can still be read."""
        name = f"health-{secrets.token_hex(8)}"

        def write_and_erase(connection: Connection) -> None:
            connection.execute(insert(settings).values(name=name, value=""))
            connection.execute(delete(settings).where(settings.c.name == name))

        self._availability.doubt()
        try:
            self.write(write_and_erase)
        except DBAPIError as error:
            raise unavailable(error) from None

    def close(self) -> None:
        self._writer.apply(self._connection.close)
        if self._loop_connection:
            self._loop_connection.invalidate()
            self._loop_connection.close()
        self._writer.kill()
        self._readers.kill()
        self.engine.dispose()

    def _identify(self) -> Identity:
        fresh = insert(settings).values(name="secret", value=secrets.token_urlsafe(32))
        with suppress(IntegrityError), self.engine.begin() as connection:
            if connection.scalar(SECRET) is None:
                connection.execute(fresh)
        return self._connect_and(Identity.of)

    def _check_identity(self) -> None:
        self._identity.require(in_thread(lambda: self._connect_and(Identity.of), self._readers))

    def _connect_and(self, work: Work[T]) -> T:
        with self.engine.connect() as connection:
            return work(connection)

    @contextmanager
    def _available(self) -> Iterator[None]:
        self._availability.require()
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            self._availability.doubt()
            if not isinstance(error, OperationalError):
                self._availability.require()  # A missing table is no bug if a restore is under way.
            raise

    def _connect_without_waiting(self) -> Connection | None:
        """A connection for the event loop's own writes, which fail rather than wait for a lock."""
        if self.engine.dialect.name != "sqlite":
            return None
        connection = self.engine.connect()
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")
        connection.commit()
        return connection

    def _start_committing(self) -> None:
        self._committing = True
        try:
            gevent.sleep(0)  # Writes that arrived with this one now join it.
            self._commit_on_the_spot()
        finally:
            self._committing = bool(self._waiting)
            if self._committing:
                gevent.spawn_raw(self._commit_waiting)

    def _commit_on_the_spot(self) -> bool:
        """Commit what waits, if that is one brief write, and say whether that is done."""
        if not (self._loop_connection and len(self._waiting) == 1 and self._waiting[0].brief):
            return False
        try:
            [result] = _transact(self._loop_connection, [self._waiting[0].work])
        except Exception:  # The writer will wait for the lock, or meet the error.
            return False
        self._waiting.pop().done.set(result)
        return True

    def _commit_waiting(self) -> None:
        while self._waiting and not self._commit_on_the_spot():
            group, self._waiting = self._waiting, []
            results = self._writer.apply(self._commit, ([write.work for write in group],))
            if isinstance(results[-1], OperationalError):  # Those behind would wait as long again.
                results += [results[-1]] * len(self._waiting)
                group, self._waiting = group + self._waiting, []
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
