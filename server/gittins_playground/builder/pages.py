"""The editor's page, short links, and the one view that other sites may frame."""

from flask import Blueprint, abort, make_response, redirect, render_template, url_for
from werkzeug import Response

from gittins_engine.games.board import Board
from gittins_engine.games.catalogue import GAMES, built_in_boards
from gittins_engine.games.drawings.families import FAMILIES
from gittins_playground.services import Services
from gittins_playground.web.site import CONTENT_SECURITY_POLICY

FRAMED_ANYWHERE = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'none'", "")


def register(services: Services) -> None:
    pages = Blueprint("builder", __name__)

    @pages.get("/build")
    def build() -> str:
        ladders = {
            game: built_in_boards(game) for game, kind in GAMES.items() if kind.traits.editable
        }
        return render_template("builder/editor.html", ladders=ladders, families=FAMILIES)

    def saved(name: str) -> Board:
        # Ids are all lower case, but a link copied from a slide may not be.
        if (solved := services.boards.saved(name.lower())) is None:
            abort(404, "No board has been saved under this link.")
        return solved.board

    @pages.get("/b/<name>")
    def link(name: str) -> Response:
        return redirect(url_for("matches.play", game=saved(name).game, board=name.lower()))

    @pages.get("/b/<name>/simulate")
    def simulate(name: str) -> str:
        return render_template("builder/simulate.html", board=saved(name), name=name.lower())

    @pages.get("/embed/<game>")
    def embed(game: str) -> Response:
        response = make_response(render_template("builder/embed.html", game=game))
        response.headers["Content-Security-Policy"] = FRAMED_ANYWHERE
        return response

    services.web.register_blueprint(pages)
