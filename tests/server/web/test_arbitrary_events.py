"""Whatever is sent to any event, there is no fault, and a refusal changes nothing."""

import random
from contextlib import closing
from functools import lru_cache

import pytest

from gittins_engine.games.catalogue import GAMES, built_in_board
from gittins_playground.app import create_app
from gittins_playground.web.address import Address
from support.arbitrary import SEED, Arbitrary
from support.step_examples import EXAMPLES as STEPS
from support.stored import opened
from support.wire import Wire

BOARDS = [built_in_board(game).model_dump(mode="json", exclude_none=True) for game in GAMES]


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


@pytest.fixture
def stored(own_server):
    """Everything but the boards, which are kept by content and so are no one's state."""
    tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'boards'"

    @lru_cache(maxsize=1)
    def rows(_version):
        return [
            database.execute(f"SELECT * FROM {n}").fetchall() for [n] in database.execute(tables)
        ]

    with opened(own_server) as database:
        # SQLite changes this number whenever another connection commits.
        yield lambda: rows(database.execute("PRAGMA data_version").fetchall()[0])


def test_no_event_faults_and_no_refusal_changes_anything(own_server, stored, tmp_path):
    with closing(create_app(f"sqlite:///{tmp_path}/app.sqlite", Address("127.0.0.1", 0))) as app:
        schemas = {
            event: model.model_json_schema() for event, (model, _) in app.sockets.events.items()
        }
    accepted = refused = 0
    for event, schema in schemas.items():
        chooser = random.Random(SEED + event)
        with closing(Wire(own_server.port)) as wire:
            known = things_of_a_player(wire, chooser)
            arbitrary = Arbitrary(chooser, known)
            before = stored()
            for _ in range(25):
                wire.send(event, request := arbitrary.request(schema))
                reply = wire.reply()
                if event == "room:rehearse" and reply["ok"]:
                    # Simulated students would go on answering, which would count as a change.
                    wire.call(event, room=known["room"][0], on=False)
                after = stored()
                assert reply.get("code") != "fault", (event, request)
                assert reply["ok"] or after == before, (event, request, reply)
                accepted, refused, before = (
                    accepted + reply["ok"],
                    refused + (not reply["ok"]),
                    after,
                )
            wire.call("room:delete", room=known["room"][0])
    assert min(accepted, refused) > 100
