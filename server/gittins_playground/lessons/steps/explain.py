"""A short text, beside a board that each viewer can play."""

from typing import Annotated, Literal

from gittins_engine.play.view import CoachMode
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Open, Private
from gittins_playground.lessons.steps.base import Display, OnBoard


class Explain(Display, OnBoard):
    kind: Literal["explain"]
    overlay: Annotated[Word | None, Open("Show on the board")] = None
    """One of the game's overlays, such as "grade". It turns hints on."""
    coach: Annotated[CoachMode, Private("The coach speaks")] = CoachMode.AFTER

    free_play = True

    @property
    def coach_mode(self) -> CoachMode:
        return self.coach if self.overlay is None else CoachMode.BEFORE
