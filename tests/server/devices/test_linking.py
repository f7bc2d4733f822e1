"""A private link makes two players one learner, and hands over nothing else."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from sqlalchemy import select, text

from gittins_playground.devices import store
from gittins_playground.storage.learners import same_learner
from gittins_playground.storage.tables import matches
from support import daemons
from support.server import Playground


@pytest.fixture
def device(local_server, connect):
    return lambda: connect(local_server)


def key_of(bot):
    return urlsplit(bot.ask("devices:view")["link"]).fragment


def link(inviting, joining):
    joining.ask("devices:join", key=key_of(inviting))


def others(bot):
    return bot.ask("devices:view")["others"]


def earn_a_star(bot):
    """In the classic coin game MAX flips B, and MIN answers heads with A and tails with B."""
    view = bot.start(game="coins", opponent="friend")
    bot.finish(view, lambda view: "A" if view["position"]["odd"] else "B")


def stars(bot):
    return bot.ask("ladder", game="coins")["ladder"]


def sign_out(server, bot):
    browser = server.app.web.test_client()
    browser.set_cookie(server.app.players.cookie, bot.token)
    return browser.delete("/devices"), browser.get_cookie(server.app.players.cookie)


def test_progress_from_before_and_after_the_link_is_on_both_devices_and_no_third(device):
    laptop, phone, stranger = device(), device(), device()
    phone.finish(phone.start(board="winkler", seed=1))
    link(laptop, phone)
    earn_a_star(laptop)
    for bot in (laptop, phone):
        assert stars(bot) == {"classic": "perfect"}
        assert bot.ask("ladder", game="chips")["ladder"] == {"winkler": "played"}
    assert (stars(stranger), others(stranger)) == ({}, 0)


def test_puzzles_answered_on_either_device_make_one_tally(device):
    laptop, phone = device(), device()
    for bot in (laptop, phone):
        bot.ask("puzzle:answer", puzzle=bot.ask("puzzle:deal")["puzzle"]["name"], action="A")
    link(laptop, phone)
    assert laptop.ask("puzzle:open", puzzle="winkler")["puzzle"]["tally"]["answered"] == 2


def test_a_link_hands_over_no_room_no_seat_and_no_move_and_takes_none_away(device):
    laptop, phone = device(), device()
    owned = {}
    for bot in (laptop, phone):
        room = bot.ask("room:open", lesson="golf")["room"]
        bot.ask("room:join", room=room)
        owned[bot] = room, bot.start()["match"]
    link(laptop, phone)
    for owner, (room, match) in owned.items():
        for bot in (laptop, phone):
            replies = [
                bot.send("room:teach", room=room),
                bot.send("room:view", room=room),
                bot.send("move", match=match, turn=0, action="A"),
            ]
            assert [reply["ok"] for reply in replies] == [bot is owner] * 3


def test_looking_at_a_link_changes_nothing_and_following_it_again_is_harmless(device):
    laptop, phone = device(), device()
    key = key_of(laptop)
    assert not phone.ask("devices:check", key=key)["linked"]
    laptop.ask("devices:join", key=key)
    assert others(laptop) == 0
    for _ in range(2):
        phone.ask("devices:join", key=key)
    assert phone.ask("devices:check", key=key)["linked"]
    assert (others(laptop), others(phone), key_of(laptop)) == (1, 1, key)
    assert laptop.pushed("devices") == {}


@pytest.mark.parametrize("event", ["devices:check", "devices:join"])
def test_a_link_that_is_cut_short_or_a_players_token_opens_nothing(device, event):
    laptop, phone = device(), device()
    for key in ("", key_of(laptop)[:-1], laptop.token):
        assert phone.send(event, key=key)["code"] == "missing"


def test_linking_two_groups_makes_one_in_which_both_links_still_work(device):
    a, b, c, d, late = (device() for _ in range(5))
    link(a, b)
    link(c, d)
    earn_a_star(c)
    old = key_of(c)
    link(b, d)
    late.ask("devices:join", key=old)
    assert [others(bot) for bot in (a, b, c, d, late)] == [4] * 5
    assert stars(a) == {"classic": "perfect"}


def test_groups_that_would_be_too_large_together_stay_as_they_were(device, monkeypatch):
    monkeypatch.setattr(store, "MAX_DEVICES", 3)
    a, b, c, d = (device() for _ in range(4))
    link(a, b)
    link(c, d)
    assert c.send("devices:join", key=key_of(a))["code"] == "full"
    assert [others(bot) for bot in (a, b, c, d)] == [1] * 4
    link(a, device())
    assert others(a) == 2


def test_a_new_link_stops_those_of_every_device_and_unlinks_none(device):
    laptop, phone, stranger = device(), device(), device()
    link(laptop, phone)
    old = [key_of(laptop), key_of(phone)]
    phone.ask("devices:renew")
    assert [stranger.send("devices:join", key=key)["code"] for key in old] == ["missing"] * 2
    link(phone, stranger)
    assert others(laptop) == 2


def test_an_unlinked_device_takes_its_own_work_and_its_link_stops(device):
    laptop, phone = device(), device()
    link(laptop, phone)
    earn_a_star(phone)
    old = key_of(phone)
    assert phone.ask("devices:unlink")["others"] == 0
    assert (stars(laptop), stars(phone)) == ({}, {"classic": "perfect"})
    assert laptop.send("devices:join", key=old)["code"] == "missing"


def test_signing_out_leaves_the_work_with_the_learner_and_no_way_back_in(local_server, device):
    phone, lab = device(), device()
    used = key_of(phone)
    link(phone, lab)
    earn_a_star(lab)
    response, cookie = sign_out(local_server, lab)
    assert (response.status_code, cookie) == (204, None)
    assert (stars(phone), others(phone)) == ({"classic": "perfect"}, 0)
    assert device().send("devices:join", key=used)["code"] == "missing"
    for event in ("devices:view", "devices:renew", "devices:unlink"):
        assert lab.send(event)["code"] == "forbidden"
    assert lab.ask("scorecard", rounds=[])["rounds"] == []


def test_the_only_device_cannot_sign_out(local_server, device):
    alone = device()
    response, cookie = sign_out(local_server, alone)
    assert (response.status_code, cookie.value) == (409, alone.token)


def test_links_survive_a_restart(local_server, connect):
    laptop = connect(local_server)
    key = key_of(laptop)
    earn_a_star(laptop)
    local_server.restart()
    phone = connect(local_server)
    phone.ask("devices:join", key=key)
    assert stars(phone) == {"classic": "perfect"}


def test_a_learners_matches_are_found_without_reading_a_whole_table(local_server):
    database = local_server.app.database
    query = select(matches).where(same_learner(matches.c.player, "someone"))
    sql = query.compile(database.engine, compile_kwargs={"literal_binds": True})
    plan = [row.detail for row in database.rows(text(f"EXPLAIN QUERY PLAN {sql}"))]
    assert any("matches_by_player" in step for step in plan)
    assert [step for step in plan if "SCAN" in step and "CONSTANT" not in step] == []


@pytest.mark.daemon
def test_links_followed_at_once_on_two_processes_leave_one_group(tmp_path, connect):
    with (
        daemons.postgresql() as postgresql,
        Playground(tmp_path, database=postgresql.url) as one,
        Playground(tmp_path, database=postgresql.url) as two,
        ThreadPoolExecutor(8) as pool,
    ):
        ring = [connect(server) for server in [one, two] * 4]
        earn_a_star(ring[0])
        keys = [key_of(bot) for bot in ring]
        list(pool.map(lambda bot, key: bot.ask("devices:join", key=key), ring, keys[1:] + keys[:1]))
        assert [(others(bot), stars(bot)) for bot in ring] == [(7, {"classic": "perfect"})] * 8
