from contextlib import closing

import gevent
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, insert, select, text
from sqlalchemy.exc import IntegrityError

from gittins_engine.errors import InputError
from gittins_playground.app import create_app
from gittins_playground.core.concurrency import attempt
from gittins_playground.storage import opening
from gittins_playground.storage.database import Database
from gittins_playground.storage.tables import metadata, settings
from gittins_playground.web.address import Address


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/test.sqlite"


@pytest.fixture
def database(url):
    with closing(Database(url)) as database:
        yield database


def write_together(database, names):
    def write(name):
        statement = insert(settings).values(name=name, value="")
        return attempt(lambda: database.write(lambda connection: connection.execute(statement)))

    return [job.get() for job in [gevent.spawn(write, name) for name in names]]


def test_the_migrations_build_the_tables_that_the_code_declares(url):
    with closing(create_app(url, Address("127.0.0.1", 0))) as app:
        differences = app.database.read(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    assert differences == []


def test_writes_that_arrive_together_share_a_commit(database):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    write_together(database, "abcdef")
    assert len(commits) == 1


def test_a_failed_write_spares_the_rest_of_its_group(database):
    results = write_together(database, "abac")
    assert [isinstance(result, IntegrityError) for result in results] == [False, False, True, False]
    names = database.read(lambda connection: connection.scalars(select(settings.c.name)).all())
    assert sorted(names) == ["a", "b", "c", "secret"]


def test_a_newer_database_is_refused(database, url):
    newer = text("UPDATE alembic_version SET version_num = '9999'")
    database.write(lambda connection: connection.execute(newer))
    with pytest.raises(InputError, match="newer"):
        Database(url)


def test_sqlite_is_told_to_flush_the_disks_own_cache(database):
    def setting(name):
        return database.read(lambda connection: connection.scalar(text(f"PRAGMA {name}")))

    assert (setting("synchronous"), setting("fullfsync")) == (2, 1)  # 2 is FULL.


@pytest.mark.parametrize("url", ["games.db", "mysql://127.0.0.1/x", "postgres://127.0.0.1:port/x"])
def test_what_is_not_a_databases_url_is_refused_with_the_forms_that_are(url):
    with pytest.raises(InputError, match="sqlite:///file or postgresql://"):
        Database(url)


def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch):
    folder = tmp_path / "who? 100%25 Zoë"
    monkeypatch.setattr(opening, "user_data_path", lambda *_, **__: folder)
    Database(opening.default_url()).close()
    assert (folder / "playground.sqlite").exists()
