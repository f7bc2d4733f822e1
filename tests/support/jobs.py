"""A server's jobs, asked for through Flask-SocketIO's test client."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

from gevent.queue import Queue

from gittins_playground.app import create_app
from gittins_playground.jobs.lanes import Limits
from gittins_playground.jobs.runner import Jobs
from gittins_playground.web.address import Address
from support import job_kinds

FOR_EVER = 10**12
PATIENCE = 90


class Pushes(defaultdict):
    """Stands in for the test client's list of pushes, so that a job's next can be waited for."""

    def append(self, push):
        if push["name"] == "job":
            [news] = push["args"]
            self[news["id"]].put(news)


class Visitor:
    """One socket of a player."""

    ids = count()

    def __init__(self, app, player="ann", room=None):
        socketio = app.sockets.socketio
        self._socket = socketio.test_client(app.web, auth={"token": app.players.token(player)})
        self._socket.queue = self.pushes = Pushes(Queue)
        self.sid = socketio.server.manager.sid_from_eio_sid(self._socket.eio_sid, "/")
        app.sockets.clients[self.sid].in_class = bool(room)

    def ask(self, event, **data):
        return self._socket.emit(event, data, callback=True)

    def start(self, name="scripted", **request):
        job = next(self.ids)
        assert self.ask("job", id=job, name=name, request=request) == {"ok": True}
        return job

    def next(self, job):
        return self.pushes[job].get(timeout=PATIENCE)

    def finish(self, job):
        """The job's remaining updates, and its last word."""
        updates = []
        while "done" not in (news := self.next(job)):
            updates.append(news["update"])
        return updates, news

    def leave(self):
        self._socket.disconnect()


def application(folder):
    return create_app(f"sqlite:///{folder}/db.sqlite", Address("127.0.0.1", 0))


def scripted(folder, seconds=PATIENCE, in_all=3):
    app = application(folder)
    limits = Limits(workers=1, seconds=seconds, a_player=2, in_all=in_all)
    jobs = Jobs(app.sockets, lambda request: request, long=limits, quick=limits)
    jobs.add(job_kinds.__name__)
    app.jobs.close()
    return replace(app, jobs=jobs)
