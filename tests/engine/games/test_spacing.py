import numpy as np
from scipy.spatial.distance import pdist

from gittins_engine.games.drawings.spacing import eased_apart


def test_points_that_coincide_are_parted_and_a_far_one_stays():
    points = eased_apart(np.array([[0.0, 0], [0, 0], [0, 0], [9, 9]]), 1)
    assert pdist(points).min() > 0.99
    assert abs(points[3] - 9).max() < 0.05
