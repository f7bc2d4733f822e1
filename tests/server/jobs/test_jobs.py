"""Jobs, run by real worker processes. The socket is left out: tests/e2e covers the whole way."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gittins_engine as ge
from gittins_engine.games.catalogue import built_in_board
from gittins_playground.jobs import worker
from gittins_playground.jobs.authoring import paced
from support.jobs import FOR_EVER, PATIENCE, Visitor, scripted
from support.local_server import application


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with closing(scripted(tmp_path_factory.mktemp("jobs"))) as app:
        yield app


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    with closing(application(tmp_path_factory.mktemp("simulate"))) as app:
        yield Visitor(app)


def test_every_update_arrives_in_order_and_the_worker_is_used_again(app):
    ann = Visitor(app)
    job = ann.start(count=3)
    (first, *numbers), last = ann.finish(job)
    assert (numbers, last) == ([{"number": n} for n in range(3)], {"id": job, "done": True})
    assert ann.finish(ann.start())[0] == [first] != [{"pid": os.getpid()}]


def test_a_job_need_not_wait_for_an_endless_one_on_the_same_worker(app):
    ann, bob = Visitor(app), Visitor(app, "bob")
    busy = ann.next(ann.start(count=FOR_EVER))["update"]
    assert bob.finish(bob.start())[0] == [busy]


def test_a_quick_job_need_not_wait_even_for_one_that_never_yields(tmp_path):
    with closing(scripted(tmp_path)) as app:
        ann = Visitor(app)
        ann.next(ann.start(then="hang"))
        assert "error" not in ann.finish(ann.start("quick"))[1]


@pytest.mark.parametrize("how", ["cancel", "leave"])
def test_a_job_is_stopped_by_its_owner_or_by_their_leaving(app, tmp_path, how):
    ann, bob = Visitor(app), Visitor(app, "bob")
    job = ann.start(count=FOR_EVER, farewell=str(tmp_path / "ended"))
    ann.next(job)
    bob.ask("cancel", id=job)
    bob.finish(bob.start())
    assert not (tmp_path / "ended").exists()
    ann.leave() if how == "leave" else ann.ask("cancel", id=job)
    bob.finish(bob.start())
    assert (tmp_path / "ended").exists()


def test_jobs_are_limited_for_each_player_and_in_all(app):
    ann, other_tab, bob = Visitor(app), Visitor(app), Visitor(app, "bob")
    first, _ = (tab.start(count=FOR_EVER) for tab in (ann, other_tab))
    assert "already have 2" in other_tab.ask("job", id=0, name="scripted")["error"]
    bob.start(count=FOR_EVER)
    assert bob.ask("job", id=0, name="scripted", request={"large": True})["code"] == "busy"
    ann.ask("cancel", id=first)
    bob.start(large=True)


@pytest.mark.parametrize("script", [{"count": FOR_EVER}, {"then": "hang"}])
def test_a_job_is_stopped_at_its_time_limit(tmp_path, monkeypatch, script):
    monkeypatch.setattr(worker, "GRACE", 0.1)
    with closing(scripted(tmp_path, seconds=0.2)) as app:
        ann = Visitor(app)
        assert ann.finish(ann.start(**script))[1]["code"] == "timeout"


def test_a_cancelled_job_that_never_yields_is_killed(app, monkeypatch):
    ann = Visitor(app)
    job = ann.start(then="hang")
    stuck = ann.next(job)["update"]
    monkeypatch.setattr(worker, "GRACE", 0.1)
    ann.ask("cancel", id=job)
    assert ann.finish(ann.start())[0] != [stuck]
    with pytest.raises(ProcessLookupError):
        os.kill(stuck["pid"], 0)


@pytest.mark.parametrize(
    ("then", "code", "error"),
    [
        ("refuse", "invalid", "That will not do."),
        ("fail", "fault", "Something went wrong on the server."),
        ("crash", "fault", "The worker for this job stopped. Try again."),
    ],
)
def test_a_failure_is_reported_and_the_next_job_runs(app, then, code, error):
    ann = Visitor(app)
    _, last = ann.finish(ann.start(then=then))
    assert (last["code"], last["error"]) == (code, error)
    assert "error" not in ann.finish(ann.start())[1]


def test_a_bad_request_is_refused_before_any_work(app):
    ann = Visitor(app)
    assert "Try: quick, scripted" in ann.ask("job", id=0, name="nothing")["error"]
    assert "count" in ann.ask("job", id=0, name="scripted", request={"count": "x"})["error"]
    assert "still running" in ann.ask("job", id=ann.start(count=FOR_EVER), name="quick")["error"]


def test_a_busy_worker_dies_with_a_server_that_is_killed():
    script = """
import gevent
from gittins_playground.jobs.worker import Job
from gittins_playground.jobs.worker import Worker
from support.job_kinds.scripted import Request
job = Job("support.job_kinds.scripted", Request(then="hang"), 600)
job.report = lambda news: gevent.spawn(print, news["update"]["pid"], flush=True)
Worker().add(job)
gevent.sleep(600)
"""
    command, tests = [sys.executable, "-c", script], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=tests, stdout=subprocess.PIPE) as server:
        try:
            assert int(server.stdout.readline()) != server.pid
        finally:
            server.kill()
        # The worker shares this pipe, which therefore closes only once the worker has gone.
        assert server.communicate(timeout=PATIENCE)[0] == b""


def test_pacing_skips_items_but_never_the_last():
    assert list(paced(range(5), seconds=1e6)) == [4]
    assert list(paced(range(3), seconds=0)) == [0, 1, 2]


def simulated(player, **request):
    (offer, *_, last), ending = player.finish(player.start("simulate", **request))
    assert "error" not in ending
    return offer["offered"], last["results"]


def test_a_match_a_name_and_a_boards_json_all_give_the_librarys_results(player):
    board = built_in_board("chips", "winkler")
    expected = ge.simulate(board.build(), games=2_000, seed=5).strategies
    match = player.ask("start", game="chips", board="winkler")["view"]["match"]
    data = board.model_dump(mode="json")
    for source in ({"match": match}, {"game": "chips", "board": "winkler"}, {"board": data}):
        offered, results = simulated(player, **source, games=2_000, seed=5)
        assert [each["name"] for each in offered] == list(expected)
        for each in results["strategies"]:
            assert (each["mean"], sum(each["counts"])) == (expected[each["name"]].mean, 2_000)


def test_a_match_is_simulated_from_its_own_start(player):
    position = {"chips": ["5", "5"]}
    view = player.ask("start", game="chips", board="winkler", position=position)["view"]
    assert simulated(player, match=view["match"], games=1)[1]["par"] == pytest.approx(4)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({}, "Name a match"),
        ({"match": "unknown"}, "match"),
        ({"game": "chips", "games": 10**8}, "games"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "coins", "strategies": ["nearest"]}, "Try: perfect, greedy, random"),
        ({"game": "chips", "board": {"title": "Empty"}}, "vertices"),
    ],
)
def test_a_simulation_that_cannot_run_says_why(player, asked, cause):
    job = next(player.ids)
    reply = player.ask("job", id=job, name="simulate", request=asked)
    assert cause in (player.finish(job)[1] if reply["ok"] else reply)["error"]


def test_one_players_endless_jobs_take_turns(app):
    ann = Visitor(app)
    first, second = (ann.start(count=FOR_EVER) for _ in range(2))
    for job in (first, second):
        assert [ann.next(job) for _ in range(50)][-1]["update"] == {"number": 48}
