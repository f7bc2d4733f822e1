"""Grades of a birth-death chain, whose states lie in a line and step only to their neighbours.

Eliminating a state joins the two beside it, so the chain stays a line. With a heap of ratios that
takes time n log n in any order, where pivots scattered along it would make the frontier wide.
"""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from math import inf

import numpy as np

from gittins_engine.chains.numbers import Numbers
from gittins_engine.chains.table import TransitionTable

REPORT_EVERY = 4096


def is_line(p: TransitionTable) -> bool:
    return bool((abs(_strides(p)) <= 1).all())


def grades_along_line(
    p: TransitionTable,
    finishing: Numbers,
    costs: Numbers,
    progress: Callable[[int, int], object] | None,
) -> Numbers:
    """The ratio at which each state is eliminated, or infinity."""
    size, strides = p.size, _strides(p)
    # Each list has a spare last place, which stands for what lies past either end.
    down, up = (np.append(p.where(strides == way).row_sums(), 0).tolist() for way in (-1, 1))
    a, c = [*finishing.tolist(), 1], [*costs.tolist(), 0]
    below, above = list(range(-1, size)), list(range(1, size + 2))
    ratio = [cost / chance if chance else inf for cost, chance in zip(c[:-1], a, strict=False)]
    heap = [(each, x) for x, each in enumerate(ratio) if each < inf]
    heapify(heap)
    waiting = [True] * size + [False]
    done = 0
    while heap:
        least, x = heappop(heap)
        if not waiting[x] or least != ratio[x]:  # an entry that a later one replaced
            continue
        if progress and done % REPORT_EVERY == 0:
            progress(done, size)
        done += 1
        waiting[x], d = False, a[x] + down[x] + up[x]
        left, right = below[x], above[x]
        above[left], below[right] = right, left
        for u, toward in ((left, up), (right, down)):
            if waiting[u] and toward[u]:
                share = toward[u] / d
                toward[u] = share * toward[x]
                a[u] += share * a[x]
                c[u] += share * c[x]
                ratio[u] = c[u] / a[u] if a[u] else inf
                if ratio[u] < inf:
                    heappush(heap, (ratio[u], u))
    if progress:
        progress(size, size)
    return np.array(ratio, costs.dtype)


def _strides(p: TransitionTable) -> Numbers:
    strides: Numbers = p.indices - p.sources()
    return strides
