"""DataFrames and Series are matched by label."""

import io
import subprocess
import sys
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest

import gittins_engine as ge

# From a, half stay and half go on to b. From b, a quarter go back and the rest end on c.
P = pd.DataFrame([[0.5, 0.5, 0], [0.25, 0, 0.75], [0, 0, 1]], list("abc"), list("abc"))
SHUFFLED = P[["b", "c", "a"]]
TIMES = {"a": 4, "b": 2, "c": 0}

R = pd.DataFrame([[0, 0], [0, 1], [4, 2]], ["young", "grown", "old"], ["wait", "cut"])
Q = pd.DataFrame(
    [[0.1, 0.9, 0], [1, 0, 0], [0.1, 0, 0.9], [1, 0, 0], [0.1, 0, 0.9], [1, 0, 0]],
    pd.MultiIndex.from_product([R.index, R.columns]),
    R.index,
)
FOREST = {"young": 26.244, "grown": 29.484, "old": 33.484}


def times(*arguments, **options):
    return ge.hitting_times(ge.Chain.from_matrix(*arguments, **options), exact=True)


@pytest.mark.parametrize(
    "frame", [P, SHUFFLED, P.iloc[::-1], SHUFFLED.astype("Float64"), P.reset_index(drop=True)]
)
def test_labels_name_the_states_and_place_the_columns(frame):
    assert times(frame, ["c"]) == TIMES


def test_numbers_that_a_csv_reader_left_as_text_are_the_same_labels():
    frame = pd.read_csv(io.StringIO(",7,5\n5,.25,.75\n7,1,0"), index_col=0)
    assert times(frame, [7]) == {5: 4, 7: 0}


def test_numbered_columns_in_another_order_go_by_their_numbers():
    assert times(pd.DataFrame(P.to_numpy())[[2, 0, 1]], [2]) == {0: 4, 1: 2, 2: 0}


def test_states_put_a_labelled_matrix_in_order_or_name_an_unlabelled_one():
    assert list(times(SHUFFLED, ["c"], states="cba").items()) == [("c", 0), ("b", 2), ("a", 4)]
    assert times(pd.DataFrame(P.to_numpy()), ["c"], states="abc") == TIMES


@pytest.mark.parametrize(
    "costs",
    [pd.Series({"c": 1, "b": 3, "a": 2}), pd.Series({"b": 3, "a": 2}), pd.Series([2, 3, 1])],
)
def test_costs_go_by_label(costs):
    assert times(SHUFFLED, ["c"], costs) == {"a": F(28, 3), "b": F(16, 3), "c": 0}


@pytest.mark.parametrize("form", [pd.Series, dict])
def test_rewards_go_by_label_and_indices_follow_the_rows(form):
    arm = pd.DataFrame([[1, 0, 0], [0, 1, 0], [0, 1, 0]], list("xyz"), list("yzx"))
    assert ge.gittins_indices(arm, form({"z": 0, "x": 1, "y": 4}), 0.5).tolist() == [2, 4, 0]


def test_an_analysis_takes_its_states_and_its_start_by_label():
    weather = pd.DataFrame([[0.5, 0.5], [0.8, 0.2]], ["sun", "rain"], ["rain", "sun"])
    [shares] = ge.stationary_distributions(weather, exact=True).to_dict("records")
    assert shares == {"sun": F(2, 7), "rain": F(5, 7)}
    chain = ge.ChainAnalysis(weather)
    assert chain.states == ("sun", "rain")
    assert chain.distribution(pd.Series({"rain": 1, "sun": 0}), 1).tolist() == [0.2, 0.8]


def test_a_crosstab_is_scaled_but_not_with_its_margins():
    walk = pd.Series(list("aababbba"))
    counts = pd.crosstab(walk, walk.shift(-1))
    assert times(counts, ["b"], scale_rows=True)["a"] == F(3, 2)
    with pytest.raises(ge.ChainError, match="add up as totals do"):
        ge.ChainAnalysis(pd.crosstab(walk[:-1], walk.shift(-1), margins=True), scale_rows=True)


def test_rows_and_steps_may_be_series():
    assert ge.hitting_times(ge.Chain.from_rows(dict(SHUFFLED.iterrows()), ["c"])) == TIMES
    model = ge.DecisionModel.from_actions(
        {"s": {"go": (1, pd.Series({"t": 0.5, "s": 0.5}))}, "t": {}}
    )
    assert ge.optimise(model, "total").values[0] == pytest.approx(2)


def test_beliefs_go_by_label():
    a, b = pd.Series({"x": 2, "y": 1}), pd.Series({"y": 2, "x": 1})
    assert ge.bernoulli_indices(a, b, 0.9).round(4).to_dict() == {"x": 0.8001, "y": 0.5001}


@pytest.mark.parametrize(
    "arguments",
    [
        (R, Q),
        (
            R[["cut", "wait"]].iloc[::-1],
            Q.sample(frac=1, random_state=1)[["old", "young", "grown"]],
        ),
        (R.stack().iloc[::-1], Q),
        (R, Q.to_numpy().reshape(3, 2, 3)),
    ],
)
def test_a_decision_model_is_named_and_matched_by_label(arguments):
    model = ge.DecisionModel.from_arrays(*arguments)
    plan = ge.optimise(model, 0.9)
    assert dict(zip(model.states, plan.values, strict=True)) == pytest.approx(FOREST)
    assert plan.policy.tolist() == ["wait"] * 3


def test_pairs_in_a_table_go_with_their_rows_of_steps():
    pairs = pd.DataFrame({"s": [0, 0, 1, 1, 2, 2], "a": [0, 1] * 3, "r": R.to_numpy().ravel()})
    pairs, steps = pairs.sort_values("r"), pd.DataFrame(Q.to_numpy())[[2, 0, 1]]
    plan = ge.solve_mdp(pairs.r, steps, 0.9, pairs.s, pairs.a)
    assert plan.values.tolist() == pytest.approx(list(FOREST.values()))


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: times(P.rename(columns={"c": "d"}), ["c"]), "columns .* have 'd' and lack 'c'"),
        (lambda: times(P.reset_index(), ["c"]), "columns do not fit the rows"),
        (lambda: times(P.rename(index={"b": "a"}), ["c"]), "label 'a' more than once"),
        (lambda: times(P.replace(0.25, np.nan), ["c"]), "missing value .* at 'b', 'a'"),
        (lambda: times(P, ["z"], states="xyz"), "matrix do not fit the states"),
        (lambda: times(P, ["c"], pd.Series({"a": 1, "c": 1})), "costs .* lack 'b'"),
        (lambda: times(P.to_numpy(), [2], pd.Series(1, list("abc"))), "costs .* have 'a'"),
        (lambda: ge.gittins_indices(P, pd.Series(1, list("abd")), 0.5), "rewards .* have 'd'"),
        (lambda: ge.solve_mdp(R.rename(columns={"cut": "fell"}), Q, 0.9), "rewards .* 'fell'"),
        (lambda: ge.solve_mdp(R, Q.rename(columns={"old": "aged"}), 0.9), "no column for 'old'"),
        (lambda: ge.bernoulli_indices(pd.Series({"x": 1}), pd.Series({"y": 1}), 0.5), "lack 'x'"),
        (lambda: ge.Chain.from_rows(P, ["c"]), "from_matrix"),
        (lambda: ge.estimate_chain(P), "one column"),
    ],
)
def test_labels_that_do_not_fit_are_refused(use, message):
    with pytest.raises(ge.InputError, match=message):
        use()


def test_the_library_runs_without_pandas():
    program = (
        "import sys; sys.modules['pandas'] = None; import gittins_engine as ge;"
        "print(ge.grades(ge.Chain.from_matrix([[1, 0], [.5, .5]], [0], {1: 3}))[1])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "6.0\n"


def test_a_strategy_may_be_a_series_of_scores():
    chain = ge.Chain.from_matrix(P, ["c"])
    own = {"series": pd.Series({"b": 1, "a": 2}), "same": "gittins"}
    results = ge.simulate([(chain, "a"), (chain, "b")], own, games=200).strategies
    assert results["series"].mean == results["same"].mean


def test_numbered_states_that_only_partly_agree_are_not_taken_in_order():
    walk = np.array([0, 1, 2, 1, 1, 2, 3])
    with pytest.raises(ge.ChainError, match="have 3 and lack 0"):
        times(pd.crosstab(walk[:-1], walk[1:], normalize="index"), [3])
    assert times(pd.DataFrame(P.to_numpy()), [3], states=[1, 2, 3]) == {1: 4, 2: 2, 3: 0}


def test_lists_of_series_and_of_frames_go_by_label_too():
    assert times([P.loc["a"], SHUFFLED.loc["b"], P.loc["c"]], ["c"]) == TIMES
    steps = [Q.loc["young"], Q.loc["grown"].iloc[::-1, ::-1], Q.loc["old"]]
    for rewards in (R, R.to_numpy()):
        values = ge.solve_mdp(rewards, steps, 0.9).values
        assert list(values) == pytest.approx(list(FOREST.values()))


def test_costs_may_be_a_frame_of_one_column():
    assert times(P, ["c"], pd.DataFrame({"cost": {"c": 0, "b": 3, "a": 2}}))["b"] == F(16, 3)
