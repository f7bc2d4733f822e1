"""What a class has done in one step, as a kind of step asks for it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from gittins_engine.games.protocol import Json
from gittins_engine.play.view import CoachMode, view
from gittins_playground.classroom.class_work import AnyRow
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.leaderboard import PublicRanking, public_ranking
from gittins_playground.classroom.room import Room
from gittins_playground.classroom.sharing import shared
from gittins_playground.classroom.students import Student
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.planning import PlannedStep

T = TypeVar("T")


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
        return shared(self._room, (self._planned.id, name), make)

    def ranking(self) -> PublicRanking:
        def count() -> PublicRanking:
            return public_ranking(self._classroom, self._room, self._planned, self._student)

        if self._ranking is None:
            self._ranking = shared(self._room, "ranking", count) if self._student else count()
        return self._ranking
