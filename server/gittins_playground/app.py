"""The application factory. A feature is a module with `register(services)`, listed here."""

from importlib import import_module
from wsgiref.types import WSGIApplication

from socketio import WSGIApp

from gittins_playground.address import Address
from gittins_playground.matches.boards import Boards
from gittins_playground.matches.store import Matches
from gittins_playground.players import Players
from gittins_playground.proxy import behind_proxy
from gittins_playground.services import Services
from gittins_playground.sockets import Sockets
from gittins_playground.storage.database import Database
from gittins_playground.web import create_web

FEATURES = [
    "pages",
    "matches.events",
    "jobs.events",
    "builder.events",
    "builder.pages",
    "presenting",
    "puzzles.events",
    "exhibits",
    "classroom",
]


def create_app(database_url: str, address: Address, message_queue: str | None = None) -> Services:
    database = Database(database_url)
    players = Players(database.secret())
    boards = Boards(database)
    services = Services(
        address=address,
        web=create_web(players),
        sockets=Sockets(players),
        database=database,
        players=players,
        boards=boards,
        matches=Matches(database, boards),
    )
    if message_queue:
        services.on_close.append(services.sockets.share_pushes(message_queue))
    for feature in FEATURES:
        import_module(f"gittins_playground.{feature}").register(services)
    return services


def wsgi_application(services: Services) -> WSGIApplication:
    application: WSGIApplication = WSGIApp(services.sockets.server, services.web)
    proxy_url = services.address.proxy_url
    return behind_proxy(application, proxy_url) if proxy_url else application
