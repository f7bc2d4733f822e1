"""Estimating par, or one of the coach's figures, in one position."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated, Any, Literal

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_engine.games.working import Line
from gittins_engine.play.coach import Coach
from gittins_engine.play.credit import CLOSE, FAR, estimate_credit
from gittins_engine.play.working import worked_solution
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Open
from gittins_playground.lessons.questions import CountsAs, Fault, Mark, Question, a_number, figure
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import OnBoard, Readout, StepReport, Task

DOTS = 200
"""Beyond this many estimates, evenly spaced quantiles stand for them, least and greatest too."""


class Estimate(Task, OnBoard):
    kind: Literal["estimate"]
    figure: Annotated[Word, Open("Estimate the")] = "par"
    action: Annotated[Word | None, Open("Of")] = None
    """Whose figure it is, for any figure but par."""

    counts_as = CountsAs.ESTIMATE

    def try_out(self, state: StepState) -> None:
        self._truth(state.coach, state.positions[0])

    @property
    def marking(self) -> str:
        return f"Within {CLOSE:.0%} of the truth earns all the points, and {FAR:.0%} off none."

    def results(self, state: StepState, responses: Responses) -> dict[str, Any]:
        values = sorted(map(float, responses.split(0).elements()))
        dots = min(len(values), DOTS)
        spacing = (len(values) - 1) / max(dots - 1, 1)
        estimates = {
            "truth": budgeted(lambda: self._truth(state.coach, state.positions[0])),
            "count": len(values),
            "median": statistics.median(values) if values else None,
            "dots": [values[round(i * spacing)] for i in range(dots)],
        }
        return {"estimates": estimates}

    def questions(self, state: StepState) -> Sequence[Question]:
        position, counts_as = state.positions[0], CountsAs.ESTIMATE.once(state.answer_is_out)
        truth = partial(self._truth, state.coach, position)
        return [NumberQuestion(position, counts_as, truth, partial(self._working, state))]

    def report(self, state: StepState, responses: Responses) -> StepReport:
        estimates = self.results(state, responses)["estimates"]
        return StepReport(
            readouts=[
                Readout("estimates", estimates["count"]),
                Readout("median", estimates["median"]),
                Readout("truth", estimates["truth"], "good"),
            ]
        )

    def _working(self, state: StepState) -> Sequence[Line]:
        """Par is what a best move leads one to expect."""
        whose = (None, "expected") if self.figure == "par" else (self.action, self.figure)
        return worked_solution(state.coach.game, state.start, *whose)

    def _truth(self, coach: Coach[Any], position: Json) -> float:
        state = coach.game.restore(position)
        if self.figure == "par":
            return coach.values(state).par
        actions = coach.game.actions(state)
        if self.action is None or self.action not in actions:
            choices = " or ".join(actions)
            raise InputError(f"Say whose {self.figure} to estimate: the action {choices}.")
        return figure(coach, state, self.action, self.figure)


@dataclass
class NumberQuestion(Question):
    """How large is it? An answer is set beside the truth, and has no price."""

    truth: Callable[[], float]
    lines: Callable[[], Sequence[Line]]

    def read(self, given: str | float) -> str:
        return a_number(given)

    def mark(self, stored: str) -> Mark:
        return Mark(float(stored), self.truth(), None)

    def worst_price(self) -> float:
        return 0.0

    def credit(self, stored: str) -> float:
        return estimate_credit(float(stored), self.truth())

    def in_words(self, stored: str) -> str:
        return f"{float(stored):.6g}"

    def fault(self, stored: str) -> Fault:
        too = "high" if float(stored) > self.truth() else "low"
        return Fault(
            too, f"Answered {self.in_words(stored)}, and not {self.truth():.4g}. That is too {too}."
        )

    def working(self) -> Sequence[Line]:
        return self.lines()

    def guess(self, skill: float, dice: Random) -> str:
        return repr(float(f"{self.truth() * dice.lognormvariate(0.1, 0.5 - 0.4 * skill):.2g}"))
