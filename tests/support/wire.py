import json

import websocket


class Wire:
    """Socket.IO over a websocket, by hand, so that the client takes little of the machine."""

    def __init__(self, port):
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(url, timeout=60, skip_utf8_validation=True)
        self.socket.recv()
        self.socket.send("40")
        self._next("40")

    def send(self, event, data):
        self.socket.send("421" + json.dumps([event, data]))

    def reply(self):
        [reply] = json.loads(self._next("431"))
        assert reply["ok"], reply
        return reply

    def _next(self, kind):
        while not (message := self.socket.recv()).startswith(kind):
            if message == "2":
                self.socket.send("3")
        return message[len(kind) :]
