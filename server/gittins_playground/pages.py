"""The pages on which the games are played and watched."""

from flask import Blueprint, abort, render_template
from sqlalchemy import select

from gittins_engine.games.catalogue import GAMES, built_in_boards
from gittins_playground.services import Services
from gittins_playground.sockets import RefusalError


def register(services: Services) -> None:
    pages = Blueprint("pages", __name__)

    @pages.get("/")
    def home() -> str:
        return play("chips")

    @pages.get("/play/<game>")
    def play(game: str) -> str:
        if game not in GAMES:
            abort(404, f"There is no game called “{game}”.")
        return render_template("play.html", game=game, boards=built_in_boards(game))

    @pages.get("/match/<key>")
    def watch(key: str) -> str:
        try:
            with services.matches.open(key) as live:
                game = live.solved.board.game
        except RefusalError as missing:
            abort(404, str(missing))
        return render_template("play.html", game=game, watching=key)

    @pages.get("/healthz")
    def health() -> dict[str, bool]:
        services.database.read(lambda connection: connection.scalar(select(1)))
        return {"ok": True}

    services.web.register_blueprint(pages)
