"""What linked devices add to the application."""

from flask import Blueprint, Response, abort, g, render_template, request

from gittins_engine.games.board import Data
from gittins_playground.devices.events import DeviceEvents, KeyRequest, ScorecardRequest
from gittins_playground.devices.store import Devices
from gittins_playground.services import Services


def register(services: Services) -> None:
    devices = Devices(services.database)
    events, on = DeviceEvents(services, devices), services.sockets.on
    on("devices:view", Data, events.view)
    on("devices:check", KeyRequest, events.check)
    on("devices:join", KeyRequest, events.join)
    on("devices:renew", Data, events.renew)
    on("devices:unlink", Data, events.unlink)
    on("scorecard", ScorecardRequest, events.scorecard)
    pages = Blueprint("devices", __name__)

    @pages.get("/devices")
    def page() -> str:
        return render_template("devices/link.html", unreachable=services.address.loopback_only)

    @pages.get("/devices/join")
    def join() -> str:
        return render_template("devices/join.html")

    @pages.delete("/devices")
    def sign_out() -> Response:
        """Not an event, since only a response can take the cookie away.

        Another site cannot send DELETE without a permission that this one never gives.
        """
        others = devices.others(g.player)
        if not others:
            abort(409, "No other device is linked, so signing out would lose your progress.")
        devices.sign_out(g.player)
        events.tell(others)
        response = Response(status=204, mimetype="text/plain")  # A page would renew the cookie.
        response.delete_cookie(services.players.cookie, path=request.script_root or "/")
        return response

    services.web.register_blueprint(pages)
