"""The course's contents, and the page on which a lesson is taken."""

import json

from flask import Blueprint, Response, abort, g, render_template

from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.core.refusals import RefusalError
from gittins_playground.course.outline import lesson_named, units
from gittins_playground.course.records import Record, Records
from gittins_playground.exhibits.catalogue import SECTIONS
from gittins_playground.lessons.steps import WRITTEN_FIELDS
from gittins_playground.services import Services


def register(services: Services) -> None:
    pages, records = Blueprint("course", __name__), Records(services.database)
    pages.context_processor(lambda: {"step_kinds": WRITTEN_FIELDS})

    @pages.get("/learn")
    def contents() -> str:
        done = records.all_of(g.player)
        return render_template(
            "course/contents.html",
            units=units(),
            lessons={name: lesson_named(name) for name in built_in_lessons()},
            records=done,
            suggested=_suggested(done),
            sections=SECTIONS,
        )

    @pages.get("/learn/<name>")
    def lesson(name: str) -> str:
        try:
            title = lesson_named(name).title
        except RefusalError as missing:
            abort(404, str(missing))
        return render_template("course/lesson.html", title=title)

    @pages.get("/learn/<name>.json")
    def unit_file(name: str) -> Response:
        if name not in units():
            abort(404, f"The course has no unit called “{name}”.")
        # `jsonify` would sort the keys, and so the ways of playing in a step.
        content = json.dumps(units()[name].as_file(), indent=2, ensure_ascii=False)
        return Response(content, mimetype="application/json")

    services.web.register_blueprint(pages)


def _suggested(records: dict[str, Record]) -> str | None:
    """The first unit still to pass, looking from the one that was worked on last."""
    names = list(units())
    start = next((names.index(name) for name in reversed(records) if name in names), 0)
    to_pass = (
        name for name in names[start:] + names if not (name in records and records[name].passed)
    )
    return next(to_pass, None)
