"""Crowd play: one match, in which the majority moves. Its log is kept in the step's progress."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action, Json
from gittins_engine.play.luck import flip
from gittins_engine.play.match import Match
from gittins_engine.play.view import CoachMode, setting, view
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.questions import CountsAs, MoveQuestion, Question, one_of
from gittins_playground.lessons.state import Command, Progress, Responses, StepState
from gittins_playground.lessons.steps.base import OnBoard, Readout, StepReport, Task
from gittins_playground.lessons.steps.play import Play


class Crowd(Task, OnBoard):
    kind: Literal["crowd"]

    counts_as = CountsAs.CROWD
    reviewed_by_move = True

    def taken_alone(self) -> Play:
        return Play.model_validate(
            dict(self) | {"kind": "play", "matches": 1, "coach": self.coach_mode}
        )

    def shown(self, state: StepState, responses: Responses) -> dict[str, Any]:
        return {"crowd": responses.shared("crowd", lambda: budgeted(lambda: _match_view(state)))}

    def results(self, state: StepState, responses: Responses) -> Json:
        """Each move is priced as it is made, so the end holds nothing more."""
        return {}

    def peek(self, state: StepState, responses: Responses) -> Json:
        return {"split": responses.split(state.progress.round)}

    def questions(self, state: StepState) -> Sequence[Question]:
        """One for each turn so far. The answer to each is out once its move has been made."""
        match, coach = _replay(state, state.progress), state.coach
        states = [*(move.state for move in match.moves), match.state]
        return [
            MoveQuestion(
                coach.game.position(each), CountsAs.CROWD.once(turn < match.turn), coach, 1
            )
            for turn, each in enumerate(states)
        ]

    def read_answer(
        self, state: StepState, responses: Responses, round: int, given: str | float
    ) -> str:
        """From the view that the phones share, so that a vote costs no replay."""
        return one_of(self.shown(state, responses)["crowd"]["actions"], given)

    def next_command(self, progress: Progress) -> str:
        return "skip" if progress.revealed else "move"

    def back_command(self, progress: Progress) -> str:
        return "take_back" if progress.log else "previous"

    def driven(self, state: StepState, responses: Responses, command: Command) -> Progress:
        match command.name:
            case "move":
                votes = responses.split(state.progress.round)
                return budgeted(lambda: _with_move(state, votes, command.action))
            case "take_back":
                progress = budgeted(lambda: _without_move(state))
                earlier = budgeted(lambda: _last_voted_turn(_replay(state, progress)))
                return progress.but(split={} if earlier is None else dict(responses.split(earlier)))
        return super().driven(state, responses, command)

    def report(self, state: StepState, responses: Responses) -> StepReport:
        match = budgeted(lambda: _replay(state, state.progress))
        so_far = "" if match.over else " so far"
        return StepReport(
            readouts=[
                Readout(f"moves{so_far}", match.turn),
                Readout(f"score{so_far}", match.score),
                Readout("par", match.par, "good"),
                Readout("mistakes", match.mistakes, "bad"),
            ]
        )


def _replay(state: StepState, progress: Progress) -> Match[Any]:
    match = Match(state.coach, state.seed, state.start)
    for action, outcome in progress.log:
        checkpoint()
        match.record(action, outcome)
    return match


def _match_view(state: StepState) -> Json:
    match = _replay(state, state.progress)
    whole = {
        **view(match, CoachMode.AFTER),
        **setting(match),
        "split_votes": state.progress.split,
        "by_hand": _last_voted_turn(match) in state.progress.by_hand,
    }
    return {key: value for key, value in whole.items() if key != "scene"}


def _last_voted_turn(match: Match[Any]) -> int | None:
    """The turn of the crowd's latest move, which may since have had the computer's reply."""
    turns = [turn for turn, move in enumerate(match.moves) if move.side == match.side]
    return turns[-1] if turns else None


def _with_move(state: StepState, votes: Counter[Action], chosen: Action | None) -> Progress:
    """Play `chosen`, or else the majority's move. Lots settle a tie; with no votes, best play."""
    before = state.progress
    match = _replay(state, before)
    turn = match.turn
    if match.over:
        raise InputError("This match is over.")
    if chosen is not None:
        match.play(chosen)
    elif votes:
        leaders = sorted(action for action in votes if votes[action] == max(votes.values()))
        match.play(leaders[int(flip(match.seed, "tie", turn) * len(leaders))])
    else:
        match.play_best()
    log = tuple((move.action, move.outcome.name) for move in match.moves)
    played = log[turn:]
    same_again = before.taken_back[: len(played)] == played
    return before.but(
        round=match.turn,
        log=log,
        split=dict(votes),
        revealed=match.over,
        by_hand=before.by_hand if chosen is None else before.by_hand | {turn},
        taken_back=before.taken_back[len(played) :] if same_again else (),
        reopened=frozenset(each for each in before.reopened if same_again or each <= turn),
    )


def _without_move(state: StepState) -> Progress:
    """With the crowd's latest move taken back, and the vote on that turn open again."""
    before = state.progress
    turn = _last_voted_turn(_replay(state, before)) or 0
    return before.but(
        round=turn,
        log=before.log[:turn],
        revealed=False,
        by_hand=before.by_hand - {turn},
        taken_back=before.log[turn:] + before.taken_back,
        reopened=before.reopened | {turn},
    )
