"""The application factory. A feature is a module with `register(services)`, listed here."""

from importlib import import_module

from gittins_playground.address import Address
from gittins_playground.matches.boards import Boards
from gittins_playground.matches.store import Matches
from gittins_playground.players import Players
from gittins_playground.services import Services
from gittins_playground.sockets import Sockets
from gittins_playground.storage.database import Database
from gittins_playground.web import create_web

FEATURES = [
    "pages",
    "matches.events",
    "jobs.events",
    "presenting",
    "puzzles.events",
    "exhibits",
    "classroom",
]


def create_app(database_url: str, address: Address) -> Services:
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
    for feature in FEATURES:
        import_module(f"gittins_playground.{feature}").register(services)
    return services
