"""A chain draws itself with its grades, and a race plots itself."""

import io
import subprocess
import sys

import networkx as nx
import numpy as np
import pytest

import gittins_engine as ge

pyplot = pytest.importorskip("matplotlib.pyplot")

PATH = ge.Chain.from_graph(nx.path_graph(6), targets=[3])


@pytest.fixture(autouse=True)
def no_window():
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")


def texts(ax):
    """What is written on the axes, once they have been drawn without fault."""
    ax.figure.savefig(io.BytesIO(), dpi=30)
    return [text.get_text() for text in ax.texts]


def test_each_grade_is_written_at_its_state():
    _, given = pyplot.subplots()
    ax = PATH.draw(given, positions={v: (v, 7) for v in range(6)})
    assert ax is given
    written = {text.get_position(): text.get_text() for text in ax.texts[:5]}
    assert written == {(0, 7): "9", (1, 7): "6", (2, 7): "2", (4, 7): "2", (5, 7): "4"}
    assert texts(ax)[5:] == list("012345")


def test_names_are_not_read_as_formulas_and_a_trap_has_no_finite_grade():
    trap = r"$\nonsense$"
    chain = ge.Chain.from_rows({"a": {"home": 0.5, trap: 0.5}, trap: {trap: 1}}, ["home"])
    assert texts(chain.draw()) == ["2", "∞", "a", trap, "home"]


def test_a_chain_of_one_state_is_drawn():
    assert texts(ge.Chain.from_matrix([[1]], [0]).draw()) == ["0"]


def test_a_crowded_chain_has_a_colour_bar_and_only_its_likeliest_steps():
    weights = np.random.default_rng(0).random((200, 200))
    chain = ge.Chain.from_matrix(weights, [0], scale_rows=True)
    ax = chain.draw(positions={v: (v, v % 14) for v in chain.states})
    assert texts(ax) == []
    assert "likeliest" in ax.get_title()
    assert ax.figure.axes[1].get_ylim() == pytest.approx((0, max(ge.grades(chain).values())))
    ends = {end[0] for start, end in ax.collections[0].get_segments() if start[0] == 1}
    assert ends == set(weights[1].argsort()[-40:])


@pytest.mark.parametrize(
    ("positions", "message"),
    [
        ({0: (0, 0)}, "lack 1, 2"),
        (dict.fromkeys(range(6), (0, 0, 0)), "two finite numbers"),
        (dict.fromkeys(range(6), "xy"), "two finite numbers"),
        (dict.fromkeys(range(6), (0, np.nan)), "two finite numbers"),
    ],
)
def test_positions_that_do_not_fit_are_refused(positions, message):
    with pytest.raises(ge.InputError, match=message):
        PATH.draw(positions=positions)


def test_a_chain_too_large_to_lay_out_asks_for_positions():
    with pytest.raises(ge.TooLargeError, match="Give positions"):
        ge.Chain.from_graph(nx.path_graph(2001), targets=[0]).draw()


def test_a_race_shows_each_mean_with_its_interval_beside_par():
    race = ge.simulate([(PATH, 2), (PATH, 5)], {r"$\best$": "gittins", "near": "nearest"}, 400)
    ax = race.plot()
    assert "par 3" in texts(ax)
    assert [label.get_text() for label in ax.get_yticklabels()] == [r"$\best$", "near"]
    for (_, _, [bar]), each in zip(ax.containers, race.strategies.values(), strict=True):
        interval = [each.mean - 1.96 * each.stderr, each.mean + 1.96 * each.stderr]
        assert bar.get_segments()[0][:, 0] == pytest.approx(interval, abs=1e-4)


def test_a_strategy_with_no_mean_says_why():
    risky = ge.Chain.from_rows({"a": {"home": 0.5, "pit": 0.5}, "pit": {"pit": 1}}, ["home"])
    assert texts(ge.simulate([(risky, "a")], "gittins", 20).plot()) == [
        "no mean: it can be trapped"
    ]
    slow = ge.simulate([(PATH, 0)], "gittins", 20, max_moves=1)
    assert "no mean: some games ran too long" in texts(slow.plot())


def test_a_missing_extra_says_what_to_install():
    program = (
        "import sys; sys.modules['matplotlib'] = None; import gittins_engine as ge;"
        "ge.Chain.from_rows({0: {1: 1}}, [1]).draw()"
    )
    run = subprocess.run([sys.executable, "-c", program], text=True, capture_output=True)
    assert 'pip install ".[plots]"' in run.stderr.splitlines()[-1]


def test_a_race_with_no_mean_and_no_par_has_no_scale():
    risky = ge.Chain.from_rows({"s": {"t": 0.5, "trap": 0.5}, "trap": {"trap": 1}}, ["t"])
    assert not len(ge.simulate([(risky, "s")], games=20, seed=1).plot().get_xticks())
    assert len(ge.simulate([(PATH, 2)], games=20, seed=1).plot().get_xticks())


def test_a_step_goes_round_a_state_in_its_way_and_stays_in_the_frame():
    chain = ge.Chain.from_weights({0: {1: 1, 9: 1}} | {v: {v + 1: 1} for v in range(1, 9)}, [9])
    ax = chain.draw(positions={v: (v, 0) for v in range(10)})
    texts(ax)
    short, long = ([*patch.get_path().iter_bezier()][1][0] for patch in ax.patches[:2])
    along = np.linspace(0, 1, 200)
    assert short(along)[:, 1] == pytest.approx(0, abs=1e-9)
    x, y = long(along).T
    assert abs(y[(x > 1) & (x < 8)]).min() > 0.3
    assert ax.get_ylim()[0] < y.min() < y.max() < ax.get_ylim()[1]


def test_positions_in_the_place_of_axes_are_refused():
    with pytest.raises(ge.InputError, match="positions="):
        PATH.draw({v: (v, 0) for v in range(6)})


def test_large_scores_that_differ_are_labelled_differently():
    fares = ge.Chain.from_rows({"a": {"z": 1}, "b": {"z": 1}}, ["z"], {"a": 10_001, "b": 10_003})
    race = ge.simulate([(fares, "a"), (fares, "b")], ["gittins", "random"], games=2_000)
    assert texts(race.plot()) == ["10001", f"{race.strategies['random'].mean:.7g}", "par 10001"]
