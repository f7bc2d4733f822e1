"""The model that a request is about: an example or a file, with the student's changes."""

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Base64Bytes, Field, StrictInt

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.files.decision_file import decisions_in
from gittins_engine.chains.files.source import SourceFile, too_large
from gittins_engine.chains.numbers import Indices
from gittins_engine.chains.parity_game import ParityGame
from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.memory import remembered
from gittins_engine.solvers.decisions.model_arena import ModelArena
from gittins_engine.solvers.decisions.parity import Parity
from gittins_engine.solvers.decisions.payoffs import Objective, arena_for
from gittins_playground.core.fields import Name
from gittins_playground.exhibits.policy.examples import EXAMPLES, Example, Goal, Places
from gittins_playground.files.read_options import ReadOptions
from gittins_playground.jobs.authoring import JobRequest

MAX_BYTES = 200_000
MAX_STATES = 250
MAX_ARROWS = 3_000

Index = Annotated[StrictInt, Field(ge=0, le=MAX_ARROWS)]


class Upload(Data):
    name: Annotated[str, Field(max_length=255)]
    data: Annotated[Base64Bytes, Field(max_length=2 * MAX_BYTES)]
    options: ReadOptions = ReadOptions()


@dataclass(frozen=True)
class Subject:
    example: Example
    model: DecisionModel | ParityGame
    places: Places
    objective: Objective
    arena: Parity | ModelArena
    warnings: tuple[str, ...]


class SubjectRequest(JobRequest):
    example: Name = "truck"
    size: Index | None = None
    """Of a family; it is brought within the family's range."""
    file: Upload | None = None
    objective: Goal | None = None
    discount: Annotated[float, Field(ge=0, le=0.9999)] | None = None
    edits: Annotated[
        list[tuple[Index, Annotated[float, Field(ge=-1e9, le=1e9)]]], Field(max_length=MAX_ARROWS)
    ] = Field(default_factory=list)
    """New rewards by action or, in a parity game, new priorities by vertex."""

    def is_built_in(self) -> bool:
        return self.file is None

    def subject(self) -> Subject:
        example, warnings = _uploaded(self.file) if self.file else (_named(self.example), ())
        least, usual, most = example.sizes or (0, 0, 0)
        model, places = example.build(min(max(self.size or usual, least), most))
        kind = self.objective or example.objective
        discount = example.discount if self.discount is None else self.discount
        objective: Objective = discount if kind == "discounted" else kind
        model = _edited(model, dict(self.edits))
        arena = Parity(model) if isinstance(model, ParityGame) else arena_for(model, objective)
        return Subject(example, model, places, objective, arena, warnings)


class PolicyRequest(SubjectRequest):
    policy: Annotated[list[Index], Field(max_length=MAX_STATES)] | None = None
    """Each state's action, by its number in the whole model. By default, the starting policy."""

    def start(self, subject: Subject) -> Indices:
        return subject.arena.start() if self.policy is None else np.array(self.policy, np.intp)


def _named(name: str) -> Example:
    if name not in EXAMPLES:
        raise InputError(f"There is no example {name!r}. Try: {', '.join(EXAMPLES)}.")
    return EXAMPLES[name]


def _uploaded(file: Upload) -> tuple[Example, tuple[str, ...]]:
    model, warnings = _read(file)
    ends = isinstance(model, DecisionModel) and model.ends.any()
    story = "Your own model. Improve the policy until no switch is left."
    example = Example(file.name, story, lambda _: (model, {}), "total" if ends else "discounted")
    return example, warnings


@remembered
def _read(file: Upload) -> tuple[DecisionModel | ParityGame, tuple[str, ...]]:
    if len(file.data) > MAX_BYTES:
        raise too_large(file.name, f"{MAX_BYTES // 1000} kB here, and far more for `gittins solve`")
    model, warnings = decisions_in(SourceFile(file.name, file.data, file.options.for_engine()))
    arrows = model.successors if isinstance(model, ParityGame) else model.steps.data
    if len(model.states) > MAX_STATES or len(arrows) > MAX_ARROWS:
        raise InputError(
            f"{file.name}: The lab draws up to {MAX_STATES} states and {MAX_ARROWS:,} arrows. "
            "For more, use the command `gittins solve`."
        )
    return model, tuple(warnings)


def _edited(
    model: DecisionModel | ParityGame, edits: dict[int, float]
) -> DecisionModel | ParityGame:
    count = len(model.states if isinstance(model, ParityGame) else model.rewards)
    if max(edits, default=0) >= count:
        raise InputError("One of the changes is to something that this model does not have.")
    if isinstance(model, DecisionModel):
        rewards = model.rewards.astype(float)
        rewards[list(edits)] = list(edits.values())
        return replace(model, rewards=rewards)
    if not all(priority.is_integer() for priority in edits.values()):
        raise InputError("A priority must be a whole number.")
    return ParityGame(
        {
            state: vertex._replace(priority=int(edits.get(i, vertex.priority)))
            for i, (state, vertex) in enumerate(zip(model.states, model.vertices, strict=True))
        }
    )
