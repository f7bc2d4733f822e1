"""The least that a server can do for a move: a Socket.IO handler with one SQLite insert.

It has the playground's own stack (python-socketio on gevent) and durability, and nothing else.
"""

import sqlite3
import sys

import socketio

from gittins_playground import serving

database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("PRAGMA journal_mode = WAL")
database.execute("PRAGMA synchronous = FULL")
database.execute("CREATE TABLE moves (match TEXT, turn INTEGER, action TEXT)")
server = socketio.Server(async_mode="gevent", async_handlers=False)


@server.on("move")
def move(_sid, data):
    database.execute("INSERT INTO moves VALUES (:match, :turn, :action)", data)
    return {"ok": True}


listener = serving.listen("127.0.0.1", 0)
print(listener.getsockname()[1], flush=True)
serving.serve(socketio.WSGIApp(server), listener)
