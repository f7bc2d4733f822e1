"""The manual's addresses, and the link to it that the site's other pages show."""

from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, send_from_directory, url_for
from werkzeug import Response as BaseResponse

from gittins_playground.manual.contents import ENTRIES, GROUPS, part_explaining
from gittins_playground.manual.reader import Reader
from gittins_playground.services import Services

PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
"""A drawing holds its own colours for the two themes."""


def register(services: Services) -> None:
    docs = Path(str(services.web.static_folder)).with_name("docs")
    reader = Reader(docs)
    names = [entry.name for entry in ENTRIES]
    manual = Blueprint("manual", __name__, url_prefix="/manual")

    @manual.get("", strict_slashes=False)
    def contents() -> str:
        return render_template("manual/contents.html", groups=GROUPS, titles=reader.titles())

    @manual.get("/<path:name>")
    def page(name: str) -> str:
        if name not in names:
            abort(404, f"The manual has no page called “{name}”.")
        place = names.index(name)
        return render_template(
            "manual/page.html",
            name=name,
            page=reader.page(name),
            groups=GROUPS,
            titles=reader.titles(),
            previous=names[place - 1] if place > 0 else None,
            following=names[place + 1] if place + 1 < len(names) else None,
        )

    @manual.get("/pictures/<name>")
    def picture(name: str) -> Response:
        response = send_from_directory(docs / "pictures", name)
        response.headers["Content-Security-Policy"] = PICTURE_POLICY
        return response

    @manual.get("/sections.json")
    def sections() -> BaseResponse:
        response = Response(reader.sections(), mimetype="application/json")
        response.cache_control.no_cache = True
        response.add_etag()
        return response.make_conditional(request)

    @manual.app_template_global()
    def manual_address() -> str | None:
        """Of the part that explains the page being shown."""
        part = part_explaining(request.path)
        return url_for("manual.page", name=part[0], _anchor=part[1] or None) if part else None

    services.web.register_blueprint(manual)
