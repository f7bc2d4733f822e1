"""What can be taken alone: the course's units in order, and the lessons that ship for classes."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.core.refusals import RefusalError
from gittins_playground.exhibits.catalogue import exhibit_titles
from gittins_playground.lessons.lesson import Lesson, lessons_in

PRACTICE = {
    "puzzles": "Puzzles: which chip?",
    "play/chips": "Play the chip game",
    "play/golf": "Play nine holes of golf",
    "play/boxes": "Open Pandora’s boxes",
    "play/coins": "Play the coin game",
}
DEEPER = {
    "the-fair-prize": ["why/price"],
    "lowest-grade-first": ["play/chips"],
    "by-hand": ["why/grades", "puzzles"],
    "why-nothing-beats-it": ["why/teaser", "why/atlas"],
    "two-balls": ["play/golf"],
    "what-it-is-for": ["play/boxes", "why/bandits"],
    "where-it-stops": ["why/projects", "play/coins", "labs/policy"],
}
"""By unit, the pages that it has prepared a learner for."""


@cache
def units() -> Mapping[str, Lesson]:
    return lessons_in(files(__package__) / "units")


@cache
def lesson_named(name: str) -> Lesson:
    """As one person takes it: with no ranking, and their own moves in place of a crowd's."""
    lesson = units().get(name) or built_in_lessons().get(name)
    if lesson is None:
        raise RefusalError("missing", f"The course has no unit or lesson called “{name}”.")
    steps = (step.taken_alone() for step in lesson.steps if not step.shows_ranking)
    return lesson.but(steps=tuple(steps))


def unit_number(name: str) -> int | None:
    return list(units()).index(name) + 1 if name in units() else None


def unit_after(name: str) -> str | None:
    number = unit_number(name)
    return list(units())[number] if number and number < len(units()) else None


def deeper(name: str) -> dict[str, str]:
    """Titles, by path."""
    titles = PRACTICE | exhibit_titles()
    return {path: titles[path] for path in DEEPER.get(name, ())}
