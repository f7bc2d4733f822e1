import pytest


@pytest.fixture
def app(shared):
    """The module's `shared` application, which everyone leaves after each test."""
    yield shared
    for sid in list(shared.sockets.clients):
        shared.sockets.socketio.server.disconnect(sid)
