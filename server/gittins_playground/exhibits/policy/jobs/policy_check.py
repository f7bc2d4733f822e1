"""Solve a model in every way that applies. One update: the optimal `position`, and the `checks`,
each with its `values` and their greatest `gap` from ours, or else the reason `why_not`."""

from collections.abc import Callable, Iterator

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Floats
from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Json
from gittins_engine.solvers.decisions.checks import best_mean_cycles, linear_program
from gittins_engine.solvers.decisions.model_arena import ModelArena
from gittins_engine.solvers.decisions.rules import iterate
from gittins_engine.solvers.par import advise
from gittins_playground.exhibits.policy import views
from gittins_playground.exhibits.policy.examples import winklers_path
from gittins_playground.exhibits.policy.subject import SubjectRequest


class Request(SubjectRequest):
    pass


def run(request: Request) -> Iterator[Json]:
    subject = request.subject()
    arena, cycle = subject.arena, list[int]()
    if not isinstance(arena, ModelArena):
        raise InputError("These checks are for models with rewards. Choose another model.")
    *_, last = iterate(arena)

    def karp() -> Floats:
        gains, best = best_mean_cycles(arena.model)
        if subject.objective != "average":
            raise InputError("It finds the average reward. Choose that objective to compare.")
        cycle.extend(best)
        return gains

    methods: dict[str, Callable[[], Floats]] = {
        "program": lambda: linear_program(arena.model, subject.objective),
        "karp": karp,
    }
    if request.example == "winkler" and not request.file:
        unchanged = subject.objective == "total" and not request.edits
        methods["gittins"] = lambda: _pars(arena.model, unchanged)
    checks = {name: _compared(method, arena.values(last)) for name, method in methods.items()}
    yield {"position": views.position(subject, last), "checks": checks, "cycle": cycle}


def _compared(method: Callable[[], Floats], ours: Floats) -> Json:
    try:
        theirs = method()
    except InputError as error:
        return {"why_not": str(error)}
    gap = float(abs(theirs - ours).max())
    agrees = gap <= 1e-6 * max(1, abs(theirs).max())
    return {"values": theirs.tolist(), "gap": gap, "agrees": bool(agrees)}


def _pars(model: DecisionModel, unchanged: bool) -> Floats:
    if not unchanged:
        raise InputError("Par is the total cost of the board as it came.")
    chips = [state if isinstance(state, tuple) else (3,) for state in model.states]
    return np.array([advise([(winklers_path(), at) for at in each]).par for each in chips])
