"""What the simulation adds to the application."""

from gittins_playground.services import Services


def register(services: Services) -> None:
    services.jobs.add(f"{__package__}.jobs")
