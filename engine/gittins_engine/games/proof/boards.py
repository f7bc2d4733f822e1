"""A board for one of the proof's games is a board of the chip game, wrapped."""

import math
from textwrap import shorten
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from gittins_engine.games.board import Board, Traits
from gittins_engine.games.chip_board import MANY_EDGES, ChipBoard
from gittins_engine.games.proof.game import MAX_PRIZE, ProofGame
from gittins_engine.games.proof.reward import RestartGame, RewardGame, Teaser
from gittins_engine.games.proof.teasers import GrandTeaser, RichUncle


class ProofBoard(Board):
    takeaway: ClassVar[str]
    on: ChipBoard

    @classmethod
    def around(cls, board: Board) -> Self:
        title = shorten(f"{cls.traits.title}: {board.title}", 80, placeholder="…")
        return cls.model_validate({"title": title, "teaches": cls.takeaway, "on": board})

    def slow_to_price(self, game: ProofGame) -> bool:
        """Any one of the chips may be walked all the way home, whatever par is."""
        times = (game.chip_game.hitting_time[vertex] for vertex in game.start.chips)
        longest = max(filter(math.isfinite, times))
        return len(self.on.edges) > MANY_EDGES or game.chip_game.slow_to_price(longest)


class RewardBoard(ProofBoard):
    traits = Traits(title="Reward game", played_on="chips")
    takeaway = "Play on while the grade is below the prize, and quit when it is above."
    game: Literal["reward"] = "reward"
    prize: Annotated[float, Field(ge=0, le=MAX_PRIZE)] | None = None

    def build(self) -> RewardGame:
        return RewardGame(self.on.build(), self.prize)


class RestartBoard(ProofBoard):
    traits = Traits(title="Free restarts", played_on="chips")
    takeaway = "Jump back from any grade above home's. The walk then costs home's grade on average."
    game: Literal["restarts"] = "restarts"

    def build(self) -> RestartGame:
        return RestartGame(self.on.build())


class TeaserBoard(ProofBoard):
    traits = Traits(title="Teaser", played_on="chips")
    takeaway = "The teaser is fair. The only mistake is to quit while you are ahead."
    game: Literal["teaser"] = "teaser"

    def build(self) -> Teaser:
        return Teaser(self.on.build())


class GrandTeaserBoard(ProofBoard):
    traits = Traits(title="Grand teaser", played_on="chips")
    takeaway = (
        "No strategy makes a profit, and all that never leave a chip that is ahead break even."
    )
    game: Literal["grand-teaser"] = "grand-teaser"

    def build(self) -> GrandTeaser:
        return GrandTeaser(self.on.build())


class UncleBoard(ProofBoard):
    traits = Traits(title="Rich uncle", played_on="chips")
    takeaway = "The flips fix the prize that each chip would end with. Gittins collects the least."
    game: Literal["uncle"] = "uncle"

    def build(self) -> RichUncle:
        return RichUncle(self.on.build())
