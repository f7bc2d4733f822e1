"""A server's jobs, asked for through Flask-SocketIO's test client."""

from dataclasses import replace
from itertools import count

from gittins_playground.jobs.lanes import Limits
from gittins_playground.jobs.runner import Jobs
from support import job_kinds
from support.local_server import LocalBot, application

FOR_EVER = 10**12
PATIENCE = 90


class Visitor:
    """One socket of a player."""

    ids = count()

    def __init__(self, app, player="ann", room=None):
        self._bot = LocalBot(app, app.players.token(player), sort=lambda _, news: news.get("id"))
        self.ask, self.next, self.leave = self._bot.send, self._bot.pushed, self._bot.close
        self.pushes = self._bot.pushes
        *_, client = app.sockets.clients.values()
        client.in_class = bool(room)

    def start(self, name="scripted", **request):
        job = next(self.ids)
        assert self.ask("job", id=job, name=name, request=request) == {"ok": True}
        return job

    def finish(self, job):
        """The job's remaining updates, and its last word."""
        updates = []
        while "done" not in (news := self.next(job)):
            updates.append(news["update"])
        return updates, news


def scripted(folder, seconds=PATIENCE, in_all=3):
    app = application(folder)
    limits = Limits(workers=1, seconds=seconds, a_player=2, in_all=in_all)
    jobs = Jobs(app.sockets, lambda request: request, long=limits, quick=limits)
    jobs.add(job_kinds.__name__)
    return replace(app, jobs=jobs)
