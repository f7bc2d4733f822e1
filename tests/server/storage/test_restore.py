"""Putting a backup back while the server runs."""

import os
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from support import daemons
from support.server import ForkedPlayground, Playground


class Sqlite:
    def __init__(self, folder):
        self.live, self.backup = folder / "playground.sqlite", folder / "backup.sqlite"

    def back_up(self):
        self.copy(self.live, self.backup)

    def restore(self):
        self.copy(self.backup, self.live)

    def change_backup(self, statement):
        with closing(sqlite3.connect(self.backup, isolation_level=None)) as backup:
            backup.execute(statement)

    def copy(self, source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)


@pytest.fixture
def files(local_server, tmp_path):
    return Sqlite(tmp_path)


def played(bot, view, actions):
    for action in actions:
        view = bot.move(view, action)
    return bot.resume(view)


@pytest.mark.parametrize("event", ["resume", "move"])
def test_a_match_goes_back_to_where_the_backup_has_it(local_server, files, connect, event):
    bot = connect(local_server)
    then = played(bot, bot.start(board="long-roads", seed=1), "A")
    files.back_up()
    now = played(bot, then, "AA")
    files.restore()
    move = {"turn": 3, "action": "A"} if event == "move" else {}
    assert bot.send(event, match=now["match"], **move)["view"]["moves"] == then["moves"]
    after = played(bot, then, "B")
    token = bot.token
    local_server.restart()
    assert connect(local_server, token=token).resume(after) == after


def test_a_match_played_differently_elsewhere_since_is_read_again(
    local_server, files, connect, tmp_path
):
    here = connect(local_server)
    start = here.start(board="long-roads", seed=1)
    files.back_up()
    played(here, start, "AA")
    files.restore()
    with ForkedPlayground(tmp_path) as other:
        elsewhere = played(connect(other, token=here.token), start, "BB")
    assert here.resume(start) == elsewhere


def test_a_match_that_the_backup_lacks_is_missing(local_server, files, connect):
    files.back_up()
    bot = connect(local_server)
    view = bot.start()
    files.restore()
    assert bot.send("move", match=view["match"], turn=0, action="A")["code"] == "missing"


def test_boards_that_the_backup_lacks_are_stored_again(local_server, files, connect):
    files.back_up()
    bot = connect(local_server)
    board = bot.ask("open_board", board="winkler")["board"] | {"title": "Mine"}
    bot.start()
    saved = bot.ask("save_board", board=board)
    files.restore()
    assert bot.finish(bot.start())["review"]["par"] == 3
    assert bot.ask("save_board", board=board) == saved


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '0001'", "another release"),
        ("UPDATE settings SET value = 'other' WHERE name = 'secret'", "another playground"),
    ],
)
def test_a_backup_that_needs_a_restart_is_not_used(local_server, files, connect, change, cause):
    bot = connect(local_server)
    files.back_up()
    files.change_backup(change)
    files.restore()
    health = local_server.get("/healthz")
    assert health.status_code == 503
    assert re.search(f"{cause}.*Restart", health.json["error"])
    assert bot.send("start", game="chips")["code"] == "unavailable"


def test_nothing_is_acknowledged_into_a_file_that_has_been_replaced(local_server, files, connect):
    bot = connect(local_server)
    files.back_up()
    files.backup.replace(files.live)
    assert "Restart" in local_server.get("/healthz").json["error"]
    assert bot.send("start", game="chips")["code"] == "unavailable"


@pytest.mark.daemon
def test_the_documented_commands_restore_postgresql(tmp_path, connect):
    back_up, drop, create, restore = re.findall(
        r"^(?:pg_dump|dropdb|createdb|pg_restore) .*",
        daemons.MANUAL.read_text(encoding="utf-8"),
        re.M,
    )
    with daemons.postgresql() as postgresql:
        url = postgresql.url.removesuffix("postgres") + "gittins"
        tools = Path(daemons.program("initdb")).resolve().parent
        variables = {"PATH": f"{tools}:{os.defpath}", "GITTINS_DATABASE": url}
        variables |= {"PGHOST": "127.0.0.1", "PGPORT": str(postgresql.port), "PGUSER": "gittins"}

        def run(command):
            subprocess.run(command, shell=True, check=True, cwd=tmp_path, env=variables)

        run(create)
        with Playground(tmp_path, database=url) as server:
            bot = connect(server)
            then = played(bot, bot.start(board="long-roads", seed=1), "A")
            run(back_up)
            move = {"match": played(bot, then, "A")["match"], "turn": 2, "action": "A"}
            for step in (drop, create):
                run(step)
                assert bot.send("ladder", game="chips")["code"] == "unavailable"
                assert server.health().status_code == 503
            run(restore)
            daemons.wait_until(lambda: server.health().ok)
            assert bot.send("move", **move)["view"]["moves"] == then["moves"]
