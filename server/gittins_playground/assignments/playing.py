"""Matches that are played for marks.

Their logs are part of a student's work, and not among the site's matches. So they can be carried on
from any device, and no hint, review or puzzle can be had from them before the solutions open.
"""

from collections.abc import Sequence
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Json
from gittins_engine.games.working import Line
from gittins_engine.play.credit import match_credit
from gittins_engine.play.match import Match
from gittins_engine.play.view import CoachMode, sealed_view, setting, view
from gittins_engine.play.working import worked_solution
from gittins_playground.assignments.sitting import Sitting
from gittins_playground.assignments.work import Played, Work
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.questions import Fault
from gittins_playground.lessons.state import StepState


def latest_number(sitting: Sitting) -> int:
    return max(len(sitting.work.matches) - 1, 0)


def match_view(sitting: Sitting, number: int) -> Json:
    """One that has not been begun is shown at its start."""
    _check_number(sitting, number)
    state, revealed = sitting.state, sitting.is_revealed

    def shown() -> Json:
        match = _replayed(sitting, state, number)
        return (
            {**view(match, CoachMode.AFTER), **setting(match)} if revealed else sealed_view(match)
        )

    board = state.board.board
    return {
        **budgeted(shown),
        "match": f"{sitting.assignment.id} {sitting.question} {number}",
        "number": number,
        "game": board.game,
        "board": None,
        "title": sitting.step.title,
        "intro": "",
        "practice": False,
        "has_link": False,
        "yours": True,
        **({"actions": []} if sitting.why_closed() else {}),
    }


def working(sitting: Sitting, number: int, turn: int) -> Sequence[Line]:
    """Of a move that was made, or of the one that was still to come."""
    _check_number(sitting, number)
    state = sitting.state

    def lines() -> Sequence[Line]:
        match = _replayed(sitting, state, number)
        if turn >= match.turn:
            return worked_solution(match.game, match.state)
        return worked_solution(match.game, match.moves[turn].state, match.moves[turn].action)

    return budgeted(lines)


def moved(sitting: Sitting, number: int, turn: int, action: Action) -> Work:
    """A move for any turn but the present one changes nothing, so it is safe to send twice."""
    _check_number(sitting, number)
    work, due, state = sitting.work, sitting.step.matches_due, sitting.state

    def play() -> Played | None:
        match = _replayed(sitting, state, number)
        if turn != match.turn:
            return None
        sitting.check_open()
        match.play(action)
        log = tuple((move.action, move.outcome.name) for move in match.moves)
        if not match.over:
            return Played(log=log)
        return Played(log=log, credit=match_credit(match), fault=_costliest(match))

    if (played := budgeted(play)) is None:
        return work
    matches = (*work.matches[:number], played, *work.matches[number + 1 :])
    credits = [each.credit for each in matches if each.credit is not None]
    return work.but(matches=matches, earned=sum(credits) / due, done=len(credits) == due)


def _check_number(sitting: Sitting, number: int) -> None:
    own = sitting.work.matches
    if number >= sitting.step.matches_due:
        raise InputError("There are no more matches to play in this question.")
    if number > len(own) or any(each.credit is None for each in own[:number]):
        raise InputError("Finish your match before you start another.")


def _replayed(sitting: Sitting, state: StepState, number: int) -> Match[Any]:
    own = sitting.work.matches
    seed = sitting.assignment.seed(sitting.record.student.folded_id, sitting.question, number)
    match = Match(state.coach, seed, state.start, sitting.step.player_side(state))
    for action, outcome in own[number].log if number < len(own) else ():
        match.record(action, outcome)
    match.let_computer_move()
    return match


def _costliest(match: Match[Any]) -> Fault | None:
    own = (move for move in match.moves if move.side == match.side and move.price.mistake)
    move = max(own, key=lambda move: move.price.mistake, default=None)
    if move is None:
        return None
    why = match.coach.explain(move.state, move.action)
    return Fault(f"{match.game.position(move.state)} {move.action}", f"Chose {move.action}. {why}")
