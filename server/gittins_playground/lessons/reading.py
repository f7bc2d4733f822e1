"""Reading a lesson or a step. A fault is a sentence that names the field as the editor does."""

from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError
from gittins_engine.games.faults import complaint
from gittins_playground.lessons.fields import FieldUse, field_uses
from gittins_playground.lessons.lesson import Lesson, StepInFile
from gittins_playground.lessons.steps import WRITTEN_KINDS, WrittenStep

MAX_LESSON_BYTES = 2_000_000

_LESSON_FIELDS = {
    "title": FieldUse("Lesson title"),
    "summary": FieldUse("Summary"),
    "recap": FieldUse("Recap"),
    "steps": FieldUse("Steps"),
}
_STEP: TypeAdapter[WrittenStep] = TypeAdapter(StepInFile)


def read_lesson(given: dict[str, object]) -> Lesson:
    if (version := given.get("format", 1)) != 1:
        raise InputError(f"This playground reads lessons of format 1, not {version!r:.20}.")
    if "steps" not in given:
        raise InputError("That is not a lesson: it has no steps.")
    # Steps are checked one by one, so that a fault is named by the number that people count.
    if isinstance(steps := given["steps"], list):
        given = given | {"steps": [_numbered(n, step) for n, step in enumerate(steps, 1)]}
    try:
        return check_size(Lesson.model_validate(given))
    except ValidationError as invalid:
        fault = invalid.errors()[0]
    raise InputError(_sentence(fault, str(fault["loc"][0]), _LESSON_FIELDS, "A lesson"))


def read_step(given: object) -> WrittenStep:
    try:
        return _STEP.validate_python(given)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
    if not isinstance(given, dict):
        raise InputError("A step is written between { and }, with a kind and a title.")
    if not fault["loc"]:
        named = f"{given['kind']!r:.40} is no kind of step. " if "kind" in given else ""
        *others, last = WRITTEN_KINDS
        raise InputError(f"{named}“Kind” must be {', '.join(others)} or {last}.")
    kind, field = map(str, fault["loc"][:2])
    raise InputError(_sentence(fault, field, field_uses(WRITTEN_KINDS[kind]), "This kind of step"))


def check_size(lesson: Lesson) -> Lesson:
    if len(lesson.model_dump_json()) > MAX_LESSON_BYTES:
        raise InputError("A lesson is at most 2 MB. Save its large boards, and name them instead.")
    return lesson


def _numbered(number: int, step: object) -> WrittenStep:
    checkpoint()
    try:
        return read_step(step)
    except InputError as error:
        raise InputError(f"Step {number}: {error}") from None


def _sentence(fault: ErrorDetails, field: str, uses: Mapping[str, FieldUse], owner: str) -> str:
    error, use = fault["type"], uses.get(field, FieldUse(field))
    if error == "extra_forbidden":
        return f"{owner} has no field called “{field:.40}”."
    if error == "value_error":
        return str(fault["ctx"]["error"])
    cause = use.form if use.form and not error.endswith("too_long") else complaint(fault)
    return f"“{use.label}” {cause}."
