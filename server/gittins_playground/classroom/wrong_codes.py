"""A limit on guessing room codes that a hall behind one address does not feel.

Only wrong codes count. Each spends from three allowances: the player's, which is small; the
address's, which has room for a hall's typing mistakes; and the server's. A student who is already
in a room, or who scans its QR code, is not guessing and is never held up.
"""

import time
from collections.abc import Callable

from gittins_playground.core.allowance import Allowance
from gittins_playground.core.refusals import RefusalError
from gittins_playground.web.sockets import Client


class WrongCodeLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._by_player = Allowance(10, 6, clock)
        self._by_address = Allowance(500, 60, clock)
        self._in_all = Allowance(5_000, 300, clock)

    def check(self, client: Client) -> None:
        """Refuse even a right code once the wrong ones are spent, or guessing would go on."""
        if any(allowance.left(key) < 1 for allowance, key in self._allowances(client)):
            message = "Too many wrong codes. Scan the QR code, or try again in ten seconds."
            raise RefusalError("busy", message)

    def miss(self, client: Client) -> None:
        for allowance, key in self._allowances(client):
            allowance.spend(key)

    def _allowances(self, client: Client) -> list[tuple[Allowance, str]]:
        return [
            (self._by_player, client.player),
            (self._by_address, client.address),
            (self._in_all, ""),
        ]
