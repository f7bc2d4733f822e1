"""Places for the vertices of a graph that came with none.

Each component is drawn so that distances on the page match distances d in the graph: it minimises
the stress, the sum over pairs of (|x_i - x_j| - d)^2 / d^2, by majorisation (SMACOF) from a start
found by classical scaling. The components are then set side by side. Edges come out about 1 long.
"""

import math

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, shortest_path
from scipy.spatial.distance import cdist

from gittins_engine.chains.numbers import Floats, Indices

PIVOTS = 50
MOST_ROUNDS, FEWEST_ROUNDS = 300, 15
PAIR_BUDGET = 6 * 10**7
"""A large graph gets fewer rounds, so that no layout visits many more pairs than this."""
SETTLED = 0.002
GAP = 1.5


def lay_out(size: int, sources: Indices, ends: Indices) -> Floats:
    """A point for each of `size` vertices, given the two ends of each edge."""
    graph = coo_array((np.ones(len(sources)), (sources, ends)), shape=(size, size)).tocsr()
    count, component = connected_components(graph, directed=False)
    members = sorted((np.flatnonzero(component == i) for i in range(count)), key=len, reverse=True)
    points = np.zeros((size, 2))
    for each in members:
        if len(each) > 1:
            distances = shortest_path(graph[each][:, each], directed=False, unweighted=True)
            points[each] = _least_stress(distances)
    _set_side_by_side(points, members)
    return points.round(2)


def _least_stress(distances: Floats) -> Floats:
    size = len(distances)
    pull = np.divide(1, distances, out=np.zeros_like(distances), where=distances > 0)
    weights = pull**2
    # The constant makes the Laplacian definite, and keeps the centre at the origin.
    laplacian = cho_factor(np.diag(weights.sum(axis=1)) - weights + 1 / size)
    # Twins, such as the leaves of a star, start on one spot and would never part.
    points = _scaled(distances) + np.random.default_rng(0).normal(0, 0.02, (size, 2))
    for _ in range(min(MOST_ROUNDS, max(FEWEST_ROUNDS, PAIR_BUDGET // size**2))):
        push = cdist(points, points)
        np.divide(pull, np.maximum(push, 1e-9, out=push), out=push)
        forces = push.sum(axis=1)[:, None] * points - push @ points
        before, points = points, cho_solve(laplacian, forces, check_finite=False)
        if abs(points - before).max() < SETTLED:
            break
    axes = np.linalg.svd(points, full_matrices=False).Vh
    level: Floats = points @ axes.T
    # The longest axis lies across the page, with the first vertex on the left.
    return level * np.where(level[0] > 0, -1, 1)


def _scaled(distances: Floats) -> Floats:
    """Classical scaling, from the distances to a few vertices spread through the graph."""
    squares = distances[:, :: math.ceil(len(distances) / PIVOTS)] ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    directions, sizes, _ = np.linalg.svd(centred, full_matrices=False)
    points = directions[:, :2] * np.sqrt(sizes[:2])
    spread: Floats = points * distances.max() / np.ptp(points, axis=0).max()
    return spread


def _set_side_by_side(points: Floats, members: list[Indices]) -> None:
    boxes = [np.ptp(points[each], axis=0) + GAP for each in members]
    width = max(1.5 * math.sqrt(sum(box.prod() for box in boxes)), *(box[0] for box in boxes))
    left = top = bottom = 0.0
    for each, (across, down) in zip(members, boxes, strict=True):
        if left + across > width:
            left, top = 0.0, bottom
        points[each] += (left, top) - points[each].min(axis=0)
        left, bottom = left + across, max(bottom, top + down)
