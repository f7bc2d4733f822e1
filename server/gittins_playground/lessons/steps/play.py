"""Everyone plays their own matches, and the class's scores are set against perfect play's."""

import math
from collections.abc import Sequence
from time import monotonic
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.protocol import Game, Json, Side
from gittins_engine.memory import MEMORY
from gittins_engine.play.match import Match
from gittins_engine.play.score_law import Law, histogram, perfect_scores
from gittins_engine.play.view import CoachMode
from gittins_playground.core.concurrency import Locks
from gittins_playground.core.effort import Effort, budgeted, current_effort, spending
from gittins_playground.lessons.fields import Open, Private
from gittins_playground.lessons.questions import CountsAs, Question
from gittins_playground.lessons.state import Command, Progress, Responses, StepState
from gittins_playground.lessons.steps.base import OnBoard, Readout, StepReport, Task
from gittins_playground.matches.boards import SolvedBoard

LAW_SECONDS = 10

_locks = Locks()


class Play(Task, OnBoard):
    kind: Literal["play"]
    matches: Annotated[StrictInt, Field(ge=1, le=50), Open("Matches each")] = 3
    coach: Annotated[CoachMode, Private("The coach speaks")] = CoachMode.END
    side: Annotated[Side | None, Private("Side")] = None

    counts_as = CountsAs.PLAY
    reviewed_by_move = True

    def plan(self, solved: SolvedBoard) -> Sequence[Json]:
        [position] = super().plan(solved)
        trial = Match(solved.coach, "", solved.coach.game.restore(position), self.side)
        trial.let_computer_move()
        if trial.over:
            raise InputError(f"{trial.side.upper()} never gets a move from that position.")
        return [position]

    @property
    def marking(self) -> str:
        return (
            "You are marked by the price of your choices, and never by your score. "
            "Only a finished match earns points."
        )

    def results(self, state: StepState, responses: Responses) -> Json:
        if state.alone:
            return {}
        return {**self.live_results(state, responses), **self.peek(state, responses)}

    def live_results(self, state: StepState, responses: Responses) -> Json:
        """Scores give no move away."""
        return {"scores": self._scores(state, responses, _law(state))}

    def peek(self, state: StepState, responses: Responses) -> Json:
        return {"mistake": responses.costliest_mistake()}

    def questions(self, state: StepState) -> Sequence[Question]:
        return ()

    @property
    def matches_due(self) -> int:
        return self.matches

    @property
    def coach_mode(self) -> CoachMode:
        return self.coach

    def player_side(self, state: StepState) -> Side | None:
        return self.side or super().player_side(state)

    def driven(self, state: StepState, responses: Responses, command: Command) -> Progress:
        first_hiding = command.name == "hide" and not state.progress.reopened
        if first_hiding and responses.costliest_mistake() is None:
            return state.progress.but(revealed=False)  # There was no mistake to learn from.
        return super().driven(state, responses, command)

    def report(self, state: StepState, responses: Responses) -> StepReport:
        scores, remark = self._scores(state, responses, {}), ""
        if mistake := responses.costliest_mistake():
            move = mistake["moves"][-1]
            remark = (
                f"The costliest common mistake was {move['action']}, "
                f"by {mistake['students']} of the class. {move['verdict']['why']}"
            )
        readouts = [
            Readout("finished matches", scores["games"]),
            Readout("class mean ± standard error", scores["mean"], error=scores["stderr"]),
            Readout("par", scores["par"], "good"),
            Readout("mistakes a match", scores["mistakes"], "bad"),
        ]
        return StepReport(readouts=readouts, remark=remark)

    def _scores(self, state: StepState, responses: Responses, law: Law) -> dict[str, Any]:
        rows = responses.scores()
        counts = {score: count for score, count, _ in rows}
        games = sum(counts.values())
        mean = sum(score * count for score, count in counts.items()) / (games or 1)
        squares = sum((score - mean) ** 2 * count for score, count in counts.items())
        return {
            "games": games,
            "mean": mean if games else None,
            "stderr": math.sqrt(squares / (games - 1) / games) if games > 1 else None,
            "mistakes": sum(price for *_, price in rows) / (games or 1),
            "par": budgeted(lambda: state.coach.values(state.start).par),
            "side": self.player_side(state),
            **histogram(counts, law),
        }


def _law(state: StepState) -> Law:
    with _locks[key := ("law", state.board.hash, state.start)]:
        law: Law | None = MEMORY.get(key)
        if law is None:
            MEMORY.put(key, law := _law_within_budget(state.coach.game, state.start))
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
