"""What a kind of step is given to work with. Nothing here knows of rooms."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from pydantic import Field

from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Action, Json
from gittins_engine.play.coach import Coach
from gittins_engine.play.exercises.topic import Posed
from gittins_playground.lessons.fields import PositionJson
from gittins_playground.matches.boards import SolvedBoard

MoveLog: TypeAlias = tuple[tuple[str, str], ...]
T = TypeVar("T")


class Progress(Data):
    """How far a class, or one student, has got with a step."""

    round: int = 0
    """Which answers are being taken: a second vote is round 1, and each crowd move has its own."""
    revealed: bool = False
    reopened: frozenset[int] = frozenset()
    """The rounds whose results the class has seen, and which were then opened again."""
    line: int = 0
    """How far Next has walked through an exhibit."""
    log: MoveLog = ()
    """The actions and outcomes of crowd play."""
    split: Mapping[str, int] = Field(default_factory=dict)
    """The votes that decided the crowd's latest move."""
    by_hand: frozenset[int] = frozenset()
    """The turns at which the instructor chose the crowd's move."""
    taken_back: MoveLog = ()
    """What followed `log` before Back was pressed."""


@dataclass(frozen=True)
class StepState:
    """A step's plan, its board, and how far it has got."""

    id: int = 0
    positions: tuple[PositionJson, ...] = ()
    solved: SolvedBoard | None = None
    progress: Progress = field(default_factory=Progress)
    seed: str = ""
    """The secret source of its luck."""
    run: int = 0
    """How often all work in it has been erased."""
    alone: bool = False
    """Whether there is no class to compare with."""
    posed: Posed | None = None
    """An exercise as it was stored, which stands in for what its topic would now ask."""

    @property
    def board(self) -> SolvedBoard:
        if self.solved is None:
            raise TypeError("This step is on no board.")
        return self.solved

    @property
    def coach(self) -> Coach[Any]:
        return self.board.coach

    @property
    def start(self) -> Any:
        """Its first position, as a state of the game."""
        return self.coach.game.restore(self.positions[0])

    @property
    def answer_is_out(self) -> bool:
        """Someone alone has no classmates to keep it from."""
        return self.alone or self.progress.revealed

    def overlays(self, wanted: str | None) -> Json | None:
        """All that a renderer may draw over its first position, if any of it is `wanted`."""
        return self.board.work(lambda: self.coach.game.overlays(self.start)) if wanted else None


class Variant(Data):
    """A step on one student's own numbers. Assignments store it, so its form must stay readable."""

    board: str | dict[str, Any] | None = None
    """In place of the step's own."""
    positions: tuple[PositionJson, ...]
    posed: Posed | None = None


def open_rounds(positions: Sequence[PositionJson], first: int) -> range:
    """The rounds that take answers together: one for each position, or one if there is none."""
    return range(first, first + max(len(positions), 1))


class Command(NamedTuple):
    """What an instructor tells a step to do."""

    name: str
    action: Action | None = None
    line: int | None = None


class Responses(Protocol):
    """What has been done in a step. Each count is made only when asked for, on the event loop."""

    def split(self, round: int) -> Counter[str]:
        """How many gave each answer."""

    def scores(self) -> Sequence[Sequence[Any]]:
        """Each score, how many finished matches had it, and the price of their mistakes."""

    def costliest_mistake(self) -> Mapping[str, Any] | None:
        """The costliest common mistake, and a match up to it, with no word of whose it was."""

    def leaderboard(self, with_luck: bool) -> Json:
        """The ranking on the steps whose answers are out."""

    def shared(self, name: Hashable, make: Callable[[], T]) -> T:
        """The result of `make`, or one that another viewer has just had under this name."""
