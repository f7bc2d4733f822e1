"""Compositions: write N as a sum of k terms, none negative, as evenly as can be.

The energy is -log(product + 0.001)/k, or the mean of the squares. A proposal moves one unit from
one random term to another, and changes nothing if the giver is 0. Either energy is least when no
two terms differ by more than 1, which is when their squares have the least sum: a test in whole
numbers, so that rounding can neither fake the optimum nor hide it.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeAlias, get_args

import numpy as np

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.errors import InputError
from gittins_engine.solvers.annealing.loop import two_of
from gittins_engine.solvers.annealing.schedule import Schedule
from gittins_engine.solvers.checks import check_whole

Objective: TypeAlias = Literal["product", "squares"]

MAX_TOTAL = 10**9
MAX_TERMS = 10**5
# Added to the product, so that a product of 0 has a logarithm.
FLOOR = 0.001


@dataclass(frozen=True)
class Composition:
    total: int
    terms: int
    objective: Objective = "product"

    compiles: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_whole("total", self.total, 0, MAX_TOTAL)
        check_whole("number of terms", self.terms, 1, MAX_TERMS)
        if self.objective not in get_args(Objective):
            raise InputError(f"The objective is 'product' or 'squares', not {self.objective!r}.")

    @property
    def optimum(self) -> float:
        return _energy(self._even(), self.objective == "product")

    def walker(self, seed: int) -> "TermsWalker":
        """It starts with no term at 0 if it can: from a product of 0, no move leads downhill."""
        random, total, k = np.random.Generator(np.random.SFC64(seed)), self.total, self.terms
        least = int(total >= k)
        spare = total - least * k
        bars = np.sort(random.choice(spare + k - 1, k - 1, replace=False))
        terms = np.diff(bars, prepend=-1, append=spare + k - 1) - 1 + least
        even, optimum = self._even(), self.optimum
        return TermsWalker(
            random,
            self.objective == "product",
            optimum,
            math.nextafter(optimum, math.inf),
            terms,
            terms.copy(),
            np.array([terms @ terms - even @ even, np.count_nonzero(terms == 0)]),
            np.array([_log_product(terms)]),
            np.zeros(2, np.intp),
        )

    def schedule(self) -> Schedule:
        """Cold from the start, for there is only one valley."""
        k, share = self.terms, self.total // self.terms + 1
        least_rise = (1 / share**2 if self.objective == "product" else 2) / k
        spread = math.log(k + 1)
        moves = 10_000 + round(20 * (k * k + self.total * spread))
        return Schedule.between(least_rise / (2 * spread), least_rise / (8 * spread), moves)

    def _even(self) -> Indices:
        share, left_over = divmod(self.total, self.terms)
        return share + (np.arange(self.terms) < left_over).astype(np.intp)


class TermsWalker(NamedTuple):
    random: np.random.Generator
    product: bool
    optimum: float
    just_above: float
    terms: Indices
    kept: Indices
    # How far the sum of the squares is above its least, and how many terms are 0.
    counts: Indices
    # The logarithm of the product of the terms that are not 0.
    logarithm: Floats
    # The proposal: the giver and the taker.
    move: Indices

    def propose(self) -> float:
        k = len(self.terms)
        giver, taker = two_of(k, self.random.random())
        self.move[0], self.move[1] = giver, taker
        a, b, zeros, logarithm = (
            self.terms[giver],
            self.terms[taker],
            self.counts[1],
            self.logarithm[0],
        )
        if a == 0:
            return 0.0
        if not self.product:
            return float(2 * (b - a + 1) / k)
        if zeros == 0 and a > 1:
            # Found directly: as a difference of energies, a small rise would be lost to rounding.
            growth = (a - b - 1) / (a * b)
            return -math.log1p(growth / (1 + FLOOR * math.exp(-min(logarithm, 50.0)))) / k
        after = log_with_floor(logarithm + log_growth(a, b), zeros + int(a == 1) - int(b == 0))
        return (log_with_floor(logarithm, zeros) - after) / k

    def accept(self) -> float:
        terms, counts, giver, taker = self.terms, self.counts, self.move[0], self.move[1]
        a, b = terms[giver], terms[taker]
        if a > 0:
            terms[giver], terms[taker] = a - 1, b + 1
            counts[0] += 2 * (b - a + 1)
            counts[1] += int(a == 1) - int(b == 0)
            if self.product:
                self.logarithm[0] += log_growth(a, b)
        if counts[0] == 0:
            return self.optimum
        if self.product:
            return max(self.just_above, -log_with_floor(self.logarithm[0], counts[1]) / len(terms))
        return max(self.just_above, self.optimum + float(counts[0]) / len(terms))

    def keep(self) -> None:
        for i in range(len(self.terms)):
            self.kept[i] = self.terms[i]

    def state(self, kept: bool) -> list[int]:
        terms: list[int] = (self.kept if kept else self.terms).tolist()
        return terms

    def energy(self, kept: bool) -> float:
        terms = self.kept if kept else self.terms
        # With fewer units than terms, every product is 0.
        if np.ptp(terms) <= 1 or (self.product and terms.sum() < len(terms)):
            return self.optimum
        return max(self.just_above, _energy(terms, self.product))

    def proposal(self) -> tuple[str, int, int]:
        """The giver and the taker of the last proposal."""
        giver, taker = self.move.tolist()
        return "terms", giver, taker


def log_growth(a: int, b: int) -> float:
    """The change in the logarithm of the non-zero terms' product when `a` gives `b` a unit."""
    return math.log(max(a - 1, 1) * (b + 1) / (a * max(b, 1)))


def log_with_floor(logarithm: float, zeros: int) -> float:
    """log(product + FLOOR), with no overflow."""
    if zeros:
        return math.log(FLOOR)
    return logarithm + math.log1p(FLOOR * math.exp(-min(logarithm, 50.0)))


def _log_product(terms: Indices) -> float:
    return float(np.log(terms[terms > 0]).sum())


def _energy(terms: Indices, product: bool) -> float:
    if product:
        return -log_with_floor(_log_product(terms), int(np.count_nonzero(terms == 0))) / len(terms)
    return float(terms @ terms / len(terms))
