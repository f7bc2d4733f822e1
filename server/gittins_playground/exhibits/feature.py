"""The pages of the chapters and labs, and their jobs."""

from flask import Blueprint, abort, render_template

from gittins_playground.exhibits.catalogue import SECTIONS
from gittins_playground.services import Services


def register(services: Services) -> None:
    exhibits = Blueprint("exhibits", __name__)
    any_section = f"/<any({', '.join(SECTIONS)}):key>"

    @exhibits.get(any_section)
    def contents(key: str) -> str:
        return render_template("exhibits/contents.html", key=key, section=SECTIONS[key])

    @exhibits.get(f"{any_section}/<name>")
    def exhibit(key: str, name: str) -> str:
        section = SECTIONS[key]
        names = [each.name for each in section.exhibits]
        if name not in names:
            abort(404, f"There is no {section.noun.lower()} called “{name}”.")
        place = names.index(name)
        return render_template("exhibits/exhibit.html", key=key, section=section, place=place)

    services.web.register_blueprint(exhibits)
    services.jobs.add(f"{__package__}.jobs")
    for section in SECTIONS.values():
        for each in section.exhibits:
            services.jobs.add(f"{__package__}.{each.name}.jobs")
