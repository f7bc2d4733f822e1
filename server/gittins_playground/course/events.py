"""The socket events of the course. Each is safe to send twice."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Name, Natural, Word
from gittins_playground.core.refusals import RefusalError
from gittins_playground.course.outline import deeper, lesson_named, unit_after, unit_number, units
from gittins_playground.course.records import Record, Records
from gittins_playground.course.sitting import WORDING, Sitting, is_met
from gittins_playground.matches.live import LiveMatch
from gittins_playground.services import Services
from gittins_playground.web.sockets import Client


class LessonRequest(Data):
    lesson: Name


class PlaceRequest(LessonRequest):
    step: Natural | None = None
    """From 1. By default, where the learner left off."""


class StepRequest(LessonRequest):
    step: Natural


class AttemptRequest(StepRequest):
    run: Natural


class AnswerRequest(AttemptRequest):
    round: Natural = 0
    value: Word | Annotated[float, Field(strict=True)]


class PlayRequest(StepRequest):
    number: Natural | None = None
    """Which of their matches; by default the latest, or the first if they have none."""


class CourseEvents:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._records = Records(services.database)

    def view(self, client: Client, request: PlaceRequest) -> Json:
        """A look at a step, which leaves the learner's place as it is."""
        record = self._records.of(client.player, request.lesson)
        return self._view(client, request.lesson, record, _place(request, record))

    def go(self, client: Client, request: PlaceRequest) -> Json:
        def moved(record: Record) -> Record:
            return _noting_pass(request.lesson, record.but(place=_place(request, record)))

        record = self._records.change(client.player, request.lesson, moved)
        return self._view(client, request.lesson, record, record.place)

    def answer(self, client: Client, request: AnswerRequest) -> Json:
        def answered(record: Record) -> Record:
            sitting = self._sitting(request, record)
            step, work = sitting.step, sitting.work
            if not step.takes_answers or request.round not in sitting.rounds:
                raise InputError("That step does not ask this question.")
            if request.run != sitting.run or request.round in work.answers:
                return record  # The first answer stands, and the view tells what it was.
            value = step.read_answer(sitting.state, sitting.responses, request.round, request.value)
            answers = {**work.answers, request.round: value}
            verdict = step.verdict(sitting.state, answers)
            numbers = step.model_dump(mode="json", exclude=WORDING, exclude_defaults=True)
            record = sitting.with_work(
                answers=answers,
                asked=None if step is sitting.written else numbers,
                streak=work.streak + 1 if verdict and verdict.right else 0,
            )
            return _noting_pass(request.lesson, record.but(place=request.step))

        record = self._records.change(client.player, request.lesson, answered)
        return self._view(client, request.lesson, record, request.step)

    def again(self, client: Client, request: AttemptRequest) -> Json:
        """Another attempt at a step that has been answered, on new numbers if it has any."""

        def dealt(record: Record) -> Record:
            sitting = self._sitting(request, record)
            if request.run != sitting.run or not sitting.work.answers:
                return record
            return sitting.with_work(attempt=sitting.work.attempt + 1, answers={}, asked=None)

        record = self._records.change(client.player, request.lesson, dealt)
        return self._view(client, request.lesson, record, request.step)

    def restart(self, client: Client, request: LessonRequest) -> Json:
        def cleared(record: Record) -> Record:
            return record.but(place=1, work={}, run=record.run + bool(record.work))

        lesson_named(request.lesson)
        record = self._records.change(client.player, request.lesson, cleared)
        return self._view(client, request.lesson, record, 1)

    def play(self, client: Client, request: PlayRequest) -> Json:
        """Open one of the sender's matches of a step, starting it if it is their next."""
        opened: list[tuple[LiveMatch, int]] = []

        def seated(record: Record) -> Record:
            sitting = self._sitting(request, record)
            own, scores = sitting.work.matches, sitting.scores
            number = max(len(own) - 1, 0) if request.number is None else request.number
            if sitting.step.free_play:  # Only the latest is kept, and "next" is any but it.
                own, number = (() if request.number else own[-1:]), 0
            elif number >= sitting.step.matches_due:
                raise RefusalError("closed", "There are no more matches to play in this step.")
            elif number > len(own) or None in scores[:number]:
                raise InputError("Finish your match before you start another.")
            live = self._resumed(client, own[number]) if number < len(own) else None
            opened.append((live := live or self._started(client, sitting), number))
            return sitting.with_work(matches=(*own[:number], live.id, *own[number + 1 :]))

        self._records.change(client.player, request.lesson, seated)
        live, number = opened[-1]
        self._services.sockets.follow(client, f"match:{live.id}")
        with self._services.matches.open(live.id) as live:
            return {"view": {**live.whole_view(client.player), "number": number}}

    def _resumed(self, client: Client, key: str) -> LiveMatch | None:
        """Unless it was left unfinished on another device, where alone it can be played."""
        with suppress(RefusalError), self._services.matches.open(key, fresh=True) as live:
            if live.player == client.player or live.match.over:
                return live
        return None

    def _started(self, client: Client, sitting: Sitting) -> LiveMatch:
        step, state = sitting.step, sitting.state
        match = state.board.work(lambda: step.new_match(state))
        start = self._services.matches.start
        return start(client.player, state.board, None, match, step.coach_mode, practice=False)

    def _sitting(self, request: StepRequest, record: Record) -> Sitting:
        if not 1 <= request.step <= len(lesson_named(request.lesson).steps):
            raise InputError(f"This lesson has no step {request.step}.")
        return Sitting(self._services, request.lesson, record, request.step)

    def _view(self, client: Client, name: str, record: Record, place: int) -> Json:
        lesson = lesson_named(name)
        view: dict[str, object] = {
            "lesson": name,
            "title": lesson.title,
            "unit": unit_number(name),
            "place": place,
            "length": len(lesson.steps),
        }
        if place <= len(lesson.steps):
            return {"view": view | dict(Sitting(self._services, name, record, place).view())}
        following, records = unit_after(name), self._records.all_of(client.player)
        view["end"] = {
            "passed": record.passed or _check(name) is None,
            "check": _check(name),
            "recap": lesson.recap,
            "next": following and {"lesson": following, "title": units()[following].title},
            "deeper": deeper(name),
            "units": [each in records and records[each].passed for each in units()],
        }
        return {"view": view}


def _place(request: PlaceRequest, record: Record) -> int:
    """A number past either end, as from an old bookmark, means that end."""
    end = len(lesson_named(request.lesson).steps) + 1
    return min(max(record.place if request.step is None else request.step, 1), end)


def _check(name: str) -> int | None:
    """The place of the lesson's last step that asks for right answers."""
    steps = enumerate(lesson_named(name).steps, 1)
    return max((place for place, step in steps if step.right_answers_due), default=None)


def _noting_pass(name: str, record: Record) -> Record:
    """A lesson is passed by its check or, if it has none, by reaching its end."""
    steps, check = lesson_named(name).steps, _check(name)
    passed = is_met(steps[check - 1], check, record) if check else record.place > len(steps)
    return record.but(passed=True) if passed else record


def register(services: Services) -> None:
    events, on = CourseEvents(services), services.sockets.on
    on("course:view", PlaceRequest, events.view)
    on("course:go", PlaceRequest, events.go)
    on("course:answer", AnswerRequest, events.answer)
    on("course:again", AttemptRequest, events.again)
    on("course:restart", LessonRequest, events.restart)
    on("course:play", PlayRequest, events.play)
