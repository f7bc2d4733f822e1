"""The parts of the classroom, put together."""

from gittins_playground.classroom.class_work import ClassWork
from gittins_playground.classroom.marks import Marker
from gittins_playground.classroom.pushes import RoomPushes
from gittins_playground.classroom.rehearsal import Rehearsal
from gittins_playground.classroom.rooms import Rooms
from gittins_playground.classroom.stored_lessons import StoredLessons
from gittins_playground.classroom.students import Students
from gittins_playground.lessons.planning import Planner
from gittins_playground.matches.live import LiveMatch
from gittins_playground.services import Services


class Classroom:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.planner = Planner(services.boards)
        self.lessons = StoredLessons(services.database, self.planner)
        self.rooms = Rooms(services.database, self.lessons)
        self.students = Students(services.database, self.rooms)
        self.work = ClassWork(services.database)
        self.marker = Marker(services.boards, self.work)
        self.pushes = RoomPushes(services.sockets)
        self.rehearsal = Rehearsal(services, self.rooms, self.students, self.work, self.pushes)
        services.matches.on_finish.append(self._match_finished)

    def _match_finished(self, live: LiveMatch) -> None:
        if live.seat:
            self.pushes.tell_staff_soon(live.seat.room)
