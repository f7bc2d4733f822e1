"""The socket events of the lesson editor. None of them needs a room."""

from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import GAMES, built_in_board, built_in_boards
from gittins_engine.games.protocol import Json
from gittins_engine.play.exercises import TOPICS
from gittins_engine.play.telling_positions import telling_positions
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.core.concurrency import in_thread
from gittins_playground.core.effort import budgeted
from gittins_playground.core.fields import Word
from gittins_playground.exhibits.catalogue import exhibit_titles
from gittins_playground.lessons.lesson import Lesson
from gittins_playground.lessons.planning import Planner
from gittins_playground.lessons.reading import read_lesson, read_step
from gittins_playground.lessons.steps.quiz import MAX_QUESTIONS
from gittins_playground.lessons.steps.vote import directions
from gittins_playground.lessons.views import Role, Viewer, bare_view
from gittins_playground.web.sockets import Client


class LessonRequest(Data):
    lesson: Word | dict[str, Any]


class PreviewRequest(Data):
    step: dict[str, Any]
    shuffle: bool = False


class EditorEvents:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner

    def check(self, _client: Client, request: LessonRequest) -> Json:
        lesson = find_lesson(request.lesson)
        self._planner.lesson(lesson)
        return {"lesson": budgeted(lesson.as_file)}

    def preview(self, _client: Client, request: PreviewRequest) -> Json:
        planned = self._planner.step(budgeted(lambda: read_step(request.step)))
        state = self._planner.state(planned)
        prompt = budgeted(partial(planned.step.prompt, state))
        if request.shuffle and state.solved:
            coach, start = state.coach, state.coach.game.start
            found = budgeted(lambda: telling_positions(coach, start, MAX_QUESTIONS, Random()))
            state = replace(state, positions=(dict(found[0]),))
        return {"step": bare_view(planned.step, state, Viewer(Role.PROJECTOR)) | {"prompt": prompt}}

    def catalogue(self, _client: Client, _request: Data) -> Json:
        boards = {
            game: {name: board.title for name, board in built_in_boards(game).items()}
            for game in GAMES
        }
        return {
            "boards": boards,
            "directions": in_thread(_directions),
            "exhibits": exhibit_titles(),
            "topics": {name: [topic.title, topic.game] for name, topic in TOPICS.items()},
        }


def find_lesson(given: str | dict[str, object]) -> Lesson:
    """A built-in lesson by name, or the lesson that a file's JSON describes."""
    if isinstance(given, str):
        if given not in built_in_lessons():
            raise InputError(f"There is no lesson {given!r}. Try: {', '.join(built_in_lessons())}.")
        return built_in_lessons()[given]
    return budgeted(lambda: read_lesson(given))


@cache
def _directions() -> Json:
    return {game: directions(built_in_board(game).build()) for game in GAMES}
