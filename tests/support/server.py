"""A real playground in a process of its own, and a bot that talks to it."""

import queue
import re
from contextlib import suppress

import requests
import socketio

from support.forking import forked_command, fresh_command

PATIENCE = 60
"""Seconds to wait for something that should happen at once."""


class Playground:
    """`gittins serve` on a free loopback port. It keeps that port and its database on restarts."""

    _command = staticmethod(fresh_command)

    def __init__(self, folder, *options, database=None):
        self.database = database or f"sqlite:///{folder / 'playground.sqlite'}"
        self.log = folder / "server.log"
        self.options = options
        self.port = 0
        self.start()

    def start(self):
        options = ["--port", str(self.port), "--database", self.database, *self.options]
        self.process = self._command(["serve", "--no-browser", *options], self.log)
        address = re.search(r"(http://\S+:(\d+))/", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url, self.port = address[1], int(address[2])

    def connect(self, **options):
        return Bot(self.url, **options)

    def health(self):
        return requests.get(f"{self.url}/healthz", timeout=PATIENCE)

    def kill(self):
        """As `kill -9` does: with no chance to tidy up."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


class ForkedPlayground(Playground):
    _command = staticmethod(forked_command)


class Player:
    """The events of a match, for any client that can `send`."""

    def ask(self, event, /, **data):
        """The reply to an event that must succeed."""
        reply = self.send(event, **data)
        assert reply["ok"], reply
        return reply

    def start(self, game="chips", **options):
        return self.ask("start", game=game, **options)["view"]

    def move(self, view, action):
        return self.ask("move", match=view["match"], turn=view["turn"], action=action)["view"]

    def resume(self, view):
        return self.ask("resume", match=view["match"])["view"]

    def finish(self, view, choose=lambda view: view["actions"][0]):
        while not view["over"]:
            view = self.move(view, choose(view))
        return view


class Bot(Player):
    """A Socket.IO client. With no token it is a new player."""

    def __init__(self, url, token=None, transport="websocket", **options):
        # Decoding checks the UTF-8 too, and the library's own check is a slow loop in Python.
        unchecked = {"skip_utf8_validation": True}
        self.client = socketio.Client(reconnection=False, websocket_extra_options=unchecked)
        self._pushed = {}
        self.client.on("*", lambda event, data=None: self._inbox(event).put(data))
        auth = token and {"token": token}
        try:
            self.client.connect(
                url, auth=auth, transports=[transport], wait_timeout=PATIENCE, **options
            )
        except socketio.exceptions.ConnectionError:
            self.close()
            raise
        self._token = token

    @property
    def token(self):
        self._token = self._token or self.pushed("player")["token"]
        return self._token

    def send(self, event, /, **data):
        """The reply, whatever it is."""
        return self.client.call(event, data, timeout=PATIENCE)

    def pushed(self, event):
        """The next push of this event."""
        return self._inbox(event).get(timeout=PATIENCE)

    def close(self):
        # Dropping the connection is at once; a polite goodbye can wait seconds for an answer.
        connection = self.client.eio
        if websocket := connection.ws:
            with suppress(OSError):
                websocket.abort()
        connection.disconnect(abort=True)
        # That empties the queue, often before the writing thread has seen the None that stops it.
        if writer := connection.write_loop_task:
            connection.queue.put(None)
            writer.join(PATIENCE)

    def _inbox(self, event):
        return self._pushed.setdefault(event, queue.Queue())
