"""The page that tells a load balancer whether this process can serve."""

from flask import Flask, current_app
from sqlalchemy.exc import OperationalError

from gittins_engine.games.protocol import Json
from gittins_playground.core.refusals import DATABASE_AWAY
from gittins_playground.storage.availability import ReplacedError
from gittins_playground.storage.database import Database


def register(web: Flask, database: Database) -> None:
    @web.get("/healthz")
    def health() -> tuple[Json, int]:
        try:
            database.check_health()
        except OperationalError as error:
            current_app.logger.error("The health check failed: %s", error.orig)
            # The driver's own words name hosts and users, and anyone may ask for this page.
            cause = error.orig if isinstance(error.orig, ReplacedError) else DATABASE_AWAY
            return {"ok": False, "error": str(cause)}, 503
        return {"ok": True}, 200
