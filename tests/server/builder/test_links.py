import base64
import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from support.forking import forked_command
from support.server import Bot

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def winkler(bot):
    return bot.ask("open_board")["board"]


def job(bot, name, /, **request):
    """The last update of a job, or its error."""
    bot.ask("job", id=1, name=name, request=request)
    update = None
    while not (news := bot.pushed("job")).get("done"):
        update = news["update"]
    return news.get("error", update)


def test_a_saved_board_is_played_and_simulated_by_its_id(bot, connect, winkler):
    name = bot.ask("save_board", board=winkler | {"chips": ["5"]})["id"]
    assert connect().start(board=name)["par"] == pytest.approx(4)
    raced = job(bot, "simulate", game="chips", board=name, games=100)
    assert raced["results"]["par"] == pytest.approx(4)
    assert "not a golf board" in bot.send("start", game="golf", board=name)["error"]


def test_a_saved_board_reopens_with_its_words_and_a_built_in_one_without(bot, winkler):
    words = {"intro": "Before", "teaches": "After"}
    name = bot.ask("save_board", board=winkler | words)["id"]
    for request in ({"board": name}, {"match": bot.start(board=name)["match"]}):
        assert bot.ask("open_board", **request)["board"].items() >= words.items()
    assert bot.ask("open_board", match=bot.start()["match"])["board"].get("teaches", "") == ""


@pytest.mark.parametrize("form", ["csv", "graphml"])
def test_a_board_that_could_not_be_imported_again_is_not_exported(bot, winkler, form):
    halfway = winkler | {"edges": [{"from": "0", "to": "3", "probability": 0.5}]}
    assert "cannot be exported yet" in job(bot, "write_board", board=halfway, format=form)
    assert job(bot, "write_board", board=halfway, format="json")["text"]


def test_editing_makes_a_new_link_and_the_old_one_outlives_a_restart(local_server, connect):
    bot = connect(local_server)
    board = bot.ask("open_board")["board"]
    first = bot.ask("save_board", board=board)["id"]
    assert bot.ask("save_board", board=board)["id"] == first
    edited = bot.ask("open_board", board=first)["board"] | {"chips": ["0"]}
    second = bot.ask("save_board", board=edited)["id"]
    local_server.restart()
    pars = [connect(local_server).start(board=name)["par"] for name in (first, second)]
    assert pars == pytest.approx([3, 9])
    link = local_server.get(f"/b/{first.upper()}")
    assert link.headers["Location"] == f"/play/chips?board={first}"
    assert local_server.get("/b/aaaaaaaa").status_code == 404


def test_an_id_that_another_board_has_is_never_taken_over(local_server, connect):
    bot = connect(local_server)
    board = bot.ask("open_board")["board"]
    first, second = (bot.ask("save_board", board=board | {"chips": [c]})["id"] for c in "05")
    # Two hashes that open alike cannot be found in a test, so one link is renamed to collide.
    with closing(sqlite3.connect(local_server.database.removeprefix("sqlite:///"))) as database:
        database.execute("DELETE FROM links WHERE id = ?", [second])
        database.execute("UPDATE links SET id = ? WHERE id = ?", [second, first])
        database.commit()
    longer = bot.ask("save_board", board=board | {"chips": ["5"]})["id"]
    assert longer[:-1] == second
    assert [bot.start(board=name)["par"] for name in (second, longer)] == pytest.approx([9, 4])


def test_a_flood_of_saves_is_refused(bot):
    codes = [bot.send("save_board", board={})["code"] for _ in range(80)]
    assert set(codes[:60]) == {"invalid"}
    assert "busy" in codes


def test_a_board_that_cannot_be_played_is_not_saved(bot, winkler):
    assert "No chip is sure" in bot.send("save_board", board=winkler | {"edges": []})["error"]


def test_a_matchs_board_opens_without_its_lesson(bot):
    board = bot.ask("open_board", match=bot.start("golf")["match"])["board"]
    assert board["game"] == "golf"
    assert not board.keys() & {"teaches", "lies"}


def test_only_the_embedded_view_may_be_framed(server, bot, winkler):
    name = bot.ask("save_board", board=winkler)["id"]

    def may_be_framed(path):
        policy = requests.get(server.url + path).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        return "frame-ancestors 'none'" not in policy

    assert may_be_framed(f"/embed/chips?board={name}")
    assert not any(map(may_be_framed, ["/", "/build", f"/b/{name}", "/embed/chess"]))


@pytest.mark.parametrize(
    ("text", "amount"), [("1/4", "1/4"), ("25%", 0.25), ("0,5", 0.5), ("⅓", "1/3"), ("6/2", 3)]
)
def test_a_typed_amount_is_read_as_in_a_file(bot, text, amount):
    assert bot.ask("amount", text=text)["amount"] == amount


@pytest.mark.parametrize("text", ["", "0", "-1", "1e13", "NaN", "1/0", "two"])
def test_what_is_no_amount_is_refused(bot, text):
    assert bot.send("amount", text=text)["code"] == "invalid"


def test_an_upload_is_unpacked_no_further_than_the_limit(bot):
    def upload(packed):
        return job(bot, "read_board", name="up.csv", gzip=base64.b64encode(packed).decode())

    packed = gzip.compress(b"from,to\na,b\n")
    assert upload(packed)["board"]["edges"] == [{"from": "a", "to": "b"}]
    assert "damaged" in upload(packed[:-9])
    assert "the limit is 5 MB" in upload(gzip.compress(b"\n" * 6_000_000))


def test_gittins_play_serves_the_files_board(tmp_path, connect):
    command = ["play", str(EXAMPLES / "path.csv")]
    command += ["-t", "3", "-c", "2", "-c", "5", "--no-browser", "--port", "0"]
    command += ["--database", f"sqlite:///{tmp_path / 'play.sqlite'}"]
    process = forked_command(command, tmp_path / "log")
    with process.stdout:
        try:
            address = re.search(r"(?P<url>http://\S+)/b/(?P<id>\w+)", process.stdout.readline())
            served = SimpleNamespace(connect=lambda: Bot(address["url"]))
            assert connect(served).start(board=address["id"])["par"] == pytest.approx(3)
        finally:
            process.kill()
            process.wait()
