"""The pages on which assignments are set and marked."""

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from werkzeug import Response

from gittins_playground.assignments.marks import mark_column
from gittins_playground.assignments.shipped import shipped_assignments
from gittins_playground.assignments.stores import Stores
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.classroom.rooms import same_secret
from gittins_playground.core.refusals import RefusalError
from gittins_playground.gradebook.marks import MarkColumn
from gittins_playground.gradebook.pages import add_routes
from gittins_playground.web.qr import qr_code


def register(stores: Stores) -> None:
    pages = Blueprint("assignments", __name__)
    address = stores.services.address

    @pages.errorhandler(RefusalError)
    def refuse(refusal: RefusalError) -> tuple[str, int]:
        error = {"name": "This assignment is not open to you", "description": str(refusal)}
        status = 404 if refusal.reply["code"] == "missing" else 403
        return render_template("error.html", error=error), status

    @pages.get("/teach/assignments")
    def contents() -> str:
        return render_template(
            "assignments/contents.html", shipped=shipped_assignments(), lessons=built_in_lessons()
        )

    @pages.get("/teach/assignments/new")
    def new() -> str:
        return render_template("assignments/new.html")

    @pages.get("/teach/assignments/<name>")
    def results(name: str) -> str | Response:
        if key := request.args.get("key"):
            found = stores.assignments.find(name)
            if not same_secret(key, found.key):
                abort(404, "That link opens no assignment. It may have been cut short.")
            stores.assignments.add_instructor(found, g.player)
            # The key must not stay in an address bar that may be on the projector.
            return redirect(url_for(".results", name=name))
        own = stores.assignments.taught(name, g.player)
        link = address.public_link(request, url_for("assignment.take", name=name))
        private = url_for(".results", name=name, key=own.key)
        return render_template(
            "assignments/results.html",
            name=name,
            title=own.title,
            link=link,
            qr=qr_code(link),
            private_link=address.public_link(request, private),
            unreachable=address.loopback_only,
            gradebook_url=url_for(".results", name=name),
        )

    def column_of(name: str) -> MarkColumn:
        own = stores.assignments.taught(name, g.player)
        return mark_column(own, stores.students.all_of(own), stores.records.of_class(own))

    add_routes(pages, "/teach/assignments/<name>", column_of)
    stores.services.web.register_blueprint(pages)
