from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from gittins_engine.memory import MEMORY, Memory
from gittins_playground.app import create_app
from gittins_playground.assignments import marking, setting, student_events
from gittins_playground.web.address import Address
from support import daemons
from support.local_server import LocalBot

NOON = 1_906_459_200
"""2030-05-31 at 12:00 UTC."""


class Site:
    """A playground in this process, so that its clock can be set."""

    def __init__(self, database):
        self.database = database
        self._start()

    def connect(self, token=None):
        return LocalBot(self.app, token)

    def restart(self):
        self.close()
        Memory.__init__(MEMORY)
        self._start()

    def close(self):
        self.app.close()

    def _start(self):
        self.app = create_app(self.database, Address("127.0.0.1", 0))
        self.app.jobs.close()


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.daemon)]
)
def database(request, tmp_path_factory):
    with ExitStack() as running:
        if request.param == "postgresql":
            yield running.enter_context(daemons.postgresql()).url
        else:
            yield f"sqlite:///{tmp_path_factory.mktemp('database') / 'playground.sqlite'}"


@pytest.fixture(scope="module")
def site(database):
    """On each kind of database in turn."""
    with closing(Site(database)) as site:
        yield site


@pytest.fixture(scope="module")
def plain_site(tmp_path_factory):
    """For what does not depend on the database."""
    with closing(Site(f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.sqlite'}")) as site:
        yield site


@pytest.fixture
def clock(monkeypatch):
    """The server's. It stands at an hour before `noon`, until `now` is set."""
    clock = SimpleNamespace(noon=NOON, now=NOON - 3_600, time=lambda: clock.now)
    for module in (marking, setting, student_events):
        monkeypatch.setattr(module, "time", clock)
    return clock
