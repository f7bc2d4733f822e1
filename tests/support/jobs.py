"""A server's jobs without its sockets, for tests that talk straight to the event handlers."""

from collections import defaultdict
from itertools import count

from gevent.queue import Queue

from gittins_playground.app import create_app
from gittins_playground.jobs.lanes import Limits
from gittins_playground.jobs.runner import Jobs
from gittins_playground.web.address import Address
from gittins_playground.web.sockets import Client
from support import job_kinds

FOR_EVER = 10**12
PATIENCE = 90


class Visitor:
    """One socket of a player, talking straight to the server's event handlers."""

    ids = count()

    def __init__(self, app, player="ann", room=None):
        self._app, self.sid = app, f"socket {next(self.ids)}"
        app.sockets.clients[self.sid] = Client(self.sid, player, "127.0.0.1", in_class=bool(room))

    def ask(self, event, **data):
        return self._app.sockets._answer(event, self.sid, data)

    def start(self, name="scripted", **request):
        job = next(self.ids)
        assert self.ask("job", id=job, name=name, request=request) == {"ok": True}
        return job

    def next(self, job):
        return self._app.sockets.pushed[self.sid, job].get(timeout=PATIENCE)

    def finish(self, job):
        """The job's remaining updates, and its last word."""
        updates = []
        while "done" not in (news := self.next(job)):
            updates.append(news["update"])
        return updates, news

    def leave(self):
        self._app.sockets._disconnect(self.sid, "left")


def application(folder):
    app = create_app(f"sqlite:///{folder}/db.sqlite", Address("127.0.0.1", 0))
    app.sockets.follow = lambda client, channel: None
    app.sockets.pushed = pushed = defaultdict(Queue)
    app.sockets.push = lambda sid, event, data, skip=None: pushed[sid, data.get("id")].put(data)
    return app


def scripted(folder, seconds=PATIENCE, in_all=3):
    app = application(folder)
    limits = Limits(workers=1, seconds=seconds, a_player=2, in_all=in_all)
    jobs = Jobs(app.sockets, lambda request: request, long=limits, quick=limits)
    jobs.add(job_kinds.__name__)
    app.on_close.append(jobs.close)
    return app
