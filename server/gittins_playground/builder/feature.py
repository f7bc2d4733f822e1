"""What the builder adds to the application."""

from gittins_playground.builder import events, pages
from gittins_playground.services import Services


def register(services: Services) -> None:
    events.register(services)
    pages.register(services)
    services.jobs.add(f"{__package__}.jobs")
