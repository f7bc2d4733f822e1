"""The pages on which assignments are set and marked."""

from flask import Blueprint

from gittins_playground.assignments.stores import Stores


def register(stores: Stores) -> None:
    pages = Blueprint("assignments", __name__)
    stores.services.web.register_blueprint(pages)
