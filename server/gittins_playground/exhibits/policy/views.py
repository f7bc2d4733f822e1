"""A model and its evaluations for the page. static/labs/policy/types.js has the shapes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import END, DecisionModel
from gittins_engine.chains.parity_game import ParityGame
from gittins_engine.games.protocol import Json
from gittins_engine.memory import remembered
from gittins_engine.solvers.decisions.arena import Evaluation
from gittins_engine.solvers.decisions.parity import Parity
from gittins_engine.solvers.decisions.rules import RULES
from gittins_playground.exhibits.policy.examples import EXAMPLES
from gittins_playground.exhibits.policy.subject import Subject

Point = tuple[float, float]

ELBOW_ROOM = 0.85
"""How near two states may be drawn, where an edge is about 1 long."""


class Action(NamedTuple):
    state: int
    name: str
    reward: float | None
    to: list[tuple[int, float]]


def scene(subject: Subject) -> Json:
    model, example, arena = subject.model, subject.example, subject.arena
    actions = _actions(subject)
    # An action that is chosen and then left to chance forks at a dot of its own.
    chooses = arena.movers | arena.opponents
    forks = [i for i, action in enumerate(actions) if len(action.to) > 1 and chooses[action.state]]
    places = _places(subject, actions, forks)
    dots = dict(zip(forks, places[len(model.states) :], strict=True))
    states: list[dict[str, object]] = [
        {"name": _name(state), "at": places[i], "kind": _kind(subject, i)}
        for i, state in enumerate(model.states)
    ]
    if isinstance(model, ParityGame):
        for state, vertex in zip(states, model.vertices, strict=True):
            state["priority"] = vertex.priority
    kind = subject.objective if isinstance(subject.objective, str) else "discounted"
    asked = [model.states.index(example.puzzle)] if example.puzzle else np.flatnonzero(arena.movers)
    return {
        "story": example.story,
        "moral": example.moral,
        "sizes": example.sizes,
        "objective": "parity" if isinstance(model, ParityGame) else kind,
        "discount": subject.objective if kind == "discounted" else example.discount,
        "player": "max" if arena.sign > 0 else "min",
        "puzzle": int(asked[0]) if len(asked) else None,
        "states": states,
        "actions": [
            each._asdict() | {"fork": dots.get(i), "exit": _exit(subject, each)}
            for i, each in enumerate(actions)
        ],
        "warnings": subject.warnings,
        "examples": {name: each.title for name, each in EXAMPLES.items()},
        "rules": {name: {"title": rule.title, "about": rule.about} for name, rule in RULES.items()},
    }


def position(subject: Subject, now: Evaluation) -> Json:
    arena, (actions, levels, profits, best) = subject.arena, now.switches
    parity = isinstance(arena, Parity)
    switches = [
        {"action": action, "level": level, "profit": None if parity else float(profit)}
        for action, level, profit in zip(actions.tolist(), levels.tolist(), profits, strict=True)
    ]
    return {
        "policy": now.policy.tolist(),
        "values": (
            arena.cycle_priorities(now) if isinstance(arena, Parity) else arena.values(now).tolist()
        ),
        "bias": now.levels[1].values.tolist()
        if subject.objective == "average" and not parity
        else None,
        "switches": switches,
        "best": actions[best].tolist(),
    }


def _name(state: object) -> str:
    return ",".join(map(str, state)) if isinstance(state, tuple) else str(state)


def _kind(subject: Subject, state: int) -> str:
    model, arena = subject.model, subject.arena
    if isinstance(model, DecisionModel) and not (arena.movers[state] or arena.opponents[state]):
        return "end" if model.names[model.first[state]] == END and model.ends[state] else "chance"
    return "min" if model.minimises[state] else "max"


def _actions(subject: Subject) -> list[Action]:
    model, owners = subject.model, subject.arena.owners.tolist()
    if isinstance(model, ParityGame):
        return [
            Action(state, f"to {model.states[to]}", None, [(to, 1)])
            for state, to in zip(owners, model.successors.tolist(), strict=True)
        ]
    actions = []
    for i, state in enumerate(owners):
        chances, span = dict[int, float](), model.steps.span(i)
        for to, chance in zip(model.steps.indices[span], model.steps.data[span], strict=True):
            chances[int(to)] = chances.get(to, 0) + float(chance)
        actions.append(Action(state, model.names[i], float(model.rewards[i]), [*chances.items()]))
    return actions


def _exit(subject: Subject, action: Action) -> Point | None:
    states = subject.model.states
    keys = ((states[action.state], action.name, states[to]) for to, _ in action.to)
    return next((subject.places[key] for key in keys if key in subject.places), None)


def _places(subject: Subject, actions: list[Action], forks: list[int]) -> Sequence[Point | None]:
    """Of the states, and then of the forks."""
    states = subject.model.states
    if subject.places:
        keys = [*states, *((states[actions[i].state], actions[i].name) for i in forks)]
        return [subject.places.get(key) for key in keys]
    dots = {action: len(states) + i for i, action in enumerate(forks)}
    edges = [(actions[action].state, dot) for action, dot in dots.items()]
    edges += [(dots.get(i, each.state), to) for i, each in enumerate(actions) for to, _ in each.to]
    return _laid_out(len(states) + len(forks), tuple(edges))


@remembered
def _laid_out(size: int, edges: tuple[tuple[int, int], ...]) -> list[Point]:
    # Imported here, so that only a worker loads scipy.
    from scipy.spatial import KDTree

    from gittins_engine.games.drawings.layout import lay_out

    points = lay_out(size, *np.array(edges).T)
    # States with the same neighbours land on each other, so close pairs are eased apart.
    points += np.random.default_rng(0).normal(0, 0.01, points.shape)
    for _ in range(40):
        first, second = KDTree(points).query_pairs(ELBOW_ROOM, output_type="ndarray").T
        apart = points[first] - points[second]
        push = 0.4 * apart * (ELBOW_ROOM / np.linalg.norm(apart, axis=1, keepdims=True) - 1)
        np.add.at(points, first, push)
        np.add.at(points, second, -push)
    # Canvases are wider than they are tall.
    return [(1.6 * x, y) for x, y in points.tolist()]
