"""Grades, hitting times and prize laws of a chain."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.numbers import Number, Numbers, zeros

Progress = Callable[[int, int], None]


class Solution:
    """A solved chain."""

    def __init__(self, chain: Chain, exact: bool) -> None:
        self._index = chain._index
        table, costs = chain.numbers(exact)
        self._table, self._targets = table, chain.target_mask
        p, c, n = table.dense(), costs.copy(), len(chain)
        a = p[:, chain.target_mask].sum(axis=1)
        p[:, chain.target_mask] = 0
        self.grade = zeros(n, c)
        self.grade[~chain.target_mask] = np.inf
        self._kept = []
        while (live := np.flatnonzero(a > 0)).size:
            x = live[np.argmin(c[live] / a[live])]
            self.grade[x] = c[x] / a[x]
            p[x, x] = 0
            d = a[x] + p[x].sum()
            r, h, t = p[x] / d, a[x] / d, c[x] / d
            self._kept.append((x, r, h, t))
            u = np.flatnonzero(p[:, x])
            p[u] += np.outer(p[u, x], r)
            a[u] += p[u, x] * h
            c[u] += p[u, x] * t
            p[:, x] = p[x] = a[x] = 0
        self.order = np.array([x for x, *_ in self._kept], np.intp)
        self.hitting_time = self.grade.copy()
        for x, r, _, t in reversed(self._kept):
            self.hitting_time[x] = t + r[r > 0] @ self.hitting_time[r > 0]
        self.levels = np.concatenate([zeros(1, c), self.grade[self.order], [np.inf]])
        self._laws: dict[tuple[int, bool], Numbers] = {}

    def law(self, i: int, step: bool) -> Numbers:
        if (i, step) not in self._laws:
            m = zeros(len(self.grade), self.grade)
            if step:
                m[self._table.indices[self._table.span(i)]] = self._table.data[self._table.span(i)]
            else:
                m[i] += 1
            law = [m[self._targets].sum()]
            for x, r, h, _ in self._kept:
                law.append(m[x] * h)
                m += m[x] * r
            self._laws[i, step] = np.array([*law, m[self.grade == np.inf].sum()], m.dtype)
        return self._laws[i, step]

    def prize_law(self, state: State) -> tuple[Numbers, Numbers]:
        """The values that R takes from `state`, ascending, and their probabilities."""
        law = self.law(self._index[state], False)
        return self.levels[law > 0], law[law > 0]


_solved: WeakKeyDictionary[Chain, dict[bool, Solution]] = WeakKeyDictionary()


def solve(chain: Chain, exact: bool = False, progress: Progress | None = None) -> Solution:
    known = _solved.setdefault(chain, {})
    if exact not in known:
        known[exact] = Solution(chain, exact)
    return known[exact]


def grades(
    chain: Chain, exact: bool = False, progress: Progress | None = None
) -> dict[State, Number]:
    return dict(zip(chain.states, solve(chain, exact).grade.tolist(), strict=True))


def hitting_times(
    chain: Chain, exact: bool = False, progress: Progress | None = None
) -> dict[State, Number]:
    return dict(zip(chain.states, solve(chain, exact).hitting_time.tolist(), strict=True))
