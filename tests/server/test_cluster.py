"""Two processes on one PostgreSQL and one Redis. Skipped where those are not installed."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from support import daemons
from support.busy_round import BusyRound
from support.server import Playground


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as running:
        postgresql = running.enter_context(daemons.postgresql())
        redis = running.enter_context(daemons.redis())

        def start(_):
            return Playground(folder, "--message-queue", redis.url, database=postgresql.url)

        with ThreadPoolExecutor() as pool:  # Both find an empty database, and both migrate it.
            one, two = map(running.enter_context, pool.map(start, range(2)))
        yield SimpleNamespace(one=one, two=two, postgresql=postgresql, redis=redis, folder=folder)


def test_two_processes_never_both_apply_a_move(cluster, connect):
    here = connect(cluster.one)
    there = connect(cluster.two, token=here.token)
    with ThreadPoolExecutor() as pool:
        for _ in range(20):
            view = here.start()
            there.resume(view)
            sending = [
                pool.submit(tab.send, "move", match=view["match"], turn=0, action=action)
                for tab, action in ((here, "A"), (there, "B"))
            ]
            first, second = (each.result() for each in sending)
            assert first["ok"] != second["ok"]
            assert first["view"]["moves"] == second["view"]["moves"]


def test_a_move_is_pushed_to_a_watcher_on_the_other_process(cluster, connect):
    player, watcher = connect(cluster.one), connect(cluster.two)
    view = player.start()
    watcher.resume(view)
    assert player.move(view, "B") == watcher.pushed("view")


def test_a_room_spread_over_both_carries_on_when_one_is_killed(cluster):
    hall = BusyRound([cluster.one, cluster.two])
    hall.run((80, cluster.one.kill))
    hall.audit()
    assert sum(phone.reconnections for phone in hall.phones) >= len(hall.phones) / 2
    cluster.one.start()


def test_a_round_outlives_a_restart_of_the_database(cluster):
    def restart():
        cluster.postgresql.stop()
        assert requests.get(f"{cluster.two.url}/healthz").status_code == 503
        cluster.postgresql.start()

    hall = BusyRound([cluster.one, cluster.two])
    hall.run((60, restart))
    hall.audit()


def test_without_redis_moves_are_saved_and_everyone_is_told_to_catch_up_after(cluster, connect):
    player, watcher = connect(cluster.one), connect(cluster.two)
    view = player.start(board="long-roads", seed=1)
    watcher.resume(view)
    cluster.redis.stop()
    for bot in (player, watcher):
        while bot.pushed("relay")["up"]:
            pass
    view = player.move(view, "A")
    cluster.redis.start()
    assert [watcher.pushed("relay"), player.pushed("relay")] == [{"up": True}] * 2
    assert watcher.resume(view)["turn"] == 1
    assert player.move(view, "B") == watcher.pushed("view")


def test_a_backup_restores_matches_and_players(cluster, connect):
    player = connect(cluster.two)
    view = player.resume(player.move(player.start(), "B"))
    tools = Path(daemons.program("initdb")).resolve().parent
    source = cluster.postgresql.url
    copy, backup = source.removesuffix("postgres") + "copy", cluster.folder / "backup.dump"
    for tool, *arguments in [
        ("pg_dump", "--format=custom", f"--file={backup}", source),
        ("createdb", f"--maintenance-db={source}", "copy"),
        ("pg_restore", "--no-owner", f"--dbname={copy}", backup),
    ]:
        subprocess.run([tools / tool, *arguments], check=True)
    with Playground(cluster.folder, database=copy) as restored:
        assert connect(restored, token=player.token).resume(view) == view
