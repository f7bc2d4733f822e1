"""The page that prints worksheets.

Its choices are posted and are never in its address, because a browser prints the address on every
sheet, and the seed leads to the key.
"""

from functools import partial

from flask import Blueprint, render_template, request

from gittins_engine.errors import InputError
from gittins_engine.games.board import checked
from gittins_engine.games.protocol import Json
from gittins_playground.core.effort import budgeted
from gittins_playground.services import Services
from gittins_playground.worksheets import order
from gittins_playground.worksheets.documents import Document, content
from gittins_playground.worksheets.questions import versions_of

PREVIEW_QUESTIONS = 40
"""A preview has as many whole versions as fit in this, and at least one."""


def register(services: Services) -> None:
    pages = Blueprint("worksheets", __name__, url_prefix="/teach/worksheets")

    @pages.get("")
    def page() -> str:
        return render_template("worksheets/page.html", order=order)

    @pages.post("/<any(sheets, key):document>")
    def paper(document: Document) -> tuple[Json, int]:
        try:
            asked = checked(order.Order, request.get_json(silent=True))
            if "preview" in request.args:
                fitting = max(1, PREVIEW_QUESTIONS // asked.length)
                asked = asked.but(versions=min(asked.versions, fitting))
            return budgeted(partial(_made, document, asked)), 200
        except InputError as error:
            return {"error": str(error)}, 400

    services.web.register_blueprint(pages)


def _made(document: Document, asked: order.Order) -> Json:
    html = content(document, asked, versions_of(asked))
    return {"html": html, "seed": asked.seed, "code": asked.code, "versions": asked.versions}
