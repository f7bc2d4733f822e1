import pytest

from support.server import ForkedPlayground


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Forked here. The browsers' tests share one that starts and warms up as a user's does."""
    with ForkedPlayground(tmp_path_factory.mktemp("server")) as playground:
        yield playground
