"""Evaluating the policies of a decision model, in numbers fine enough to prove one optimal.

Floats only guide the search: a switch is made if it gains more than its own margin for rounding.
When none is left, `bounds` must prove that neither side can do better by more than `TIE`. If it
cannot, the iteration goes on in finer numbers: pairs of floats, and then fractions.
"""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Self

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Floats, Indices, Number, Numbers, as_fraction
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.decisions.arena import Arena, Evaluation, ScoreLevel
from gittins_engine.solvers.decisions.evaluating import Equations, Term
from gittins_engine.solvers.decisions.precision import (
    MAX_EXACT_STATES,
    TIE,
    Budget,
    Precision,
    PrecisionError,
    in_numbers,
    least_size,
    rounded_up,
    to_floats,
)
from gittins_engine.solvers.decisions.scoring import scored
from gittins_engine.solvers.decisions.sums import FloatPair, Sums

BRIEF_WORK, MOST_WORK = 30_000, 4_000_000
"""For fractions: to split a tie that is proved to be harmless, and where nothing else will do."""


@dataclass(frozen=True, eq=False)
class BoundedEvaluation(Evaluation):
    """An evaluation whose values are known to within a bound."""

    values: Numbers
    error_bound: Number


class ModelArena(Arena):
    """A decision model under an objective."""

    def __init__(self, model: DecisionModel, exact: bool = False, discount: Number = 1) -> None:
        if exact and model.size > MAX_EXACT_STATES:
            raise TooLargeError(
                f"Exact answers are limited to {MAX_EXACT_STATES} states; this has {model.size:,}."
            )
        super().__init__(model.first, model.minimises)
        self.given, self.discount = model, as_fraction(discount)
        self.budget = Budget(np.inf if exact else MOST_WORK)
        self._use_numbers(exact)

    def _use_numbers(self, exact: bool) -> None:
        self.model, self.exact = in_numbers(self.given, exact), exact
        kind = Fraction if exact else float
        discounts = kind(self.discount), kind(1 - self.discount)
        self.sums = Sums.of(self.model.steps, self.owners, self.model.size, *discounts)

    def values(self, now: Evaluation) -> Numbers:
        return now.values if isinstance(now, BoundedEvaluation) else self._worth(*now.levels[:2])

    def error_bound(self, now: Evaluation) -> Number:
        """How far `values` may be from the optimal ones."""
        if now.optimal:
            return now.error_bound if isinstance(now, BoundedEvaluation) else Fraction(0)
        bound = self._shortfall(now.levels)
        return bound if self.exact else rounded_up(bound, now.levels[0].values)

    def evaluate(self, policy: Indices) -> Evaluation:
        """It is `optimal` only with a proof. Where none can be had, this raises an error."""
        if self.exact:
            return super().evaluate(policy)
        while (precision := self.precision) < Precision.FRACTIONS:
            with suppress(PrecisionError), np.errstate(over="ignore", invalid="ignore"):
                now = super().evaluate(policy)
                return self._proved(now) if now.optimal else now
            finer = Precision.PAIRS if precision < Precision.PAIRS else Precision.FRACTIONS
            self.precision = max(self.precision, finer)
        try:
            return self._in_fractions(policy, self.budget)
        except PrecisionError:
            raise self.refusal() from None

    def refusal(self) -> PrecisionError:
        advice = "Solve it exactly"
        if self.model.size > MAX_EXACT_STATES:
            advice = "Use a discount such as 0.999, or leave out its smallest chances"
            if self.sums.stopping:
                advice = "Use a smaller discount, or leave out its largest rewards"
        return PrecisionError(
            f"Rounding hides which policy is best here, and fractions would be slow. {advice}."
        )

    def evaluate_finely(self, policy: Indices) -> Evaluation:
        """`evaluate`, in fractions if they are quick, so that every switch is listed."""
        with suppress(PrecisionError):
            return self._in_fractions(policy, Budget(BRIEF_WORK))
        return self.evaluate(policy)

    def raise_precision(self) -> None:
        self.precision += 1

    def score_levels(self, policy: Indices) -> list[ScoreLevel]:
        if self.precision >= Precision.FRACTIONS and not self.exact:
            raise PrecisionError  # The opponent's replies went round in circles.
        self._equations = Equations(self.sums.rows(policy), self.model.rewards[policy], self.budget)
        refined = self.precision >= Precision.PAIRS and not self.exact
        count = 1 if self.sums.stopping else self.depth + int(self.opponents.any())
        terms = islice(self._equations.terms(refined), count)
        levels = list(scored(self.sums, self.model.rewards, policy, self._equations, terms))
        if self.exact:
            for values, *_ in levels:
                self.budget.spend(len(self.sums.origins), values[len(values) // 2])
        elif self.precision in (Precision.FLOATS_LEAVING_TIES, Precision.PAIRS_LEAVING_TIES):
            for depth, level in enumerate(levels):
                level.scores[(depth >= self._deciding(levels))[self.owners]] = 0
        return levels

    def _proved(self, now: Evaluation) -> Evaluation:
        """`now` with its bound; or in fractions, if it has ties and they can be split quickly."""
        if self.model.size <= MAX_EXACT_STATES and self._has_ties(now):
            with suppress(PrecisionError):
                exactly = self._in_fractions(now.policy, Budget(BRIEF_WORK))
                if not exactly.optimal:  # Floats might undo the switch.
                    self.precision = Precision.FRACTIONS
                return exactly
        terms = list(islice(self._equations.terms(refined=True), min(self.depth, 2)))
        least = least_size(self.model.rewards)
        enough = TIE * np.maximum(self._scales(now.policy, terms), least)
        gap = np.zeros(self.model.size)
        for sign, fixed in ((1, self.model.minimises), (-1, ~self.model.minimises)):
            free = ~fixed[self.owners]
            free[now.policy] = True
            actions = np.flatnonzero(free)
            sums = self.sums if free.all() else self.sums.rows(actions)
            signed = [term.pair.times(sign) for term in terms]
            gap += self._gap(sums, sign * self.model.rewards[actions], signed, enough)
        if not (gap <= enough).all():
            raise PrecisionError
        # Beside great values, a loss that is within `TIE` may still be as great as a reward.
        if self.precision < Precision.PAIRS and gap.max() > TIE * least:
            finer = list(scored(self.sums, self.model.rewards, now.policy, self._equations, terms))
            for states, sign in ((self.movers, self.sign), (self.opponents, -self.sign)):
                if (self._switches(now.policy, finer, states, sign).profits > TIE * least).any():
                    raise PrecisionError
        levels = [
            level._replace(values=term.values)
            for level, term in zip(now.levels, terms, strict=False)
        ]
        values, levels = self._worth(*levels), [*levels, *now.levels[len(levels) :]]
        bound = rounded_up(gap.max(), values)
        return BoundedEvaluation(now.policy, levels, now.switches, values, bound)

    def _has_ties(self, now: Evaluation) -> bool:
        """Whether any action comes anywhere near the one in use."""
        _, scores, margins = next(level for level in now.levels if level.margins is not None)
        assert margins is not None
        return int(np.count_nonzero(abs(scores) <= 1_000 * margins)) > len(now.policy)

    @cached_property
    def exact_copy(self) -> Self:
        """The same in fractions, at any size, for as long as its budget lasts."""
        arena = copy(self)
        arena._use_numbers(exact=True)
        return arena

    def _in_fractions(self, policy: Indices, budget: Budget) -> Evaluation:
        """The exact evaluation, rounded to floats."""
        budget.spend(3 * len(self.sums.moves.data))
        self.exact_copy.budget = budget
        now = self.exact_copy.evaluate(policy)
        exact = self.exact_copy.values(now)
        levels = [ScoreLevel(to_floats(level.values), level.scores) for level in now.levels]
        values, switches = to_floats(exact), now.switches
        switches = switches._replace(profits=to_floats(switches.profits))
        return BoundedEvaluation(now.policy, levels, switches, values, rounded_up(0, values))

    def _worth(self, *levels: ScoreLevel) -> Numbers:
        return levels[0].values

    def _deciding(self, levels: Sequence[ScoreLevel]) -> Indices:
        """How many levels make up each state's value. The rest only break ties."""
        return np.ones(self.model.size, np.intp)

    def _scales(self, policy: Indices, terms: list[Term]) -> Floats:
        """The size of each state's own sum: its reward, its value and the values it leads to."""
        sizes, rewards = terms[-1].sizes, self.model.rewards[policy]
        scales: Floats = abs(rewards) + sizes + self._equations.sums.onward(sizes)
        return scales

    def _best_advantages(self, values: Numbers) -> tuple[Numbers, Numbers]:
        """Bounds on each state's best advantage against `values`, for whoever owns it."""
        rewards, starts = self.model.rewards, self.first[:-1]
        if self.exact:
            least = most = rewards + self.sums.change(values)
        else:
            least = -self.sums.at_most(-rewards, FloatPair.of(-values))
            most = self.sums.at_most(rewards, FloatPair.of(values))
        low, high = (
            np.where(
                self.model.minimises,
                np.minimum.reduceat(each, starts),
                np.maximum.reduceat(each, starts),
            )
            for each in (least, most)
        )
        return low, high

    @abstractmethod
    def _gap(self, sums: Sums, rewards: Floats, terms: list[FloatPair], enough: Floats) -> Floats:
        """How much more than its value MAX could get from each state, with these actions."""

    @abstractmethod
    def _shortfall(self, levels: Sequence[ScoreLevel]) -> Number:
        """A bound on the distance from any policy's values to the optimal ones."""
