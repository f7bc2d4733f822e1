"""The pages of rooms, and their spreadsheets."""

from functools import partial

from flask import Blueprint, Response, abort, g, redirect, render_template, request, url_for
from werkzeug import Response as AnyResponse

from gittins_engine.errors import TooLargeError
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.instructor_events import projected
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.classroom.names import tidy_code
from gittins_playground.classroom.participation import participation
from gittins_playground.classroom.report import (
    MoveRow,
    StudentRow,
    move_rows,
    step_reports,
    student_rows,
)
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.rooms import same_secret
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import Effort, spending
from gittins_playground.core.refusals import RefusalError
from gittins_playground.gradebook.marks import MarkColumn
from gittins_playground.gradebook.pages import add_routes, csv_response
from gittins_playground.lessons.steps import WRITTEN_FIELDS
from gittins_playground.web.qr import qr_code

REPORT_SECONDS = 120
"""More than an event's budget, so that the largest real class can still have its marks."""


def register(classroom: Classroom) -> None:
    pages = Blueprint("classroom", __name__)
    pages.context_processor(lambda: {"step_kinds": WRITTEN_FIELDS})
    address = classroom.services.address
    public = partial(address.public_link, request)

    def invitation(room: Room) -> dict[str, object]:
        link = public(url_for(".student", code=room.code, t=room.ticket))
        return {
            "room": room,
            "join_link": link,
            "join_address": public(url_for(".join")).partition("://")[2],
            "qr": qr_code(link),
            "unreachable": address.loopback_only,
        }

    def taught(code: str) -> Room:
        return classroom.rooms.taught(tidy_code(code), g.player)

    def real_students(room: Room) -> list[Student]:
        return [student for student in classroom.students.roster(room) if not student.simulated]

    @pages.errorhandler(RefusalError)
    def refuse(refusal: RefusalError) -> tuple[str, int]:
        error = {"name": "This room is not open to you", "description": str(refusal)}
        return render_template("error.html", error=error), 403

    @pages.errorhandler(TooLargeError)
    def give_up(_error: TooLargeError) -> tuple[str, int]:
        cause = f"Marking this room takes more than the limit of {REPORT_SECONDS} seconds of work."
        error = {"name": "This report is too large", "description": cause}
        return render_template("error.html", error=error), 503

    @pages.get("/teach")
    def teach() -> str:
        return render_template(
            "classroom/teach.html",
            lessons=built_in_lessons(),
            rooms=classroom.rooms.taught_by(g.player),
            unreachable=address.loopback_only,
        )

    @pages.get("/teach/editor")
    def editor() -> str:
        return render_template("classroom/editor.html")

    @pages.get("/teach/<code>")
    def console(code: str) -> str | AnyResponse:
        if key := request.args.get("key"):
            room = classroom.rooms.find(tidy_code(code))
            if room is None or not same_secret(key, room.key):
                abort(404, "That link opens no room. It may have been cut short, or deleted.")
            classroom.rooms.add_instructor(room, g.player)
            # The key must not stay in an address bar that may be on the projector.
            return redirect(url_for(".console", code=room.code))
        room = taught(code)
        return render_template(
            "classroom/console.html",
            private_link=public(url_for(".console", code=room.code, key=room.key)),
            projector_link=public(url_for(".projector", code=room.code, screen=room.screen)),
            check_link=public(url_for(".check")),
            **invitation(room),
        )

    @pages.get("/teach/<code>/projector")
    def projector(code: str) -> str:
        screen = request.args.get("screen")
        room = taught(code) if screen is None else projected(classroom, tidy_code(code), screen)
        drives = any(own.code == room.code for own in classroom.rooms.taught_by(g.player))
        return render_template("classroom/projector.html", drives=drives, **invitation(room))

    @pages.get("/teach/<code>/report")
    def report(code: str) -> str:
        room = taught(code)
        with spending(Effort(budget=REPORT_SECONDS)):
            steps = step_reports(classroom, room)
            students = student_rows(classroom, room, classroom.students.roster(room))
        return render_template(
            "classroom/report.html",
            room=room,
            steps=steps,
            students=students,
            participation=participation_marks(code),
            gradebook_url=url_for(".console", code=room.code),
        )

    @pages.get("/teach/<code>/students.csv")
    def students_csv(code: str) -> Response:
        room = taught(code)
        with spending(Effort(budget=REPORT_SECONDS)):
            rows = student_rows(classroom, room, real_students(room))
        return csv_response(f"{room.code}-students.csv", StudentRow._fields, rows)

    @pages.get("/teach/<code>/moves.csv")
    def moves_csv(code: str) -> Response:
        room = taught(code)
        with spending(Effort(budget=REPORT_SECONDS)):
            rows = list(move_rows(classroom, room, real_students(room)))
        return csv_response(f"{room.code}-moves.csv", MoveRow._fields, rows)

    def participation_marks(code: str) -> MarkColumn:
        room = taught(code)
        with spending(Effort(budget=REPORT_SECONDS)):
            return participation(room, real_students(room), classroom.marker.of_class(room))

    add_routes(pages, "/teach/<code>", participation_marks)

    @pages.get("/join")
    def join() -> str | AnyResponse:
        if code := tidy_code(request.args.get("code", "")[:40]):
            return redirect(url_for(".student", code=code))
        return render_template("classroom/join.html")

    @pages.get("/join/check")
    def check() -> str:
        return render_template("classroom/check.html")

    @pages.get("/join/<code>")
    def student(code: str) -> str:
        # The same page for any code: whether a room has it is a guess, and the socket counts those.
        return render_template("classroom/student.html", code=tidy_code(code[:40]))

    classroom.services.web.register_blueprint(pages)
