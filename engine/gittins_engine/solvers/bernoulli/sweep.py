"""The backward pass over beliefs at one charge. The same source runs in Python and compiled.

Only a band of beliefs is worked out. Below it, stopping is plainly best. Above it, and everywhere
after the last pull looked at, learning is cut off: the arm is kept for good if its mean beats the
charge, and otherwise dropped. That is a real way to play, so no profit is too high.

Nor can the cut lose more than being told p would gain. A Beta law with a + b = n has tails no
heavier than a normal one with s = 1 / (2 sqrt(n + 1)). So if its mean is z s from the charge, being
told gains at most s exp(-z^2 / 2) / 2 a pull. The band ends where that, over all the discounted
time that is left, is within the error. Play meets the cut only once, so these losses do not add up.
"""

from math import ceil, log, sqrt
from typing import Any


def sweep(
    passes: tuple[Any, Any, Any, Any],
    asked: tuple[Any, Any],
    answers: tuple[Any, Any],
    row: tuple[Any, Any],
    discount: float,
    pulls: int,
    time_after: float,
    error: float,
) -> None:
    """Fill `answers` with the profit and the time of each belief that is `asked`.

    A pass has the a and a + b of its first belief, a charge, and the end of its share of `asked`.
    Those beliefs are given by their pulls and wins since the first, with the most pulls first.
    The pass looks `pulls` further than that, and then `time_after` is left. `row` is room to work.
    """
    (first_a, first_seen, charges, ends), (depths, wins), (profits, times) = passes, asked, answers
    profit, time = row
    at = 0
    for each in range(len(charges)):
        a, charge, deepest, left = first_a[each], charges[each], depths[at], time_after
        seen = first_seen[each] + deepest + pulls
        low = high = min(max(ceil(charge * seen - a), 0), deepest + pulls + 1)
        for depth in range(deepest + pulls - 1, depths[ends[each] - 1] - 1, -1):
            seen_after, seen, left_after = seen, first_seen[each] + depth, left
            left = 1 + discount * left
            spread = 0.5 / sqrt(seen + 1)
            stake = discount ** max(depth - deepest, 0) * left * spread / (2 * error)
            safe = charge + spread * sqrt(2 * log(stake)) if stake > 1 else charge
            if low:
                low -= 1
                profit[low] = time[low] = 0.0
            filled, high = high, min(max(ceil(safe * seen - a), low), depth + 1)
            for j in range(filled, high + 1):
                profit[j], time[j] = ((a + j) / seen_after - charge) * left_after, left_after

            # Counting from 0 lets the compiler use vector instructions.
            gains, spans, least, share = profit[low:], time[low:], a + low, 1 / seen
            for j in range(high - low):
                mean = (least + j) * share
                won = discount * mean
                lost = discount - won
                gains[j] = mean - charge + won * gains[j + 1] + lost * gains[j]
                spans[j] = 1 + won * spans[j + 1] + lost * spans[j]

            while at < ends[each] and depths[at] == depth:
                j = wins[at]
                if low <= j < high:
                    profits[at], times[at] = profit[j], time[j]
                else:
                    times[at] = 1.0 if j < low else left
                    profits[at] = ((a + j) / seen - charge) * times[at]
                at += 1

            for j in range(low, min(high, ceil(charge * seen - a) + 1)):
                if profit[j] <= 0:
                    profit[j] = time[j] = 0.0
                    if j == low:
                        low += 1
