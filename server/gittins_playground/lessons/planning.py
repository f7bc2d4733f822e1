"""From a lesson to its planned steps. Whatever could go wrong in the lecture goes wrong here."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import first_board_name, parse_board
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.effort import budgeted
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.fields import PositionJson
from gittins_playground.lessons.lesson import MAX_STEPS, Lesson
from gittins_playground.lessons.state import StepState
from gittins_playground.lessons.steps import AnyStep, WrittenStep
from gittins_playground.lessons.steps.base import BoardChoice
from gittins_playground.lessons.steps.farewell import Farewell
from gittins_playground.lessons.steps.welcome import Welcome
from gittins_playground.matches.boards import Boards, SolvedBoard
from gittins_playground.matches.events import find_board


class PlannedStep(Data):
    """A step with its board and positions settled. Its id stays when others are inserted."""

    id: int
    step: AnyStep = Field(discriminator="kind")
    board: str = ""
    """The content hash of its board, so that a plan outlives a change to a built-in one."""
    positions: tuple[PositionJson, ...] = ()
    """What it asks about, or starts from."""


PlannedSteps: TypeAlias = tuple[PlannedStep, ...]
"""A lesson's steps, between a welcome and a farewell."""


class Planner:
    def __init__(self, boards: Boards) -> None:
        self._boards = boards

    def lesson(self, lesson: Lesson) -> PlannedSteps:
        return _planned_steps(lesson, self.step)

    def built_in(self, name: str, lesson: Lesson) -> PlannedSteps:
        """A lesson that ships with the playground. It waits for no turn."""
        return _planned_steps(lesson, partial(self.built_in_step, name))

    def built_in_step(self, lesson: str, step: WrittenStep, number: int) -> PlannedStep:
        if step.board_choice is None:
            return _off_board(step, number)
        game, board = step.board_choice
        if isinstance(board, dict):
            make = partial(parse_board, {"game": game} | board)
            solved = self._boards.built_in(("lesson", f"{lesson} {number}"), make)
        else:
            solved = self._boards.named(game, board or first_board_name(game))
        return in_thread(partial(_on_board, step, number, solved))

    def step(self, step: WrittenStep, number: int = 0) -> PlannedStep:
        if step.board_choice is None:
            return _off_board(step, number)
        return budgeted(partial(_on_board, step, number, self._board(step.board_choice)))

    def new_step(self, step: WrittenStep) -> PlannedStep:
        """A step that comes from no lesson file."""
        planned = self.step(step)
        step.check_new(self.state(planned))
        return planned

    def state(self, planned: PlannedStep) -> StepState:
        """Of a step that nobody has begun."""
        solved = self._boards.stored(planned.board) if planned.board else None
        return StepState(planned.id, planned.positions, solved)

    def keep_boards(self, steps: PlannedSteps) -> None:
        """Store the boards of a plan. This comes last, so that a refused lesson leaves none."""
        for key, choice in {each.board: each.step.board_choice for each in steps}.items():
            if choice:
                try:
                    solved = self._boards.stored(key)
                except RefusalError:  # It has been forgotten since it was planned.
                    solved = self._board(choice)
                self._boards.keep(solved)

    def _board(self, choice: BoardChoice) -> SolvedBoard:
        try:
            return find_board(self._boards, *choice)[0]
        except InputError as error:
            if not isinstance(choice.board, dict):
                raise
            raise InputError(f"Its board cannot be used. {error}") from None


def lesson_of(title: str, steps: PlannedSteps) -> Lesson:
    return Lesson.model_validate({"title": title, "steps": [each.step for each in steps[1:-1]]})


def with_inserted(steps: PlannedSteps, new: PlannedStep, after: int) -> PlannedSteps:
    """With `new` after that place, but before the farewell. Its id is the number of the others."""
    if len(steps) - 2 >= MAX_STEPS:
        raise InputError(f"A lesson has at most {MAX_STEPS} steps.")
    place = min(after + 1, len(steps) - 1)
    return (*steps[:place], new.but(id=len(steps)), *steps[place:])


def _planned_steps(lesson: Lesson, plan: Callable[[WrittenStep, int], PlannedStep]) -> PlannedSteps:
    steps = [PlannedStep(id=0, step=Welcome(kind="welcome", title=lesson.title))]
    for number, step in enumerate(lesson.steps, 1):
        try:
            steps.append(plan(step, number))
        except InputError as error:
            raise InputError(f"Step {number}: {error}") from None
    return (*steps, PlannedStep(id=len(steps), step=Farewell(kind="farewell", title="Thank you")))


def _off_board(step: WrittenStep, number: int) -> PlannedStep:
    return PlannedStep(id=number, step=step, positions=tuple(map(dict, step.plan_off_board())))


def _on_board(step: WrittenStep, number: int, solved: SolvedBoard) -> PlannedStep:
    positions = tuple(map(dict, step.plan(solved)))
    return PlannedStep(id=number, step=step, board=solved.hash, positions=positions)
