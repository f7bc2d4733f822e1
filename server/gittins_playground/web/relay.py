"""The message queue by which server processes share their pushes, through Redis.

Socket.IO's `PubSubManager` does the sharing. This replaces only its Redis connection, because
the stock `RedisManager` cannot do two things:

- It publishes while the sender waits, so a slow Redis would hold up every move. Here nothing waits
  for Redis: while it is away, moves are still saved and acknowledged.
- It reconnects in silence, and never notices a Redis that has stopped answering, so pages would
  keep stale views. Here every process then tells its pages to ask for whole views.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

import gevent
from gevent.queue import Empty, Queue
from pydantic_core import from_json
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from socketio import PubSubManager

from gittins_engine.errors import InputError
from gittins_playground.core.concurrency import attempt
from gittins_playground.web.packets import encode

HEARTBEAT_SECONDS = 2
PATIENCE_SECONDS = 5
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Relay(PubSubManager):  # type: ignore[misc]
    def __init__(self, url: str, channel: str) -> None:
        super().__init__(channel)
        try:
            self._redis = Redis.from_url(
                url,
                socket_timeout=PATIENCE_SECONDS,
                socket_connect_timeout=PATIENCE_SECONDS,
                retry=Retry(NoBackoff(), 0),  # A quiet reconnection would hide missed pushes.
            )
        except ValueError as error:
            raise InputError(f"Cannot use that message queue: {error}") from None
        self._outbox: Queue[str] = Queue()
        self.down = False

    def _publish(self, message: object) -> None:
        if not self.down:
            self._outbox.put(encode(message))

    def _listen(self) -> Iterator[object]:
        while True:
            try:
                yield from self._listen_until_broken()
            except (RedisError, OSError) as error:
                if not self.down:
                    log.warning("Redis is away, so other processes' pushes are missed: %s", error)
                    self.down = True
                    self.server.emit("relay", {"up": False})
            gevent.sleep(RETRY_SECONDS)

    def _listen_until_broken(self) -> Iterator[object]:
        with self._redis.pubsub() as inbox:
            inbox.subscribe(self.channel)
            if inbox.get_message(timeout=PATIENCE_SECONDS) is None:
                raise RedisError("It did not confirm the subscription.")
            self.down = False
            self._outbox = Queue()
            self.server.emit("relay", {"up": True})
            sender = gevent.spawn(attempt, self._send)
            try:
                while message := inbox.get_message(timeout=HEARTBEAT_SECONDS + PATIENCE_SECONDS):
                    if sender.dead:
                        raise sender.get()
                    if message["data"]:
                        yield from_json(message["data"])
                raise RedisError("It has gone silent.")
            finally:
                sender.kill()

    def _send(self) -> NoReturn:
        while True:
            messages = [""]  # A heartbeat, by which a silent Redis is told from a quiet one.
            with suppress(Empty):
                messages = [self._outbox.get(timeout=HEARTBEAT_SECONDS)]
            messages += [self._outbox.get() for _ in range(self._outbox.qsize())]
            with self._redis.pipeline(transaction=False) as pipeline:
                for message in messages:
                    pipeline.publish(self.channel, message)
                pipeline.execute()
