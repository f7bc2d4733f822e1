"""The cube of policies. Bit i of a corner says whether state `axes[i]` is off its starting action.

One update: the `axes`, each corner's `exits` as a mask of improving axes, and the rules' `paths`.
"""

from collections.abc import Iterator

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.rules import RULES, iterate
from gittins_playground.core.fields import Natural
from gittins_playground.exhibits.policy.subject import SubjectRequest

MAX_AXES = 6


class Request(SubjectRequest):
    seed: Natural = 0


def run(request: Request) -> Iterator[Json]:
    arena = request.subject().arena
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
        rule: [
            int(bits @ (now.policy[axes] == others))
            for now in iterate(arena, rule, seed=request.seed)
        ]
        for rule in RULES
    }
    yield {"axes": axes.tolist(), "exits": exits, "paths": paths}
