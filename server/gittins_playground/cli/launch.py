"""Starting the server, for the commands that do."""

from __future__ import annotations

import gc
import os
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, fields
from functools import wraps
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from gittins_engine.errors import InputError

if TYPE_CHECKING:
    from gittins_playground.services import Services


@dataclass(frozen=True)
class Launch:
    host: str
    port: int
    database: str | None
    message_queue: str | None
    public_url: str | None
    no_browser: bool


def _option(name: str, **more: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    variable = f"GITTINS_{name.upper().replace('-', '_')}"
    return click.option(f"--{name}", envvar=variable, show_envvar=True, show_default=True, **more)


_OPTIONS = [
    _option("host", default="127.0.0.1", help="0.0.0.0 lets other devices join."),
    _option("port", default=8000, type=click.IntRange(0, 65_535)),
    _option("database", metavar="URL", help="The default is SQLite, in your data folder."),
    _option("message-queue", metavar="URL", help="The Redis that several processes share."),
    _option("public-url", metavar="URL", help="The address of a reverse proxy in front."),
    _option("no-browser", is_flag=True, help="Do not open the playground in a browser."),
]


def launch_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the server's options, which it receives as one `Launch`, first."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        command(Launch(**{each.name: given.pop(each.name) for each in fields(Launch)}), **given)

    decorated: Callable[..., None] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def launch(options: Launch, first_page: Callable[[Services], str] = lambda _: "") -> None:
    """Serve until stopped. `first_page` gives the path to open in the browser."""
    # BLAS threads would spin beside the event loop, and slow every player to speed one board.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Collecting garbage less often speeds the imports below, and later keeps players waiting less.
    gc.set_threshold(20_000, 20, 100)
    if options.message_queue:
        if not find_spec("redis"):
            raise InputError('That needs the redis extra: pip install ".[redis]" in a clone.')
        from gevent import monkey

        monkey.patch_socket()
        monkey.patch_ssl()
    # Imported late: the settings above must come first, and `--help` needs no web stack.
    from gittins_playground.web import serving
    from gittins_playground.web.address import Address
    from gittins_playground.web.proxy import as_browsers_write

    public_url = as_browsers_write(options.public_url) if options.public_url else None
    listener = serving.listen(options.host, options.port)

    from gittins_playground.app import create_app
    from gittins_playground.storage.opening import default_url

    address = Address(options.host, listener.getsockname()[1], public_url)
    database = options.database or default_url()
    with closing(create_app(database, address, options.message_queue)) as services:
        page = first_page(services)
        if public_url:  # Pages work only at that address.
            click.echo(f"Listening for the proxy at {address.local_url()} (Ctrl+C stops it)")
            click.echo(f"Gittins Playground is at {public_url}{page}")
        else:
            url = address.local_url() + page
            click.echo(f"Gittins Playground is at {url} (Ctrl+C stops it)")
            for network_url in address.network_urls():
                click.echo(f"Phones and other computers can open {network_url}")
            if not options.no_browser:
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        serving.serve(services.web, listener)
