"""What the course adds to the application."""

from gittins_playground.course import events, pages
from gittins_playground.services import Services


def register(services: Services) -> None:
    events.register(services)
    pages.register(services)
