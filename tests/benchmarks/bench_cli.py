"""The file readers, and `gittins grade` as a whole process."""

import io
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import networkx as nx
import numpy as np
from harness import close, race

from gittins_engine import Chain, grades
from gittins_engine.chains.files import read_chain_file

SIZE = 2_000
EDGES = 100_000
TINY = Path(__file__).parents[2] / "examples" / "path.csv"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, check=True).stdout


def grade(path, target):
    printed = python("-m", "gittins_playground", "grade", path, "--target", target, "--json")
    return list(json.loads(printed)["grade"].values())


def race_processes(*sides, agree):
    """A `race` by the wall clock, since this process's CPU time leaves out its children's."""
    with patch("harness.clock", time.perf_counter):
        return race(*sides, agree=agree)


def saved(P, form):
    file = io.BytesIO()
    np.savetxt(file, P, form, ",")
    return file.getvalue()


def loadtxt(data):
    return np.loadtxt(io.BytesIO(data), delimiter=",")


def same_matrix(file, P):
    return np.array_equal(file.edges.table(len(P)).dense(), P)


def same_graph(file, G):
    sources, ends, weights, *_ = file.edges
    return len(weights) == G.number_of_edges() and all(
        G[file.states[u]][file.states[v]]["weight"] == weight
        for u, v, weight in zip(sources, ends, weights, strict=True)
    )


def matrix_rows(random):
    P = random.dirichlet(np.ones(SIZE), SIZE)
    full = saved(P, "%.18e")
    mostly_zeros = saved(np.where(P > 5 / SIZE, P, 0), "%g")
    no_leading_zeros = saved(P, "%.12f").replace(b"0.", b".")
    decimal_commas = full.replace(b",", b";").replace(b".", b",")
    for kind, ours, theirs in [
        ("all digits", full, full),
        ("semicolons, decimal commas", decimal_commas, full),
        ("written as .25", no_leading_zeros, no_leading_zeros),
        ("mostly zeros", mostly_zeros, mostly_zeros),
    ]:
        yield race(
            f"Read a {SIZE:,} x {SIZE:,} CSV, {kind}",
            lambda data=ours: read_chain_file(data),
            "numpy.loadtxt, plain CSV",
            lambda data=theirs: loadtxt(data),
            target=1,
            agree=same_matrix,
        )
    expected = list(grades(Chain.from_matrix(P, [0])).values())
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "dense.csv")).write_bytes(full)
        yield race_processes(
            f"gittins grade, {SIZE:,} x {SIZE:,} CSV, whole process",
            lambda: grade(path, "0"),
            "a process that only runs loadtxt",
            lambda: python("-c", f"import numpy; numpy.loadtxt({str(path)!r}, delimiter=',')"),
            agree=lambda ours, _: close(ours, expected),
        )


def graph_rows(random):
    G = nx.gnm_random_graph(EDGES // 4, EDGES, seed=1)
    nx.set_edge_attributes(G, {edge: random.random() for edge in G.edges}, "weight")
    edges = "\n".join(nx.generate_edgelist(G, ",", ["weight"])).encode()
    yield race(
        f"Read a list of {EDGES:,} weighted edges",
        lambda: read_chain_file(b"from,to,weight\n" + edges),
        "networkx.read_weighted_edgelist",
        lambda: nx.read_weighted_edgelist(io.BytesIO(edges), delimiter=","),
        target=2,
        agree=same_graph,
    )
    nx.write_graphml(G, graphml := io.BytesIO())
    yield race(
        f"Read GraphML of {EDGES:,} weighted edges",
        lambda: read_chain_file(graphml.getvalue()),
        "networkx.read_graphml",
        lambda: nx.read_graphml(io.BytesIO(graphml.getvalue())),
        target=2,
        agree=same_graph,
    )


def rows():
    yield race_processes(
        "gittins grade, 6 states, whole process",
        lambda: grade(TINY, "3"),
        'python -c "import numpy"',
        lambda: python("-c", "import numpy"),
        agree=lambda ours, _: close(ours, [9, 6, 2, 0, 2, 4]),
    )
    random = np.random.default_rng(1)
    yield from matrix_rows(random)
    yield from graph_rows(random)
