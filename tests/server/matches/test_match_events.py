from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
import socketio

from support.server import PATIENCE

TRAPPED = {
    "title": "A pit",
    "vertices": [
        {"name": name, "x": x, "y": 0, "target": name == "t"} for x, name in enumerate("atp")
    ],
    "edges": [{"from": "a", "to": "t"}, {"from": "p", "to": "p"}],
    "chips": ["a", "p"],
}


def perfectly(view):
    """On Winkler's path the grades are 9, 6, 2, 0, 2, 4."""
    grades = [[9, 6, 2, 0, 2, 4][int(vertex)] for vertex in view["position"]["chips"]]
    return "AB"[grades.index(min(grades))]


@pytest.mark.parametrize("transport", ["websocket", "polling"])
@pytest.mark.parametrize("game", ["chips", "golf", "coins"])
def test_a_bot_plays_each_game_to_its_review(connect, game, transport):
    bot = connect(transport=transport)
    review = bot.finish(bot.start(game, seed=1))["review"]
    terms = review["par"] + review["mistakes"] + review["luck"] + review.get("opponent", 0)
    assert review["score"] == pytest.approx(terms)


def test_a_seed_repeats_a_match(bot):
    logs = [bot.resume(bot.finish(bot.start(seed=seed)))["moves"] for seed in (3, 3, *range(4, 12))]
    assert logs[0] == logs[1]
    assert any(log != logs[0] for log in logs[2:])


def test_a_repeated_turn_changes_nothing_and_returns_the_current_view(bot):
    view = bot.start()
    moved = bot.move(view, "B")
    for turn in (0, 7, -1):
        reply = bot.send("move", match=view["match"], turn=turn, action="A")
        assert (reply["ok"], reply["code"]) == (False, "stale")
        assert reply["view"]["position"] == moved["position"]
    assert bot.resume(view)["turn"] == 1


def test_of_many_tabs_racing_for_a_turn_one_wins(bot, connect):
    view = bot.start()
    tabs = [connect(token=bot.token) for _ in range(6)]
    with ThreadPoolExecutor(len(tabs)) as pool:
        replies = pool.map(
            lambda tab: tab.send("move", match=view["match"], turn=0, action="B"), tabs
        )
        assert sum(reply["ok"] for reply in replies) == 1
    assert len(bot.resume(view)["moves"]) == 1


def test_a_watcher_is_pushed_each_move_but_cannot_act(bot, connect):
    view, watcher = bot.start(), connect()
    assert watcher.resume(view)["yours"] is False
    for event, data in [
        ("move", {"turn": 0, "action": "A"}),
        ("autoplay", {"turn": 0}),
        ("coach", {"mode": "before"}),
        ("hint", {}),
    ]:
        assert watcher.send(event, match=view["match"], **data)["code"] == "forbidden"
    assert bot.move(view, "B") == watcher.pushed("view")


def test_the_silent_coach_refuses_help_until_the_mode_changes(bot):
    view = bot.move(bot.start(coach="end"), "B")
    assert view["last"] == {"action": "B"}
    assert bot.send("hint", match=view["match"])["code"] == "held"
    assert bot.send("autoplay", match=view["match"], turn=1)["code"] == "held"
    assert bot.ask("coach", match=view["match"], mode="after")["view"]["last"]["mistake"] == 0.5


def test_hints_and_overlays_come_on_request(bot):
    match = bot.start()["match"]
    assert bot.ask("hint", match=match)["view"]["advice"]["best"] == ["A"]
    overlays = bot.ask("hint", match=match, overlays=True)["overlays"]
    assert list(overlays["grade"].values()) == pytest.approx([9, 6, 2, 0, 2, 4])


def test_infinity_is_spelt_inf(bot):
    advice = bot.start(board=TRAPPED, coach="before")["advice"]
    assert advice["options"]["B"] == {"expected": 2, "grade": "inf", "hitting_time": "inf"}


def test_the_ladder_counts_only_unaided_perfect_play(bot):
    def progress():
        return bot.ask("ladder", game="chips")["ladder"]

    assert progress() == {}
    bot.finish(bot.start(), lambda view: "B")
    bot.finish(bot.start(seed=1), perfectly)
    bot.finish(bot.start(coach="before"), perfectly)
    bot.finish(bot.start(position={"chips": ["2", "4"]}), perfectly)
    bot.finish(bot.ask("hint", match=bot.start()["match"])["view"], perfectly)
    bot.finish(bot.ask("autoplay", match=bot.start()["match"], turn=0)["view"], perfectly)
    assert progress() == {"winkler": "played"}
    bot.finish(bot.start(), perfectly)
    assert progress() == {"winkler": "perfect"}


@pytest.mark.parametrize(
    ("event", "data", "cause"),
    [
        ("move", {"turn": 0, "action": "Z"}, "'Z' is not a move here"),
        ("move", {"turn": "0", "action": "A"}, "turn"),
        ("move", {"turn": True, "action": "A"}, "turn"),
        ("move", {"turn": 0}, "action"),
        ("move", {"turn": 0, "action": "A" * 100_000}, "at most 80"),
        ("move", {"turn": 0, "action": "A" * 6_000_000}, "too large"),
        ("move", {"turn": float("nan"), "action": "A"}, "not valid JSON"),
        ("move", {"turn": 0, "action": "A", "match": "nothing"}, "no such match"),
        ("coach", {"mode": "never"}, "'before', 'after' or 'end'"),
        ("cheat", {}, "no event called 'cheat'"),
        ("connect", {}, "no event called 'connect'"),
        ("disconnect", {}, "no event called 'disconnect'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_event_gets_its_cause_and_changes_nothing(bot, event, data, cause):
    view = bot.start()
    reply = bot.send(event, **{"match": view["match"]} | data)
    assert not reply["ok"]
    assert cause in reply["error"]
    assert bot.resume(view) == view


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "chips", "board": "nowhere"}, "nowhere"),
        ({"game": "chips", "position": {"chips": ["2"]}}, "lists 2 chips"),
        ({"game": "chips", "position": {"chips": ["2", "3"]}}, "already over"),
        ({"game": "chips", "side": "max"}, "MAX would never get a move"),
        ({"game": "chips", "board": TRAPPED | {"chips": ["p"]}}, "No chip is sure"),
        ({}, "Name the game"),
        ("chips", "one JSON object"),
        (None, "one JSON object"),
    ],
)
def test_a_bad_start_names_its_cause(bot, data, cause):
    assert cause in bot.client.call("start", data, timeout=PATIENCE)["error"]


def test_a_pages_cookie_is_the_player(server, connect):
    response = requests.get(server.url)
    assert "HttpOnly" in response.headers["Set-Cookie"]
    [(name, token)] = response.cookies.items()
    view = connect(headers={"Cookie": f"{name}={token}"}).start()
    assert connect(token=token).resume(view)["yours"] is True


def test_a_forged_token_is_refused(bot, connect):
    with pytest.raises(socketio.exceptions.ConnectionError):
        connect(token="x" + bot.token)


def test_a_killed_server_keeps_every_acknowledged_move_and_the_flips_to_come(own_server, connect):
    bot = connect(own_server)
    token = bot.token
    uninterrupted = bot.resume(bot.finish(bot.start("golf", seed=2)))
    view = bot.move(bot.start("golf", seed=2), "A")
    before = bot.resume(view)
    own_server.restart()
    bot = connect(own_server, token=token)
    assert bot.resume(view) == before
    assert bot.resume(bot.finish(view))["moves"] == uninterrupted["moves"]
