"""The one record of what each student decided, what it cost, and what it counts as.

The leaderboard, the report, both spreadsheets and a student's own review are all read from it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.protocol import Action, Json
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match, PlayedMove
from gittins_engine.play.view import CoachMode
from gittins_playground.classroom.crowd import crowd_match
from gittins_playground.classroom.lessons import Crowd, Estimate, Quiz, Revealing, Vote
from gittins_playground.classroom.questions import Key, answer_key, truth
from gittins_playground.classroom.records import Record, Records
from gittins_playground.classroom.room import Room, Slot
from gittins_playground.classroom.seats import coach_mode, new_match
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import budgeted
from gittins_playground.services import Services


class CountsAs(StrEnum):
    """Only the first two count for rank."""

    COMMON = "common"
    """A first vote or a quiz answer, on a position that everyone faced."""
    PLAY = "play"
    """A move in a student's own match, finished or not, made before the step's reveal."""
    SECOND_VOTE = "second vote"
    CROWD = "crowd"
    ESTIMATE = "estimate"
    NOT_REVEALED = "not revealed"
    LATE = "after the reveal"
    HELPED = "helped"
    """A move in a match that had hints, or was begun after the step's reveal."""


class Tally(NamedTuple):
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


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


class Answer(NamedTuple):
    step: int
    round: int
    position: Json
    choice: Action | float
    best: Sequence[Action] | float
    mistake: float | None
    """An estimate has no price."""
    counts_as: CountsAs

    @property
    def tally(self) -> Tally:
        return Tally() if self.mistake is None else Tally(1, int(self.mistake > 0), self.mistake)


class Played(NamedTuple):
    """One of a student's matches."""

    step: int
    number: int
    id: str
    score: float | None
    """None until it is finished."""
    in_time: Tally
    """Of the moves made before the step's reveal."""
    late: Tally
    counts_as: CountsAs
    """What the moves made in time count as."""
    turn_at_reveal: int | None
    """None unless the step was revealed while the match was open."""
    after_reveal: bool
    """Whether it was begun, or left open, after the step's reveal."""

    @property
    def tally(self) -> Tally:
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

    answers: list[Answer] = field(default_factory=list)
    matches: list[Played] = field(default_factory=list)

    def tally(self, counts_as: CountsAs | None = None) -> Tally:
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

    def _tallies(self) -> Iterator[tuple[CountsAs, Tally]]:
        for answer in self.answers:
            yield answer.counts_as, answer.tally
        for match in self.matches:
            yield match.counts_as, match.in_time
            yield CountsAs.LATE, match.late


class Markbook:
    def __init__(self, services: Services, records: Records) -> None:
        self._services = services
        self._records = records

    def of_class(self, room: Room) -> dict[str, Marks]:
        """By student. One who has done nothing has an empty record."""
        return self._marks(room, None)

    def of_student(self, room: Room, student: Student) -> Marks:
        return self._marks(room, student)[student.id]

    def common_keys(self, room: Room) -> dict[tuple[int, int], Key]:
        """By step and round, the answer to each question that counts for rank."""
        asked = (slot for slot in room.slots if isinstance(slot.step, Vote | Quiz))
        out = [(slot, self._coach(slot)) for slot in asked if _is_out(room, slot)]
        return budgeted(
            lambda: {
                (slot.id, round): answer_key(coach, slot.step, position)
                for slot, coach in out
                for round, position in enumerate(slot.positions)
            }
        )

    def replayed(self, slot: Slot, moves: Sequence[Record]) -> dict[str, Match[Any]]:
        """By id, the matches that these rows of `Records.moves` make."""
        return budgeted(partial(_replayed, self._coach(slot), slot, moves)) if moves else {}

    def _marks(self, room: Room, student: Student | None) -> dict[str, Marks]:
        asking = [slot for slot in room.slots if isinstance(slot.step, Revealing)]
        answers = _by_step(self._records.answers(room, asking, student))
        matches = _by_step(self._records.matches(room, asking, student))
        # Other matches have their sums stored with them, and need no replay.
        logs = _by_step(self._records.moves(room, asking, student, interrupted_only=True))
        worked = [slot for slot in asking if slot.id in answers or slot.id in matches]
        coaches = [self._coach(slot) for slot in worked]

        def mark() -> dict[str, Marks]:
            marks: dict[str, Marks] = defaultdict(Marks)
            for slot, coach in zip(worked, coaches, strict=True):
                marker, replays = _Marker(coach, room, slot), _replayed(coach, slot, logs[slot.id])
                for row in answers[slot.id]:
                    if answer := marker.mark(row):
                        marks[row.student].answers.append(answer)
                for row in matches[slot.id]:
                    marks[row.student].matches.append(_played(slot, row, replays))
            return marks

        return budgeted(mark)

    def _coach(self, slot: Slot) -> Coach[Any]:
        return self._services.boards.stored(slot.board).coach


class _Marker:
    """Marks the answers to one step."""

    def __init__(self, coach: Coach[Any], room: Room, slot: Slot) -> None:
        self._coach, self._step, self._out = coach, slot.step, _is_out(room, slot)
        self._positions: Sequence[Json] = slot.positions
        if isinstance(slot.step, Crowd):
            match = crowd_match(coach, room, slot)
            states = [*(move.state for move in match.moves), match.state]
            self._positions = [coach.game.position(state) for state in states]
        self._keys: dict[int, Key] = {}

    def mark(self, row: Record) -> Answer | None:
        """None for a vote on a turn that the crowd has been taken back from."""
        checkpoint()
        index = row.round if isinstance(self._step, Quiz | Crowd) else 0
        if index >= len(self._positions):
            return None
        position, counts_as = self._positions[index], self._counts_as(row)
        if isinstance(self._step, Estimate):
            right = truth(self._coach, self._step, position)
            return Answer(row.step, row.round, position, float(row.value), right, None, counts_as)
        if index not in self._keys:
            self._keys[index] = answer_key(self._coach, self._step, position)
        key = self._keys[index]
        price = key.prices[row.value]
        return Answer(row.step, row.round, position, row.value, key.best, price, counts_as)

    def _counts_as(self, row: Record) -> CountsAs:
        crowd = isinstance(self._step, Crowd)
        if not (row.round < len(self._positions) - 1 if crowd else self._out):
            return CountsAs.NOT_REVEALED
        if row.late:
            return CountsAs.LATE
        if crowd:
            return CountsAs.CROWD
        if isinstance(self._step, Estimate):
            return CountsAs.ESTIMATE
        return CountsAs.COMMON if row.round < len(self._positions) else CountsAs.SECOND_VOTE


def _is_out(room: Room, slot: Slot) -> bool:
    """A question counts only once its answer is out, or the ranks would tell it."""
    return room.homework or room.progress_of(slot).revealed


def _by_step(rows: Iterable[Record]) -> dict[int, list[Record]]:
    grouped: dict[int, list[Record]] = defaultdict(list)
    for row in rows:
        grouped[row.step].append(row)
    return grouped


def _replayed(coach: Coach[Any], slot: Slot, moves: Sequence[Record]) -> dict[str, Match[Any]]:
    matches = {key: new_match(coach, slot) for key in {move.match for move in moves}}
    for move in moves:
        checkpoint()
        matches[move.match].record(move.action, move.outcome)
    return matches


def _played(slot: Slot, row: Record, replays: Mapping[str, Match[Any]]) -> Played:
    checkpoint()
    turn, in_time, late = row.turn_at_reveal, Tally(), Tally()
    if match := replays.get(row.id):
        cut = match.turn if turn is None else turn
        in_time, late = _tally_of(match, match.moves[:cut]), _tally_of(match, match.moves[cut:])
    elif row.score is not None:
        in_time = Tally(row.decisions, row.wrong, row.mistakes)
    counts_as = CountsAs.HELPED if row.practice else CountsAs.PLAY
    # Without hints, a match is practice only for having been begun after the reveal.
    after = turn is not None or (row.practice and coach_mode(slot) != CoachMode.BEFORE)
    return Played(slot.id, row.number, row.id, row.score, in_time, late, counts_as, turn, after)


def _tally_of(match: Match[Any], moves: Sequence[PlayedMove[Any]]) -> Tally:
    prices = [move.price.mistake for move in moves if move.side == match.side]
    return Tally(len(prices), sum(price > 0 for price in prices), sum(prices, 0.0))
