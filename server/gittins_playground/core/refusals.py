"""Refusals that a program can tell apart."""

from gittins_engine.errors import InputError

DATABASE_AWAY = "The server cannot use its database just now. Please try again in a moment."


class RefusalError(InputError):
    """A refusal with a `code`, and with more to put in the reply."""

    def __init__(self, code: str, message: str, **reply: object) -> None:
        super().__init__(message)
        self.reply = {"code": code, **reply}
