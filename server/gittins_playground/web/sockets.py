"""The Socket.IO server: who is connected, and how an event becomes a checked call and a reply.

Every event is acknowledged with `{ok: true, ...}` or `{ok: false, code, error, ...}`.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

import socketio
from pydantic import BaseModel
from sqlalchemy.exc import OperationalError
from werkzeug.http import parse_cookie

from gittins_engine.errors import InputError
from gittins_engine.games.board import checked
from gittins_engine.games.protocol import Json
from gittins_playground.core.allowance import Allowance
from gittins_playground.core.effort import Effort, current_effort
from gittins_playground.core.refusals import DATABASE_AWAY, RefusalError
from gittins_playground.web.packets import UNREADABLE
from gittins_playground.web.players import Players
from gittins_playground.web.transport import has_hung_up, socket_server

if TYPE_CHECKING:
    from gittins_playground.web.relay import Relay

EVERYONE = "everyone"
"""The channel that every socket follows."""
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
    in_class: bool = False
    """Whether it follows a room, so that its jobs go before those of other visitors."""


class Sockets:
    def __init__(self, players: Players) -> None:
        self.server = socket_server()
        self.clients: dict[str, Client] = {}
        self.on_disconnect: list[Callable[[Client], None]] = []
        self.relay: Relay | None = None
        self._players = players
        self._pace = Allowance(EVENTS_IN_A_BURST, 60 * EVENTS_A_SECOND)
        self.events: dict[str, tuple[type[BaseModel], Callable[[Client, Any], Json]]] = {}
        self.server.on("connect", self._connect)
        self.server.on("disconnect", self._disconnect)
        self.server.on("*", self._answer)

    def on(
        self, event: str, model: type[Request], handler: Callable[[Client, Request], Json]
    ) -> None:
        """Answer `event` with `handler`, which gets checked data and refuses with `InputError`."""
        self.events[event] = model, handler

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
        """Send an event to a channel's followers, in every process. A `sid` is a channel too."""
        self._push_here(channel, event, data, skip.sid if skip else None)
        if self.relay and channel not in self.clients:
            self.relay.publish(channel, event, data)

    def share_pushes(self, message_queue: str) -> Callable[[], None]:
        """Exchange pushes with the other processes of this database. Returns the way to stop."""
        from gittins_playground.web.relay import Relay  # It needs the redis extra.

        # Redis has one set of topics for all its databases, so each playground names its own.
        self.relay = Relay(message_queue, f"gittins:{self._players.cookie}", self._push_here)
        return self.relay.close

    def _push_here(self, channel: str, event: str, data: Json, skip: str | None = None) -> None:
        room = None if channel == EVERYONE else channel
        # Most matches have no watcher, and `emit` would encode the event before finding that out.
        if any(sid != skip for sid, _ in self.server.manager.get_participants("/", room)):
            self.server.emit(event, data, to=room, skip_sid=skip)

    def _connect(self, sid: str, environ: Mapping[str, Any], auth: object = None) -> None:
        if len(self.clients) >= MAX_SOCKETS:
            raise socketio.exceptions.ConnectionRefusedError("The server is full.", "busy")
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
        if self.relay and self.relay.down:
            self.server.emit("relay", {"up": False}, to=sid)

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
            return {"ok": False, "code": "invalid", **error.for_pages()}
        except OperationalError as error:
            log.error("The database failed during %r: %s", event, error.orig)
            return {"ok": False, "code": "unavailable", "error": DATABASE_AWAY}
        except Exception:
            log.exception("Failed to answer %r", event)
            return {"ok": False, "code": "fault", "error": "Something went wrong on the server."}

    def _handle(self, event: str, client: Client, data: object) -> Json:
        if not self._pace.spend(client.player):
            raise RefusalError(
                "slow", f"Slow down: the limit is {EVENTS_A_SECOND} events a second."
            )
        if event == UNREADABLE:
            raise InputError(str(data)[:200])
        if event not in self.events:
            raise InputError(f"There is no event called {event!r:.40}.")
        if not isinstance(data, dict):
            raise InputError(f"The event {event!r} takes one JSON object.")
        model, handler = self.events[event]
        connection = self.server.manager.eio_sid_from_sid(client.sid, "/")
        current_effort.set(
            Effort(lambda: client.sid in self.clients and not has_hung_up(connection))
        )
        return handler(client, checked(model, data))
