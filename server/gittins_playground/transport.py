"""The Socket.IO server's settings."""

from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import socketio
from engineio.async_drivers.gevent import WebSocketWSGI

from gittins_playground.packets import MAX_MESSAGE_BYTES, JsonPacket


class _BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    """Engine.IO checks a message's size only once all of it is in memory."""

    def __init__(self, handler: Callable[..., object], server: object) -> None:
        super().__init__(handler, server)
        self.server_args["max_message_size"] = MAX_MESSAGE_BYTES

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Compression would hold 300 kB for each socket, to shrink views of a kilobyte or two.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        response: Iterable[bytes] = super().__call__(environ, start_response)
        return response


def socket_server() -> socketio.Server:
    server = socketio.Server(
        async_mode="gevent",
        async_handlers=False,  # Each socket's events are answered in order.
        serializer=JsonPacket,
        max_http_buffer_size=MAX_MESSAGE_BYTES,
        ping_interval=10,
        ping_timeout=20,
    )
    server.eio._async = server.eio._async | {"websocket": _BoundedWebSocket}
    return server
