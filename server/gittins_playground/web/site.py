"""The Flask application: its files, and what goes out with every response."""

import mimetypes
from datetime import timedelta

from flask import Flask, Response, abort, g, render_template, request
from flask_compress import Compress
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from gittins_engine.games.catalogue import GAMES
from gittins_playground.core.folders import SITE
from gittins_playground.core.refusals import DATABASE_AWAY
from gittins_playground.web.packets import MAX_EVENT_BYTES
from gittins_playground.web.players import Players
from gittins_playground.web.transport import SocketFlask

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
MEDIA_TYPES = {
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
"""Python would ask the machine, and Windows may call a script text/plain, which no browser runs."""


def create_web(players: Players) -> Flask:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    web = SocketFlask(__name__, static_folder=SITE / "static", template_folder=SITE / "templates")
    web.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    web.jinja_env.globals["games"] = {name: board.traits for name, board in GAMES.items()}
    web.config["MAX_CONTENT_LENGTH"] = MAX_EVENT_BYTES
    # Brotli at this level makes scripts a tenth smaller than the default, which is Zstandard.
    web.config["COMPRESS_ALGORITHM"] = ["br", "gzip", "deflate"]
    web.config["COMPRESS_BR_LEVEL"] = 5
    Compress(web)

    @web.before_request
    def identify_player() -> None:
        if request.endpoint != "static":
            g.player = players.identify(request.cookies.get(players.cookie)) or players.new()
        if "\0" in request.path or b"%00" in request.query_string:
            abort(404, "That address holds a null character.")

    @web.before_request
    def check_game() -> None:
        """For every page whose address has a `<game>`."""
        game = (request.view_args or {}).get("game")
        if game is not None and game not in GAMES:
            abort(404, f"There is no game called “{game}”.")

    @web.after_request
    def finish(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        if request.endpoint == "static":
            response.direct_passthrough = False
            response.make_sequence()  # Streams cannot be sent as gzip.
        elif response.mimetype == "text/html":
            response.headers["Cache-Control"] = "private, no-cache"
            # A form on another site is sent without the cookie, and its reply must not replace it.
            if request.method not in ("GET", "HEAD"):
                return response
            response.set_cookie(
                players.cookie,
                players.token(g.player),
                max_age=timedelta(days=400),
                path=request.script_root or "/",
                secure=request.is_secure,
                httponly=True,
                samesite="Lax",
            )
        return response

    @web.errorhandler(HTTPException)
    def explain(error: HTTPException) -> tuple[str, int]:
        return render_template("error.html", error=error), error.code or 500

    @web.errorhandler(OperationalError)
    def apologise(_error: OperationalError) -> tuple[str, int]:
        return explain(ServiceUnavailable(DATABASE_AWAY))

    return web
