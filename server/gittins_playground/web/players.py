"""Who is playing. A player is a random id, signed; there are no accounts."""

import secrets
from hashlib import sha256

from itsdangerous import BadData, Signer


class Players:
    def __init__(self, secret: str) -> None:
        self._signer = Signer(secret, salt="player", digest_method=sha256)
        # Cookies ignore ports, so two playgrounds on one host need names of their own.
        self.cookie = f"player-{sha256(secret.encode()).hexdigest()[:8]}"

    def new(self) -> str:
        return secrets.token_urlsafe(12)

    def token(self, player: str) -> str:
        return self._signer.sign(player).decode()

    def identify(self, token: object) -> str | None:
        """The player whom `token` names, if this playground signed it."""
        if not isinstance(token, str):
            return None
        try:
            return self._signer.unsign(token).decode()
        except BadData:
            return None
