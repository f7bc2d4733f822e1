"""Laying out an imported graph, beside networkx's layout that minimises the same stress."""

import networkx as nx
import numpy as np
from harness import race
from scipy.spatial.distance import pdist, squareform

from gittins_engine.games.drawings.layout import lay_out


def layout(label, graph):
    graph = nx.convert_node_labels_to_integers(graph)
    distances = squareform(nx.floyd_warshall_numpy(graph))

    def stress(points):
        """At the scale that suits these points best."""
        ratios = pdist(points) / distances
        return np.mean((ratios * ratios.sum() / (ratios @ ratios) - 1) ** 2)

    return race(
        f"Lay out {label}",
        lambda: lay_out(len(graph), *np.array(graph.edges).T),
        "networkx kamada_kawai_layout",
        lambda: np.array(list(nx.kamada_kawai_layout(graph).values())),
        target=2,
        agree=lambda ours, theirs: stress(ours) <= 1.1 * stress(theirs),
    )


def rows():
    yield layout("a small world of 30", nx.connected_watts_strogatz_graph(30, 4, 0.2, seed=1))
    yield layout("a random tree of 300", nx.random_labeled_tree(300, seed=1))
    yield layout("a grid of 900", nx.grid_2d_graph(30, 30))
