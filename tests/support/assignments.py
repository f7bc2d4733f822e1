"""Setting and taking assignments as bots."""

from datetime import UTC, datetime
from fractions import Fraction

import numpy as np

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


def refusal(reply):
    assert not reply["ok"], reply
    return reply["code"]


def row_of(instructor, student_id):
    """In the results."""
    [row] = (r for r in instructor.ask("results")["students"] if r["student_id"] == student_id)
    return row


def on_another_device(server, student):
    other = Party(server.connect(), student.id)
    other.ask("link", key=student.ask("view")["student"]["key"])
    return other


def some_answers(step, pick=0):
    """One that can be read for each round of a step's view. Another `pick` gives others."""

    def one_of(options):
        return list(options)[pick % len(options)]

    if step["kind"] == "play":
        return []
    if step["kind"] == "bet":
        return [one_of(range(1, len(step["options"]) + 1))]
    if parts := step.get("parts"):
        return [";".join(one_of(each.get("options") or [f"{9000 + pick}"]) for each in parts)]
    if step["kind"] == "estimate" or step.get("unit") is not None:
        return [9000 + pick]
    return [one_of(each["chances"]) for each in step["questions"]]


def finish(student, step, choose, number=0):
    """Play a match to its end, and give its last view."""
    view = student.ask("play", step=step, number=number)
    while not view["over"]:
        view = student.ask("move", step=step, number=number, turn=view["turn"], action=choose(view))
    return view


def hitting_time(step):
    """Of the one chip in a step's view, from the picture alone."""
    scene = step["board"]["scene"]
    spots = {each["name"]: each for each in scene["vertices"] if not each.get("target")}
    names, equations = list(spots), np.eye(len(spots))
    for edge in scene["edges"]:
        if edge["to"] in spots:
            chance = float(Fraction(edge["probability"]))
            equations[names.index(edge["from"]), names.index(edge["to"])] -= chance
    times = np.linalg.solve(equations, [each.get("cost", 1) for each in spots.values()])
    return float(times[names.index(step["questions"][0]["position"]["chips"][0])])


OWN_NUMBER = {"kind": "exercise", "title": "A hitting time", "topic": "hitting-time"}
THREE_WAYS = {
    "title": "No luck in it",
    "vertices": [
        {"name": name, "x": x, "y": 0, "target": name == "star", "cost": cost}
        for x, (name, cost) in enumerate(
            [("far", 2), ("near", 1), ("star", 1), ("fair", 5), ("dear", 10)]
        )
    ],
    "edges": [
        {"from": source, "to": "near" if source == "far" else "star", "probability": 1}
        for source in ("far", "near", "fair", "dear")
    ],
    "chips": ["far", "fair", "dear"],
}
"""A reaches the star for 2 + 1, B for 5 and C for 10, so their prices are 0, 2 and 7."""
VOTE = {"kind": "vote", "title": "Which chip?", "board": THREE_WAYS}
PLAY = {"kind": "play", "title": "Play it", "board": THREE_WAYS, "matches": 1}
