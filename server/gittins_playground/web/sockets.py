"""The Flask-SocketIO handlers: who is connected, and how an event becomes a checked call.

Every event is acknowledged with `{ok: true, ...}` or `{ok: false, code, error, ...}`.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from flask import Flask, request
from flask_socketio import ConnectionRefusedError, emit, join_room, leave_room
from pydantic import BaseModel
from sqlalchemy.exc import OperationalError

from gittins_engine.errors import InputError
from gittins_engine.games.board import checked
from gittins_engine.games.protocol import Json
from gittins_playground.core.allowance import Allowance
from gittins_playground.core.effort import Effort, spending
from gittins_playground.core.refusals import DATABASE_AWAY, RefusalError
from gittins_playground.web.packets import UNREADABLE
from gittins_playground.web.players import Players
from gittins_playground.web.transport import create_socketio, has_hung_up

if TYPE_CHECKING:
    from gittins_playground.web.relay import Relay

MAX_SOCKETS = 10_000
EVENTS_A_SECOND = 100
EVENTS_IN_A_BURST = 1_000
MAX_CHANNELS = 16
"""A socket that follows one channel more stops following its oldest."""

Request = TypeVar("Request", bound=BaseModel)
log = logging.getLogger(__name__)


@dataclass(slots=True)
class Client:
    """One connected socket."""

    sid: str
    player: str
    address: str
    channels: list[str] = field(default_factory=list)
    """Its Socket.IO rooms, oldest first. They are called channels here, since a room is a class."""
    in_class: bool = False
    """Whether it follows a room, so that its jobs go before those of other visitors."""


class Sockets:
    def __init__(self, web: Flask, players: Players, relay: "Relay | None" = None) -> None:
        self.socketio = create_socketio(web, relay)
        self.clients: dict[str, Client] = {}
        self.events: dict[str, tuple[type[BaseModel], Callable[[Client, Any], Json]]] = {}
        self.on_disconnect: list[Callable[[Client], None]] = []
        self._players = players
        self._relay = relay
        self._pace = Allowance(EVENTS_IN_A_BURST, 60 * EVENTS_A_SECOND)
        self.socketio.on_event("connect", self._connect)
        self.socketio.on_event("disconnect", self._disconnect)
        self.socketio.on_event("*", self._refuse_unknown)
        self.socketio.on_error_default(_refusal)

    def on(
        self, event: str, model: type[Request], handler: Callable[[Client, Request], Json]
    ) -> None:
        """Answer `event` with `handler`, which gets checked data and refuses with `InputError`."""

        def answer(data: object = None, *_more: object) -> Json:
            client = self._sender()
            if not isinstance(data, dict):
                raise InputError(f"The event {event!r} takes one JSON object.")
            with spending(self._effort_for(client)):
                return {"ok": True, **handler(client, checked(model, data))}

        self.events[event] = model, handler
        self.socketio.on_event(event, answer)

    def follow(self, client: Client, channel: str) -> None:
        """Send `client`, whose event is being answered, whatever is pushed to `channel`."""
        if client.sid not in self.clients:
            return  # It has left meanwhile.
        if channel in client.channels:
            client.channels.remove(channel)
        client.channels.append(channel)
        join_room(channel)
        if len(client.channels) > MAX_CHANNELS:
            leave_room(client.channels.pop(0))

    def push(self, channel: str, event: str, data: Json, skip: Client | None = None) -> None:
        """Send an event to a channel's followers, in every process. A `sid` is a channel too."""
        skipped = skip.sid if skip else None
        only_here = self._relay is None or channel in self.clients
        followers = self.socketio.server.manager.get_participants("/", channel)
        # Most matches have no watcher, and `emit` would encode the event before finding that out.
        if not only_here or any(sid != skipped for sid, _ in followers):
            self.socketio.emit(event, data, to=channel, skip_sid=skipped, ignore_queue=only_here)

    def _connect(self, auth: object) -> None:
        if len(self.clients) >= MAX_SOCKETS:
            raise ConnectionRefusedError("The server is full.", "busy")
        token = auth.get("token") if isinstance(auth, dict) else None
        if token is None:
            player = self._players.identify(request.cookies.get(self._players.cookie))
        elif (player := self._players.identify(token)) is None:
            raise ConnectionRefusedError("That token is not from this server.")
        if player is None:
            player = self._players.new()
            emit("player", {"token": self._players.token(player)}, ignore_queue=True)
        self.clients[_sid()] = Client(_sid(), player, request.remote_addr or "")
        if self._relay and self._relay.down:
            emit("relay", {"up": False}, ignore_queue=True)

    def _disconnect(self, _reason: str) -> None:
        if client := self.clients.pop(_sid(), None):
            for listener in self.on_disconnect:
                listener(client)

    def _refuse_unknown(self, event: str, data: object = None, *_more: object) -> NoReturn:
        self._sender()
        if event == UNREADABLE:
            raise InputError(str(data)[:200])
        raise InputError(f"There is no event called {event!r:.40}.")

    def _sender(self) -> Client:
        """Whoever sent the event that is being answered, unless they are sending too many."""
        client = self.clients[_sid()]
        if not self._pace.spend(client.player):
            message = f"Slow down: the limit is {EVENTS_A_SECOND} events a second."
            raise RefusalError("slow", message)
        return client

    def _effort_for(self, client: Client) -> Effort:
        connection = self.socketio.server.manager.eio_sid_from_sid(client.sid, "/")
        return Effort(wanted=lambda: client.sid in self.clients and not has_hung_up(connection))


def _sid() -> str:
    sid: str = request.sid  # type: ignore[attr-defined]
    return sid


def _refusal(error: Exception) -> Json:
    """The reply to an event whose handler raised `error`."""
    event = request.event["message"]  # type: ignore[attr-defined]
    match error:
        case RefusalError():
            return {"ok": False, "error": str(error), **error.reply}
        case InputError():
            return {"ok": False, "code": "invalid", **error.for_pages()}
        case OperationalError():
            log.error("The database failed during %r: %s", event, error.orig)
            return {"ok": False, "code": "unavailable", "error": DATABASE_AWAY}
    log.error("Failed to answer %r", event, exc_info=error)
    return {"ok": False, "code": "fault", "error": "Something went wrong on the server."}
