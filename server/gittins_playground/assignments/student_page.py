"""The page on which an assignment is taken."""

from flask import Blueprint, abort, render_template

from gittins_playground.assignments.stores import Stores
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.steps import WRITTEN_FIELDS


def register(stores: Stores) -> None:
    pages = Blueprint("assignment", __name__)

    @pages.get("/assignments/<name>")
    def take(name: str) -> str:
        try:
            assignment = stores.assignments.find(name)
        except RefusalError as missing:
            abort(404, str(missing))
        return render_template(
            "assignments/student.html", name=name, title=assignment.title, step_kinds=WRITTEN_FIELDS
        )

    stores.services.web.register_blueprint(pages)
