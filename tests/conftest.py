import gc

import pytest

from support import forking
from support.server import ForkedPlayground, Playground


def pytest_configure():
    # Collecting garbage at Python's usual rate walks thousands of tests again and again.
    gc.set_threshold(50_000, 20, 100)


def pytest_collection_finish():
    # Imported late, like the web stack below: the process that only hands out tests needs neither.
    from gittins_playground.jobs import worker

    worker._context = forking.context  # For the applications in this process.
    gc.freeze()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One playground for all the tests that leave it running."""
    with Playground(tmp_path_factory.mktemp("server")) as playground:
        yield playground


@pytest.fixture
def own_server(tmp_path):
    """A playground that this test may kill."""
    with ForkedPlayground(tmp_path) as playground:
        yield playground


@pytest.fixture
def local_server(tmp_path):
    """A playground for a test that needs a database of its own, but no process."""
    from support.local_server import LocalPlayground

    with LocalPlayground(tmp_path) as playground:
        yield playground


@pytest.fixture
def connect(request):
    """Connects bots, to the shared playground unless told otherwise, and closes them afterwards."""
    bots = []

    def connect(to=None, **options):
        bots.append((to or request.getfixturevalue("server")).connect(**options))
        return bots[-1]

    yield connect
    for bot in bots:
        bot.close()


@pytest.fixture
def bot(connect):
    return connect()
