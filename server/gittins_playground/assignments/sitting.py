"""One student at one question: what they are shown, and what an answer or a move earns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, TypeVar

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import parse_board
from gittins_engine.games.protocol import Json
from gittins_engine.games.working import Line
from gittins_engine.play.coach import Coach
from gittins_engine.play.exercises.topic import MoveExercise
from gittins_playground.assignments.assignment import Assignment, Phase
from gittins_playground.assignments.work import Record, Try, Work
from gittins_playground.core.effort import budgeted
from gittins_playground.core.refusals import RefusalError
from gittins_playground.lessons.alone import OwnResponses
from gittins_playground.lessons.questions import Question
from gittins_playground.lessons.state import Progress, StepState, Variant
from gittins_playground.lessons.views import Role, Viewer, step_view
from gittins_playground.matches.boards import Boards, SolvedBoard

T = TypeVar("T")


def dealt(boards: Boards, assignment: Assignment, question: int, seed: str) -> Variant:
    """A built-in board is given by content hash, since a later release may change it."""
    planned = assignment.steps[question - 1]
    if not assignment.item(question).varies:
        return Variant(positions=planned.positions)
    variant = planned.step.variant(Random(seed))
    if isinstance(variant.board, str):
        game = boards.stored(planned.board).board.game
        return variant.but(board=boards.named(game, variant.board).hash)
    return variant


def _own_board(content: dict[str, Any]) -> SolvedBoard:
    """It is quick to build, and a class's thousands would push shared boards out of memory."""
    board = parse_board(content)
    return SolvedBoard(repr(content), board, Coach(board.build()), slow=False, length=0)


@dataclass
class Sitting:
    boards: Boards
    assignment: Assignment
    record: Record
    question: int
    variant: Variant
    phase: Phase

    def __post_init__(self) -> None:
        self.planned = self.assignment.steps[self.question - 1]
        self.step = self.planned.step
        self.rounds = range(len(self.variant.positions))
        self._state: StepState | None = None

    @property
    def work(self) -> Work:
        return self.record.work[self.question]

    @property
    def is_told_at_once(self) -> bool:
        """Only of numbers of one's own. "Wrong" would give away a choice among a few, and "right"
        an answer that the class shares."""
        posed = self.variant.posed
        return posed is not None and not isinstance(posed, MoveExercise)

    @property
    def state(self) -> StepState:
        # Python 3.11's `cached_property` holds one lock for all, and this may wait for a board.
        self._state = self._state or replace(self._off_board, solved=self._board())
        return self._state

    def view(self, answers: Mapping[int, str], revealed: bool) -> Json:
        secret = self.assignment.seed(self.record.student.folded_id, "boards")
        viewer = Viewer(Role.STUDENT, secret, progress=Progress(revealed=revealed), answers=answers)
        shown = step_view(self.step, self.state, OwnResponses(answers), viewer).step
        if overlays := shown.get("overlays"):
            # A game's others may be the answer. A coin tree draws `best` along with its values.
            drawn = overlays.keys() & {shown["overlay"], "best"}
            shown["overlays"] = {name: overlays[name] for name in drawn}
        return shown

    def standing(self) -> Json:
        """How they stand in it. Nothing here says more than they have been told."""
        work, closed = self.work, self.why_closed()
        left = [max(self.assignment.tries - work.tries_used(each), 0) for each in self.rounds]
        return {
            "answers": {round: each.value for round, each in work.last_tries.items()},
            "matches": [{"score": None} for _ in work.matches],
            "marked": {
                "left": [0] * len(left) if closed or work.told else left,
                "closed": closed,
                "told": self.is_told_at_once,
                "right": work.told,
                "marking": self.step.marking,
            },
        }

    @property
    def is_revealed(self) -> bool:
        return self.phase is Phase.SOLUTIONS and self.work.seen

    def working(self, round: int) -> Sequence[Line]:
        self._check_round(round)
        return self._judging(lambda questions: questions[round].working())

    def why_closed(self) -> str | None:
        if self.phase is not Phase.OPEN:
            return "The deadline has passed."
        if self.work.seen:
            return "You have seen this question’s solution or its mark."
        void = self.assignment.item(self.question).void
        return "This question has been withdrawn." if void else None

    def check_open(self) -> None:
        if closed := self.why_closed():
            raise RefusalError("closed", f"{closed} That was not counted.")

    def read(self, round: int, given: str | float) -> str:
        self._check_round(round)
        return self._judging(lambda questions: questions[round].read(given))

    def answered(self, round: int, given: str | float, now: float) -> Work:
        work, value = self.work, self.read(round, given)
        if (last := work.last_tries.get(round)) and last.value == value:
            return work  # It is being sent again, perhaps after the deadline, and was in time.
        self.check_open()
        if work.told:
            raise RefusalError("closed", "Your answer is right already, and it stands.")
        if work.tries_used(round) >= self.assignment.tries:
            raise RefusalError("closed", "You have no tries left, so your last answer stands.")

        def judged(questions: Sequence[Question]) -> Try:
            question = questions[round]
            credit = question.credit(value)
            fault = question.fault(value) if credit < 1 else None
            return Try(round=round, value=value, at=now, credit=credit, fault=fault)

        work = work.but(tries=(*work.tries, self._judging(judged)))
        credits = [each.credit for each in work.last_tries.values()]
        earned = sum(credits) / len(self.rounds)
        told = earned == 1 if self.is_told_at_once else None
        return work.but(earned=earned, done=len(credits) == len(self.rounds), told=told)

    def tries_in_words(self) -> list[dict[str, Any]]:
        def worded(questions: Sequence[Question]) -> list[dict[str, Any]]:
            return [
                each.model_dump(include={"round", "at", "credit"})
                | {"answer": questions[each.round].in_words(each.value)}
                | {"fault": each.fault and each.fault.example}
                for each in self.work.tries
            ]

        return self._judging(worded)

    def _check_round(self, round: int) -> None:
        if not self.step.takes_answers or round not in self.rounds:
            raise InputError("That question does not ask this.")

    def _board(self) -> SolvedBoard | None:
        board = self.variant.board or self.planned.board
        if isinstance(board, dict):
            return _own_board(board)
        return self.boards.stored(board) if board else None

    @property
    def _off_board(self) -> StepState:
        return StepState(
            self.question, self.variant.positions, alone=True, posed=self.variant.posed
        )

    def _judging(self, task: Callable[[Sequence[Question]], T]) -> T:
        """A stored exercise holds its own answer, so a rush at the deadline solves no boards."""
        state = self._off_board if self.is_told_at_once else self.state
        work = partial(task, self.step.questions(state))
        return work() if self.variant.posed else budgeted(work)
