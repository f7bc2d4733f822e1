"""Every result prints as a table, as text and as HTML, and turns into a DataFrame."""

import copy
import json
import pickle
import subprocess
import sys
from fractions import Fraction as F
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter

import gittins_engine as ge
from gittins_engine.chains.parity_game import ParityVertex
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.tabular import ResultTable, Tabular

PATH = ge.Chain.from_graph(nx.path_graph(6), targets=[3])
CHIPS = [(PATH, 2), (PATH, 5)]
MODEL = ge.DecisionModel.from_actions(
    {"home": {"walk": (-3, "goal"), "ride": (-1, {"goal": 0.5, "home": 0.5})}, "goal": {}}
)
PARITY = ge.ParityGame({0: ParityVertex(2, 0, [0, 1]), 1: ParityVertex(3, 0, [1])})
SLOPE = ge.Landscape(5, abs, lambda x, luck: x + luck.choice([-1, 1]), optimum=0)
WEATHER = pd.DataFrame([[0.5, 0.5], [0.8, 0.2]], ["sun", "rain"], ["rain", "sun"])


def ruin():
    return ge.gamblers_ruin(1, 1, 3, exact=True)


def race():
    return ge.simulate(CHIPS, ["gittins", "nearest"], games=50)


def working():
    return ge.worked_solution(built_in_board("chips", "winkler").build())


# Each result, one of its columns, and what that must hold.
RESULTS = {
    "chain": (lambda: PATH, "cost", {0: 1, 1: 1, 2: 1, 3: 0, 4: 1, 5: 1}),
    "grades": (lambda: ge.grades(PATH), "grade", dict(enumerate([9, 6, 2, 0, 2, 4]))),
    "times": (lambda: ge.hitting_times(PATH), "hitting_time", dict(enumerate([9, 8, 5, 0, 3, 4]))),
    "solution": (lambda: ge.solve(PATH, True), "grade", dict(enumerate([9, 6, 2, 0, 2, 4]))),
    "lattice": (lambda: ge.lattice_grades(1, 2), "grade", {(1,): 2, (-1,): 2}),
    "lowest": (lambda: ge.lowest_grades(lambda x: [x - 1, x + 1], [0], 2), "grade", {1: 2, -1: 2}),
    "advice": (lambda: ge.advise(CHIPS, exact=True), "mistake", {0: 0, 1: F(1, 2)}),
    "no advice": (lambda: ge.advise([(PATH, 3)]), "mistake", {}),
    "race": (race, "trapped", {"gittins": 0, "nearest": 0}),
    "performance": (lambda: race().strategies["nearest"], "overlong", {"Nearest": 0}),
    "trace": (lambda: ge.trace(PATH, True), "grade", {2: 2, 4: 2, 5: 4, 1: 6, 0: 9}),
    "pivot": (lambda: list(ge.trace(PATH, True))[-1], "ratio", {0: 9}),
    "analysis": (ruin, "time_to_closed", {0: 0, 1: 2, 2: 2, 3: 0}),
    "absorption": (lambda: ruin().absorption, "to 3", {i: F(i, 3) for i in range(4)}),
    "estimate": (lambda: ge.estimate_chain("HHHT"), "count", {("H", "H"): 2, ("H", "T"): 1}),
    "model": (
        lambda: MODEL,
        "reward",
        {("home", "walk"): -3, ("home", "ride"): -1, ("goal", ""): 0},
    ),
    "plan": (lambda: ge.optimise(MODEL, "total", exact=True), "value", {"home": -2, "goal": 0}),
    "dense plan": (
        lambda: ge.solve_mdp(np.eye(2), np.ones((2, 2, 2)) / 2, 0.5),
        "action",
        {0: 0, 1: 1},
    ),
    "parity": (lambda: PARITY, "priority", {0: 2, 1: 3}),
    "winners": (lambda: ge.solve_parity(PARITY), "winner", {0: 0, 1: 1}),
    "annealed": (lambda: ge.anneal(SLOPE), "energy", {0: 0}),
    "annealing": (lambda: ge.Annealing(SLOPE), "energy", {0: 5}),
}


def cells(result):
    page = ElementTree.fromstring(result._repr_html_())
    return [[cell.text or "" for cell in row] for row in page.iter("tr")]


@pytest.mark.parametrize(("make", "column", "expected"), RESULTS.values(), ids=RESULTS)
def test_a_result_is_one_table_in_every_form(make, column, expected):
    result = make()
    frame = result.to_frame()
    assert frame[column].to_dict() == expected
    shown, _ = DisplayFormatter().format(result)
    assert shown == {"text/plain": str(result), "text/html": result._repr_html_()}
    head, *rows = cells(result)
    assert head[-len(frame.columns) :] == list(frame.columns)
    assert len(rows) == len(frame)
    lines = str(result).splitlines()[1:]
    assert [line.split() for line in lines] == [" ".join(row).split() for row in (head, *rows)]


def test_names_are_set_left_and_numbers_right():
    chain = ge.Chain.from_rows({"bus": {"home": 0.3, "bus": 0.7}}, ["home"])
    assert str(ge.grades(chain)).splitlines() == [
        "Grades of 2 states",
        "state    grade",
        "bus    3.33333",
        "home         0",
    ]


def test_the_figures_of_a_large_chain_keep_their_names():
    chain = ge.Chain.from_graph(nx.path_graph(1500), targets=[0])
    assert cells(ge.grades(chain))[0] == ["state", "grade"]
    assert cells(ge.hitting_times(chain))[0] == ["state", "hitting_time"]


def test_grades_are_still_a_dict():
    grades, plain = ge.grades(PATH), {0: 9.0, 1: 6.0, 2: 2.0, 3: 0.0, 4: 2.0, 5: 4.0}
    assert isinstance(grades, dict)
    assert (grades, repr(grades), json.dumps(grades)) == (plain, repr(plain), json.dumps(plain))
    assert pd.Series(grades).to_dict() == plain
    grades[0] = 77
    assert cells(grades)[1] == ["0", "77"]


@pytest.mark.parametrize("name", ["grades", "advice", "absorption", "estimate", "plan", "race"])
def test_a_copy_has_the_same_table(name):
    result = RESULTS[name][0]()
    assert str(pickle.loads(pickle.dumps(result))) == str(copy.deepcopy(result)) == str(result)


def test_labels_stay_text():
    name = "<script>alert('$1 & $2')</script>"
    chain = ge.Chain.from_rows({name: {"two\nlines\x1b": 1}}, ["two\nlines\x1b"])
    for result in (
        chain,
        ge.grades(chain),
        next(ge.trace(chain)),
        ge.ChainAnalysis(chain).hitting([name]),
    ):
        assert "<script" not in result._repr_html_()
        assert cells(result)[1][0] == name
    assert str(ge.grades(chain)).splitlines()[-1].startswith(r"two\nlines\x1b")


def test_only_the_ends_of_a_long_table_are_read():
    read = []

    class Long(Tabular):
        def _tabulate(self):
            return ResultTable("Long", {"n": range(10**9), "read": read.append})

    ends = [*range(10), *range(10**9 - 10, 10**9)]
    assert [row[0] for row in cells(Long())[1:]] == [
        *map(str, ends[:10]),
        "...",
        *map(str, ends[10:]),
    ]
    assert read == ends


def test_a_wide_table_is_cut_but_its_frame_is_whole():
    absorption = ge.ChainAnalysis(np.eye(40)).absorption
    assert cells(absorption)[0] == [
        "state",
        "to 0",
        "to 1",
        "to 2",
        "...",
        "to 37",
        "to 38",
        "to 39",
        "time",
    ]
    assert absorption.to_frame().shape == (40, 41)


def test_a_large_chain_is_not_solved_to_be_shown():
    def progress(done, total):
        raise AssertionError("solved")

    ring = nx.to_scipy_sparse_array(nx.cycle_graph(400)) / 2
    assert cells(ge.ChainAnalysis(ring, progress=progress))[0] == ["state", "class", "closed"]
    assert ge.ChainAnalysis(ring).to_frame().stationary.tolist() == pytest.approx([1 / 400] * 400)
    trace = ge.trace(ge.Chain.from_matrix(ring, [0]))
    assert not any(cells(trace))
    assert "400 states" in str(trace)


def test_showing_a_trace_uses_none_of_it_up():
    trace = ge.trace(PATH)
    assert next(trace).state == 2
    assert len(trace.to_frame()) == 5
    assert [pivot.state for pivot in trace] == [4, 5, 1, 0]


def test_a_worked_solution_is_shown_whole():
    lines = working()
    assert [text for _, text in cells(lines)[1:]] == [line.text for line in lines]
    assert max(len(line.text) for line in lines) > 120


def test_a_long_fraction_is_shown_rounded_and_says_so():
    chain = ge.Chain.from_rows({0: {1: 1}}, [1], {0: F(2, 3) + F(1, 10**5000)})
    assert cells(ge.grades(chain, exact=True))[1] == ["0", "~0.666667"]


def test_only_to_frame_needs_pandas():
    program = (
        "import sys; sys.modules['pandas'] = sys.modules['matplotlib'] = None;"
        "import gittins_engine as ge; chain = ge.Chain.from_rows({0: {1: 1}}, [1]);"
        "print(ge.grades(chain), chain._repr_html_()); chain.to_frame()"
    )
    run = subprocess.run([sys.executable, "-c", program], text=True, capture_output=True)
    assert "Grades of 2 states" in run.stdout
    assert run.stderr.strip().endswith("pip install pandas")


@pytest.mark.parametrize("states", [None, ["rain", "sun"]])
def test_a_labelled_chain_gives_labelled_answers(states):
    weather = ge.ChainAnalysis(WEATHER, states, exact=True)
    long_run = {"sun": F(2, 7), "rain": F(5, 7)}
    assert weather.distribution("rain", 1).to_dict() == {"rain": F(4, 5), "sun": F(1, 5)}
    assert weather.power(1).loc["rain", "sun"] == F(1, 5)
    assert weather.first_passage_times.loc["rain", "sun"] == 5
    assert weather.stationary.iloc[0].to_dict() == weather.limit.loc["sun"].to_dict() == long_run
    assert weather.time_average("sun").to_dict() == long_run
    chances, steps = weather.hitting(["rain"])
    assert (chances.loc["sun", "rain"], steps["sun"]) == (1, 2)


def test_a_closed_class_goes_by_its_first_state():
    states = ["start", "won", "lost"]
    P = pd.DataFrame([[0, 0.25, 0.75], [0, 1, 0], [0, 0, 1]], states, states)
    assert ge.ChainAnalysis(P).absorption.probability.loc["start", "lost"] == 0.75
    assert ge.stationary_distributions(P).idxmax(axis=1).to_dict() == {"won": "won", "lost": "lost"}


def test_a_series_of_states_gives_a_labelled_estimate():
    assert ge.estimate_chain(pd.Series(list("HHHT"))).probability.loc["H", "T"] == 1 / 3


def test_a_labelled_model_gives_a_labelled_plan():
    R = pd.DataFrame({"stay": [1, 0], "go": [0, 0]}, ["rich", "poor"])
    pairs = pd.MultiIndex.from_product([R.index, R.columns])
    Q = pd.DataFrame({"poor": [0, 1, 1, 0], "rich": [1, 0, 0, 1]}, pairs)
    plan = ge.solve_mdp(R, Q, 0.5, exact=True)
    assert plan.values.to_dict() == plan.to_frame().value.to_dict() == {"rich": 2, "poor": 1}
    assert plan.policy.to_dict() == {"rich": "stay", "poor": "go"}
    bias = ge.solve_mdp(R, Q, "average", exact=True).bias
    assert bias["rich"] - bias["poor"] == 1


def test_a_grids_frame_is_looked_up_and_unstacked_by_coordinates():
    frame = ge.solve(ge.Chain.from_graph(nx.grid_2d_graph(2, 2), [(0, 0)])).to_frame()
    assert frame.loc[(1, 1), "hitting_time"] == 4
    assert frame["hitting_time"].unstack().to_numpy().tolist() == [[0, 3], [3, 4]]


@pytest.mark.parametrize("states", [[1, None, 2.5], [(), (0,), (0, 1)], [(0, 1), "a", (2, 3)]])
def test_a_frame_keeps_mixed_labels_as_they_are(states):
    chain = ge.Chain.from_matrix(np.ones((3, 3)) / 3, states[:1], states=states)
    assert repr(ge.grades(chain).to_frame().index.tolist()) == repr(states)


def test_coordinates_from_numpy_are_shown_as_plain_numbers():
    start, end = map(tuple, np.arange(4).reshape(2, 2))
    assert cells(ge.grades(ge.Chain.from_rows({start: {end: 1}}, [end])))[1] == ["(0, 1)", "1"]
