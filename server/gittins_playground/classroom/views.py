"""The one filter on what each viewer may see of a room. docs/reference/protocol.md has the fields.

A student sees the step and their own answers; the projector also sees how many have answered; only
the instructor sees notes, student IDs, and answers that are still held back.
"""

import hmac
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from gittins_engine.games.protocol import Json
from gittins_engine.play.view import CoachMode, setting, view
from gittins_playground.classroom.crowd import crowd_match, last_voted_turn
from gittins_playground.classroom.lessons import (
    Crowd,
    Estimate,
    Leaderboard,
    Play,
    Quiz,
    Revealing,
    Vote,
)
from gittins_playground.classroom.marks import Answer, CountsAs, Marks, Played
from gittins_playground.classroom.records import Records
from gittins_playground.classroom.results import Results, summary
from gittins_playground.classroom.room import Progress, Room, Slot, matches_due, rounds_asked
from gittins_playground.classroom.sharing import shared
from gittins_playground.classroom.students import Student, Students
from gittins_playground.core.effort import budgeted
from gittins_playground.matches.boards import Boards

SHOWN_FIELDS = {
    "kind",
    "title",
    "text",
    "by",
    "figure",
    "action",
    "matches",
    "overlay",
    "path",
    "settings",
}


class _Ranking(NamedTuple):
    standings: Mapping[str, Json]
    """By student."""
    leaderboard: Json | None


class Views:
    def __init__(
        self, boards: Boards, students: Students, records: Records, results: Results
    ) -> None:
        self._boards = boards
        self._students = students
        self._records = records
        self._results = results

    def for_student(self, room: Room, student: Student, known: str | None) -> Json:
        slot = slot_of(room, student)
        work = self._own_work(room, slot, student)
        step = self.step(room, slot, known, self._progress_for(room, slot, work))
        if step["revealed"]:
            step |= self._shared_revelation(room, slot)
        you = {"name": student.name, "student_id": student.student_id, **work}
        if isinstance(slot.step, Leaderboard):
            ranking = self._ranking(room, slot, student)
            step["results"] = ranking.leaderboard
            you["standing"] = ranking.standings.get(student.id)
        shown = _header(room, slot) | {"step": step, "you": you}
        if room.homework:
            shown["steps"] = [each.id for each in room.slots]
        return shown

    def for_projector(self, room: Room, known: str | None) -> Json:
        joined = self._students.headcount(room)
        return self._for_hall(room, known, joined, len(self._done(room, room.current)))

    def for_instructor(self, room: Room, known: str | None) -> Json:
        slot, roster = room.current, self._students.roster(room)
        done = self._done(room, slot)
        console = {
            "notes": slot.step.notes,
            "seconds": time.time() - room.since,
            "idle": self._students.idle(room),
            "peek": self._peek(room, slot),
            "outline": [
                {"id": each.id, **each.step.model_dump(include={"kind", "title", "minutes"})}
                for each in room.slots
            ],
            "roster": [
                [each.id, each.name, each.student_id, each.simulated, each.id in done]
                for each in roster
            ],
        }
        return self._for_hall(room, known, len(roster), len(done)) | {"console": console}

    def review(self, room: Room, student: Student, marks: Marks) -> Json:
        """A student's own record, with the truth wherever it is out."""
        # The price of a move so far would be a hint, in a match that they are still to finish.
        here = slot_of(room, student)
        hidden = not room.progress_of(here).revealed
        running = [
            match
            for match in marks.matches
            if match.half_played and (room.homework or (match.step == here.id and hidden))
        ]
        known = Marks(
            [answer for answer in marks.answers if answer.counts_as != CountsAs.NOT_REVEALED],
            [match for match in marks.matches if match not in running],
        )
        asking = (slot for slot in room.slots if isinstance(slot.step, Revealing))
        steps = (self._reviewed(room, slot, student, known) for slot in asking)
        standings = self._ranking(room, here, student).standings
        return {
            "steps": [step for step in steps if step],
            "standing": None if running else standings.get(student.id),
            "students": len(standings),
            "play": known.tally(CountsAs.PLAY)._asdict(),
        }

    def step(
        self, room: Room | None, slot: Slot, known: str | None, progress: Progress
    ) -> dict[str, object]:
        """A step with nothing revealed. The scene is left out if it is the `known` board's."""
        shown = slot.step.model_dump(include=SHOWN_FIELDS)
        shown |= {"id": slot.id, "round": progress.round, "revealed": progress.revealed}
        shown |= {"reopened": sorted(progress.reopened), "line": progress.line}
        shown["run"] = room.run if room else 0
        if not slot.board:
            return shown
        solved = self._boards.stored(slot.board)
        coach, game = solved.coach, solved.coach.game
        alias = _alias(room, slot.board)
        shown["board"] = {"hash": alias, "game": solved.board.game}
        if alias != known:
            shown["board"]["scene"] = game.scene()
        states = [game.restore(position) for position in slot.positions]
        shown["questions"] = [
            {"position": position, "mover": game.mover(state), "chances": coach.chances(state)}
            for position, state in zip(slot.positions, states, strict=True)
        ]
        if room and isinstance(slot.step, Crowd):
            if room.homework:
                return shown | {"kind": "play", "matches": 1}
            shown["crowd"] = self.crowd(room, slot)
        elif isinstance(slot.step, Vote) and room and progress.round:
            shown["first_vote"] = shared(
                room, (slot.id, "first"), lambda: self._records.split(room, slot, 0)
            )
        return shown

    def crowd(self, room: Room, slot: Slot) -> Mapping[str, Any]:
        """The crowd's match as it stands."""
        coach, progress = self._boards.stored(slot.board).coach, room.progress_of(slot)

        def replay() -> Json:
            match = crowd_match(coach, room, slot)
            whole = {
                **view(match, CoachMode.AFTER),
                **setting(match),
                "split_votes": progress.split,
                "by_hand": last_voted_turn(match) in progress.by_hand,
            }
            return {key: value for key, value in whole.items() if key != "scene"}

        return shared(room, (slot.id, "crowd"), lambda: budgeted(replay))

    def _reviewed(self, room: Room, slot: Slot, student: Student, marks: Marks) -> Json | None:
        """One step of a review, if it has anything to show."""
        work = self._own_work(room, slot, student)
        progress = self._progress_for(room, slot, work)
        answers = [_shown_answer(answer) for answer in marks.answers if answer.step == slot.id]
        matches = [_shown_match(match) for match in marks.matches if match.step == slot.id]
        if isinstance(slot.step, Play | Crowd):
            if not (answers or matches):
                return None
            step = self.step(room, slot, None, progress)
            return {"step": step, "you": {"marks": answers, "matches": matches}}
        if not progress.revealed:
            return None
        step = self.step(room, slot, None, progress) | self._shared_revelation(room, slot)
        return {"step": step, "you": work | {"marks": answers}}

    def _for_hall(self, room: Room, known: str | None, joined: int, done: int) -> dict[str, object]:
        slot = room.current
        progress = room.progress_of(slot)
        step = self.step(room, slot, known, progress)
        if progress.revealed:
            step |= self._revelation(room, slot)
        elif matches_due(room, slot):
            step["results"] = {"scores": self._results.scores(room, slot)}
        elif isinstance(slot.step, Leaderboard):
            table = self._results.standings(room, self._students.roster(room))
            step["results"] = self._results.leaderboard(room, slot, table, not room.homework)
        commands = {"next": room.next_command(), "back": room.back_command()}
        hall = {"joined": joined, "done": done, **commands}
        return _header(room, slot) | {"step": step, "hall": hall}

    def _peek(self, room: Room, slot: Slot) -> Json:
        """What the projector is not showing yet."""
        if matches_due(room, slot):
            return {"mistake": self._results.mistake(room, slot)}
        if isinstance(slot.step, Crowd):
            return {"split": self._records.split(room, slot, room.progress_of(slot).round)}
        return self._results.of(room, slot)

    def _revelation(self, room: Room, slot: Slot) -> dict[str, object]:
        takeaway = slot.step.takeaway if isinstance(slot.step, Revealing) else ""
        return {"results": self._results.of(room, slot), "takeaway": takeaway}

    def _shared_revelation(self, room: Room, slot: Slot) -> dict[str, object]:
        return shared(room, slot.id, lambda: self._revelation(room, slot))

    def _own_work(self, room: Room, slot: Slot, student: Student) -> dict[str, Any]:
        if matches_due(room, slot):
            rows = self._records.own_matches(room, slot, student.player)
            return {"matches": [{"score": row.score, "mistakes": row.mistakes} for row in rows]}
        if isinstance(slot.step, Revealing):
            rows = self._records.own_answers(student, slot)
            late = [row.round for row in rows if row.late]
            answers = {"answers": {row.round: row.value for row in rows}}
            return {**answers, "late": late} if late else answers
        return {}

    def _progress_for(self, room: Room, slot: Slot, work: Mapping[str, Any]) -> Progress:
        """In homework each student has their own: a step is revealed once they have done it."""
        if not room.homework or not isinstance(slot.step, Revealing):
            return room.progress_of(slot)
        if due := matches_due(room, slot):
            finished = sum(match["score"] is not None for match in work["matches"])
            return Progress(revealed=finished >= due)
        return Progress(revealed=all(i in work["answers"] for i in range(len(slot.positions))))

    def _done(self, room: Room, slot: Slot) -> set[str]:
        """The students who have done all that the step asks for just now."""
        if due := matches_due(room, slot):
            finished = self._records.finished(room, slot)
            return {student for student, count in finished.items() if count >= due}
        if not isinstance(slot.step, Vote | Estimate | Quiz | Crowd):
            return set()
        rounds = rounds_asked(room, slot)
        answered = self._records.answered(room, slot, rounds)
        return {student for student, count in answered.items() if count == len(rounds)}

    def _ranking(self, room: Room, slot: Slot, viewer: Student) -> _Ranking:
        def count() -> _Ranking:
            table = self._results.standings(room, self._students.roster(room))
            # Homework ranks on every question, so prices would tell of those still to be answered.
            priced = not room.homework or any(
                each.complete for each in table if each.student.id == viewer.id
            )
            standings = {each.student.id: summary(each, priced) for each in table}
            if not isinstance(slot.step, Leaderboard):
                return _Ranking(standings, None)
            return _Ranking(standings, self._results.leaderboard(room, slot, table, priced))

        return shared(room, "ranking", count)


def slot_of(room: Room, student: Student) -> Slot:
    return room.slot(student.step or 0) if room.homework else room.current


def _alias(room: Room | None, board: str) -> str:
    """A name for a board in one room. Its content hash would spell its id, and so open it."""
    return hmac.new((room.key if room else "").encode(), board.encode(), "sha256").hexdigest()


def _shown_answer(answer: Answer) -> Json:
    names = "round", "choice", "best", "mistake", "counts_as"
    return {name: getattr(answer, name) for name in names}


def _shown_match(match: Played) -> Json:
    shown = {"score": match.score, "counts_as": match.counts_as, "late": match.late.decisions}
    return shown | match.tally._asdict()


def _header(room: Room, slot: Slot) -> dict[str, object]:
    shown = room.model_dump(include={"code", "version", "title", "locked", "homework", "simulated"})
    return shown | {"place": room.place(slot.id), "length": len(room.slots) - 2}
