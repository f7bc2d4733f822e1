"""The policies of a model in which every choice is between two actions, as the corners of a cube.

Bit i of a corner says whether state `axes[i]` is off its starting action. Each edge points the way
that improves, so policy iteration follows the arrows to the one corner that has no exit.
"""

from typing import NamedTuple

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.solvers.decisions.arena import Arena
from gittins_engine.solvers.decisions.rules import RULES, iterate

MAX_AXES = 6


class Cube(NamedTuple):
    axes: list[int]
    exits: list[int]
    """For each corner, a mask of the axes along which it improves."""
    paths: dict[str, list[int]]
    """The corners that each rule visits."""


def policy_cube(arena: Arena, seed: int = 0) -> Cube:
    axes, start = np.flatnonzero(arena.movers), arena.start()
    if not 0 < len(axes) <= MAX_AXES or (np.diff(arena.first)[axes] != 2).any():
        raise InputError(
            f"A cube needs 1 to {MAX_AXES} states of yours with a choice, and two actions in each. "
            "Choose another model."
        )
    bits = 1 << np.arange(len(axes))
    others = 2 * arena.first[axes] + 1 - start[axes]
    exits = []
    for corner in range(2 ** len(axes)):
        now = arena.evaluate_finely(arena.switched(start, others[corner & bits > 0]))
        exits.append(int(bits @ np.isin(axes, arena.owners[now.switches.actions])))
    paths = {
        rule: [int(bits @ (now.policy[axes] == others)) for now in iterate(arena, rule, seed=seed)]
        for rule in RULES
    }
    return Cube(axes.tolist(), exits, paths)
