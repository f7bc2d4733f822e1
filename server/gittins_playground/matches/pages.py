"""The pages on which the games are played and watched."""

from flask import Blueprint, Flask, abort, render_template

from gittins_engine.games.catalogue import GAMES, built_in_boards
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.store import Matches


def register(web: Flask, matches: Matches) -> None:
    pages = Blueprint("matches", __name__)

    @pages.get("/")
    def home() -> str:
        return play(next(iter(GAMES)))

    @pages.get("/play/<game>")
    def play(game: str) -> str:
        return render_template("matches/page.html", game=game, boards=built_in_boards(game))

    @pages.get("/match/<key>")
    def watch(key: str) -> str:
        try:
            with matches.open(key) as live:
                game = live.solved.board.game
        except RefusalError as missing:
            abort(404, str(missing))
        return render_template("matches/page.html", game=game, watching=key)

    web.register_blueprint(pages)
