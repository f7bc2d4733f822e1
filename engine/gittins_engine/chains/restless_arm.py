"""A decision model with two actions, taken as a restless arm."""

from typing import NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import END, DecisionModel
from gittins_engine.chains.numbers import Numbers
from gittins_engine.chains.table import TransitionTable
from gittins_engine.chains.titles import keyword
from gittins_engine.errors import Choice, InputError, quoted, some_of

RESTING_NAMES = {"rest", "passive", "idle", "wait", "donothing"}
# Whether the arm is played, as sheets write it. In each pair, resting sorts first.
RESTING_AND_PLAYING = [("0", "1"), ("0.0", "1.0"), ("false", "true"), ("no", "yes")]


class Action(NamedTuple):
    name: str
    steps: TransitionTable
    rewards: Numbers


def resting_and_playing(model: DecisionModel, rest: str | None) -> tuple[Action, Action]:
    """The action called `rest`, or else the one whose name says that it rests; then the other.

    Costs become negative rewards. At an end, both actions stay for nothing.
    """
    if model.is_game:
        raise InputError("A restless arm has one player, but this has both max and min.")
    names = [name for name in dict.fromkeys(model.names.tolist()) if name != END]
    if len(names) != 2:
        raise InputError(
            "A restless arm has two actions, one to rest and one to play. "
            f"This has {len(names)}{f': {some_of(names)}' if names else ''}."
        )
    if _resting(names, rest) != names[0]:
        names.reverse()
    return _action(model, names[0]), _action(model, names[1])


def _resting(names: list[str], rest: str | None) -> str:
    if rest is not None:
        fits = [name for name in names if name == rest]
        fits = fits or [name for name in names if name.casefold() == rest.casefold()]
        cause = f"There is no action {quoted(rest)}."
    else:
        ranked = sorted(names, key=str.casefold)
        is_flag = tuple(map(str.casefold, ranked)) in RESTING_AND_PLAYING
        fits = ranked[:1] if is_flag else [name for name in names if keyword(name) in RESTING_NAMES]
        cause = "It is not clear which action rests."
    if len(fits) != 1:
        choices = [Choice(f"take {quoted(name)} as resting", "rest", name) for name in names]
        raise InputError(cause, choices)
    return fits[0]


def _action(model: DecisionModel, name: str) -> Action:
    rows = np.where(model.ends, model.first[:-1], -1)
    named = np.flatnonzero(model.names == name)
    rows[model.owners[named]] = named
    if rows.min() < 0:
        state = model.states[int(rows.argmin())]
        raise InputError(f"State {state!r} has no action {quoted(name)}. Every state needs both.")
    return Action(name, model.steps.rows(rows), model.sign * model.rewards[rows])
