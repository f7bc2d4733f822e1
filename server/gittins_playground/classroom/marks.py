"""The one record of what each student decided, what it cost, and what it counts as.

The leaderboard, the report, both spreadsheets and a student's own review are all read from it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.protocol import Action, Json
from gittins_engine.play.match import Match, PlayedMove
from gittins_engine.play.view import CoachMode
from gittins_playground.classroom.class_work import AnyRow, ClassWork
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.lessons.questions import CountsAs, Question
from gittins_playground.lessons.state import StepState
from gittins_playground.lessons.steps.base import Step
from gittins_playground.matches.boards import Boards


class DecisionTally(NamedTuple):
    decisions: int = 0
    wrong: int = 0
    mistakes: float = 0.0
    """The price of the wrong ones."""

    @property
    def right(self) -> int:
        return self.decisions - self.wrong

    @property
    def per_decision(self) -> float | None:
        return self.mistakes / self.decisions if self.decisions else None


def total(tallies: Iterable[DecisionTally]) -> DecisionTally:
    return DecisionTally(*map(sum, zip(*tallies, strict=True)))


class MarkedAnswer(NamedTuple):
    step: int
    round: int
    position: Json
    choice: Action | float
    best: Sequence[Action] | float
    mistake: float | None
    """An estimate has no price."""
    counts_as: CountsAs

    @property
    def tally(self) -> DecisionTally:
        return (
            DecisionTally()
            if self.mistake is None
            else DecisionTally(1, int(self.mistake > 0), self.mistake)
        )


class MarkedMatch(NamedTuple):
    """One of a student's matches."""

    step: int
    number: int
    id: str
    score: float | None
    """None until it is finished."""
    in_time: DecisionTally
    """Of the moves made before the step's reveal."""
    late: DecisionTally
    counts_as: CountsAs
    """What the moves made in time count as."""
    turn_at_reveal: int | None
    """None unless the step was revealed while the match was open."""
    after_reveal: bool
    """Whether it was begun, or left open, after the step's reveal."""

    @property
    def tally(self) -> DecisionTally:
        return total((self.in_time, self.late))

    @property
    def half_played(self) -> bool:
        return self.score is None and self.tally.decisions > 0

    def move_counts_as(self, turn: int) -> CountsAs:
        late = self.turn_at_reveal is not None and turn >= self.turn_at_reveal
        return CountsAs.LATE if late else self.counts_as


@dataclass
class Marks:
    """One student's record."""

    answers: list[MarkedAnswer] = field(default_factory=list)
    matches: list[MarkedMatch] = field(default_factory=list)

    def tally(self, counts_as: CountsAs | None = None) -> DecisionTally:
        """Of the decisions that count as this, or of all."""
        return total(tally for kind, tally in self._tallies() if counts_as in (None, kind))

    def scores(self) -> list[float]:
        """Of their finished matches."""
        return [match.score for match in self.matches if match.score is not None]

    def ranked_scores(self, step: int) -> list[float]:
        """Of the matches that they finished in this step before its reveal."""
        chosen = (each for each in self.matches if each.step == step)
        return [each.score for each in chosen if each.score is not None and not each.after_reveal]

    def steps(self) -> set[int]:
        """Those in which they answered or moved."""
        moved = (match.step for match in self.matches if match.tally.decisions)
        return {*moved, *(answer.step for answer in self.answers)}

    def _tallies(self) -> Iterator[tuple[CountsAs, DecisionTally]]:
        for answer in self.answers:
            yield answer.counts_as, answer.tally
        for match in self.matches:
            yield match.counts_as, match.in_time
            yield CountsAs.LATE, match.late


class Marker:
    def __init__(self, boards: Boards, work: ClassWork) -> None:
        self._boards = boards
        self._work = work

    def of_class(self, room: Room) -> dict[str, Marks]:
        """By student. One who has done nothing has an empty record."""
        return self._marks(room, None)

    def of_student(self, room: Room, student: Student) -> Marks:
        return self._marks(room, student)[student.id]

    def worst_prices(self, room: Room) -> dict[tuple[int, int], float]:
        """By step and round, of each question that counts for rank."""
        common = (each for each in room.steps if each.step.counts_as is CountsAs.COMMON)
        out = [each for each in common if room.progress_of(each).revealed]
        states = [room.state(planned, self._boards) for planned in out]
        return budgeted(
            lambda: {
                (planned.id, round): question.worst_price()
                for planned, state in zip(out, states, strict=True)
                for round, question in enumerate(planned.step.questions(state))
                if question.counts_as is CountsAs.COMMON
            }
        )

    def replayed(self, room: Room, planned: PlannedStep) -> dict[str, Match[Any]]:
        """By id, the class's matches in a step."""
        if not (moves := self._work.moves(room, [planned])):
            return {}
        return budgeted(partial(_replayed, planned.step, room.state(planned, self._boards), moves))

    def _marks(self, room: Room, student: Student | None) -> dict[str, Marks]:
        tasks = room.tasks()
        answers = _by_step(self._work.answers(room, tasks, student))
        matches = _by_step(self._work.matches(room, tasks, student))
        # Other matches have their sums stored with them, and need no replay.
        logs = _by_step(self._work.moves(room, tasks, student, interrupted_only=True))
        worked = [
            (planned.step, room.state(planned, self._boards))
            for planned in tasks
            if planned.id in answers or planned.id in matches
        ]

        def mark() -> dict[str, Marks]:
            marks: dict[str, Marks] = defaultdict(Marks)
            for step, state in worked:
                questions, replays = step.questions(state), _replayed(step, state, logs[state.id])
                for row in answers[state.id]:
                    if row.round < len(questions):  # Or its round has been taken back.
                        marks[row.student].answers.append(_marked_answer(questions[row.round], row))
                for row in matches[state.id]:
                    marks[row.student].matches.append(_marked_match(step, row, replays))
            return marks

        return budgeted(mark)


def _by_step(rows: Iterable[AnyRow]) -> dict[int, list[AnyRow]]:
    grouped: dict[int, list[AnyRow]] = defaultdict(list)
    for row in rows:
        grouped[row.step].append(row)
    return grouped


def _marked_answer(question: Question, row: AnyRow) -> MarkedAnswer:
    checkpoint()
    late = row.late and question.counts_as is not CountsAs.NOT_REVEALED
    counts_as = CountsAs.LATE if late else question.counts_as
    choice, best, mistake = question.mark(row.value)
    return MarkedAnswer(row.step, row.round, question.position, choice, best, mistake, counts_as)


def _replayed(step: Step, state: StepState, moves: Sequence[AnyRow]) -> dict[str, Match[Any]]:
    matches = {key: step.new_match(state) for key in {move.match for move in moves}}
    for move in moves:
        checkpoint()
        matches[move.match].record(move.action, move.outcome)
    return matches


def _marked_match(step: Step, row: AnyRow, replays: Mapping[str, Match[Any]]) -> MarkedMatch:
    checkpoint()
    turn, in_time, late = row.turn_at_reveal, DecisionTally(), DecisionTally()
    if match := replays.get(row.id):
        cut = match.turn if turn is None else turn
        in_time, late = _tally_of(match, match.moves[:cut]), _tally_of(match, match.moves[cut:])
    elif row.score is not None:
        in_time = DecisionTally(row.decisions, row.wrong, row.mistakes)
    counts_as = CountsAs.HELPED if row.practice else step.counts_as or CountsAs.PLAY
    # Without hints, a match is practice only for having been begun after the reveal.
    after = turn is not None or (row.practice and step.coach_mode != CoachMode.BEFORE)
    which = row.step, row.number, row.id
    return MarkedMatch(*which, row.score, in_time, late, counts_as, turn, after)


def _tally_of(match: Match[Any], moves: Sequence[PlayedMove[Any]]) -> DecisionTally:
    prices = [move.price.mistake for move in moves if move.side == match.side]
    return DecisionTally(len(prices), sum(price > 0 for price in prices), sum(prices, 0.0))
