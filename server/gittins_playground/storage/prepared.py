"""Statements that run on every move."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, Insert, Update
from sqlalchemy.exc import DBAPIError


class Prepared:
    """A statement compiled once and handed straight to the driver.

    SQLAlchemy's own `execute` costs twice what SQLite does. Its conversions are skipped with it, so
    the values must be plain text, numbers and booleans.
    """

    def __init__(self, statement: Insert | Update) -> None:
        self._statement = statement
        self._sql: dict[str, str] = {}

    def execute(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> None:
        dialect = connection.dialect
        if (sql := self._sql.get(dialect.name)) is None:
            by_name = type(dialect)(paramstyle="named") if dialect.positional else dialect  # type: ignore[call-arg]
            compiled = self._statement.compile(dialect=by_name, column_keys=list(rows[0]))
            sql = self._sql[dialect.name] = str(compiled)
        driver_error = dialect.loaded_dbapi.Error
        try:
            connection.connection.cursor().executemany(sql, rows)
        except driver_error as error:
            raise DBAPIError.instance(sql, None, error, driver_error, dialect=dialect) from error
