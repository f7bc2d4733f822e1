"""`gittins serve`, which is also what `gittins` alone does."""

import threading
import webbrowser
from contextlib import closing

import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others join.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65_535))
@click.option("--database", metavar="URL", help="Default: SQLite in your data folder.")
@click.option("--no-browser", is_flag=True, help="Do not open the playground in a browser.")
def command(host: str, port: int, database: str | None, no_browser: bool) -> None:
    """Serve the playground."""
    # Imported here so that `gittins --help` does not load the web stack.
    from socketio import WSGIApp

    from gittins_playground import serving
    from gittins_playground.address import Address
    from gittins_playground.app import create_app
    from gittins_playground.storage.database import default_url

    listener = serving.listen(host, port)
    address = Address(host, listener.getsockname()[1])
    with closing(create_app(database or default_url(), address)) as services:
        url = address.local_url()
        click.echo(f"Gittins Playground is at {url} (Ctrl+C stops it)")
        for network_url in address.network_urls():
            click.echo(f"Phones on the same network can open {network_url}")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        serving.serve(WSGIApp(services.sockets.server, services.web), listener)
