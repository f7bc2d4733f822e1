"""The Socket.IO server: who is connected, and how an event becomes a checked call and a reply.

Every event is acknowledged with `{ok: true, ...}` or `{ok: false, code, error, ...}`.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import socketio
from pydantic import BaseModel
from sqlalchemy.exc import OperationalError
from werkzeug.http import parse_cookie

from gittins_engine.errors import InputError
from gittins_engine.games.board import checked
from gittins_engine.games.protocol import Json
from gittins_playground.packets import MAX_MESSAGE_BYTES, UNREADABLE, JsonPacket
from gittins_playground.players import Players

MAX_CHANNELS = 16
"""A socket that follows one channel more stops following its oldest."""

Request = TypeVar("Request", bound=BaseModel)
log = logging.getLogger(__name__)


class RefusalError(InputError):
    """A refusal that programs can tell apart by its `code`, with more to put in the reply."""

    def __init__(self, code: str, message: str, **reply: object) -> None:
        super().__init__(message)
        self.reply = {"code": code, **reply}


@dataclass(slots=True)
class Client:
    """One connected socket."""

    sid: str
    player: str
    address: str
    channels: list[str] = field(default_factory=list)


class Sockets:
    def __init__(self, players: Players) -> None:
        self.server = socketio.Server(
            async_mode="gevent",
            async_handlers=False,
            serializer=JsonPacket,
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            ping_interval=10,
            ping_timeout=10,
        )
        self.clients: dict[str, Client] = {}
        self.on_disconnect: list[Callable[[Client], None]] = []
        self._players = players
        self._events: dict[str, Callable[[Client, object], Json]] = {}
        self.server.on("connect", self._connect)
        self.server.on("disconnect", self._disconnect)
        self.server.on("*", self._answer)

    def on(
        self, event: str, model: type[Request], handler: Callable[[Client, Request], Json]
    ) -> None:
        """Answer `event` with `handler`, which gets checked data and refuses with `InputError`."""
        self._events[event] = lambda client, data: handler(client, checked(model, data))

    def follow(self, client: Client, channel: str) -> None:
        """Send `client` whatever is pushed to `channel` from now on."""
        if client.sid not in self.clients:
            return  # It left while its event was being answered.
        if channel in client.channels:
            client.channels.remove(channel)
        client.channels.append(channel)
        self.server.enter_room(client.sid, channel)
        if len(client.channels) > MAX_CHANNELS:
            self.server.leave_room(client.sid, client.channels.pop(0))

    def push(self, channel: str, event: str, data: Json, skip: Client | None = None) -> None:
        """Send an event to a channel's followers. A client's `sid` is a channel too."""
        skipped = skip and skip.sid
        # Most matches have no watcher, and `emit` would encode the event before finding that out.
        if any(sid != skipped for sid, _ in self.server.manager.get_participants("/", channel)):
            self.server.emit(event, data, to=channel, skip_sid=skipped)

    def _connect(self, sid: str, environ: Mapping[str, Any], auth: object = None) -> None:
        token = auth.get("token") if isinstance(auth, dict) else None
        if token is None:
            cookies = parse_cookie(environ.get("HTTP_COOKIE"))
            player = self._players.identify(cookies.get(self._players.cookie))
        elif (player := self._players.identify(token)) is None:
            raise socketio.exceptions.ConnectionRefusedError("That token is not from this server.")
        if player is None:
            player = self._players.new()
            self.server.emit("player", {"token": self._players.token(player)}, to=sid)
        self.clients[sid] = Client(sid, player, environ.get("REMOTE_ADDR", ""))

    def _disconnect(self, sid: str, _reason: str) -> None:
        if client := self.clients.pop(sid, None):
            for listener in self.on_disconnect:
                listener(client)

    def _answer(self, event: str, sid: str, data: object = None, *_more: object) -> Json:
        try:
            return {"ok": True, **self._handle(event, self.clients[sid], data)}
        except RefusalError as refusal:
            return {"ok": False, "error": str(refusal), **refusal.reply}
        except InputError as error:
            return {"ok": False, "code": "invalid", "error": str(error)}
        except OperationalError as error:
            log.error("The database failed during %r: %s", event, error.orig)
            message = "The server cannot reach its database just now. Nothing was changed."
            return {"ok": False, "code": "unavailable", "error": message}
        except Exception:
            log.exception("Failed to answer %r", event)
            return {"ok": False, "code": "fault", "error": "Something went wrong on the server."}

    def _handle(self, event: str, client: Client, data: object) -> Json:
        if event == UNREADABLE:
            raise InputError(str(data)[:200])
        if event not in self._events:
            raise InputError(f"There is no event called {event!r:.40}.")
        if not isinstance(data, dict):
            raise InputError(f"The event {event!r} takes one JSON object.")
        return self._events[event](client, data)
