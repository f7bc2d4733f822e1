import json

import websocket

from support.server import PATIENCE

BROKEN = (OSError, websocket.WebSocketException)
"""What a wire raises when its server goes away."""


class Wire:
    """Socket.IO over a websocket, by hand: no threads, and little of the machine."""

    def __init__(self, port, token=None):
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(url, PATIENCE, skip_utf8_validation=True)
        self.socket.recv()
        self.socket.send("40" + json.dumps({"token": token}))
        self.token = token or json.loads(self._next("42"))[1]["token"]
        self._next("40")

    def send(self, event, data):
        self.socket.send("421" + json.dumps([event, data]))

    def reply(self):
        return json.loads(self._next("431"))[0]

    def call(self, event, /, **data):
        self.send(event, data)
        return self.reply()

    def pushed(self):
        """The next push, as (event, data)."""
        return json.loads(self._next("42"))

    def close(self):
        self.socket.shutdown()

    def _next(self, kind):
        while not (message := self.socket.recv()).startswith(kind):
            if message == "2":
                self.socket.send("3")
        return message[len(kind) :]
