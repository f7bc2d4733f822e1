"""Flask-SocketIO's settings, and the limits that Engine.IO has no setting for."""

from collections import deque
from collections.abc import Callable, Iterable
from weakref import WeakValueDictionary
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio.socket
from engineio.async_drivers.gevent import WebSocketWSGI
from engineio.exceptions import UnknownPacketError
from engineio.packet import Packet
from engineio.payload import Payload
from flask import Flask, Request
from flask_socketio import SocketIO
from socketio import Manager
from werkzeug.routing import MapAdapter

from gittins_playground.web.packets import MAX_MESSAGE_BYTES, JsonPacket

MAX_PACKETS_RECEIVED = 10_000
"""In one request of long-polling, which carries all that a page sent while it was offline."""
MAX_PACKETS_SENT = 16
"""In one response of long-polling. Python's client hangs up on more."""

_websockets: WeakValueDictionary[str, WebSocketWSGI] = WeakValueDictionary()


def has_hung_up(connection: str) -> bool:
    """Engine.IO learns this only once the socket's current event has been answered."""
    websocket = _websockets.get(connection)
    return websocket is not None and hasattr(websocket, "ws") and not websocket.ws.connected


class _BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    """Engine.IO checks a message's size only once all of it is in memory."""

    def __init__(self, handler: Callable[..., object], server: object) -> None:
        super().__init__(handler, server)
        _websockets[handler.__self__.sid] = self  # type: ignore[attr-defined]
        self.server_args["max_message_size"] = MAX_MESSAGE_BYTES

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Compression would hold 300 kB for each socket, to shrink views of a kilobyte or two.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        response: Iterable[bytes] = super().__call__(environ, start_response)
        return response


class _BatchingSocket(engineio.socket.Socket):  # type: ignore[misc]
    """Loses no packet of long-polling in silence, in either direction."""

    def __init__(self, server: object, sid: str) -> None:
        super().__init__(server, sid)
        self._unsent: deque[Packet] = deque()

    def poll(self) -> list[Packet]:
        if not self._unsent:
            self._unsent.extend(super().poll())
        return [self._unsent.popleft() for _ in range(min(len(self._unsent), MAX_PACKETS_SENT))]

    def handle_post_request(self, environ: WSGIEnvironment) -> None:
        try:
            super().handle_post_request(environ)
        except ValueError as error:
            # Engine.IO would answer OK to an error that is not of its own kind.
            self.close(wait=False)
            raise UnknownPacketError from error


class SocketFlask(Flask):
    """Flask-SocketIO makes a request context for each event. This one looks up no page for it.

    The lookup would fail, and its error would leave garbage whose collection stalls every player.
    """

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # Socket.IO goes by the raw path, which `request.path` would tidy.
        if request is not None and request.environ["PATH_INFO"].startswith("/socket.io/"):
            return None
        return super().create_url_adapter(request)


def create_socketio(web: Flask, manager: Manager | None = None) -> SocketIO:
    # Engine.IO has no option for either.
    Payload.max_decode_packets = MAX_PACKETS_RECEIVED
    engineio.socket.Socket = _BatchingSocket
    socketio = SocketIO(
        web,
        async_mode="gevent",
        async_handlers=False,  # Each socket's events are answered in order.
        manage_session=False,  # Players are known by a token, and Flask's session is not used.
        client_manager=manager,
        serializer=JsonPacket,
        max_http_buffer_size=MAX_MESSAGE_BYTES,
        ping_interval=10,
        ping_timeout=20,
    )
    socketio.server.eio._async = socketio.server.eio._async | {"websocket": _BoundedWebSocket}
    return socketio
