"""Breaking one process, its database and its clients in mid-play."""

import random
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest
import websocket

from support.busy_round import BusyRound
from support.server import ForkedPlayground
from support.wire import BROKEN, Wire


def test_kills_at_random_moments_of_a_busy_round_lose_and_double_nothing(own_server):
    chooser = random.Random(1)
    hall = BusyRound([own_server], matches=5)
    hall.run(*[(chooser.randint(10, 60), own_server.restart) for _ in range(3)])
    hall.audit()
    assert sum(phone.reconnections for phone in hall.phones) >= 3


@pytest.mark.parametrize("seed", range(5))
def test_dropped_repeated_and_reordered_events_give_the_match_that_was_meant(server, bot, seed):
    chooser = random.Random(seed)
    meant = bot.start(board="long-roads", seed=seed)
    meant = bot.resume(bot.finish(meant, lambda view: chooser.choice(view["actions"])))
    with closing(Wire(server.port, bot.token)) as wire:
        view = bot.start(board="long-roads", seed=seed)
        events = [
            {"match": view["match"], "turn": move["turn"], "action": move["action"]}
            for move in meant["moves"]
        ]
        accepted = 0
        while not view["over"]:
            nearby = events[max(0, view["turn"] - 2) : view["turn"] + 4]
            garbled = chooser.choices(nearby, k=6)
            for event in garbled:
                wire.send("move", event)
            replies = [wire.reply() for _ in garbled]
            accepted += sum(reply["ok"] for reply in replies)
            view = replies[-1]["view"]
    assert accepted == len(events)
    assert bot.resume(view)["moves"] == meant["moves"]


def test_a_locked_database_refuses_plainly_and_then_takes_the_same_move(tmp_path, connect):
    path = tmp_path / "playground.sqlite"
    with ForkedPlayground(tmp_path, database=f"sqlite:///{path}?timeout=0.05") as server:
        bot = connect(server)
        view = bot.start()
        with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            reply = bot.send("move", match=view["match"], turn=0, action="B")
            assert (reply["code"], "database" in reply["error"]) == ("unavailable", True)
            assert bot.resume(view) == view
            assert server.health().status_code == 503
        assert bot.move(view, "B")["turn"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on another process's files")
def test_a_full_disk_refuses_plainly_and_play_goes_on_once_there_is_room(own_server, connect):
    bot = connect(own_server)
    view = bot.start()
    process = psutil.Process(own_server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4_096, roomy[1]))
    assert bot.send("move", match=view["match"], turn=0, action="B")["code"] == "unavailable"
    assert bot.send("start", game="chips")["code"] == "unavailable"
    assert bot.resume(view) == view
    assert own_server.health().status_code == 503
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    moved = bot.resume(bot.move(view, "B"))
    token = bot.token
    own_server.restart()
    assert connect(own_server, token=token).resume(view) == moved


def test_a_flood_of_events_is_refused_for_that_player_alone(server, bot):
    with closing(Wire(server.port)) as wire:
        # At any speed that a test can run at, this outpaces the allowance.
        assert any(wire.call("nothing")["code"] == "slow" for _ in range(20_000))
    assert bot.start()["turn"] == 0


def test_an_endless_message_is_cut_off(server, bot):
    with closing(Wire(server.port)) as wire, pytest.raises(BROKEN):  # noqa: PT012
        opcode = websocket.ABNF.OPCODE_TEXT
        for _ in range(40):
            wire.socket.send_frame(websocket.ABNF.create_frame("4" * 1_000_000, opcode, fin=0))
            opcode = websocket.ABNF.OPCODE_CONT
    assert bot.start()["turn"] == 0
