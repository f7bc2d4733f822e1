"""Listening for players: the port, the event loop's settings and a clean stop."""

import errno
import gc
import signal
import sys
from contextlib import suppress
from wsgiref.types import WSGIApplication

import gevent
from gevent import socket
from gevent.pywsgi import WSGIHandler, WSGIServer

from gittins_engine.errors import InputError
from gittins_engine.memory import IDLE_SECONDS, MEMORY
from gittins_playground.web.address import Address

BACKLOG = 2_048
"""A whole hall may connect in the same second."""


class _Handler(WSGIHandler):
    """Ends a connection with its websocket, or gevent would read leftover frames as a request."""

    def handle_one_response(self) -> None:
        super().handle_one_response()
        if self.environ and "HTTP_UPGRADE" in self.environ:
            self.close_connection = True


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an `InputError` that says what to do instead."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = WSGIServer.get_listener((host, port), BACKLOG, family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is busy. If the playground is already running, open "
                f"{Address(host, port).local_url()}; otherwise choose another port, as in "
                f"`gittins --port {port % 65_535 + 1}`."
            ) from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it a push followed by an acknowledgement stalls for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    """Serve until interrupted or terminated."""
    _allow_many_connections()
    # Full collections walk every object while all players wait, so they skip start-up's.
    gc.freeze()
    server = WSGIServer(listener, application, log=None, handler_class=_Handler)
    gevent.get_hub().NOT_ERROR += (KeyboardInterrupt,)
    gevent.signal_handler(signal.SIGTERM, server.close)
    gevent.spawn(_forget_idle_things)
    with suppress(KeyboardInterrupt):
        server.serve_forever(stop_timeout=0)


def _forget_idle_things() -> None:
    """The cache does so itself only while it is used, and after a lecture it is not."""
    while True:
        gevent.sleep(IDLE_SECONDS / 10)
        MEMORY.forget_idle()


def _allow_many_connections() -> None:
    """Each websocket takes two descriptors, and the usual soft limit is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
