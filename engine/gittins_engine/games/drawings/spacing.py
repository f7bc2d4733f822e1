"""Making room between the points of a drawing."""

import numpy as np
from scipy.spatial import KDTree

from gittins_engine.chains.numbers import Floats

ROUNDS = 40


def eased_apart(points: Floats, distance: float) -> Floats:
    """`points`, with each pair that is closer than `distance` pushed towards it."""
    # Points that coincide have no direction to part in.
    points = points + np.random.default_rng(0).normal(0, 0.01, points.shape)
    for _ in range(ROUNDS):
        first, second = KDTree(points).query_pairs(distance, output_type="ndarray").T
        apart = points[first] - points[second]
        push = 0.4 * apart * (distance / np.linalg.norm(apart, axis=1, keepdims=True) - 1)
        np.add.at(points, first, push)
        np.add.at(points, second, -push)
    return points
