"""Boards to start from: a graph from networkx, laid out, with a target and two chips."""

import cmath
import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.games.board import checked
from gittins_engine.games.chip_board import MAX_VERTICES, ChipBoard


class GraphFamily(NamedTuple):
    label: str
    measure: str
    """What its size counts."""
    sizes: range
    usual: int
    place: Callable[[int, int], complex] | None = None
    """From a size and a vertex, where the family has a customary drawing."""


def _winding(size: int, vertex: int) -> complex:
    row, column = divmod(vertex, width := max(12, math.isqrt(2 * size)))
    return complex(width - 1 - column if row % 2 else column, row)


def _on_ring(size: int, vertex: int) -> complex:
    return cmath.rect(0.5 / math.sin(math.pi / size), math.tau * (vertex / size - 0.25))


def _projected(dimension: int, vertex: int) -> complex:
    """Axes come in square pairs, each turned and shorter than the last, so no two corners meet."""
    axes = (
        1j ** (k % 2) * cmath.rect(2.6 / (1 + 0.8 * (k // 2)), 0.6 * (k // 2))
        for k in range(dimension)
    )
    return sum((axis for k, axis in enumerate(axes) if vertex >> k & 1), 0j)


def _two_rings(_size: int, vertex: int) -> complex:
    return _on_ring(5, vertex) * (2.4 if vertex < 5 else 1.2)


_ANY = range(3, MAX_VERTICES + 1)
FAMILIES: Mapping[str, GraphFamily] = {
    "path": GraphFamily("Path", "vertices", _ANY, 7, _winding),
    "cycle": GraphFamily("Cycle", "vertices", _ANY, 12, _on_ring),
    "grid": GraphFamily(
        "Grid", "vertices a side", range(2, 45), 5, lambda n, v: complex(v % n, v // n)
    ),
    "tree": GraphFamily("Tree", "levels", range(2, 11), 4),
    "lollipop": GraphFamily("Lollipop", "vertices in each half", range(3, 201), 5),
    "hypercube": GraphFamily("Hypercube", "dimensions", range(2, 11), 3, _projected),
    "petersen": GraphFamily("Petersen", "vertices", range(10, 11), 10, _two_rings),
    "random": GraphFamily("Random", "vertices", _ANY, 12),
}


def family_board(name: str, size: int, seed: int = 0) -> ChipBoard:
    """The target is vertex 0. One chip is as far from it as can be, and one about half as far."""
    # Imported here, so that a page can list the families without loading networkx and scipy.
    import networkx as nx

    from gittins_engine.games.drawings.layout import lay_out

    if (family := FAMILIES.get(name)) is None:
        raise InputError(f"There is no family called {name!r:.40}. Try: {', '.join(FAMILIES)}.")
    if size not in family.sizes:
        least, most = family.sizes[0], family.sizes[-1]
        raise InputError(f"{family.label}: choose from {least} to {most:,} {family.measure}.")
    makers: dict[str, Callable[[], nx.Graph[Any]]] = {
        "path": lambda: nx.path_graph(size),
        "cycle": lambda: nx.cycle_graph(size),
        "grid": lambda: nx.grid_2d_graph(size, size),
        "tree": lambda: nx.balanced_tree(2, size - 1),
        "lollipop": lambda: nx.lollipop_graph(size, size),
        "hypercube": lambda: nx.hypercube_graph(size),
        "petersen": nx.petersen_graph,
        # A tree keeps it connected.
        "random": lambda: nx.compose(
            nx.random_labeled_tree(size, seed=seed), nx.gnm_random_graph(size, size // 3, seed + 1)
        ),
    }
    graph = nx.convert_node_labels_to_integers(makers[name](), ordering="sorted")
    if family.place:
        places = np.array([family.place(size, vertex) for vertex in range(len(graph))])
        points = np.column_stack([places.real, places.imag]).round(2)
    else:
        points = lay_out(len(graph), *np.array(graph.edges).T)
    _, *outward = nx.single_source_shortest_path_length(graph, 0)
    board = {
        "title": f"{family.label} with {len(graph):,} vertices",
        "vertices": [
            {"name": str(vertex), "x": x, "y": y, "target": vertex == 0}
            for vertex, (x, y) in enumerate(points.tolist())
        ],
        "edges": [{"from": str(u), "to": str(v)} for u, v in graph.edges],
        "chips": [str(outward[(len(outward) - 1) // 2]), str(outward[-1])],
    }
    return checked(ChipBoard, board)
