"""Crowd play: one match, in which the majority moves. Its log is kept with the room."""

from collections import Counter
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action
from gittins_engine.play.coach import Coach
from gittins_engine.play.luck import flip
from gittins_engine.play.match import Match
from gittins_playground.classroom.room import Room, Slot


def crowd_match(coach: Coach[Any], room: Room, slot: Slot) -> Match[Any]:
    match = Match(coach, f"{room.seed} {slot.id}", coach.game.restore(slot.positions[0]))
    for action, outcome in room.progress_of(slot).log:
        match.record(action, outcome)
    return match


def with_crowd_move(
    coach: Coach[Any], room: Room, votes: Counter[Action], chosen: Action | None
) -> Room:
    """Play `chosen`, or else the majority's move. Lots settle a tie; with no votes, best play."""
    match = crowd_match(coach, room, room.current)
    if match.over:
        raise InputError("This match is over.")
    if chosen is not None:
        match.play(chosen)
    elif votes:
        leaders = sorted(action for action in votes if votes[action] == max(votes.values()))
        match.play(leaders[int(flip(match.seed, "tie", match.turn) * len(leaders))])
    else:
        match.play_best()
    log = tuple((move.action, move.outcome.name) for move in match.moves)
    return room.progressed(round=match.turn, log=log, split=dict(votes), revealed=match.over)
