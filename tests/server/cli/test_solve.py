import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from gittins_engine.solvers.decisions.rules import RULES
from gittins_playground.cli import main

ROOT = Path(__file__).parents[3]
TRAP = "state,action,next,reward\ns,risk,trap,-1\ns,pay,goal,-5\ntrap,stay,trap,-1\n"


@pytest.fixture(autouse=True)
def at_the_root(monkeypatch):
    monkeypatch.chdir(ROOT)


def solve(line, stdin=None):
    return CliRunner().invoke(main, ["solve", *shlex.split(line)], stdin, catch_exceptions=False)


def answer(line, stdin=None):
    return json.loads(solve(f"{line} --json", stdin).stdout)


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_solves_the_forest(rule):
    found = answer(f"examples/forest.csv --discount 90% --rule {rule}")
    assert found["value"] == pytest.approx({"young": 26.244, "grown": 29.484, "old": 33.484})
    assert set(found["policy"].values()) == {"wait"}


def test_exact_numbers_and_infinities_are_strings():
    assert answer("examples/forest.csv --average --exact")["value"]["old"] == "81/25"
    found = answer("- --total --exact", TRAP)
    assert found["value"] == {"s": "-5", "trap": "-inf", "goal": "0"}
    assert found["policy"] == {"s": "pay", "trap": "stay"}


def test_a_parity_game_gives_winners_by_id():
    assert answer("-", "7 2 0 7,3;\n3 1 0 3;\n")["winner"] == {"3": 1, "7": 0}


def test_stopping_early_is_said_in_every_format():
    result = solve("- --discount .9 --max-rounds 0 --csv", TRAP)
    assert "short of the optimum" in result.stderr
    assert answer("- --discount .9 --max-rounds 0", TRAP)["optimal"] is False


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("examples/forest.csv", "forest.csv: Say what to optimise"),
        ("examples/forest.csv --total --average", "Choose only one"),
        ("examples/forest.csv --discount 1", "ask for the total or the average"),
        ("examples/forest.csv --discount much", "'much' is not a number"),
        ("examples/tug.pg --total", "tug.pg: A parity game takes no objective"),
        ("examples/path.csv --total", "path.csv, row 1: There is no 'action' column"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(line, message):
    result = solve(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_fair_game_in_thirds_is_not_worth_infinity():
    rows = "a,bet,a,1/3,2\na,bet,b,2/3,-1\nb,bet,a,1/7,6\nb,bet,b,6/7,-1\n"
    result = CliRunner().invoke(
        main, ["solve", "-", "--total", "--json"], f"state,action,next,p,reward\n{rows}"
    )
    assert json.loads(result.stdout)["value"] == {"a": 0, "b": 0}
