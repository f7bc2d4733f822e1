"""Equal requests are answered once, and a flood of jobs does not hold up ordinary ones."""

import subprocess
import sys
from contextlib import closing

import pytest
from gevent.queue import Queue

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.memory import MEMORY
from gittins_playground.app import create_app
from gittins_playground.jobs import answers, runner
from gittins_playground.jobs.priority import HALF_LIFE, Loads
from gittins_playground.jobs.worker import Worker
from gittins_playground.matches.job_requests import build_board
from gittins_playground.simulation.jobs import simulate
from gittins_playground.web.address import Address
from support.jobs import FOR_EVER, Visitor, scripted
from support.local_server import application

PLACES = 20


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with closing(scripted(tmp_path_factory.mktemp("queue"), in_all=PLACES)) as app:
        yield app


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    with closing(application(tmp_path_factory.mktemp("real"))) as app:
        yield app


def runs(log):
    return log.read_text().split()


def test_equal_requests_share_one_run_during_it_and_after_it(app, tmp_path):
    request = {"count": 200, "tag": "same", "log": str(tmp_path / "log")}
    ann, bob, cat = (Visitor(app, name) for name in ("ann", "bob", "cat"))
    first = ann.start(**request)
    opening = ann.next(first)["update"]
    during = bob.finish(bob.start(**request))[0]
    after = cat.finish(cat.start(**request))[0]
    expected = [opening, *({"number": n} for n in range(200))]
    assert during == after == [opening, *ann.finish(first)[0]] == expected
    assert runs(tmp_path / "log") == ["same"]


def test_a_shared_job_stops_only_when_its_last_asker_has_gone(app, tmp_path):
    request = {"count": FOR_EVER, "tag": "same", "farewell": str(tmp_path / "ended")}
    ann, bob = Visitor(app), Visitor(app, "bob")
    ann.next(ann.start(**request))
    job = bob.start(**request)
    ann.leave()
    bob.finish(bob.start())
    assert not (tmp_path / "ended").exists()
    bob.ask("cancel", id=job)
    bob.finish(bob.start())
    assert (tmp_path / "ended").exists()


@pytest.mark.parametrize("script", [{"then": "crash"}, {"count": 100}])
def test_an_answer_that_failed_or_is_too_long_is_not_kept(app, tmp_path, monkeypatch, script):
    monkeypatch.setattr(answers, "MOST_BYTES", 2_000)
    ann = Visitor(app)
    for _ in range(2):
        ann.finish(ann.start(**script, tag="again", log=str(tmp_path / "log")))
    assert runs(tmp_path / "log") == ["again", "again"]


def test_a_latecomer_gets_only_the_latest_of_interim_updates():
    answer = answers.JobAnswer()
    for update in ({"offered": 0}, {"results": 1}, {"results": 2}):
        answer.add(update, interim="results" in update)
    assert [news["update"] for news in answer.messages()] == [{"offered": 0}, {"results": 2}]


def prepared(app, **request):
    return simulate.Request(**request).prepared(app.matches)


def test_matches_on_one_board_ask_the_same_unless_start_or_seed_differ(real):
    def asked(seed=1, **start):
        view = Visitor(real).ask("start", game="chips", **{"board": "winkler"} | start)["view"]
        return prepared(real, match=view["match"], seed=seed).digest("simulate")

    others = asked(seed=2), asked(position={"chips": ["5", "5"]}), asked(board="two-islands")
    assert asked() == asked()
    assert len({asked(), *others}) == 4


def test_a_board_is_built_in_by_its_content_and_not_by_its_title(real):
    winkler = built_in_board("chips", "winkler").model_dump(mode="json", by_alias=True)

    def built_in(board):
        view = Visitor(real).ask("start", game="chips", board=board)["view"]
        return prepared(real, match=view["match"]).is_built_in()

    assert built_in("winkler")
    assert not built_in(winkler | {"chips": ["0", "1"]})
    assert not prepared(real, board=winkler).is_built_in()


def test_a_workers_boards_count_against_the_memory_budget():
    board = built_in_board("chips", "winkler").model_copy(update={"title": "Counted"})
    content, before = board.model_dump_json(exclude_none=True).encode(), MEMORY.used
    assert build_board(content) is build_board(content)
    assert MEMORY.used > before + len(content)


def flood(app, log, room, **request):
    """Fill every place, from new players who each ask for all they may."""
    players = [Visitor(app, f"{log} {n}", room) for n in range(PLACES // 2)]
    request |= {"count": FOR_EVER, "log": str(log)}
    return [(each, each.start(**request)) for each in players for _ in range(2)]


@pytest.mark.parametrize(
    ("room", "flooded_from", "large", "comes_first"),
    [
        ("HALL", None, False, False),
        ("HALL", "HALL", False, True),
        ("HALL", "HALL", True, False),
        (None, "HALL", True, False),
    ],
)
def test_an_ordinary_job_goes_before_a_flood_that_has_taken_every_place(
    app, tmp_path, room, flooded_from, large, comes_first
):
    log = tmp_path / "log"
    early = comes_first and Visitor(app, str(tmp_path), room)
    jobs = flood(app, log, flooded_from, large=large)
    student = early or Visitor(app, str(tmp_path), room)
    assert "error" not in student.finish(student.start(tag="ordinary", log=str(log)))[1]
    assert runs(log)[0] == "ordinary"
    last_words = [list(each.pushes[job].queue)[-1:] for each, job in jobs]
    assert [news["code"] for words in last_words for news in words if "done" in news] == ["busy"]


def test_a_flood_cannot_take_the_places_of_a_class(app, tmp_path):
    flood(app, tmp_path / "log", "HALL")
    assert Visitor(app, "new").ask("job", id=0, name="scripted")["code"] == "busy"


def test_built_in_content_need_not_wait_for_a_users_own_that_never_yields(tmp_path):
    with closing(scripted(tmp_path)) as app:
        ann = Visitor(app)
        ann.next(ann.start(built_in=False, then="hang"))
        assert "error" not in ann.finish(ann.start())[1]


def test_work_counts_against_a_player_less_as_time_passes():
    now = 0
    loads = Loads(lambda: now)
    loads.charge("ann", 8)
    now = 2 * HALF_LIFE
    assert (loads.of("ann", lateness=0), loads.of("bob", lateness=0)) == (2, 0)


def test_workers_start_with_the_server_and_load_kernels_once_a_crowd_comes(tmp_path, monkeypatch):
    warmed = Queue()
    monkeypatch.setattr(Worker, "warm", lambda _, request: warmed.put(request.for_a_crowd))
    with closing(create_app(f"sqlite:///{tmp_path}/db.sqlite", Address("127.0.0.1", 0))) as app:
        assert [warmed.get(timeout=60) for _ in ("quick", "long")] == [False, False]
        for _ in range(runner.CROWD):
            Visitor(app)
        assert warmed.get(timeout=60)


def test_a_warm_worker_plays_even_a_brief_race_in_the_kernel():
    script = """
from gittins_engine.play.simulation import racing
from gittins_playground.jobs import warming
from gittins_playground.exhibits.annealing.jobs import anneal
from gittins_playground.simulation.jobs import simulate
list(warming.run(warming.Request([anneal.__name__, simulate.__name__], for_a_crowd=True)))
racing.Interpreter = None
list(simulate.run(simulate.Request(game="chips", games=10)))
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_worker_loads_no_web_stack_for_any_job(real):
    imports = "; ".join(f"import {kind.__name__}" for kind in real.jobs.kinds.values())
    script = f"{imports}; import sys; print({{'flask', 'sqlalchemy'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
