"""The exhibits in order, by section. A section's key is its address."""

from importlib import import_module
from typing import NamedTuple


class Exhibit(NamedTuple):
    name: str
    title: str
    summary: str


class Section(NamedTuple):
    title: str
    summary: str
    noun: str
    exhibits: list[Exhibit]


def _exhibits(*names: str) -> list[Exhibit]:
    packages = {name: import_module(f"{__package__}.{name}") for name in names}
    return [Exhibit(name, each.TITLE, each.SUMMARY) for name, each in packages.items()]


SECTIONS = {
    "why": Section(
        "Why it works",
        "Start from the grade, and see in seven short games why nothing can beat Gittins.",
        "Chapter",
        _exhibits("price", "grades", "teaser", "atlas", "tour", "bandits", "projects"),
    ),
    "labs": Section(
        "Labs",
        "The rest of the course. Predict, step, run, then change something.",
        "Lab",
        _exhibits("markov", "policy", "annealing"),
    ),
}


def exhibit_titles() -> dict[str, str]:
    """By the path that a lesson names an exhibit with, such as "why/teaser"."""
    return {
        f"{key}/{each.name}": each.title
        for key, section in SECTIONS.items()
        for each in section.exhibits
    }
