"""Work whose cost a sender chooses: its budget, its turns, and what it leaves behind."""

import sqlite3
import threading
from contextlib import closing
from functools import partial

import gevent
import gevent.event
import pytest
import websocket
from flask import Flask
from gevent.pywsgi import WSGIServer

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_board, first_board_name
from gittins_playground.core import effort
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.effort import Effort, budgeted, current_effort
from gittins_playground.matches import boards
from gittins_playground.storage.database import Database
from gittins_playground.web.transport import create_socketio, has_hung_up
from support.server import PATIENCE


def endless(began=None):
    if began:
        began.set()
    while True:
        checkpoint()


def as_event(effort, work):
    def answer():
        current_effort.set(effort)
        try:
            return work()
        except InputError as refusal:
            return str(refusal)

    return gevent.spawn(answer)


def test_work_is_stopped_at_its_budget():
    assert "limit of 0.05 seconds" in as_event(Effort(budget=0.05), lambda: budgeted(endless)).get()


def test_a_cheap_request_passes_endless_ones_which_stop_when_their_senders_leave():
    present, began = [True], threading.Event()
    flood = [
        as_event(Effort(lambda: present[0], budget=1e9), lambda: budgeted(lambda: endless(began)))
        for _ in range(10)
    ]
    gevent.get_hub().threadpool.apply(began.wait)
    assert as_event(Effort(), lambda: budgeted(lambda: "done")).get() == "done"
    assert not any(each.ready() for each in flood)
    present[0] = False
    assert all("nobody is waiting" in each.get() for each in flood)


def test_the_costly_work_of_classes_holds_up_no_other_class_and_no_built_in_work():
    present, began = [True], [threading.Event() for _ in range(12)]
    flood = [
        as_event(
            Effort(lambda: present[0], budget=1e9, for_class=True),
            partial(budgeted, partial(endless, each)),
        )
        for each in began
    ]
    try:
        with gevent.Timeout(PATIENCE):
            in_thread(began[-1].wait)
            assert (
                as_event(Effort(for_class=True), lambda: budgeted(lambda: "done")).get() == "done"
            )
    finally:
        present[0] = False
        began[-1].set()
        gevent.joinall(flood)


def test_a_built_in_board_takes_no_turn(tmp_path, monkeypatch):
    monkeypatch.setattr(effort, "_turns", None)
    with closing(Database(f"sqlite:///{tmp_path / 'boards.sqlite'}")) as database:
        assert boards.Boards(database).named("bernoulli", first_board_name("bernoulli")).slow


def test_a_drained_allowance_stops_no_built_in_board_and_no_class(tmp_path, monkeypatch):
    monkeypatch.setattr(boards, "BYTES_A_BOARD", 60e6)
    with closing(Database(f"sqlite:///{tmp_path / 'boards.sqlite'}")) as database:
        store = boards.Boards(database)

        def save(title, effort):
            board = built_in_board("chips").model_copy(update={"title": title})
            return as_event(effort, lambda: store.save(board)).get()

        first = save("First", Effort())
        assert "Too many new boards" in save("Second", Effort())
        assert save("First", Effort()) == first
        tolls = store.named("chips", "tolls")
        assert boards.Boards(database).stored(tolls.hash).board.title == tolls.board.title
        assert store.saved(save("Second", Effort(for_class=True))).board.title == "Second"


@pytest.mark.parametrize("event", ["lesson:check", "lesson:preview"])
def test_a_board_that_is_only_tried_out_is_not_stored(local_server, connect, event):
    board = {"title": "Mine", "biases": [0.3, 0.6]}
    step = {"kind": "vote", "title": "Which?", "game": "coins", "board": board}
    request = (
        {"step": step} if event == "lesson:preview" else {"lesson": {"title": "A", "steps": [step]}}
    )
    connect(local_server).ask(event, **request)
    with closing(sqlite3.connect(local_server.database.removeprefix("sqlite:///"))) as database:
        assert database.execute("SELECT count(*) FROM boards").fetchone() == (0,)


def test_a_websocket_that_hangs_up_is_noticed_while_its_event_is_being_answered():
    web, noticed = Flask(__name__), gevent.event.Event()
    server = create_socketio(web).server

    @server.on("wait")
    def wait(sid):
        connection = server.manager.eio_sid_from_sid(sid, "/")
        server.emit("waiting", has_hung_up(connection), to=sid)
        while not has_hung_up(connection):
            gevent.idle()
        noticed.set()

    listener = WSGIServer(("127.0.0.1", 0), web, log=None)
    listener.start()

    def leave():
        url = f"ws://127.0.0.1:{listener.server_port}/socket.io/?EIO=4&transport=websocket"
        client = websocket.create_connection(url, PATIENCE)
        for message in ("40", '42["wait"]'):
            client.recv()
            client.send(message)
        assert client.recv() == '42["waiting",false]'
        client.shutdown()

    try:
        gevent.get_hub().threadpool.apply(leave)
        assert noticed.wait(PATIENCE)
    finally:
        listener.stop()
