"""The least that a server can do for a move: a Socket.IO handler with one SQLite insert.

It has the playground's own stack (Flask-SocketIO on gevent) and durability, and nothing else.
"""

import gc
import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from flask_socketio import SocketIO

from gittins_playground.web import serving
from gittins_playground.web.transport import SocketFlask


@contextmanager
def bare_server(folder):
    command = [sys.executable, __file__, Path(folder) / "bare.sqlite"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield SimpleNamespace(process=process, port=int(process.stdout.readline()))
        finally:
            process.kill()


def main(path):
    database = sqlite3.connect(path, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE moves (match TEXT, turn INTEGER, action TEXT)")
    web = SocketFlask(__name__)
    socketio = SocketIO(web, async_mode="gevent", async_handlers=False, manage_session=False)

    @socketio.on("move")
    def move(data):
        database.execute("INSERT INTO moves VALUES (:match, :turn, :action)", data)
        return {"ok": True}

    listener = serving.listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    gc.set_threshold(20_000, 20, 100)  # As `gittins serve` does.
    serving.serve(web, listener)


if __name__ == "__main__":
    main(sys.argv[1])
