"""A drawing in the forms that other programs read. Each keeps its steps, costs and targets."""

from collections.abc import Iterator

import networkx as nx

from gittins_engine.games.chip_board import Drawing, DrawnVertex, exactly

STEP_COLUMNS = ("from", "to", "probability", "cost", "is_target")


def step_rows(drawing: Drawing) -> Iterator[tuple[str, str, float, float, str]]:
    """An edge list under `STEP_COLUMNS`, in which a target steps to itself.

    Numbers are decimals, because a spreadsheet would take 1/3 for a date.
    """
    rows = drawing.rows()
    for vertex in drawing.vertices:
        cost, target = _cost(vertex), "yes" if vertex.target else "no"
        for to, chance in ({vertex.name: 1} if vertex.target else rows[vertex.name]).items():
            yield vertex.name, to, float(chance), cost, target


def graphml(drawing: Drawing) -> str:
    """Undirected if the drawing has no arrows; otherwise every step is an arrow."""
    directed = any(edge.probability is not None for edge in drawing.edges)
    graph: nx.MultiGraph[str] = nx.MultiDiGraph() if directed else nx.MultiGraph()
    for vertex in drawing.vertices:
        graph.add_node(
            vertex.name, x=vertex.x, y=vertex.y, target=vertex.target, cost=_cost(vertex)
        )
    if directed:
        steps = [(u, v, p) for u, row in drawing.rows().items() for v, p in row.items()]
        for key, (source, to, chance) in enumerate(steps):
            graph.add_edge(source, to, f"e{key}", probability=float(chance))
    else:
        for key, edge in enumerate(drawing.edges):
            length, thickness = exactly(edge.length), exactly(edge.thickness)
            sizes = {"length": length, "thickness": thickness, "weight": thickness / length}
            numbers = {name: float(size) for name, size in sizes.items()}
            graph.add_edge(edge.source, edge.to, f"e{key}", **numbers)
    return "\n".join(nx.generate_graphml(graph, named_key_ids=True))


def _cost(vertex: DrawnVertex) -> float:
    """A target keeps the cost that it had before its star, but in a file that would be refused."""
    return 1.0 if vertex.target else float(exactly(vertex.cost))
