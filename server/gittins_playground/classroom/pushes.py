"""Telling viewers that a room has changed. A push says only that, and each then asks for its view.

Phones hear of the instructor's changes, and of new names on a leaderboard. The class's answers and
moves are told only to the projector and the instructor, a few times a second at most, so traffic
grows with the class and not with its square.
"""

import gevent

from gittins_playground.web.sockets import Client, Sockets

BATCH_SECONDS = 0.4


class RoomPushes:
    def __init__(self, sockets: Sockets) -> None:
        self._sockets = sockets
        self._batches: set[str] = set()

    def follow_as_student(self, client: Client, code: str) -> bool:
        """Returns whether it has only now begun to."""
        client.in_class = True
        new = f"room:{code}" not in client.channels
        self._sockets.follow(client, f"room:{code}")
        return new

    def follow_as_staff(self, client: Client, code: str) -> None:
        client.in_class = True
        if f"staff:{code}" not in client.channels:
            self.tell_staff_soon(code)  # In case of a change since its view was read.
        self._sockets.follow(client, f"staff:{code}")

    def tell_everyone(self, code: str) -> None:
        self._push(f"staff:{code}", code)
        self._push(f"room:{code}", code)

    def tell_of_deletion(self, code: str) -> None:
        for channel in (f"staff:{code}", f"room:{code}"):
            self._sockets.push(channel, "room", {"room": code, "deleted": True})

    def tell_staff_soon(self, code: str) -> None:
        self._batch(f"staff:{code}", code, BATCH_SECONDS)

    def tell_class_after(self, code: str, seconds: float) -> None:
        """At least this long from now, and at most once in that time."""
        self._batch(f"room:{code}", code, seconds, delay=seconds)

    def _batch(self, channel: str, code: str, seconds: float, delay: float = 0) -> None:
        """One push, `delay` after the end of a batch, serves every call during the batch."""

        def send() -> None:
            self._batches.discard(channel)
            gevent.sleep(delay)
            self._push(channel, code)

        if channel not in self._batches:
            self._batches.add(channel)
            gevent.spawn_later(seconds, send)

    def _push(self, channel: str, code: str) -> None:
        self._sockets.push(channel, "room", {"room": code})
