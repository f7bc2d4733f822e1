"""Whatever is sent to any event, there is no fault, and a refusal changes nothing."""

import random
import sqlite3
from contextlib import closing

import pytest

from gittins_engine.games.catalogue import GAMES, built_in_board
from gittins_playground.app import create_app
from gittins_playground.web.address import Address
from support.arbitrary import SEED, Arbitrary
from support.server import Playground
from support.step_examples import EXAMPLES as STEPS
from support.wire import Wire

BOARDS = [built_in_board(game).model_dump(mode="json", exclude_none=True) for game in GAMES]


@pytest.fixture(scope="module")
def quiet_server(tmp_path_factory):
    with Playground(tmp_path_factory.mktemp("arbitrary")) as playground:
        yield playground


def things_of_a_player(wire, chooser):
    """Matches and a room for this player, and the values that name them."""
    views = [wire.call("start", game=game)["view"] for game in GAMES]
    lesson = {"title": "A lesson", "steps": chooser.sample(STEPS, 3)}
    room = wire.call("room:open", lesson=lesson)
    wire.call("room:join", room=room["room"])
    wire.call("room:drive", room=room["room"], version=0, command="next")
    matches = [view["match"] for view in views]
    return {
        "game": list(GAMES),
        "board": [*BOARDS, BOARDS[0], BOARDS[0], "winkler", None],
        "position": [view["position"] for view in views],
        "lesson": [lesson, "golf"],
        "match": matches,
        "like": [*matches, None],
        "room": [room["room"]],
        "screen": [room["screen"]],
    }


def stored(server):
    """Everything but the boards, which are kept by content and so are no one's state."""
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'boards'"
        return [
            database.execute(f"SELECT * FROM {n}").fetchall() for [n] in database.execute(tables)
        ]


def test_no_event_faults_and_no_refusal_changes_anything(quiet_server, tmp_path):
    with closing(create_app(f"sqlite:///{tmp_path}/app.sqlite", Address("127.0.0.1", 0))) as app:
        schemas = {
            event: model.model_json_schema() for event, (model, _) in app.sockets.events.items()
        }
    accepted = refused = 0
    for event, schema in schemas.items():
        chooser = random.Random(SEED + event)
        with closing(Wire(quiet_server.port)) as wire:
            known = things_of_a_player(wire, chooser)
            arbitrary = Arbitrary(chooser, known)
            before = stored(quiet_server)
            for _ in range(25):
                wire.send(event, request := arbitrary.request(schema))
                reply = wire.reply()
                if event == "room:rehearse" and reply["ok"]:
                    # Simulated students would go on answering, which would count as a change.
                    wire.call(event, room=known["room"][0], on=False)
                after = stored(quiet_server)
                assert reply.get("code") != "fault", (event, request)
                assert reply["ok"] or after == before, (event, request, reply)
                accepted, refused, before = (
                    accepted + reply["ok"],
                    refused + (not reply["ok"]),
                    after,
                )
            wire.call("room:delete", room=known["room"][0])
    assert min(accepted, refused) > 100
