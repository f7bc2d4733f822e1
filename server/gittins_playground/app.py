"""The application factory. A feature is a folder whose `feature.py` has `register(services)`."""

from functools import partial
from importlib import import_module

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

FEATURES = [
    "simulation",
    "builder",
    "presenter",
    "puzzles",
    "exhibits",
    "classroom",
    "course",
    "assignments",
    "devices",
    "worksheets",
    "manual",
]


def create_app(database_url: str, address: Address, message_queue: str | None = None) -> Services:
    database = Database(database_url)
    players = Players(database.secret())
    web = create_web(players)
    relay = None
    if message_queue:
        from gittins_playground.web.relay import Relay  # It needs the redis extra.

        # Redis has one set of channels for all its databases, so each playground names its own.
        relay = Relay(message_queue, f"socket.io:{players.cookie}")
    sockets = Sockets(web, players, relay)
    if address.proxy_url:
        web.wsgi_app = behind_proxy(web.wsgi_app, address.proxy_url)  # type: ignore[assignment]
    boards = Boards(database)
    matches = Matches(database, boards)
    jobs = Jobs(sockets, prepare=partial(with_board, matches))
    health.register(web, database)
    pages.register(web, matches)
    events.register(sockets, matches)
    services = Services(address, web, sockets, database, players, boards, matches, jobs)
    for name in FEATURES:
        import_module(f"gittins_playground.{name}.feature").register(services)
    jobs.warm_up()
    return services
