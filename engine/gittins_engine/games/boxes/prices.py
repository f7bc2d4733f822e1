"""Reservation prices, and the exact value of every move.

A box costs c to open and holds a random prize X. Its reservation price z solves
E[max(X - z, 0)] = c, and K = min(X, z) is its prize capped at that price. With b in hand, and K
taken over the boxes still shut,

    par = E[max(b, every K)]        opening a box is worth E[max(b, its X, every other K)] - c
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from gittins_engine.games.protocol import Action


def prize_name(amount: Fraction) -> str:
    """`10`, `2.5` or `10/3`, as logs and positions have it."""
    decimal = str(float(amount))
    return decimal if amount.denominator > 1 and Fraction(decimal) == amount else str(amount)


class Stretch(NamedTuple):
    """Amounts in hand from `top` down to `bottom`. The box beats each with the same `chance`."""

    top: Fraction
    bottom: Fraction
    chance: Fraction


@dataclass(frozen=True)
class Box:
    name: str
    cost: Fraction
    prizes: Mapping[Fraction, Fraction]
    """The chance of each amount, from the lowest amount up."""

    @cached_property
    def mean(self) -> Fraction:
        return self.gain(Fraction(0))

    def gain(self, held: Fraction) -> Fraction:
        """What opening it adds, on average, to a prize of `held`."""
        gains = (p * (amount - held) for amount, p in self.prizes.items() if amount > held)
        return sum(gains, Fraction(0))

    def stretches(self) -> Iterator[Stretch]:
        """From its top prize down, a prize at a time, until the gain reaches the cost."""
        amounts = sorted(self.prizes, reverse=True)
        owed, chance = self.cost, Fraction(0)
        for top, below in zip(amounts, [*amounts[1:], None], strict=True):
            chance += self.prizes[top]
            if below is None or chance * (top - below) >= owed:
                yield Stretch(top, top - owed / chance, chance)
                return
            yield Stretch(top, below, chance)
            owed -= chance * (top - below)

    @cached_property
    def reservation_price(self) -> Fraction:
        """Negative if the box costs more than its mean. For a free box, its top prize."""
        *_, last = self.stretches()
        return last.bottom


class Prices:
    """The values of moves among some boxes. It works in whole numbers, which are exact and quick.

    E[max] is the highest level, less each gap between two levels times the chance that nothing is
    above the lower one.
    """

    def __init__(self, boxes: Mapping[Action, Box]) -> None:
        amounts = {amount for box in boxes.values() for amount in box.prizes}
        caps = {box.reservation_price for box in boxes.values()}
        levels = sorted(level for level in {Fraction(0), *amounts, *caps} if level >= 0)
        self._place = {level: place for place, level in enumerate(levels)}
        costs = {letter: box.cost for letter, box in boxes.items()}
        self._unit = math.lcm(*(amount.denominator for amount in (*levels, *costs.values())))
        self._net_top = {x: int((levels[-1] - cost) * self._unit) for x, cost in costs.items()}
        """The highest level, less each box's cost."""
        self._gaps = [int((b - a) * self._unit) for a, b in pairwise(levels)]
        self._whole: dict[Action, int] = {}
        """A box's chances are counted out of this."""
        self._at_most: dict[Action, list[int]] = {}
        self._capped_at_most: dict[Action, list[int]] = {}
        for letter, box in boxes.items():
            whole = self._whole[letter] = math.lcm(*(p.denominator for p in box.prizes.values()))
            counts = list(accumulate(int(box.prizes.get(level, 0) * whole) for level in levels))
            self._at_most[letter] = counts
            self._capped_at_most[letter] = [
                count if level < box.reservation_price else whole
                for level, count in zip(levels, counts, strict=True)
            ]

    @property
    def bits(self) -> int:
        """The length of the whole numbers that it multiplies."""
        return (self._unit * math.prod(self._whole.values())).bit_length()

    def of_opening(self, shut: Sequence[Action], held: Fraction) -> dict[Action, Fraction]:
        """The average score to come from opening each of `shut` first, and then playing best."""
        first = self._place[held]
        whole = math.prod(self._whole[letter] for letter in shut)
        values = {}
        for letter in shut:
            terms = map(mul, self._gaps[first:], self._at_most[letter][first:])
            for other in shut:
                if other != letter:
                    terms = map(mul, terms, self._capped_at_most[other][first:])
            value = self._net_top[letter] * whole - sum(terms)
            values[letter] = Fraction(value, whole * self._unit)
        return values
