"""What assignments add to the application."""

from gittins_playground.assignments import (
    instructor_pages,
    marking,
    setting,
    student_events,
    student_page,
)
from gittins_playground.assignments.stores import Stores
from gittins_playground.services import Services


def register(services: Services) -> None:
    stores = Stores(services)
    for part in (setting, marking, student_events, instructor_pages, student_page):
        part.register(stores)
