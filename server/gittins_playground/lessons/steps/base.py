"""What every kind of step must say. A kind that leaves something out cannot be made.

A method that takes `responses` runs on the event loop, and puts its own pricing under `budgeted`.
Any other is plain computation, which its caller puts there.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Json, Side
from gittins_engine.play.exercises.topic import Verdict
from gittins_engine.play.match import Match
from gittins_engine.play.view import CoachMode
from gittins_playground.core.fields import Word
from gittins_playground.lessons.fields import (
    Held,
    Open,
    PositionJson,
    Private,
    Prose,
    Title,
    field_uses,
)
from gittins_playground.lessons.questions import CountsAs, Question
from gittins_playground.lessons.state import (
    Command,
    Progress,
    Responses,
    StepState,
    Variant,
    open_rounds,
)
from gittins_playground.matches.boards import SolvedBoard
from gittins_playground.matches.live import secret_seed

_REFUSALS = {
    "revote": "Only a vote can be taken again, and only once.",
    "move": "Only crowd play has a move for the instructor to make.",
    "line": "Say which line of an exhibit to show.",
}
"""For the commands that an instructor can send to a step that does not take them."""


class BoardChoice(NamedTuple):
    game: str
    board: str | dict[str, Any] | None


class Readout(NamedTuple):
    label: str
    value: float | None
    tone: str = ""
    error: float | None = None


class StepReport(NamedTuple):
    """A step's part of the instructor's report."""

    questions: Sequence[Json] = ()
    """Each has the `prices` of its choices, and the `splits` of the class among them."""
    readouts: Sequence[Readout] = ()
    remark: str = ""


class Step(Data):
    """A step as a lesson file has it. Each field is marked `Open`, `Held` or `Private`."""

    kind: str
    title: Annotated[Title, Open("Title")]
    text: Annotated[Prose, Open("Text")] = ""
    notes: Annotated[Prose, Private("Your private notes")] = ""
    minutes: Annotated[float, Field(ge=0, le=600), Private("Minutes")] = 0

    counts_as: ClassVar[CountsAs | None]
    """What work in it counts as. None for a step that asks for none, and so has no reveal."""
    reviewed_by_move: ClassVar[bool] = False
    """Whether a student's review lists their moves in it, without waiting for its reveal."""
    shows_ranking: ClassVar[bool] = False
    free_play: ClassVar[bool] = False
    """Whether any viewer may play on its board, and start again at will."""

    @classmethod
    def __pydantic_init_subclass__(cls, **_options: Any) -> None:
        field_uses(cls)

    # How it is planned.

    @property
    def board_choice(self) -> BoardChoice | None:
        return None

    def plan(self, solved: SolvedBoard) -> Sequence[Json]:
        """The positions that it asks about or starts from. Whatever can go wrong does so here."""
        raise TypeError(f"A step of kind {self.kind} is on no board.")

    def plan_off_board(self) -> Sequence[Json]:
        """In place of `plan`, if it has no `board_choice`."""
        return ()

    def check_new(self, state: StepState) -> None:
        """Refuse in a step that is written on the spot what a lesson file may still have."""

    def taken_alone(self) -> "Step":
        """The step as one student takes it, with no class."""
        return self

    def varied(self, dice: Random, first: bool, misleading: bool | None) -> Self:
        """The step on numbers of one learner's own, for their `first` attempt or a later one.

        Unless it is None, `misleading` says whether a tempting rule is to fail on them.
        """
        return self

    # How it is set for marks.

    @property
    def marking(self) -> str:
        """Tells a student how it earns points. Empty if it cannot, and then it is not set."""
        return ""

    @property
    def varies(self) -> bool:
        """Whether each student is dealt their own."""
        return False

    def variant(self, dice: Random) -> Variant:
        """One student's own. It is small, and quick to make."""
        raise TypeError(f"A step of kind {self.kind} does not vary.")

    # How it is shown. `lessons.views` decides who is sent what.

    def shown(self, state: StepState, responses: Responses) -> Json:
        """What everyone may see at any time, besides the board and the open fields."""
        return {}

    def prompt(self, state: StepState) -> str:
        """What it asks, if that is in words that its author did not write."""
        return ""

    @abstractmethod
    def results(self, state: StepState, responses: Responses) -> Json:
        """What is held until the reveal."""

    def verdict(self, state: StepState, answers: Mapping[int, str]) -> Verdict | None:
        """What one student is told of their own answers, after the reveal."""
        return None

    def live_results(self, state: StepState, responses: Responses) -> Json | None:
        """What the projector may show before the reveal."""
        return None

    def peek(self, state: StepState, responses: Responses) -> Json:
        """What the instructor alone sees before the reveal."""
        return self.results(state, responses)

    # How it is answered, marked and rehearsed: by its questions, or by playing matches.

    @abstractmethod
    def questions(self, state: StepState) -> Sequence[Question]:
        """One for each round of answers. Making them prices nothing."""

    def read_answer(
        self, state: StepState, responses: Responses, round: int, given: str | float
    ) -> str:
        return self.questions(state)[round].read(given)

    @property
    def has_reveal(self) -> bool:
        return self.counts_as is not None

    @property
    def takes_answers(self) -> bool:
        return self.has_reveal and not self.matches_due

    @property
    def matches_due(self) -> int:
        """How many matches each student is to play."""
        return 0

    @property
    def right_answers_due(self) -> int:
        """How many attempts in a row someone alone is to get right."""
        return 0

    @property
    def coach_mode(self) -> CoachMode:
        return CoachMode.AFTER

    def player_side(self, state: StepState) -> Side | None:
        return state.coach.game.mover(state.start)

    def new_match(self, state: StepState) -> Match[Any]:
        return Match(state.coach, secret_seed(), state.start, self.player_side(state))

    # How it is driven and reported.

    def next_command(self, progress: Progress) -> str:
        return "reveal" if self.has_reveal and not progress.revealed else "skip"

    def back_command(self, progress: Progress) -> str:
        """Back undoes whatever Next last did."""
        return "hide" if progress.revealed else "previous"

    def driven(self, state: StepState, responses: Responses, command: Command) -> Progress:
        """Its progress after any command but those that leave it."""
        progress = state.progress
        match command.name:
            case "reveal":
                return progress.but(revealed=True)
            case "hide":
                seen = open_rounds(state.positions, progress.round)
                return progress.but(revealed=False, reopened=progress.reopened.union(seen))
        raise InputError(_REFUSALS[command.name])

    @abstractmethod
    def report(self, state: StepState, responses: Responses) -> StepReport: ...


class Display(Step):
    """A step that asks for nothing, and holds nothing back."""

    counts_as = None

    def results(self, state: StepState, responses: Responses) -> Json:
        return {}

    def questions(self, state: StepState) -> Sequence[Question]:
        return ()

    def report(self, state: StepState, responses: Responses) -> StepReport:
        return StepReport()


class Task(Step):
    """A step that asks for work, and has its answer held back until it is revealed."""

    takeaway: Annotated[Prose, Held("Shown with the answer")] = ""


class OnBoard(Step):
    game: Annotated[Word, Private("Game")] = "chips"
    board: Annotated[
        Word | dict[str, Any] | None,
        Private("Board", "must be a board’s name, or a board file’s content"),
    ] = None
    """A built-in or saved board's name, or a board itself. By default, the game's first."""
    position: Annotated[
        PositionJson | None, Private("Position", 'must be written like {"chips": ["1", "4"]}')
    ] = None

    @property
    def board_choice(self) -> BoardChoice | None:
        return BoardChoice(self.game, self.board)

    @property
    def position_choice(self) -> Json | None:
        return self.position

    def plan(self, solved: SolvedBoard) -> Sequence[Json]:
        position = dict(solved.coach.game.position(playable(solved, self.position_choice)))
        self.try_out(StepState(positions=(position,), solved=solved))
        return [position]

    def try_out(self, state: StepState) -> None:
        """Do whatever might be refused in its position, so that planning finds that out."""


class Overlaid(OnBoard):
    """A step whose still picture may have one of the game's overlays on it."""

    overlay: Annotated[Word | None, Open("Show on the board")] = None

    def try_out(self, state: StepState) -> None:
        if self.overlay and self.overlay not in state.coach.game.overlays(state.start):
            raise InputError(f"This game cannot show {self.overlay!r} on its board.")

    def shown(self, state: StepState, responses: Responses) -> Json:
        return {"overlays": responses.shared("overlays", lambda: state.overlays(self.overlay))}


def playable(solved: SolvedBoard, position: Json | None) -> Any:
    """The state of a position, by default the board's start, in which there is a move to make."""
    game = solved.coach.game
    state = game.start if position is None else game.restore(position)
    if game.mover(state) is None:
        raise InputError("The game is already over in that position.")
    return state
