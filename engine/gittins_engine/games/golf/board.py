"""A hole as its JSON file has it: its layout, the balls, and how wild the golfer is."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from gittins_engine.games.board import Board, Traits, checked
from gittins_engine.games.chips import LETTERS
from gittins_engine.games.golf.game import GolfGame
from gittins_engine.games.golf.layout import GroundPoint, HoleLayout, as_points
from gittins_engine.games.golf.lies import MAX_LIES, Lie, Spots
from gittins_engine.games.golf.strokes import compile_lies


class GolfBoard(Board):
    traits = Traits(
        title="Golf",
        in_menu=True,
        summary="Two balls, and only one need drop",
        editable=True,
        board_called="A golf hole",
    )
    derived = ("lies",)

    game: Literal["golf"] = "golf"
    balls: Annotated[tuple[GroundPoint, ...], Field(min_length=1, max_length=len(LETTERS))]
    """Anywhere on the hole: each ball settles on the nearest lie of its terrain."""
    wildness: Annotated[float, Field(ge=0.25, le=3)] = 1
    course: HoleLayout
    """Named as in a board file."""
    lies: Annotated[tuple[Lie, ...], Field(max_length=MAX_LIES)] = ()
    """The compiled chain. A hole's file leaves it out, and a stored match has it."""

    @model_validator(mode="after")
    def _lies_agree(self) -> Self:
        for number, lie in enumerate(self.lies):
            furthest = max([*lie.landings, lie.drop or 0])
            if furthest >= len(self.lies):
                raise ValueError(f"Lie {number} leads to lie {furthest}, which is not listed.")
            if lie.drop is not None and self.lies[lie.drop].drop is not None:
                raise ValueError(f"The drop from lie {number} is in the water.")
        return self

    def compiled(self) -> Self:
        lies = self.lies or compile_lies(self.course, self.wildness)
        balls = tuple(lies[number].at for number in self._settled(lies))
        return self.but(lies=lies, balls=balls)

    def build(self) -> GolfGame:
        lies = self.lies or compile_lies(self.course, self.wildness)
        return GolfGame(self.course, lies, [str(number) for number in self._settled(lies)])

    def slow_to_price(self, game: GolfGame) -> bool:
        return game.slow_to_price(game.values(game.start).par)

    def varied(
        self, balls: Sequence[GroundPoint] | None = None, wildness: float | None = None
    ) -> Self:
        """The same hole with other balls or another golfer, and so without the old lesson."""
        changes = {
            "balls": self.balls if balls is None else balls,
            "wildness": self.wildness if wildness is None else wildness,
        }
        return checked(type(self), {"title": self.title, "course": self.course, **changes})

    def _settled(self, lies: Sequence[Lie]) -> list[int]:
        """The number of each ball's lie. A ball put in the water gets a free drop."""
        codes = np.array([lie.terrain.code for lie in lies])
        spots, balls = Spots(as_points(lie.at for lie in lies), codes), as_points(self.balls)
        nearest = spots.nearest(Spots(balls, self.course.terrain(balls))).tolist()
        return [number if (drop := lies[number].drop) is None else drop for number in nearest]
