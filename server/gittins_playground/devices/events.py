"""The socket events that link devices and keep their scorecards alike."""

from collections.abc import Iterable
from typing import Annotated

import flask
from pydantic import Field

from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Word
from gittins_playground.devices.scorecard import MAX_ROUNDS, Round
from gittins_playground.devices.store import Devices
from gittins_playground.services import Services
from gittins_playground.web.qr import qr_code
from gittins_playground.web.sockets import Client


class KeyRequest(Data):
    key: Word


class ScorecardRequest(Data):
    rounds: Annotated[list[Round], Field(max_length=MAX_ROUNDS)]


class DeviceEvents:
    def __init__(self, services: Services, devices: Devices) -> None:
        self._address = services.address
        self._sockets = services.sockets
        self._devices = devices

    def view(self, client: Client, _request: Data) -> Json:
        self._sockets.follow(client, f"devices:{client.player}")
        key, others = self._devices.key(client.player), self._devices.others(client.player)
        # Browsers send nothing after the #, so the key reaches no log and no referrer.
        link = f"{self._address.public_url(flask.request)}devices/join#{key}"
        return {"link": link, "qr": qr_code(link), "others": len(others)}

    def check(self, client: Client, request: KeyRequest) -> Json:
        return {"linked": self._devices.is_linked(client.player, request.key)}

    def join(self, client: Client, request: KeyRequest) -> Json:
        self._devices.join(client.player, request.key)
        self.tell(self._devices.others(client.player))
        return {}

    def renew(self, client: Client, request: Data) -> Json:
        self._devices.stop_links(client.player)
        self.tell(self._devices.others(client.player))
        return self.view(client, request)

    def unlink(self, client: Client, request: Data) -> Json:
        others = self._devices.others(client.player)
        self._devices.unlink(client.player)
        self.tell(others)
        return self.view(client, request)

    def scorecard(self, client: Client, request: ScorecardRequest) -> Json:
        rounds = self._devices.update_scorecard(client.player, request.rounds)
        return {"rounds": [each.model_dump() for each in rounds]}

    def tell(self, players: Iterable[str]) -> None:
        """Have these players' open pages ask for their view again."""
        for player in players:
            self._sockets.push(f"devices:{player}", "devices", {})
