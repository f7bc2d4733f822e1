import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from gittins_playground.cli import main

EXAMPLES = Path(__file__).parents[3] / "examples"
WEATHER = str(EXAMPLES / "weather.csv")
SEESAW = "0,.25,.75,0\n0,1,0,0\n0,0,0,1\n0,0,1,0\n"


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def answer(*arguments, stdin=None):
    return json.loads(run(*arguments, "--json", stdin=stdin).stdout)


def test_chain_gives_the_weather_in_fractions():
    found = answer("chain", WEATHER, "--exact", "--start", "Sunny", "--steps", "2")
    assert found["stationary"] == [{"sunny": "264/569", "overcast": "165/569", "rainy": "140/569"}]
    assert found["distribution"] == {"sunny": "563/1000", "overcast": "253/1000", "rainy": "23/125"}
    assert (found["absorption"], found["has_limit"]) == ({}, True)


def test_chain_names_each_closed_class_by_its_first_state():
    found = answer("chain", "-", "--start", "0", "--matrix", "passage", stdin=SEESAW)
    assert found["absorption"] == {"0": {"1": 0.25, "2": 0.75}}
    assert found["classes"][2] == {"states": ["2", "3"], "closed": True, "period": 2}
    assert list(found["time_average"].values()) == [0, 0.25, 0.375, 0.375]
    assert found["passage"]["2"] == {"0": "inf", "1": "inf", "2": 2, "3": 1}
    assert not found["has_limit"]


def test_a_target_absorbs_so_winklers_hitting_times_come_out():
    found = answer("chain", str(EXAMPLES / "path.csv"), "--target", "3", "--exact")
    assert found["absorption_time"] == {"0": "9", "1": "8", "2": "5", "4": "3", "5": "4"}


@pytest.mark.parametrize(
    "typed",
    [
        "HTTHH",
        "H T  T\nH H\n",
        "\ufeffH\r\nT\r\nT\r\nH\r\nH\r\n",
        "H, T, T,\nH, H,",
        "H\tT\tT\tH\tH",
        "H -> T → T->H;H",
        "['H', 'T', 'T', \"H\", “H”]",
    ],
)
def test_a_sequence_reads_the_same_however_it_is_typed(typed):
    counts = answer("chain", "-", "--estimate", stdin=typed.encode())["count"]
    assert counts == {"H": {"H": 1, "T": 1}, "T": {"H": 1, "T": 1}}


@pytest.mark.parametrize(
    ("typed", "doubt"),
    [
        ("weather\n" + "sun\nrain\n" * 5, "heading"),
        ("".join(f"{day},sun\n" for day in range(9)), "table"),
        ("sun Sun rain", "'sun' and 'Sun'"),
    ],
)
def test_a_doubtful_sequence_brings_a_warning(typed, doubt):
    assert doubt in run("chain", "-", "--estimate", stdin=typed).stderr


@pytest.mark.parametrize("typed", ["light rain, sun, light rain", "light rain\nsun\n" * 2])
def test_states_parted_by_commas_or_in_a_column_may_hold_spaces(typed):
    found = answer("chain", "-", "--estimate", stdin=typed)
    assert found["probability"]["sun"] == {"light rain": 1, "sun": 0}


def test_anneal_prints_a_magic_square():
    found = answer("anneal", "magic", "--size", "5", "--seed", "7")
    lines = [*found["state"], *zip(*found["state"], strict=True)]
    assert (found["energy"], {sum(line) for line in lines}) == (0, {65})


def test_anneal_says_when_it_falls_short():
    schedule = "--temperature", "0.1", "--cooling", "0.9999", "--moves", "30000"
    assert "short of the optimum" in run("anneal", "composition", *schedule).stdout
    rates = answer("anneal", "composition", *schedule, "--runs", "10")["schedules"]
    assert rates["yours"]["success_rate"] < 0.5 < rates["descent"]["success_rate"]


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("chain -", "1,0\n.9,.9\n", "row 2: The probabilities from state '1' sum to 1.8"),
        ("chain -", "1,0\n0,0\n", "row 2"),
        ("chain - --matrix limit", SEESAW, "period 2"),
        ("chain - --steps 3", SEESAW, "--start"),
        ("chain - --start 9", SEESAW, "no state '9'"),
        ("chain - --start 0 --steps -1", SEESAW, "whole number"),
        ("chain - --estimate", "H", "at least two"),
        ("anneal magic --size 2", None, "no magic square"),
        ("anneal magic --temperature nan", None, "temperature"),
        ("anneal composition --terms 0", None, "terms"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(line, stdin, cause):
    result = run(*line.split(), stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
