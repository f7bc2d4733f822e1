"""The one filter on what a viewer may see of a match. docs/reference/protocol.md lists the fields.

The seed never goes out. Grades, prices, luck and best moves wait for the coach mode, and the replay
on the same flips waits for the end, because it shows flips that are still to come.
"""

from enum import StrEnum

from gittins_engine.games.protocol import Json, S
from gittins_engine.play.match import Match


class CoachMode(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    END = "end"


def view(match: Match[S], mode: CoachMode, since: int = 0) -> dict[str, object]:
    """The match as it stands, with its moves from turn `since` on."""
    priced = shows_verdicts(match, mode)
    if match.over and mode == CoachMode.END:
        since = 0  # The earlier moves went out without their verdicts.
    shown = _play(match, mode, since, priced)
    if match.over:
        shown["review"] = _split(match) | {"score": match.score, "replay": _replay(match)}
    elif priced:
        shown["split"] = _split(match)
        if mode == CoachMode.BEFORE:
            shown["advice"] = advice(match)
    return shown


def sealed_view(match: Match[S]) -> dict[str, object]:
    """The whole of a match that is played for marks: no par and no price, even at its end."""
    shown = _play(match, CoachMode.END, since=0, priced=False)
    return shown | dict(setting(match)) | {"par": None, "sealed": True}


def shows_verdicts(match: Match[S], mode: CoachMode) -> bool:
    """Whether the moves made so far may be seen with their prices, and so with their working."""
    return match.over or mode != CoachMode.END


def setting(match: Match[S]) -> Json:
    """What stays the same throughout a match."""
    return {
        "scene": match.game.scene(),
        "start": match.game.position(match.start),
        "par": match.par,
        "side": match.side,
        "opponent": match.opponent,
    }


def advice(match: Match[S]) -> Json:
    """The best moves from the current position, and why."""
    best = match.coach.values(match.state).best[0]
    return {**match.coach.advice(match.state), "why": match.coach.explain(match.state, best)}


def _play(match: Match[S], mode: CoachMode, since: int, priced: bool) -> dict[str, object]:
    game, state = match.game, match.state
    shown: dict[str, object] = {
        "turn": match.turn,
        "over": match.over,
        "coach": mode,
        "mover": match.mover,
        "actions": game.actions(state),
        "chances": match.coach.chances(state),
        "position": game.position(state),
        "score": match.score,
        "moves": [_move(match, turn, priced) for turn in range(since, match.turn)],
    }
    if last := _last_move(match, priced):
        shown["last"] = last
    return shown


def _move(match: Match[S], turn: int, priced: bool) -> Json:
    move = match.moves[turn]
    shown: dict[str, object] = {
        "turn": turn,
        "side": move.side,
        "action": move.action,
        "outcome": move.outcome.name,
        "points": move.outcome.points,
        "position": match.game.position(move.outcome.state),
    }
    if move.forced:
        shown["forced"] = True
    if priced:
        shown["verdict"] = {
            **match.coach.advice(move.state),
            "mistake": move.price.mistake,
            "luck": move.price.luck,
            "why": match.coach.explain(move.state, move.action),
        }
    return shown


def _last_move(match: Match[S], priced: bool) -> Json | None:
    """The latest move that a person made."""
    move = next((move for move in reversed(match.moves) if not match.is_computer(move.side)), None)
    if move is None:
        return None
    if not priced:
        return {"action": move.action}
    return {
        "action": move.action,
        "best": match.coach.values(move.state).best,
        "mistake": move.price.mistake,
        "luck": move.price.luck,
    }


def _split(match: Match[S]) -> dict[str, object]:
    split: dict[str, object] = {"par": match.par, "mistakes": 0.0, "luck": match.luck}
    for side, total in match.choices.items():
        split["mistakes" if side == match.side else "opponent"] = total
    return split


def _replay(match: Match[S]) -> Json:
    replay = match.played_perfectly()
    moves = [_move(replay, turn, priced=False) for turn in range(replay.turn)]
    return {"score": replay.score, "over": replay.over, "moves": moves}
