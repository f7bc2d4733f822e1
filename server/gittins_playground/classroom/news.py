"""Telling viewers that a room has changed. A push says only that, and each then asks for its view.

Phones hear of the instructor's changes alone. The class's answers and moves are news only to the
projector and the instructor, a few times a second at most, so traffic grows with the class and not
with its square.
"""

import gevent

from gittins_playground.sockets import Client, Sockets

BATCH_SECONDS = 0.4


class News:
    def __init__(self, sockets: Sockets) -> None:
        self._sockets = sockets
        self._batches: set[str] = set()

    def follow_as_student(self, client: Client, code: str, student: str) -> bool:
        """Returns whether it has only now begun to."""
        new = f"room:{code}" not in client.channels
        self._sockets.follow(client, f"room:{code}")
        self._sockets.follow(client, f"student:{student}")
        return new

    def follow_as_staff(self, client: Client, code: str) -> None:
        if f"staff:{code}" not in client.channels:
            self.tell_staff_soon(code)  # In case of a change since its view was read.
        self._sockets.follow(client, f"staff:{code}")

    def tell_everyone(self, code: str) -> None:
        self._push(f"staff:{code}", code)
        self._push(f"room:{code}", code)

    def tell_student(self, code: str, student: str) -> None:
        self._push(f"student:{student}", code)

    def tell_staff_soon(self, code: str) -> None:
        if code not in self._batches:
            self._batches.add(code)
            gevent.spawn_later(BATCH_SECONDS, self._send_batch, code)

    def _send_batch(self, code: str) -> None:
        self._batches.discard(code)
        self._push(f"staff:{code}", code)

    def _push(self, channel: str, code: str) -> None:
        self._sockets.push(channel, "room", {"room": code})
