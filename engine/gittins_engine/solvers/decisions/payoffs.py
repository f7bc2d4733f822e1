"""What a policy of a decision model is worth, under each objective.

With the policy's matrix P and rewards r, the discounted values solve v = r + beta P v. As beta
nears 1 they follow a series in rho = (1 - beta)/beta,

    beta v = g / rho + h + rho w + ...,    g = P* r,   (I - P) h = r - g,   (I - P) w = -h,

where P* is the long-run average of the powers of P, and P* h = P* w = 0. The gain g is the
average reward. The bias h is the total reward where the gain is 0; elsewhere the total is
infinite. An action scores P g, then r + P h, then P w, and one that wins on those would win at
every discount close enough to 1. So the iteration ends, with any number of closed classes. It
takes one level more than is wanted to be sure of the last (Veinott), and the opponent's reply
takes one more again, since all the levels that the player compares must be right.
"""

from abc import abstractmethod
from fractions import Fraction
from typing import Literal, TypeAlias

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Indices, Number, Numbers, as_fraction, zeros
from gittins_engine.chains.table import Table
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.checks import check_discount
from gittins_engine.solvers.decisions.arena import Arena, Evaluation, Level
from gittins_engine.solvers.decisions.equations import multiplier, solver
from gittins_engine.solvers.structure import closed_classes

Objective: TypeAlias = Number | Literal["average", "total"]
"""A discount, the limiting average, or the total reward."""

MAX_EXACT_STATES = 200
EPSILON = float(np.finfo(float).eps)


class Payoffs(Arena):
    """A decision model under an objective."""

    def __init__(self, model: DecisionModel, exact: bool) -> None:
        if exact and model.size > MAX_EXACT_STATES:
            raise TooLargeError(
                f"Exact answers are limited to {MAX_EXACT_STATES} states; this has {model.size:,}."
            )
        super().__init__(model.first, model.minimises)
        self.model, self.exact = model.in_numbers(exact), exact
        self.expected = multiplier(self.model.steps, model.size)

    def values(self, now: Evaluation) -> Numbers:
        return now.levels[0].values

    @abstractmethod
    def error_bound(self, now: Evaluation) -> Number:
        """How far `values` may be from the optimal ones."""

    def _scale(self, *arrays: Numbers) -> float:
        return 0 if self.exact else max(float(abs(each).max()) for each in arrays)

    def _best_scores(self, scores: Numbers) -> Numbers:
        """Each state's best score, for whoever owns it."""
        highest = np.maximum.reduceat(scores, self.first[:-1])
        return np.where(self.model.minimises, np.minimum.reduceat(scores, self.first[:-1]), highest)

    def _residual(self, scores: Numbers, wanted: Numbers, scale: float) -> Number:
        """How far the optimality equations are from holding, with an allowance for rounding."""
        miss = abs(self._best_scores(scores) - wanted).max()
        return Fraction(miss) if self.exact else float(miss) + 4 * EPSILON * scale


class Discounted(Payoffs):
    tolerance = 1e-13

    def __init__(self, model: DecisionModel, discount: Number, exact: bool = False) -> None:
        super().__init__(model, exact)
        self.discount = checked_discount(discount, exact)

    def appraise(self, policy: Indices) -> list[Level]:
        steps, rewards = self.model.steps.rows(policy), self.model.rewards[policy]
        system = _identity_minus(steps._replace(data=self.discount * steps.data))
        values = solver(steps.size, *system)(rewards)
        scores = self.model.rewards + self.discount * self.expected(values)
        return [Level(values, scores, self._scale(values, rewards))]

    def error_bound(self, now: Evaluation) -> Number:
        values, scores, scale = now.levels[0]
        return self._residual(scores, values, scale) / (1 - self.discount)


class Average(Payoffs):
    depth = 2
    tolerance = 1e-11

    def appraise(self, policy: Indices) -> list[Level]:
        chain, term = LongRun(self.model.steps.rows(policy)), self.model.rewards[policy]
        gain = chain.average(term)
        levels = [Level(gain, self.expected(gain), self._scale(term[chain.recurrent]))]
        term, scale = term - gain, self._scale(term)
        for depth in range(1, self.depth + int(self.opponents.any())):
            values = chain.deviation(term)
            scores = self.expected(values) + (self.model.rewards if depth == 1 else 0)
            scale = max(scale, self._scale(values))
            levels.append(Level(values, scores, scale))
            term = -values
        return levels

    def error_bound(self, now: Evaluation) -> Number:
        (gain, onward, gain_scale), (bias, scores, scale) = now.levels[:2]
        if not now.optimal:
            # For any h, the best gains lie between the least and the greatest of Th - h.
            rise = self._best_scores(scores) - bias
            bound: Number = max(rise.max() - gain.min(), gain.max() - rise.min())
            return bound
        keeps_gain = abs(onward - gain[self.owners]) <= self.tolerance * gain_scale
        scores = np.where(keeps_gain, scores, scores[now.policy][self.owners])
        return self._residual(scores, gain + bias, scale)


class Total(Average):
    def __init__(self, model: DecisionModel, exact: bool = False) -> None:
        super().__init__(model, exact)
        self.depth = 3 if _may_idle(self.model) else 2

    def values(self, now: Evaluation) -> Numbers:
        (gain, _, scale), (bias, *_) = now.levels[:2]
        slack = self.tolerance * scale
        return np.where(gain > slack, np.inf, np.where(gain < -slack, -np.inf, bias))

    def error_bound(self, now: Evaluation) -> Number:
        """At an optimum, the error of a step times the steps that the policy takes to settle."""
        if not now.optimal:
            return np.inf
        chain = LongRun(self.model.steps.rows(now.policy))
        steps: Number = chain.deviation(
            zeros(self.model.size, self.model.rewards) + chain.passing
        ).max()
        bound = super().error_bound(now) * (1 + steps)
        return bound if self.exact else float(bound)


class LongRun:
    """A chain's long-run behaviour, from one system of equations.

    I - P is singular, once for each closed class. Fixing h at one state of the class frees that
    state's column to stand for the class's gain.
    """

    def __init__(self, p: Table) -> None:
        classes = closed_classes(p)
        self.recurrent = np.concatenate(classes)
        self.anchors = np.repeat([each[0] for each in classes], [len(each) for each in classes])
        self.passing = np.ones(p.size, np.bool_)
        self.passing[self.recurrent] = False
        rows, columns, entries = _identity_minus(p)
        anchored = np.zeros(p.size, np.bool_)
        anchored[self.anchors] = True
        kept = ~anchored[columns]
        self._solve = solver(
            p.size,
            np.append(rows[kept], self.recurrent),
            np.append(columns[kept], self.anchors),
            np.append(entries[kept], zeros(len(self.anchors), entries) + 1),
        )
        self._onward = multiplier(p, p.size)

    def average(self, x: Numbers) -> Numbers:
        """P* x."""
        extra = zeros(len(x), x)
        if not x[self.recurrent].any():
            return extra
        of_class = self._solve(np.where(self.passing, extra, x))[self.anchors]
        extra[self.recurrent] = of_class - of_class[0]
        if extra.any() and self.passing.any():
            into = np.where(self.passing, self._onward(extra), zeros(len(x), x))
            extra[self.passing] = self._solve(into)[self.passing]
        average: Numbers = of_class[0] + extra
        return average

    def deviation(self, x: Numbers) -> Numbers:
        """The y with (I - P) y = x and P* y = 0, given that P* x = 0."""
        y = self._solve(x)
        y[self.anchors] *= 0
        return y - self.average(y)


def arena_for(model: DecisionModel, objective: Objective, exact: bool = False) -> Payoffs:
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
    return as_fraction(discount) if exact else float(discount)


def _identity_minus(p: Table) -> tuple[Indices, Indices, Numbers]:
    states = np.arange(p.size)
    return (
        np.append(states, p.per_entry(states)),
        np.append(states, p.indices),
        np.append(zeros(p.size, p.data) + 1, -p.data),
    )


def _may_idle(model: DecisionModel, patience: int = 30) -> bool:
    """Whether play might go on for ever, short of an end, with no gain or loss. If in doubt, yes.

    Only then can a switch that looks like a tie raise the total.
    """
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    steps, endless = model.steps, ~model.ends[model.owners]
    origins = steps.per_entry(model.owners)
    for _ in range(patience):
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
