"""The pages of the chapters and labs, and their jobs."""

from flask import Blueprint, abort, render_template

from gittins_playground.exhibits.catalogue import HALLS
from gittins_playground.services import Services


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
    services.jobs.add(f"{__package__}.jobs")
    for hall in HALLS.values():
        for each in hall.exhibits:
            services.jobs.add(f"{__package__}.{each.name}.jobs")
