"""A few ways of playing, each tried a thousand times, so that their averages can be seen."""

from typing import Annotated, Literal

from pydantic import Field

from gittins_engine.games.protocol import Json
from gittins_engine.memory import MEMORY
from gittins_engine.play.simulation.trials import trial_scores
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Open, Private, Prose, Title
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import Display, OnBoard

GAMES = 1_000


class Trials(Display, OnBoard):
    kind: Literal["trials"]
    ways: Annotated[
        dict[Title, Word],
        Field(min_length=1, max_length=4),
        Private("Ways of playing", 'must be written like {"Only A": "A", "Best": "gittins"}'),
    ]
    """By label: a move to make whenever it is allowed, or the name of a strategy."""
    conclusion: Annotated[Prose, Open("Shown after the last game")] = ""

    def try_out(self, state: StepState) -> None:
        self._scores(state)

    def shown(self, state: StepState, responses: Responses) -> Json:
        return {"trials": responses.shared("trials", lambda: budgeted(lambda: self._scores(state)))}

    def _scores(self, state: StepState) -> list[Json]:
        return [{"label": label, "scores": _played(state, way)} for label, way in self.ways.items()]


def _played(state: StepState, way: str) -> list[float]:
    """The seed is fixed, so that a hall and its projector talk about the same games."""
    scores: list[float] | None = MEMORY.get(key := ("trials", state.board.hash, state.start, way))
    if scores is None:
        scores = trial_scores(state.coach.game, state.start, way, GAMES, seed=0)
        MEMORY.put(key, scores := [float(f"{score:.6g}") for score in scores])
    return scores
