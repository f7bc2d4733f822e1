"""A board for one of the proof's games is a board of the chip game, wrapped."""

from textwrap import shorten
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from gittins_engine.games.board import Board
from gittins_engine.games.chip_board import ChipBoard
from gittins_engine.games.proof.game import MAX_PRIZE
from gittins_engine.games.proof.reward import RestartWalk, RewardGame, Teaser
from gittins_engine.games.proof.teasers import GrandTeaser, RichUncle


class ProofBoard(Board):
    called: ClassVar[str]
    moral: ClassVar[str]
    on: ChipBoard

    @classmethod
    def around(cls, board: ChipBoard) -> Self:
        title = shorten(f"{cls.called}: {board.title}", 80, placeholder="…")
        return cls.model_validate({"title": title, "teaches": cls.moral, "on": board})


class RewardBoard(ProofBoard):
    called = "Reward game"
    moral = "Play on while the grade is below the prize, and quit when it is above."
    game: Literal["reward"] = "reward"
    prize: Annotated[float, Field(ge=0, le=MAX_PRIZE)] | None = None

    def build(self) -> RewardGame:
        return RewardGame(self.on.build(), self.prize)


class RestartBoard(ProofBoard):
    called = "Free restarts"
    moral = "Jump back from any grade above home's. The walk then costs home's grade on average."
    game: Literal["restarts"] = "restarts"

    def build(self) -> RestartWalk:
        return RestartWalk(self.on.build())


class TeaserBoard(ProofBoard):
    called = "Teaser"
    moral = "The teaser is fair. The only mistake is to quit while you are ahead."
    game: Literal["teaser"] = "teaser"

    def build(self) -> Teaser:
        return Teaser(self.on.build())


class GrandTeaserBoard(ProofBoard):
    called = "Grand teaser"
    moral = "No strategy makes a profit, and all that never leave a chip that is ahead break even."
    game: Literal["grand-teaser"] = "grand-teaser"

    def build(self) -> GrandTeaser:
        return GrandTeaser(self.on.build())


class UncleBoard(ProofBoard):
    called = "Rich uncle"
    moral = "The flips fix the prize that each chip would end with. Gittins collects the least."
    game: Literal["uncle"] = "uncle"

    def build(self) -> RichUncle:
        return RichUncle(self.on.build())
