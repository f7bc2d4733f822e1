"""What a policy of a decision model is worth under each objective.

With no discount, values are a series whose first terms are the gain g, the bias h and w (see
`evaluating`). The gain is the average reward. The bias is the total reward where the gain is 0;
elsewhere the total is infinite. An action scores P g, then r + P h, then P w, and one that wins on
those would win at every discount close enough to 1. So the iteration ends, with any number of
closed classes. It takes one level more than is wanted to be sure of the last (Veinott), and the
opponent's reply takes one more again, since all the levels that the player compares must be right.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Floats, Indices, Number, Numbers, as_fraction
from gittins_engine.errors import InputError
from gittins_engine.solvers.checks import check_discount
from gittins_engine.solvers.decisions import bounds
from gittins_engine.solvers.decisions.arena import ScoreLevel
from gittins_engine.solvers.decisions.end_components import without_round_trips
from gittins_engine.solvers.decisions.evaluating import Term
from gittins_engine.solvers.decisions.model_arena import ModelArena
from gittins_engine.solvers.decisions.precision import EPSILON
from gittins_engine.solvers.decisions.sums import FloatPair, Sums

Objective: TypeAlias = Number | Literal["average", "total"]
"""A discount, the limiting average, or the total reward."""


class Discounted(ModelArena):
    def __init__(self, model: DecisionModel, discount: Number, exact: bool = False) -> None:
        checked_discount(discount, exact)
        super().__init__(model, exact, discount)

    def _gap(self, sums: Sums, rewards: Floats, terms: list[FloatPair], enough: Floats) -> Floats:
        return bounds.discounted_gap(sums, rewards, terms[0], enough)

    def _shortfall(self, levels: Sequence[ScoreLevel]) -> Number:
        low, high = self._best_advantages(levels[0].values)
        bound: Number = max(high.max(), -low.min()) / self.sums.stopping
        return bound


class Average(ModelArena):
    depth = 2

    def _scales(self, policy: Indices, terms: list[Term]) -> Floats:
        return terms[0].sizes

    def _gap(self, sums: Sums, rewards: Floats, terms: list[FloatPair], enough: Floats) -> Floats:
        return bounds.gain_gap(sums, rewards, terms[0], terms[1], enough)

    def _shortfall(self, levels: Sequence[ScoreLevel]) -> Number:
        # For any h, the best gains lie between the least and the greatest of Th - h.
        gain, (low, high) = levels[0].values, self._best_advantages(levels[1].values)
        bound: Number = max(high.max() - gain.min(), gain.max() - low.min())
        return bound


class Total(ModelArena):
    def __init__(self, model: DecisionModel, exact: bool = False) -> None:
        super().__init__(model, exact)
        self.depth = 3 if _may_idle(self.model) else 2

    def _worth(self, *levels: ScoreLevel) -> Numbers:
        gain, bias = levels[0].values, levels[1].values
        return np.where(gain > 0, np.inf, np.where(gain < 0, -np.inf, bias))

    def _deciding(self, levels: Sequence[ScoreLevel]) -> Indices:
        return np.where(levels[0].values == 0, 2, 1)

    def _gap(self, sums: Sums, rewards: Floats, terms: list[FloatPair], enough: Floats) -> Floats:
        gain, bias = terms
        rewards, flat = without_round_trips(self.given, sums, rewards, bias, gain.high == 0)
        heights = abs(bias.high - flat.high)
        return bounds.total_gap(sums, rewards, gain, flat, enough) + EPSILON * heights

    def _shortfall(self, levels: Sequence[ScoreLevel]) -> Number:
        return np.inf


def arena_for(model: DecisionModel, objective: Objective, exact: bool = False) -> ModelArena:
    """`model` under `objective`, ready for `iterate`."""
    if not isinstance(objective, str):
        return Discounted(model, objective, exact)
    if objective not in ("average", "total"):
        raise InputError(f"The objective is a discount, 'average' or 'total', not {objective!r}.")
    return Average(model, exact) if objective == "average" else Total(model, exact)


def checked_discount(discount: Number, exact: bool) -> Number:
    check_discount(discount, " With no discount, ask for the total or the average.")
    if not exact and 1 - discount < 1e-10:
        raise InputError("That discount is too close to 1 for floats. Solve this exactly.")
    return (
        as_fraction(discount)
        if exact
        else float(str(discount) if isinstance(discount, np.floating) else discount)
    )


def _may_idle(model: DecisionModel, passes: int = 30) -> bool:
    """Whether play might go on for ever, short of an end, with no gain or loss. If in doubt, yes.

    Only then can a switch that looks like a tie raise the total.
    """
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    steps, endless = model.steps, ~model.ends[model.owners]
    origins = steps.per_entry(model.owners)
    for _ in range(passes):
        if (model.rewards[endless] > 0).all() or (model.rewards[endless] < 0).all():
            return False
        used = steps.per_entry(endless)
        edges = np.ones(used.sum()), (origins[used], steps.indices[used])
        graph = csr_array(edges, shape=(model.size, model.size))
        _, part = connected_components(graph, connection="strong")
        stays = np.logical_and.reduceat(part[origins] == part[steps.indices], steps.indptr[:-1])
        if stays[endless].all():
            break
        endless &= stays
    return True
