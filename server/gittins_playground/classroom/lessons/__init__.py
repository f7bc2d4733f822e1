"""The lesson file format, and the lessons that come with the playground."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictInt

from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Side
from gittins_engine.play.view import CoachMode
from gittins_playground.core.fields import Word
from gittins_playground.exhibits.catalogue import HALLS

MAX_STEPS = 100
MAX_QUESTIONS = 10
MAX_LESSON_BYTES = 2_000_000

Title = Annotated[str, Field(min_length=1, max_length=120, pattern=r"^[^\x00]*$")]
Prose = Annotated[str, Field(max_length=2_000)]
Position: TypeAlias = dict[str, Any]


class Slide(Data):
    """What every step has."""

    kind: str
    title: Title
    text: Prose = ""
    notes: Prose = ""
    """For the instructor's eyes only."""
    minutes: Annotated[float, Field(ge=0, le=600)] = 0


class OnBoard(Slide):
    game: Word = "chips"
    board: Word | dict[str, Any] | None = None
    """A built-in or saved board's name, or a board itself. By default, the game's first."""
    position: Position | None = None


class Revealing(OnBoard):
    """A step whose answer is held back until the instructor reveals it."""

    takeaway: Prose = ""
    """Shown with the answer."""


class Vote(Revealing):
    kind: Literal["vote"]
    by: Word | None = None
    """Judge by this figure, such as the lowest "hitting_time", and not by best play."""
    revote: bool = False


class Estimate(Revealing):
    kind: Literal["estimate"]
    figure: Word = "par"
    action: Word | None = None
    """Whose figure it is, for any figure but par."""


class Quiz(Revealing):
    kind: Literal["quiz"]
    positions: Annotated[tuple[Position, ...], Field(max_length=MAX_QUESTIONS)] = ()
    count: Annotated[StrictInt, Field(ge=1, le=MAX_QUESTIONS)] = 3
    """How many positions to find, if none are listed."""


class Crowd(Revealing):
    kind: Literal["crowd"]


class Play(Revealing):
    kind: Literal["play"]
    matches: Annotated[StrictInt, Field(ge=1, le=50)] = 3
    coach: CoachMode = CoachMode.END
    side: Side | None = None


class Explain(OnBoard):
    kind: Literal["explain"]
    overlay: Word | None = None
    """One of the game's overlays, such as "grade". It turns hints on."""
    coach: CoachMode = CoachMode.AFTER


class Leaderboard(Slide):
    kind: Literal["leaderboard"]
    luck: bool = False
    """Whether to show the ranking by raw score beside it."""


def exhibit_titles() -> dict[str, str]:
    return {
        f"{key}/{each.name}": each.title for key, hall in HALLS.items() for each in hall.exhibits
    }


def _known_exhibit(path: str) -> str:
    if path not in exhibit_titles():
        raise ValueError(f"There is no exhibit {path!r}. Try: {', '.join(exhibit_titles())}.")
    return path


class Exhibit(Slide):
    kind: Literal["exhibit"]
    path: Annotated[Word, AfterValidator(_known_exhibit)]
    settings: Annotated[dict[Word, Prose], Field(max_length=20)] = Field(default_factory=dict)


Step: TypeAlias = Annotated[
    Vote | Estimate | Quiz | Crowd | Play | Explain | Leaderboard | Exhibit,
    Field(discriminator="kind"),
]


class Lesson(Data):
    format: Literal[1] = 1
    title: Title
    summary: Prose = ""
    steps: Annotated[tuple[Step, ...], Field(max_length=MAX_STEPS)]

    @property
    def minutes(self) -> float:
        return sum(step.minutes for step in self.steps)

    def as_file(self) -> dict[str, Any]:
        return {"format": self.format} | self.model_dump(mode="json", exclude_defaults=True)


@cache
def built_in_lessons() -> Mapping[str, Lesson]:
    """By name: the file `02-golf.json` is second, named `golf`."""
    paths = sorted(files(__name__).iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".json").partition("-")[2]: Lesson.model_validate_json(
            path.read_bytes()
        )
        for path in paths
        if path.name.endswith(".json")
    }
