"""The chapters of the proof and the labs. Each is a module, `static/exhibits/<name>/index.js`."""

from dataclasses import dataclass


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
