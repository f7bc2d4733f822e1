"""What each viewer may see of a room, around the step that `lessons.views` has filtered.

A student sees their own answers; the projector also sees how many have answered; only the
instructor sees student IDs. docs/reference/protocol.md has the fields.
"""

import time
from typing import Any

from gittins_engine.games.protocol import Json
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.marks import MarkedAnswer, MarkedMatch, Marks
from gittins_playground.classroom.responses import RoomResponses
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.lessons.questions import CountsAs
from gittins_playground.lessons.views import Role, StepView, Viewer, step_view


class RoomViews:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._students = classroom.students
        self._work = classroom.work

    def for_student(self, room: Room, student: Student, known: str | None) -> Json:
        planned = room.current
        work = self._own_work(room, planned, student)
        responses = RoomResponses(self._classroom, room, planned, student)
        viewer = Viewer(Role.STUDENT, room.key, known, answers=work.get("answers"))
        step = self._step(room, planned, responses, viewer).step
        you = {"name": student.name, "student_id": student.student_id, **work}
        if planned.step.shows_ranking:
            you["standing"] = responses.ranking().standings.get(student.id)
        return _header(room) | {"step": step, "you": you}

    def for_projector(self, room: Room, known: str | None) -> Json:
        step = self._current_step(room, Role.PROJECTOR, known).step
        return _with_turnout(room, step, self._students.headcount(room), len(self._done(room)))

    def for_instructor(self, room: Room, known: str | None) -> Json:
        roster, done = self._students.roster(room), self._done(room)
        step, private = self._current_step(room, Role.INSTRUCTOR, known)
        console = {
            **private,
            "seconds": time.time() - room.since,
            "idle": self._students.idle(room),
            "outline": [
                {"id": each.id, **each.step.model_dump(include={"kind", "title", "minutes"})}
                for each in room.steps
            ],
            "roster": [
                [each.id, each.name, each.student_id, each.simulated, each.id in done]
                for each in roster
            ],
        }
        return _with_turnout(room, step, len(roster), len(done)) | {"console": console}

    def review(self, room: Room, student: Student, marks: Marks) -> Json:
        """A student's own record, with the truth wherever it is out."""
        # The price of a move so far would be a hint, in a match that they are still to finish.
        here = room.current
        hidden = not room.progress_of(here).revealed
        running = [
            match
            for match in marks.matches
            if match.half_played and match.step == here.id and hidden
        ]
        known = Marks(
            [answer for answer in marks.answers if answer.counts_as != CountsAs.NOT_REVEALED],
            [match for match in marks.matches if match not in running],
        )
        steps = (self._reviewed(room, planned, student, known) for planned in room.tasks())
        standings = RoomResponses(self._classroom, room, here, student).ranking().standings
        return {
            "steps": [step for step in steps if step],
            "standing": None if running else standings.get(student.id),
            "students": len(standings),
            "play": known.tally(CountsAs.PLAY)._asdict(),
        }

    def _reviewed(
        self, room: Room, planned: PlannedStep, student: Student, marks: Marks
    ) -> Json | None:
        """One step of a review, if it has anything to show."""
        work = self._own_work(room, planned, student)
        answers = [_shown_answer(answer) for answer in marks.answers if answer.step == planned.id]
        matches = [_shown_match(match) for match in marks.matches if match.step == planned.id]
        by_move = planned.step.reviewed_by_move
        if not (answers or matches if by_move else room.progress_of(planned).revealed):
            return None
        given = work.get("answers")
        viewer = Viewer(Role.STUDENT, room.key, wants_results=not by_move, answers=given)
        responses = RoomResponses(self._classroom, room, planned, student)
        you = {**({"matches": matches} if by_move else work), "marks": answers}
        return {"step": self._step(room, planned, responses, viewer).step, "you": you}

    def _current_step(self, room: Room, role: Role, known: str | None) -> StepView:
        responses = RoomResponses(self._classroom, room, room.current)
        return self._step(room, room.current, responses, Viewer(role, room.key, known))

    def _step(
        self, room: Room, planned: PlannedStep, responses: RoomResponses, viewer: Viewer
    ) -> StepView:
        state = room.state(planned, self._classroom.services.boards)
        return step_view(planned.step, state, responses, viewer)

    def _own_work(self, room: Room, planned: PlannedStep, student: Student) -> dict[str, Any]:
        step = planned.step
        if step.matches_due:
            rows = self._work.own_matches(room, planned, student.player)
            return {"matches": [{"score": row.score, "mistakes": row.mistakes} for row in rows]}
        if step.takes_answers:
            rows = self._work.own_answers(student, planned)
            late = [row.round for row in rows if row.late]
            answers = {"answers": {row.round: row.value for row in rows}}
            return {**answers, "late": late} if late else answers
        return {}

    def _done(self, room: Room) -> set[str]:
        """The students who have done all that the step asks for just now."""
        planned, step = room.current, room.current.step
        if step.matches_due:
            finished = self._work.finished(room, planned)
            return {student for student, count in finished.items() if count >= step.matches_due}
        if not step.takes_answers:
            return set()
        rounds = room.open_rounds(planned)
        answered = self._work.answered(room, planned, rounds)
        return {student for student, count in answered.items() if count == len(rounds)}


def _with_turnout(room: Room, step: Json, joined: int, done: int) -> dict[str, object]:
    turnout = {"joined": joined, "done": done, **room.commands()}
    return _header(room) | {"step": step, "hall": turnout}


def _shown_answer(answer: MarkedAnswer) -> Json:
    names = "round", "choice", "best", "mistake", "counts_as"
    return {name: getattr(answer, name) for name in names}


def _shown_match(match: MarkedMatch) -> Json:
    shown = {"score": match.score, "counts_as": match.counts_as, "late": match.late.decisions}
    return shown | match.tally._asdict()


def _header(room: Room) -> dict[str, object]:
    shown = room.model_dump(include={"code", "version", "title", "locked", "simulated"})
    return shown | {"place": room.place(room.at), "length": len(room.steps) - 2}
