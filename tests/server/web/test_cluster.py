"""Two processes on one PostgreSQL and one Redis. Skipped where those are not installed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import text

from gittins_playground.storage.database import Database
from support import daemons
from support.busy_round import BusyRound
from support.server import Playground

pytestmark = pytest.mark.daemon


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
        yield SimpleNamespace(one=one, two=two, postgresql=postgresql, redis=redis)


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
        assert cluster.two.health().status_code == 503
        cluster.postgresql.start()

    hall = BusyRound([cluster.one, cluster.two])
    hall.run((60, restart))
    hall.audit()


def test_a_round_outlives_a_database_that_stops_answering(cluster, connect):
    bot = connect(cluster.one)
    view = bot.start()

    def suspend():
        with cluster.postgresql.suspended():
            assert (
                bot.send("move", match=view["match"], turn=0, action="B")["code"] == "unavailable"
            )
            for server in (cluster.one, cluster.two):
                assert server.health().status_code == 503

    hall = BusyRound([cluster.one, cluster.two])
    hall.run((60, suspend))
    hall.audit()
    assert bot.resume(view) == view
    assert cluster.one.health().ok


def test_a_table_that_another_program_has_locked_is_not_waited_for(cluster, connect):
    bot = connect(cluster.one)
    view = bot.start()
    with psycopg.connect(cluster.postgresql.url) as other_program:
        other_program.execute("LOCK TABLE moves")
        assert bot.send("move", match=view["match"], turn=0, action="B")["code"] == "unavailable"
    assert bot.move(view, "B")["turn"] == 1


def test_a_slow_query_is_waited_for_under_either_name_of_postgresql(cluster):
    with closing(Database(cluster.postgresql.url.replace("postgresql:", "postgres:"))) as database:
        slow = text("SELECT 7 FROM pg_sleep(2.5)")
        assert database.read(lambda connection: connection.scalar(slow)) == 7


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
