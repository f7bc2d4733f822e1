"""A short text, beside a still picture of a board."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import Open
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import Display, OnBoard
from gittins_playground.matches.boards import SolvedBoard


class Picture(Display, OnBoard):
    kind: Literal["picture"]
    overlay: Annotated[Word | None, Open("Show on the board")] = None
    places: Annotated[
        tuple[Word, ...],
        Field(max_length=50),
        Open("Places to light", 'must be written like ["2", "3"]'),
    ] = ()

    def plan(self, solved: SolvedBoard) -> Sequence[Json]:
        [position] = super().plan(solved)
        game = solved.coach.game
        if self.overlay and self.overlay not in game.overlays(game.restore(position)):
            raise InputError(f"This game cannot show {self.overlay!r} on its board.")
        return [position]

    def shown(self, state: StepState, responses: Responses) -> Json:
        return {"overlays": responses.shared("overlays", lambda: state.overlays(self.overlay))}
