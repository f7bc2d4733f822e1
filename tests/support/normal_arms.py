"""The index of a normal arm by a method that shares nothing with the solver's."""

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.signal import fftconvolve


def normal_index(n, discount, pulls, points=40_000):
    """Backward induction over `pulls`, on one even grid of `points` means."""
    x, width = np.linspace(-3 / np.sqrt(n), 6 / np.sqrt(n), points, retstep=True)
    worth = np.maximum(x, 0) / (1 - discount)
    for seen in n + np.arange(pulls)[::-1]:
        step = 1 / np.sqrt(seen * (seen + 1))
        moves = np.arange(-(reach := int(8 * step / width) + 1), reach + 1) * width
        chances = np.exp(-0.5 * (moves / step) ** 2)
        beyond = worth[-1] + moves[reach + 1 :] / (1 - discount)
        padded = np.concatenate([np.zeros(reach), worth, beyond])
        profit = x + discount * fftconvolve(padded, chances / chances.sum(), "valid")
        worth = np.maximum(profit, 0)
    return -CubicSpline(x, profit).roots(extrapolate=False)[0]
