"""The editor works out a drawing's chances in the browser. They must be the engine's."""

import json
import random
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

from gittins_engine.games.chip_board import Drawing
from support.daemons import program

DRAWINGS = 200


def random_amount(rng):
    top, bottom = rng.randint(1, 40), rng.randint(1, 40)
    return rng.choice([top, f"{top}/{bottom}", top / 8, rng.random() * 10 ** rng.randint(-7, 7)])


def random_drawing(rng):
    """Loops, parallel edges, targets and lone vertices. Arrows' chances need not add up to 1."""
    names = [f"v{i}" for i in range(rng.randint(2, 9))]
    walkers = [name for name in names if rng.random() < 0.6]
    edges = [
        {"from": rng.choice(walkers), "to": rng.choice(walkers)}
        | {key: random_amount(rng) for key in ("length", "thickness") if rng.random() < 0.6}
        for _ in range(rng.randint(0, 2 * len(walkers)))
    ]
    edges += [
        {"from": name, "to": rng.choice(names), "probability": random_amount(rng)}
        for name in names
        if name not in walkers
        for _ in range(rng.randint(0, 4))
    ]
    rng.shuffle(edges)
    vertices = [{"name": name, "x": 0, "y": 0, "target": rng.random() < 0.2} for name in names]
    return {"vertices": vertices, "edges": edges}


def engine_rows(drawing):
    """For each vertex that an edge leaves. The editor keeps a target's, for when it is not one."""
    plain = drawing | {"vertices": [each | {"target": False} for each in drawing["vertices"]]}
    left = {edge["from"] for edge in drawing["edges"]} | ends_of_plain_edges(drawing)
    return {name: row for name, row in Drawing.model_validate(plain).rows().items() if name in left}


def ends_of_plain_edges(drawing):
    plain = [edge for edge in drawing["edges"] if "probability" not in edge]
    return {edge[end] for edge in plain for end in ("from", "to")}


def scaled(row):
    return {to: chance / sum(row.values()) for to, chance in row.items()}


def assert_same(found, expected):
    assert found.keys() == expected.keys()
    for name, row in expected.items():
        assert found[name] == pytest.approx(row, rel=1e-11, abs=0)


@pytest.fixture(scope="module")
def cases():
    """Each drawing, its first and last vertex, and the editor's answers."""
    drawings = [random_drawing(random.Random(seed)) for seed in range(DRAWINGS)]
    asked = [{"drawing": d, "first": "v0", "last": d["vertices"][-1]["name"]} for d in drawings]
    command = [program("node"), Path(__file__).parent / "support" / "chances.js"]
    answers = json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))
    return [question | answer for question, answer in zip(asked, answers, strict=True)]


def test_plain_edges_give_the_engines_chances(cases):
    assert sum(len(case["walks"]) for case in cases) > DRAWINGS
    for case in cases:
        rows, walkers = engine_rows(case["drawing"]), ends_of_plain_edges(case["drawing"])
        assert_same(case["walks"], {name: rows[name] for name in walkers})


def test_turning_edges_into_arrows_changes_no_chance(cases):
    for case in cases:
        assert case["first"] not in ends_of_plain_edges(case["arrows"])
        assert_same(engine_rows(case["arrows"]), engine_rows(case["drawing"]))


def test_scaled_arrows_keep_their_proportions_and_the_engine_accepts_them(cases):
    for case in cases:
        expected = {name: scaled(row) for name, row in engine_rows(case["drawing"]).items()}
        assert_same(engine_rows(case["scaled"]), expected)
        Drawing.model_validate(case["scaled"]).steps()


def test_writing_one_chance_changes_no_other(cases):
    for case in cases:
        expected = engine_rows(case["drawing"])
        expected.setdefault(case["first"], {})[case["last"]] = Fraction(1, 7)
        assert_same(engine_rows(case["written"]), expected)


def test_the_chance_of_a_step_to_a_removed_vertex_is_shared_out(cases):
    for case in cases:
        gone, expected = case["last"], {}
        for name, row in engine_rows(case["drawing"]).items():
            rest = {to: chance for to, chance in row.items() if to != gone}
            if name != gone and rest:
                expected[name] = scaled(rest) if gone in row else row
        assert_same(engine_rows(case["removed"]), expected)
