import pytest

from support.local_server import LocalPlayground
from support.server import Playground


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One playground for all the tests that leave it running."""
    with Playground(tmp_path_factory.mktemp("server")) as playground:
        yield playground


@pytest.fixture
def own_server(tmp_path):
    """A playground that this test may kill."""
    with Playground(tmp_path) as playground:
        yield playground


@pytest.fixture
def local_server(tmp_path):
    """A playground for a test that needs a database of its own, but no process."""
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
