"""Sliding the star's prize until it is only just worth starting the first chip."""

import math
from itertools import compress
from typing import Annotated, Any, Literal

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.games.proof.reward import RewardGame
from gittins_engine.games.protocol import Json
from gittins_playground.core.effort import budgeted
from gittins_playground.lessons.fields import Open, Prose
from gittins_playground.lessons.state import Responses, StepState
from gittins_playground.lessons.steps.base import Display, OnBoard


class Prize(Display, OnBoard):
    kind: Literal["prize"]
    conclusion: Annotated[Prose, Open("Shown at the fair prize")] = ""

    def try_out(self, state: StepState) -> None:
        _profits(state)

    def shown(self, state: StepState, responses: Responses) -> Json:
        return {"prize": responses.shared("prize", lambda: budgeted(lambda: _profits(state)))}


def _profits(state: StepState) -> Json:
    game: Any = state.coach.game
    if state.board.board.game != "chips":
        raise InputError("The fair prize is found on a board of the chip game.")
    if math.isinf(game.grade[start := state.start[0]]):
        raise InputError("Chip A cannot reach a star, so no prize would be fair.")
    # Advice on where to give up is about spots that this chip can come to.
    met = game.chain.table.reachable(np.array([spot == start for spot in game.vertices]))
    grades = {spot: game.grade[spot] for spot in compress(game.vertices, met)}
    return {"curve": RewardGame(game).profit_curve(start), "grades": grades}
