"""What a class has done in one step, as a kind of step asks for it."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from gittins_engine.games.protocol import Json
from gittins_engine.memory import MEMORY
from gittins_engine.play.view import CoachMode, view
from gittins_playground.classroom.class_work import AnyRow
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.leaderboard import PublicRanking, public_ranking
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.students import Student
from gittins_playground.core.concurrency import Locks
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.planning import PlannedStep

SHARED_SECONDS = 2
"""Phones that ask within this long of each other share one count of the class."""

T = TypeVar("T")

_locks = Locks()


class RoomResponses:
    """The `lessons.state.Responses` of one view: a student's, or else the projector's."""

    def __init__(
        self, classroom: Classroom, room: Room, planned: PlannedStep, student: Student | None = None
    ) -> None:
        self._classroom = classroom
        self._room = room
        self._planned = planned
        self._student = student
        self._ranking: PublicRanking | None = None

    def split(self, round: int) -> Counter[str]:
        return self._classroom.work.split(self._room, self._planned, round)

    def scores(self) -> Sequence[AnyRow]:
        return self._classroom.work.scores(self._room, self._planned)

    def costliest_mistake(self) -> Json | None:
        if (found := self._classroom.work.costliest_mistake(self._room, self._planned)) is None:
            return None
        worst, example = found
        matches = self._classroom.services.matches
        with matches.open(example.match, fresh=True, viewer=example.player) as live:
            moves: Any = budgeted(lambda: view(live.match, CoachMode.AFTER))["moves"]
        counts = {"students": worst.students, "times": worst.times, "total": worst.total}
        return {**counts, "moves": moves[: example.turn + 1]}

    def leaderboard(self, with_luck: bool) -> Json:
        _, leaders, luckiest = self.ranking()
        return {**leaders, "luckiest": luckiest} if with_luck and luckiest else leaders

    def shared(self, name: Hashable, make: Callable[[], T]) -> T:
        return _shared(self._room, (self._planned.id, name), make)

    def ranking(self) -> PublicRanking:
        def count() -> PublicRanking:
            return public_ranking(self._classroom, self._room, self._planned)

        if self._ranking is None:
            self._ranking = _shared(self._room, "ranking", count) if self._student else count()
        return self._ranking


def _shared(room: Room, what: Hashable, make: Callable[[], T]) -> T:
    """The result of `make`, or a recent one for the room as it now is.

    Phones share it so that the work grows with the class, and not with its square.
    """
    with _locks[key := ("shared", room.key, what)]:
        recent: tuple[str, float, T] | None = MEMORY.get(key)
        if recent:
            stamp, expiry, made = recent
            if stamp == room.stamp and time.monotonic() < expiry:
                return made
        made = make()
        MEMORY.put(key, (room.stamp, time.monotonic() + SHARED_SECONDS, made))
        return made
