"""What the classroom adds to the application."""

from gittins_playground.classroom import instructor_events, pages, student_events
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.services import Services


def register(services: Services) -> None:
    classroom = Classroom(services)
    for part in (instructor_events, student_events, pages):
        part.register(classroom)
