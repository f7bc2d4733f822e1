"""From a lesson to a room's slots. Whatever could go wrong in the lecture goes wrong here."""

from collections.abc import Callable
from functools import partial
from random import Random

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import first_board_name, parse_board
from gittins_engine.play.match import Match
from gittins_engine.play.telling_positions import telling_positions
from gittins_playground.classroom.lessons import (
    MAX_LESSON_BYTES,
    Estimate,
    Lesson,
    OnBoard,
    Play,
    Quiz,
    Step,
    Vote,
    built_in_lessons,
)
from gittins_playground.classroom.lessons.faults import checked_lesson, checked_step
from gittins_playground.classroom.questions import answer_key, direction, truth
from gittins_playground.classroom.room import Bookend, Slot, Slots
from gittins_playground.classroom.stored_lessons import PlannedLesson
from gittins_playground.core.concurrency import Locks, in_thread
from gittins_playground.core.effort import budgeted
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.boards import Boards, SolvedBoard
from gittins_playground.matches.events import find_board


def find_lesson(given: str | dict[str, object]) -> Lesson:
    """A built-in lesson by name, or the lesson that a file's JSON describes."""
    if isinstance(given, str):
        if given not in built_in_lessons():
            raise InputError(f"There is no lesson {given!r}. Try: {', '.join(built_in_lessons())}.")
        return built_in_lessons()[given]
    return budgeted(lambda: _read_lesson(given))


def _read_lesson(given: dict[str, object]) -> Lesson:
    if (version := given.get("format", 1)) != 1:
        raise InputError(f"This playground reads lessons of format 1, not {version!r:.20}.")
    if "steps" not in given:
        raise InputError("That is not a lesson: it has no steps.")
    # Steps are checked one by one, so that a fault is named by the number that people count.
    if isinstance(steps := given["steps"], list):
        given = given | {"steps": [_checked_step(n, step) for n, step in enumerate(steps, 1)]}
    return check_size(checked_lesson(given))


def check_size(lesson: Lesson) -> Lesson:
    if len(lesson.model_dump_json()) > MAX_LESSON_BYTES:
        raise InputError("A lesson is at most 2 MB. Save its large boards, and name them instead.")
    return lesson


class Planner:
    def __init__(self, boards: Boards) -> None:
        self._boards = boards
        self._built_in: dict[str, tuple[Slots, PlannedLesson]] = {}
        self._locks = Locks()

    def built_in(self, name: str) -> PlannedLesson:
        """A lesson that ships with the playground. It is planned once, and waits for no turn."""
        with self._locks[name]:
            if name not in self._built_in:
                slots = _slots(built_in_lessons()[name], partial(self._built_in_step, name))
                self._built_in[name] = slots, PlannedLesson.of(slots)
        slots, planned = self._built_in[name]
        self.keep_boards(slots)
        return planned

    def lesson(self, lesson: Lesson) -> Slots:
        return _slots(lesson, self.step)

    def step(self, step: Step, number: int = 0) -> Slot:
        if not isinstance(step, OnBoard):
            return Slot(id=number, step=step)
        solved = self._board(step)
        positions = budgeted(lambda: _positions(solved, step))
        return Slot(id=number, step=step, board=solved.hash, positions=positions)

    def new_step(self, step: Step) -> Slot:
        """A step from no lesson file, which may not vote by a figure with no better end."""
        slot = self.step(step)
        if isinstance(step, Vote) and step.by:
            game = self._board(step).coach.game
            if direction(game, game.restore(slot.positions[0]), step.by) is None:
                raise InputError(
                    f"A vote cannot be judged by {step.by!r}: neither higher nor lower is better."
                )
        return slot

    def keep_boards(self, slots: Slots) -> None:
        """Store the boards of a room. This comes last, so that a refused lesson leaves none."""
        for key, step in {slot.board: slot.step for slot in slots}.items():
            if isinstance(step, OnBoard):
                try:
                    solved = self._boards.stored(key)
                except RefusalError:  # It has been forgotten since it was planned.
                    solved = self._board(step)
                self._boards.keep(solved)

    def _board(self, step: OnBoard) -> SolvedBoard:
        try:
            return find_board(self._boards, step.game, step.board)[0]
        except InputError as error:
            if not isinstance(step.board, dict):
                raise
            raise InputError(f"Its board cannot be used. {error}") from None

    def _built_in_step(self, lesson: str, step: Step, number: int) -> Slot:
        if not isinstance(step, OnBoard):
            return Slot(id=number, step=step)
        if isinstance(step.board, dict):
            make = partial(parse_board, {"game": step.game} | step.board)
            solved = self._boards.built_in(("lesson", f"{lesson} {number}"), make)
        else:
            solved = self._boards.named(step.game, step.board or first_board_name(step.game))
        positions = in_thread(lambda: _positions(solved, step))
        return Slot(id=number, step=step, board=solved.hash, positions=positions)


def _slots(lesson: Lesson, plan_step: Callable[[Step, int], Slot]) -> Slots:
    slots = [Slot(id=0, step=Bookend(kind="welcome", title=lesson.title))]
    for number, step in enumerate(lesson.steps, 1):
        try:
            slots.append(plan_step(step, number))
        except InputError as error:
            raise InputError(f"Step {number}: {error}") from None
    return (*slots, Slot(id=len(slots), step=Bookend(kind="farewell", title="Thank you")))


def _checked_step(number: int, step: object) -> Step:
    checkpoint()
    try:
        return checked_step(step)
    except InputError as error:
        raise InputError(f"Step {number}: {error}") from None


def _positions(solved: SolvedBoard, step: OnBoard) -> tuple[dict[str, object], ...]:
    coach, game = solved.coach, solved.coach.game
    start = game.start if step.position is None else game.restore(step.position)
    states = [start]
    if isinstance(step, Quiz) and step.positions:
        states = [game.restore(position) for position in step.positions]
    if any(game.mover(state) is None for state in states):
        raise InputError("The game is already over in that position.")
    positions = [game.position(state) for state in states]
    match step:
        case Quiz(positions=()):
            positions = list(telling_positions(coach, start, step.count, Random(solved.hash)))
        case Vote():
            answer_key(coach, step, positions[0])
        case Estimate():
            truth(coach, step, positions[0])
        case Play():
            trial = Match(coach, "", start, step.side)
            trial.let_computer_move()
            if trial.over:
                raise InputError(f"{trial.side.upper()} never gets a move from that position.")
    return tuple(map(dict, positions))
