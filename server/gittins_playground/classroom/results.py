"""The results of a step: the right answer beside the class's. `Views` decides who may see them."""

import math
import statistics
from collections.abc import Sequence
from time import monotonic
from typing import Any

from gittins_engine.errors import TooLargeError
from gittins_engine.games.protocol import Game, Json, Side
from gittins_engine.memory import MEMORY
from gittins_engine.play.score_law import Law, histogram, perfect_scores
from gittins_engine.play.view import CoachMode, view
from gittins_playground.classroom.lessons import Crowd, Estimate, Leaderboard, Play, Quiz, Vote
from gittins_playground.classroom.marks import Markbook
from gittins_playground.classroom.questions import answer_key, truth
from gittins_playground.classroom.ranking import DIGITS, Standing, ranks, standings
from gittins_playground.classroom.records import Records
from gittins_playground.classroom.room import Room, Slot, matches_due
from gittins_playground.classroom.students import Student
from gittins_playground.core.concurrency import Locks
from gittins_playground.core.effort import Effort, budgeted, current_effort, spending
from gittins_playground.services import Services

LEADERS = 8
LAW_SECONDS = 10
DOTS = 200
"""Beyond this many estimates, evenly spaced quantiles stand for them, least and greatest too."""


class Results:
    def __init__(self, services: Services, records: Records, markbook: Markbook) -> None:
        self._boards = services.boards
        self._matches = services.matches
        self._records = records
        self._markbook = markbook
        self._locks = Locks()

    def of(self, room: Room, slot: Slot, theory: bool = True) -> Json:
        """All that revealing a step shows, with or without the law of perfect play's scores."""
        match slot.step:
            case Vote():
                rounds = range(room.progress_of(slot).round + 1)
                return {"questions": [self._question(room, slot, 0, rounds)]}
            case Quiz():
                asked = range(len(slot.positions))
                return {"questions": [self._question(room, slot, i, [i]) for i in asked]}
            case Estimate() as step:
                return {"estimates": self._estimates(room, slot, step)}
            case Play() | Crowd() if matches_due(room, slot):
                scores = self.scores(room, slot, theory)
                return {"scores": scores, "mistake": self.mistake(room, slot)}
        return {}

    def scores(self, room: Room, slot: Slot, theory: bool = True) -> Json:
        """The class's scores against theory. They give no move away, so they show live."""
        coach = self._boards.stored(slot.board).coach
        rows = self._records.scores(room, slot)
        counts = {score: count for score, count, _ in rows}
        games = sum(counts.values())
        mean = sum(score * count for score, count in counts.items()) / (games or 1)
        squares = sum((score - mean) ** 2 * count for score, count in counts.items())
        return {
            "games": games,
            "mean": mean if games else None,
            "stderr": math.sqrt(squares / (games - 1) / games) if games > 1 else None,
            "mistakes": sum(price for *_, price in rows) / (games or 1),
            "par": budgeted(lambda: coach.values(coach.game.restore(slot.positions[0])).par),
            "side": self._side(slot),
            **histogram(counts, self._law(slot) if theory else {}),
        }

    def standings(self, room: Room, roster: Sequence[Student]) -> list[Standing]:
        return standings(self._markbook, room, roster)

    def leaderboard(self, room: Room, slot: Slot, table: Sequence[Standing], priced: bool) -> Json:
        shown: dict[str, object] = {
            "leaders": [summary(each, priced) for each in table[:LEADERS]],
            "more_tied": _more_tied([each.rank for each in table]),
        }
        earlier = room.slots[: room.place(slot.id)]
        played = [each for each in earlier if isinstance(each.step, Play)]
        if isinstance(slot.step, Leaderboard) and slot.step.luck and played:
            game = self._boards.stored(played[-1].board).board.game
            shown["luckiest"] = {"game": game, **self._by_raw_score(played[-1], table)}
        return shown

    def _question(self, room: Room, slot: Slot, index: int, rounds: Sequence[int]) -> Json:
        coach = self._boards.stored(slot.board).coach
        key = budgeted(lambda: answer_key(coach, slot.step, slot.positions[index]))
        splits = [self._records.split(room, slot, round) for round in rounds]
        return {**vars(key), "best": key.best, "splits": splits}

    def _estimates(self, room: Room, slot: Slot, step: Estimate) -> Json:
        values = sorted(map(float, self._records.split(room, slot, 0).elements()))
        coach = self._boards.stored(slot.board).coach
        dots = min(len(values), DOTS)
        spacing = (len(values) - 1) / max(dots - 1, 1)
        return {
            "truth": budgeted(lambda: truth(coach, step, slot.positions[0])),
            "count": len(values),
            "median": statistics.median(values) if values else None,
            "dots": [values[round(i * spacing)] for i in range(dots)],
        }

    def mistake(self, room: Room, slot: Slot) -> Json | None:
        """The costliest common mistake, and a match up to it, with no word of whose it was."""
        if (found := self._records.costliest_mistake(room, slot)) is None:
            return None
        worst, example = found
        with self._matches.open(example.match, fresh=True, viewer=example.player) as live:
            moves: Any = budgeted(lambda: view(live.match, CoachMode.AFTER))["moves"]
        counts = {"students": worst.students, "times": worst.times, "total": worst.total}
        return {**counts, "moves": moves[: example.turn + 1]}

    def _by_raw_score(self, slot: Slot, table: Sequence[Standing]) -> Json:
        players = [each for each in table if each.marks.ranked_scores(slot.id)]
        means = [statistics.fmean(each.marks.ranked_scores(slot.id)) for each in players]
        sign = 1 if self._side(slot) == Side.MIN else -1
        places = ranks([round(sign * mean, DIGITS) for mean in means])
        # Ties go by name: in the order of the other ranking they would make luck look like skill.
        rows = sorted(
            zip(places, players, means, strict=True), key=lambda row: (row[0], row[1].student.name)
        )
        return {
            "rows": [
                {"rank": place, "name": each.student.name, "mean": mean, "fair_rank": each.rank}
                for place, each, mean in rows[:LEADERS]
            ],
            "more_tied": _more_tied(sorted(places)),
        }

    def _side(self, slot: Slot) -> Side | None:
        game = self._boards.stored(slot.board).coach.game
        chosen = slot.step.side if isinstance(slot.step, Play) else None
        return chosen or game.mover(game.restore(slot.positions[0]))

    def _law(self, slot: Slot) -> Law:
        game = self._boards.stored(slot.board).coach.game
        start = game.restore(slot.positions[0])
        with self._locks[key := ("law", slot.board, start)]:
            law: Law | None = MEMORY.get(key)
            if law is None:
                MEMORY.put(key, law := _law_within_budget(game, start))
            return law


def _law_within_budget(game: Game[Any], start: Any) -> Law:
    """A chart can do without theory, so running out of time for it must not fail the view."""
    event = current_effort.get() or Effort()
    # Waiting for turns counts too, because the instructor's next command waits behind this view.
    deadline = monotonic() + LAW_SECONDS
    effort = Effort(lambda: event.wanted() and monotonic() < deadline, for_class=event.for_class)
    try:
        with spending(effort):
            return budgeted(lambda: perfect_scores(game, start))
    except TooLargeError:
        if not event.wanted():
            raise
        return {}


def summary(standing: Standing, priced: bool) -> Json:
    """A standing as anyone may see it: a name, and no ID."""
    return {
        "rank": standing.rank,
        "name": standing.student.name,
        "right": standing.common.right,
        "questions": standing.questions,
        "price": standing.price if priced else None,
        "per_decision": standing.play.per_decision if priced else None,
    }


def _more_tied(places: Sequence[int]) -> int:
    """How many of those left off a leaderboard share its last rank."""
    return sum(place == places[LEADERS - 1] for place in places[LEADERS:])
