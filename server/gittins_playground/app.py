"""The application factory. A feature is a folder whose `feature.py` has `register(services)`."""

from functools import partial
from importlib import import_module
from wsgiref.types import WSGIApplication

from socketio import WSGIApp

from gittins_playground.jobs.runner import Jobs
from gittins_playground.matches import events, pages
from gittins_playground.matches.boards import Boards
from gittins_playground.matches.job_requests import with_board
from gittins_playground.matches.store import Matches
from gittins_playground.services import Services
from gittins_playground.storage.database import Database
from gittins_playground.web import health
from gittins_playground.web.address import Address
from gittins_playground.web.players import Players
from gittins_playground.web.proxy import behind_proxy
from gittins_playground.web.site import create_web
from gittins_playground.web.sockets import Sockets

FEATURES = ["simulation", "builder", "presenter", "puzzles", "exhibits", "classroom"]


def create_app(database_url: str, address: Address, message_queue: str | None = None) -> Services:
    database = Database(database_url)
    players = Players(database.secret())
    web = create_web(players)
    sockets = Sockets(players)
    boards = Boards(database)
    matches = Matches(database, boards)
    jobs = Jobs(sockets, prepare=partial(with_board, matches))
    health.register(web, database)
    pages.register(web, matches)
    events.register(sockets, matches)
    services = Services(address, web, sockets, database, players, boards, matches, jobs)
    if message_queue:
        services.on_close.append(services.sockets.share_pushes(message_queue))
    for name in FEATURES:
        import_module(f"gittins_playground.{name}.feature").register(services)
    jobs.warm_up()
    return services


def wsgi_application(services: Services) -> WSGIApplication:
    application: WSGIApplication = WSGIApp(services.sockets.server, services.web)
    proxy_url = services.address.proxy_url
    return behind_proxy(application, proxy_url) if proxy_url else application
