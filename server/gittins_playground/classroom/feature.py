"""What the classroom adds to the application."""

from gittins_playground.classroom import instructor_events, pages, student_events
from gittins_playground.classroom.school import School
from gittins_playground.services import Services


def register(services: Services) -> None:
    school = School(services)
    for part in (instructor_events, student_events, pages):
        part.register(school)
