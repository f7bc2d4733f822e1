"""Rooms: an instructor leads a class through a lesson. docs/lessons.md describes the events."""

from gittins_playground.classroom import instructor_events, pages, student_events
from gittins_playground.classroom.school import School
from gittins_playground.services import Services


def register(services: Services) -> None:
    school = School(services)
    for part in (instructor_events, student_events, pages):
        part.register(school)
