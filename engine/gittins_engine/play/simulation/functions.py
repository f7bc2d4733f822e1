"""A caller's function as a strategy. It may throw dice or keep a memory, so no answer is reused."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from inspect import Parameter, signature
from numbers import Integral
from random import Random
from typing import Any

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Action

_POSITIONAL = Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD


class FunctionStrategy:
    ranking = arm_scores = None
    """It cannot run compiled, or on many games at once."""

    def __init__(self, label: str, function: Callable[..., object]) -> None:
        self.label = label
        with_dice = _with_dice(function)
        self.takes_dice = with_dice is not None
        self.ask: Callable[[Any, Random], object] = (
            (lambda state, dice: function(state)) if with_dice is None else with_dice
        )

    def choices(self, state: Any, legal: Sequence[Action], answer: object) -> Sequence[Action]:
        """The actions that `answer` names, by number or by letter."""
        if type(answer) is int and 0 <= answer < len(legal):
            return [legal[answer]]
        given = answer.tolist() if isinstance(answer, np.ndarray | np.generic) else answer
        liked = given if isinstance(given, list | tuple | set | range) else [given]
        named = {each for each in liked if isinstance(each, Integral | str)}
        # A mask such as [False, True] would be misread as the moves 0 and 1.
        is_mask = len(liked) > 1 and any(isinstance(each, bool) for each in liked)
        actions = [action for i, action in enumerate(legal) if i in named or action in named]
        readable = all(isinstance(each, Hashable) and each in named for each in liked)
        if not actions or not readable or is_mask or len(actions) < len(named):
            raise InputError(
                f"Strategy {self.label!r} chose {answer!r} at {state!r}. It must give the number "
                f"of a move, from 0 to {len(legal) - 1}, or a list of those it likes equally."
            )
        return actions

    def decide(self, state: Any, choices: Sequence[Action], uniform: float) -> Action:
        return choices[int(uniform * len(choices))]


def _with_dice(function: Callable[..., object]) -> Callable[[Any, Random], object] | None:
    """`function` as `(state, dice) -> answer`, if it wants dice."""
    others = _parameters(function)[1:]
    second = others[0] if others and others[0].kind in _POSITIONAL else None
    if second and (second.default is Parameter.empty or second.name == "dice"):
        return function
    if any(each.name == "dice" and each.kind is not Parameter.VAR_POSITIONAL for each in others):
        return lambda state, dice: function(state, dice=dice)
    return None


def _parameters(function: Callable[..., object]) -> list[Parameter]:
    """Its own or, if it is a decorator that passes on `*args`, those of what it wraps."""
    parameters: list[Parameter] = []
    for follow_wrapped in (False, True):
        with suppress(ValueError):  # Many built-in functions have no signature.
            parameters = [*signature(function, follow_wrapped=follow_wrapped).parameters.values()]
            if all(each.kind is not Parameter.VAR_POSITIONAL for each in parameters):
                break
    return parameters
