"""Solving a small closed part of a large model in fractions, so that floats can solve the rest.

A state's value depends only on the states that it can reach. So the states that cannot reach any
large part of a model are a model of their own, and once solved they need only pay their values.
"""

from dataclasses import replace

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Flags, Indices, Numbers
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.solvers.decisions.precision import MAX_EXACT_STATES, widened
from gittins_engine.solvers.structure import communicating_classes, distances


def small_closed_part(model: DecisionModel) -> Flags:
    """The states that cannot reach a class too large for fractions."""
    steps = model.steps
    graph = TransitionTable(steps.indptr[model.first], steps.indices, np.ones(len(steps.indices)))
    label, _ = communicating_classes(graph)
    large = np.bincount(label)[label] > MAX_EXACT_STATES
    return np.isinf(distances(graph, large)) if large.any() else ~large


def restricted_to(model: DecisionModel, closed: Flags) -> DecisionModel:
    """The model on a set of states that play cannot leave."""
    states, actions = np.flatnonzero(closed), np.flatnonzero(closed[model.owners])
    steps = model.steps.rows(actions)
    return DecisionModel(
        range(len(states)),
        offsets(np.diff(model.first)[states]),
        model.names[actions],
        steps._replace(indices=states.searchsorted(steps.indices)),
        model.rewards[actions],
        model.minimises[states],
    )


def with_known_values(
    model: DecisionModel, solved: Flags, once: Numbers, ever: Numbers
) -> DecisionModel:
    """`model` with each `solved` state paying `once` and going to a new state, which pays `ever`
    at every step. The new states come last."""
    states, count = np.flatnonzero(solved), len(once)
    kept, new = np.flatnonzero(~solved[model.owners]), model.size + np.arange(count)
    owners: Indices = np.concatenate([model.owners[kept], states, new])
    order, old = np.argsort(owners, kind="stable"), model.steps.rows(kept)
    steps = TransitionTable(
        np.append(old.indptr, old.indptr[-1] + 1 + np.arange(2 * count)),
        np.concatenate([old.indices, new, new]),
        np.append(widened(old.data), np.ones(2 * count, int)),
    )
    rewards = np.concatenate([widened(model.rewards[kept]), once, ever])
    return replace(
        model,
        states=range(model.size + count),
        first=offsets(np.bincount(owners)),
        names=np.append(model.names[kept], model.names[:1].repeat(2 * count))[order],
        steps=steps.rows(order),
        rewards=rewards[order],
        minimises=np.append(model.minimises, np.zeros(count, np.bool_)),
    )
