"""A chapter of the proof, or a lab, as a step."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from gittins_playground.core.fields import Word
from gittins_playground.exhibits.catalogue import exhibit_titles
from gittins_playground.lessons.fields import Open, Prose
from gittins_playground.lessons.state import Command, Progress, Responses, StepState
from gittins_playground.lessons.steps.base import Display


def _known_exhibit(path: str) -> str:
    if path not in exhibit_titles():
        raise ValueError(f"There is no exhibit {path!r}. Try: {', '.join(exhibit_titles())}.")
    return path


class ExhibitStep(Display):
    kind: Literal["exhibit"]
    path: Annotated[Word, AfterValidator(_known_exhibit), Open("Exhibit")]
    settings: Annotated[
        dict[Word, Prose],
        Field(max_length=20),
        Open("Settings", 'must be written like {"part": "race"}, with every value in quotes'),
    ] = Field(default_factory=dict)

    def driven(self, state: StepState, responses: Responses, command: Command) -> Progress:
        if command.name == "line" and command.line is not None:
            return state.progress.but(line=command.line)
        return super().driven(state, responses, command)
