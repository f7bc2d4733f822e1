"""A playground inside the test's own process, reached through Flask's and Flask-SocketIO's test
clients. It starts far sooner than a real one, but has no port, and shares the process's cache.
"""

from collections import defaultdict

from gevent.queue import Queue

from gittins_engine.memory import MEMORY, Memory
from gittins_playground.app import create_app
from gittins_playground.web.address import Address
from support.server import PATIENCE, Player


def application(folder):
    """Its workers start only when a job needs them."""
    app = create_app(f"sqlite:///{folder / 'playground.sqlite'}", Address("127.0.0.1", 0))
    app.jobs.close()
    return app


class LocalPlayground:
    def __init__(self, folder):
        self.database = f"sqlite:///{folder / 'playground.sqlite'}"
        self._folder = folder
        self._start()

    def connect(self, token=None):
        return LocalBot(self.app, token)

    def get(self, path):
        return self.app.web.test_client().get(path)

    def restart(self):
        self.app.close()
        self._start()

    def _start(self):
        Memory.__init__(MEMORY)  # As empty as a new process's.
        self.app = application(self._folder)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()


class Pushes(defaultdict):
    """Stands in for the test client's list of pushes, so that the next can be waited for."""

    def __init__(self, sort):
        super().__init__(Queue)
        self._sort = sort

    def append(self, push):
        [data] = push["args"]
        self[self._sort(push["name"], data)].put(data)


class LocalBot(Player):
    """`sort(event, data)` gives the key by which a push is asked for."""

    def __init__(self, app, token=None, sort=lambda event, _: event):
        self.token = token or app.players.token(app.players.new())
        self.client = app.sockets.socketio.test_client(app.web, auth={"token": self.token})
        self.client.queue = self.pushes = Pushes(sort)

    def send(self, event, /, **data):
        return self.client.emit(event, data, callback=True)

    def pushed(self, key):
        return self.pushes[key].get(timeout=PATIENCE)

    def close(self):
        if self.client.is_connected():
            self.client.disconnect()
