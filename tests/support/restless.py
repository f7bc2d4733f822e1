"""Restless arms by brute force: every policy, at every charge, in exact fractions."""

from fractions import Fraction
from itertools import product

import numpy as np


def random_arm(random, size, most_steps, most_reward):
    """Few steps and few rewards make ties, traps and arms that are not indexable."""
    P = np.full((2, size, size), Fraction(0))
    for row in P.reshape(-1, size):
        weights = random.integers(1, 4, random.integers(1, most_steps + 1)) ** 2
        for weight in weights.tolist():
            row[random.integers(size)] += Fraction(weight, int(weights.sum()))
    return (*P, *random.integers(0, most_reward + 1, (2, size)).astype(object))


def solved(matrix, sides):
    rows = np.hstack([matrix, sides]) + Fraction(0)
    for i in range(len(rows)):  # I - discount P needs no pivoting
        rows[i] /= rows[i, i]
        for j in range(len(rows)):
            if j != i:
                rows[j] -= rows[j, i] * rows[i]
    return rows[:, len(rows) :]


def leads(P0, P1, R0, R1, discount):
    """Charges, and by how much playing beats resting at each. Between them it is linear."""
    size, lines = len(R0), []
    for plays in map(np.array, product((0, 1), repeat=size)):
        matrix = np.eye(size, dtype=int) - discount * np.where(plays[:, None], P1, P0)
        lines.append(solved(matrix, np.column_stack([np.where(plays, R1, R0), plays.tolist()])))
    # An optimal policy is best from every state, and so has the best total.
    totals = {tuple(line.sum(axis=0)): line for line in lines}

    def best(charge):
        return max(totals, key=lambda total: total[0] - charge * total[1])

    def corners(low, high):
        if low[1] == high[1]:
            return []
        charge = (low[0] - high[0]) / (low[1] - high[1])
        middle = best(charge)
        if middle[0] - charge * middle[1] == low[0] - charge * low[1]:
            return [charge]
        return corners(low, middle) + corners(middle, high)

    charges = corners(best(-(10**200)), best(10**200))
    charges = [charges[0] - 1, *charges, charges[-1] + 1]
    values = [totals[best(charge)] @ [1, -charge] for charge in charges]
    found = [R1 - R0 - m + discount * (P1 - P0) @ v for m, v in zip(charges, values, strict=True)]
    return charges, np.array(found)


def index_ranges(*arm, tiny=0):
    """For each state, the least and greatest charge that is an index; None if it turns back."""
    charges, found = leads(*arm)
    ranges = []
    for lead in found.T:
        plays, rests = np.flatnonzero(lead > tiny).max(), np.flatnonzero(lead < -tiny).min()
        ranges.append((charges[plays + 1], charges[rests - 1]) if plays < rests else None)
    return ranges
