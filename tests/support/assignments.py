"""Setting and taking assignments as bots."""

from datetime import UTC, datetime

FAR_OFF = "2100-01-01T12:00"


def local(seconds):
    """As an instructor in UTC would type it."""
    return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None).isoformat()


class Party:
    """A bot that sends an assignment's events, named without their prefix."""

    def __init__(self, bot, assignment, **always):
        self.bot, self.id, self._always = bot, assignment, always

    def send(self, event, /, **data):
        return self.bot.send(f"assignment:{event}", assignment=self.id, **self._always, **data)

    def ask(self, event, /, **data):
        reply = self.send(event, **data)
        assert reply["ok"], reply
        return reply.get("view") or reply.get("results") or reply


def set_assignment(server, *steps, **terms):
    """Its instructor."""
    bot = server.connect()
    source = {"lesson": {"title": "Week 1", "steps": list(steps)}} if steps else {}
    request = {"zone": "UTC", "deadline": FAR_OFF} | source | terms
    return Party(bot, bot.ask("assignment:create", **request)["assignment"])


def enrol(server, instructor, student_id, **more):
    student = Party(server.connect(), instructor.id)
    student.ask("claim", student_id=student_id, **more)
    return student
