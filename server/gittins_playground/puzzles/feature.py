"""What the puzzles add to the application."""

from flask import Blueprint, abort, render_template

from gittins_engine.errors import InputError
from gittins_playground.puzzles.events import (
    AnswerRequest,
    DealRequest,
    PuzzleEvents,
    PuzzleRequest,
)
from gittins_playground.services import Services


def register(services: Services) -> None:
    events, on = PuzzleEvents(services), services.sockets.on
    on("puzzle:deal", DealRequest, events.deal)
    on("puzzle:open", PuzzleRequest, events.open)
    on("puzzle:answer", AnswerRequest, events.answer)
    on("puzzle:working", PuzzleRequest, events.working)
    pages = Blueprint("puzzles", __name__)

    @pages.get("/puzzles")
    @pages.get("/puzzles/<name>")
    def page(name: str = "") -> str:
        try:
            if name:
                events.board(name)
        except InputError as missing:
            abort(404, str(missing))
        return render_template("puzzles/page.html", name=name)

    services.web.register_blueprint(pages)
