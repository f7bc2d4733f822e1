"""The screen after a lesson's steps."""

from typing import Literal

from gittins_playground.lessons.steps.base import Display


class Farewell(Display):
    kind: Literal["farewell"]
