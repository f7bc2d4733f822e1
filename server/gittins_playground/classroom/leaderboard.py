"""A class's ranking as its members may see it: with names, and no IDs."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from gittins_engine.games.protocol import Json, Side
from gittins_playground.classroom.classroom import Classroom
from gittins_playground.classroom.ranking import DIGITS, Standing, ranks, standings
from gittins_playground.classroom.room import Room
from gittins_playground.lessons.planning import PlannedStep
from gittins_playground.lessons.questions import CountsAs
from gittins_playground.lessons.state import StepState
from gittins_playground.lessons.steps.base import Step

LEADERS = 8


class PublicRanking(NamedTuple):
    standings: Mapping[str, Json]
    """By student."""
    leaders: Json
    luckiest: Json | None
    """By raw score in the latest step of play before a step that shows the ranking."""


def public_ranking(classroom: Classroom, room: Room, here: PlannedStep) -> PublicRanking:
    table = standings(classroom.marker, room, classroom.students.roster(room))
    rows = {each.student.id: _row(each) for each in table}
    leaders = {
        "leaders": [rows[each.student.id] for each in table[:LEADERS]],
        "more_tied": _more_tied([each.rank for each in table]),
    }
    earlier = room.steps[: room.place(here.id)]
    played = [each for each in earlier if each.step.counts_as is CountsAs.PLAY]
    if not (played and here.step.shows_ranking):
        return PublicRanking(rows, leaders, None)
    state = room.state(played[-1], classroom.services.boards)
    return PublicRanking(rows, leaders, _by_raw_score(played[-1].step, state, table))


def _row(standing: Standing) -> Json:
    return {
        "rank": standing.rank,
        "name": standing.student.name,
        "right": standing.common.right,
        "questions": standing.questions,
        "price": standing.price,
        "per_decision": standing.play.per_decision,
    }


def _by_raw_score(step: Step, state: StepState, table: Sequence[Standing]) -> Json:
    players = [each for each in table if each.marks.ranked_scores(state.id)]
    means = [fmean(each.marks.ranked_scores(state.id)) for each in players]
    sign = 1 if step.player_side(state) == Side.MIN else -1
    places = ranks([round(sign * mean, DIGITS) for mean in means])
    # Ties go by name: in the order of the other ranking they would make luck look like skill.
    rows = sorted(
        zip(places, players, means, strict=True), key=lambda row: (row[0], row[1].student.name)
    )
    return {
        "game": state.board.board.game,
        "rows": [
            {"rank": place, "name": each.student.name, "mean": mean, "fair_rank": each.rank}
            for place, each, mean in rows[:LEADERS]
        ],
        "more_tied": _more_tied(sorted(places)),
    }


def _more_tied(places: Sequence[int]) -> int:
    """How many of those left off a leaderboard share its last rank."""
    return sum(place == places[LEADERS - 1] for place in places[LEADERS:])
