"""The presenter's page, and the one event behind it."""

from flask import Blueprint, render_template

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_boards, first_board_name
from gittins_engine.games.protocol import Json
from gittins_playground.core.effort import budgeted
from gittins_playground.core.refusals import RefusalError
from gittins_playground.presenter.demonstration import Origin, Script, ScriptedMove, demonstrate
from gittins_playground.services import Services
from gittins_playground.web.sockets import Client


def _origin(services: Services, client: Client, script: Script) -> Origin:
    if script.match is None:
        name = script.board or first_board_name(script.game)
        solved = services.boards.named(script.game, name)
        return Origin(solved, name, "", solved.coach.game.start, None, [])
    # With no viewer named, a match in a room stays shut even to its own player.
    with services.matches.open(script.match, fresh=True) as live:
        match, game = live.match, live.solved.board.game
        if game != script.game:
            raise InputError(f"That is a match of {game}, not of {script.game}.")
        if live.player != client.player and not match.over:
            raise RefusalError("forbidden", "Only its player can present an unfinished match.")
        services.matches.mark_practice(live)  # Its best moves and coming flips are now on show.
        moves = [
            ScriptedMove(action=move.action, force=move.outcome.name if move.forced else None)
            for move in match.moves
        ]
        return Origin(live.solved, live.board_name, match.seed, match.start, match.side, moves)


def register(services: Services) -> None:
    def present(client: Client, script: Script) -> Json:
        origin = _origin(services, client, script)
        return {"view": budgeted(lambda: demonstrate(origin, script))}

    pages = Blueprint("presenter", __name__)

    @pages.get("/present/<game>")
    def page(game: str) -> str:
        return render_template("presenter/page.html", game=game, boards=built_in_boards(game))

    services.web.register_blueprint(pages)
    services.sockets.on("present", Script, present)
