"""What every feature of the application is given to work with."""

from dataclasses import dataclass

from flask import Flask

from gittins_playground.jobs.runner import Jobs
from gittins_playground.matches.boards import Boards
from gittins_playground.matches.store import Matches
from gittins_playground.storage.database import Database
from gittins_playground.web.address import Address
from gittins_playground.web.players import Players
from gittins_playground.web.sockets import Sockets


@dataclass(frozen=True)
class Services:
    address: Address
    web: Flask
    sockets: Sockets
    database: Database
    players: Players
    boards: Boards
    matches: Matches
    jobs: Jobs

    def close(self) -> None:
        self.jobs.close()
        self.database.close()
