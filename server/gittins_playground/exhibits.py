"""The chapters of the proof and the labs. Each is a module, `static/<hall>/<name>/index.js`."""

from dataclasses import dataclass

from flask import Blueprint, abort, render_template

from gittins_playground.services import Services


@dataclass(frozen=True)
class Exhibit:
    name: str
    title: str
    summary: str


@dataclass(frozen=True)
class Hall:
    title: str
    summary: str
    noun: str
    exhibits: tuple[Exhibit, ...]


HALLS = {
    "why": Hall(
        "Why it works",
        "Gittins beat you. In seven short games, see why nothing can beat Gittins.",
        "Chapter",
        (
            Exhibit("tour", "The whirling tour", "Count a random walk’s average with no luck."),
            Exhibit("price", "The price of a vertex", "Find the prize that makes playing fair."),
            Exhibit("grades", "Computing grades", "Grow the graded set, one vertex at a time."),
            Exhibit("teaser", "Teaser, grand teaser, rich uncle", "Three games make the proof."),
            Exhibit("atlas", "The atlas of grades", "The line, trees, the plane and space."),
            Exhibit("bandits", "Bandits", "The same index, paid in rewards and discounted."),
            Exhibit("projects", "Where it breaks", "One more choice, and no index can exist."),
        ),
    ),
    "labs": Hall(
        "Labs",
        "The rest of the course. Predict, step, run, then change something.",
        "Lab",
        (
            Exhibit("markov", "Markov chains", "Where a random walk goes, and where it settles."),
            Exhibit("policy", "Policy iteration", "Improve a plan, switch by switch."),
            Exhibit("annealing", "Simulated annealing", "Get worse on purpose, to get better."),
        ),
    ),
}


def register(services: Services) -> None:
    exhibits = Blueprint("exhibits", __name__)
    halls = f"/<any({', '.join(HALLS)}):hall>"

    @exhibits.get(halls)
    def contents(hall: str) -> str:
        return render_template("exhibits/contents.html", key=hall, hall=HALLS[hall])

    @exhibits.get(f"{halls}/<name>")
    def exhibit(hall: str, name: str) -> str:
        names = [each.name for each in HALLS[hall].exhibits]
        if name not in names:
            abort(404, f"There is no {HALLS[hall].noun.lower()} called “{name}”.")
        place = names.index(name)
        return render_template("exhibits/exhibit.html", key=hall, hall=HALLS[hall], place=place)

    services.web.register_blueprint(exhibits)
