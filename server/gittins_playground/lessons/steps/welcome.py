"""The screen before a lesson's steps."""

from typing import Literal

from gittins_playground.lessons.steps.base import Display


class Welcome(Display):
    kind: Literal["welcome"]
