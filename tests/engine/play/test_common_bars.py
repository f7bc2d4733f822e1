import numpy as np

from gittins_engine.play.simulation.common_bars import common_bars
from gittins_engine.play.simulation.performance import Histogram


def test_histograms_share_the_widest_bins_from_the_lowest_score():
    fine = Histogram(1, 1, np.array([1, 2, 3, 4]), whole=True)  # Scores 1, 2, 3 and 4.
    coarse = Histogram(2, 2, np.array([5, 6]), whole=True)  # From 4, and from 6.
    empty = Histogram(0, 1, np.array([], np.intp))
    bins, counts = common_bars([fine, coarse, empty])
    assert bins == (0, 2, False, True)
    assert counts == [[1, 5, 4, 0], [0, 0, 5, 6], [0, 0, 0, 0]]


def test_a_rare_high_score_joins_the_last_bar():
    bins, counts = common_bars([Histogram(0, 1, np.array([600, 399, *[0] * 500, 1]))])
    assert (bins.tail, counts) == (True, [[600, 400]])


def test_a_hundred_even_scores_make_twenty_five_bars_of_four():
    bins, counts = common_bars([Histogram(0, 1, np.ones(100, np.intp))])
    assert (bins.width, counts) == (4, [[4] * 25])
