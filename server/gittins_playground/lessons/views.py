"""The one filter on what each viewer is sent of a step.

What a kind calls `shown`, and its `Open` fields, go to everyone. Its `results` and `Held` fields go
to nobody before the reveal, but for the instructor's peek.
"""

import hmac
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from gittins_engine.games.protocol import Json
from gittins_playground.lessons.fields import FieldUse, Held, Open, field_uses
from gittins_playground.lessons.state import Progress, Responses, StepState
from gittins_playground.lessons.steps.base import Step


class Role(Enum):
    STUDENT = auto()
    PROJECTOR = auto()
    INSTRUCTOR = auto()


class Viewer(NamedTuple):
    role: Role
    secret: str = ""
    """From which the names of boards are made, so that they mean nothing elsewhere."""
    known: str | None = None
    """The name of a board whose scene they already have."""
    progress: Progress | None = None
    """Their own, if they do not go at the class's pace."""
    wants_results: bool = True
    """False to spare the work of results that they may see but will not be shown."""
    answers: Mapping[int, str] | None = None
    """A student's own, by round."""


class StepView(NamedTuple):
    step: dict[str, Any]
    private: Json
    """Empty for all but the instructor."""


def step_view(step: Step, state: StepState, responses: Responses, viewer: Viewer) -> StepView:
    own = replace(state, progress=viewer.progress) if viewer.progress else state
    shown = bare_view(step, own, viewer) | dict(step.shown(own, responses))
    student = viewer.role is Role.STUDENT

    def held() -> dict[str, Any]:
        return _fields(step, Held) | {"results": step.results(state, responses)}

    if own.progress.revealed and viewer.wants_results:
        shown |= responses.shared("held", held) if student else held()
        if viewer.answers and (verdict := step.verdict(state, viewer.answers)):
            shown["verdict"] = verdict._asdict()
    elif not student and (live := step.live_results(state, responses)):
        shown["results"] = live
    if viewer.role is not Role.INSTRUCTOR:
        return StepView(shown, {})
    return StepView(shown, {"notes": step.notes, "peek": step.peek(state, responses)})


def bare_view(step: Step, state: StepState, viewer: Viewer) -> dict[str, Any]:
    """The step and its board, with nothing of anyone's work or of the answer."""
    progress = state.progress
    shown = _fields(step, Open) | {"id": state.id, "round": progress.round, "line": progress.line}
    shown |= {"revealed": progress.revealed, "reopened": sorted(progress.reopened)}
    shown["run"] = state.run
    if state.solved is None:
        return shown
    coach, game = state.coach, state.coach.game
    # The board's content hash would spell its id, and so open it.
    name = hmac.new(viewer.secret.encode(), state.solved.hash.encode(), "sha256").hexdigest()
    scene = {} if name == viewer.known else {"scene": game.scene()}
    shown["board"] = {"hash": name, "game": state.solved.board.game, **scene}
    states = map(game.restore, state.positions)
    shown["questions"] = [
        {"position": position, "mover": game.mover(each), "chances": coach.chances(each)}
        for position, each in zip(state.positions, states, strict=True)
    ]
    return shown


def _fields(step: Step, use: type[FieldUse]) -> dict[str, Any]:
    names = {name for name, each in field_uses(type(step)).items() if isinstance(each, use)}
    return step.model_dump(include=names)
