"""What the boards of all games have in common. A board is data; `build` gives its rules."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gittins_engine.errors import InputError
from gittins_engine.games.faults import worded
from gittins_engine.games.protocol import Game, Json


class Data(BaseModel):
    """Checked, immutable data from a file or a browser."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_by_name=True,
        serialize_by_alias=True,
    )

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed. The changes are not checked."""
        return self.model_copy(update=changes)


D = TypeVar("D", bound=BaseModel)


def checked(model: type[D], data: object) -> D:
    """`data` as a `model`, or an `InputError` that names the first field at fault."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        raise InputError(worded(invalid, data)) from None


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What the server and the pages need to know of a game, whatever the board."""

    title: str
    in_menu: bool = False
    """Whether it heads the list under Play. The others follow in small type."""
    summary: str = ""
    """A few words under its title there."""
    for_two: bool = False
    """Whether MAX and MIN both move."""
    editable: bool = False
    """Whether the board editor can open its boards."""
    board_called: str = "A board"
    """How the editor offers one of them."""
    solved_as_played: bool = False
    """Whether a move may set off more solving, so that a built game keeps growing."""
    played_on: str | None = None
    """The game whose boards it uses, if it has none of its own. See `Board.around`."""


class Board(Data):
    traits: ClassVar[Traits]
    derived: ClassVar[tuple[str, ...]] = ()
    """The fields that `compiled` writes in."""

    format: Literal[1] = 1
    game: str
    title: Annotated[str, Field(min_length=1, max_length=80)]
    teaches: Annotated[str, Field(max_length=300)] = ""
    """The one thing to take away. It may give the answer away, so it is shown after the match."""
    intro: Annotated[str, Field(max_length=300)] = ""
    """What is new on this board, shown before the first move."""

    @abstractmethod
    def build(self) -> Game[Any]:
        """The rules of this board. Raises `InputError` if it cannot be played."""

    def compiled(self) -> Self:
        """This board with everything that `build` derives written in, as matches store it.

        A stored match then reopens the same even if the derivation changes.
        """
        return self

    def as_file(self) -> Json:
        """This board as its file and the editor have it: without defaults or what is derived."""
        fields = self.model_dump(mode="json", exclude_defaults=True, exclude=set(self.derived))
        return {"format": self.format, "game": self.game, **fields}

    def slow_to_price(self, game: Any) -> bool:
        """Whether a move or a review in `game`, built from it, could hold up other players."""
        return self.traits.solved_as_played

    @classmethod
    def around(cls, board: "Board") -> "Board":
        """This game's board for one of the game that it is `played_on`."""
        return board
