"""Passing pushes between server processes through Redis.

Nothing waits for Redis, and nothing is stored in it: while it is away, moves are still saved and
acknowledged. When a process gets it back, pushes may have been missed in either direction, so every
process tells its pages to ask for whole views.
"""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import gevent
from gevent.queue import Empty, Queue
from pydantic_core import from_json
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.client import PubSub
from redis.retry import Retry

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_playground.core.concurrency import attempt
from gittins_playground.web.packets import encode
from gittins_playground.web.sockets import EVERYONE

HEARTBEAT_SECONDS = 2
PATIENCE_SECONDS = 5
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Relay:
    """`deliver(channel, event, data)` pushes to this process's own sockets."""

    def __init__(self, url: str, topic: str, deliver: Callable[[str, str, Json], None]) -> None:
        try:
            self._redis = Redis.from_url(
                url,
                socket_timeout=PATIENCE_SECONDS,
                socket_connect_timeout=PATIENCE_SECONDS,
                retry=Retry(NoBackoff(), 0),  # A quiet reconnection would hide missed pushes.
            )
        except ValueError as error:
            raise InputError(f"Cannot use that message queue: {error}") from None
        self._topic, self._deliver = topic, deliver
        self._name = secrets.token_hex(8)
        self._outbox: Queue[str] = Queue()
        self.down = False
        self._running = gevent.spawn(self._run)

    def publish(self, channel: str, event: str, data: Json) -> None:
        if not self.down:
            self._outbox.put(encode([self._name, channel, event, data]))

    def close(self) -> None:
        self._running.kill()
        self._redis.close()

    def _run(self) -> NoReturn:
        while True:
            try:
                self._relay_until_broken()
            except (RedisError, OSError) as error:
                if not self.down:
                    log.warning("Redis is away, so other processes' pushes are missed: %s", error)
                    self._deliver(EVERYONE, "relay", {"up": False})
                self.down = True
            gevent.sleep(RETRY_SECONDS)

    def _relay_until_broken(self) -> None:
        with self._redis.pubsub() as inbox:
            inbox.subscribe(self._topic)
            if inbox.get_message(timeout=PATIENCE_SECONDS) is None:
                raise RedisError("It did not confirm the subscription.")
            self.down = False
            self._outbox = Queue()
            self._deliver(EVERYONE, "relay", {"up": True})
            self.publish(EVERYONE, "relay", {"up": True})
            halves = [
                gevent.spawn(attempt, half) for half in (self._send, lambda: self._receive(inbox))
            ]
            try:
                raise gevent.wait(halves, count=1)[0].get()
            finally:
                gevent.killall(halves)

    def _send(self) -> NoReturn:
        while True:
            messages = [""]  # A heartbeat, by which a silent Redis is told from a quiet one.
            with suppress(Empty):
                messages = [self._outbox.get(timeout=HEARTBEAT_SECONDS)]
            messages += [self._outbox.get() for _ in range(self._outbox.qsize())]
            with self._redis.pipeline(transaction=False) as pipeline:
                for message in messages:
                    pipeline.publish(self._topic, message)
                pipeline.execute()

    def _receive(self, inbox: PubSub) -> NoReturn:
        own = f'["{self._name}"'.encode()
        while message := inbox.get_message(timeout=HEARTBEAT_SECONDS + PATIENCE_SECONDS):
            if message["data"] and not message["data"].startswith(own):
                self._deliver(*from_json(message["data"])[1:])
        raise RedisError("It has gone silent.")
