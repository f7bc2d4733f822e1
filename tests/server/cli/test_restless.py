import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from gittins_playground.cli import main

SHEET = (Path(__file__).parents[3] / "examples" / "repairs.csv").read_text("utf-8")
INDICES = {"good": "-3", "worn": "3", "broken": "13"}
TURNING = """state,action,next,probability,reward
x,0,x,.9,0\nx,0,z,.1,0\ny,0,x,.1,0\ny,0,y,.8,0\ny,0,z,.1,0\nz,0,y,.8,0\nz,0,z,.2,0
x,1,x,1,1\ny,1,y,1,5\nz,1,x,.5,8\nz,1,y,.3,8\nz,1,z,.2,8
"""


def run(sheet, *options):
    return CliRunner().invoke(main, ["index", "-", *options], input=sheet, catch_exceptions=False)


def indices(sheet, *options):
    return json.loads(run(sheet, "-d", "1", "--exact", "--json", *options).stdout)["index"]


def renamed(rest, repair):
    return SHEET.replace(",repair,", f",{repair}@").replace(",rest,", f",{rest},").replace("@", ",")


@pytest.mark.parametrize(
    "names",
    [
        ("rest", "fix"),
        ("Passive", "Active"),
        ("0", "1"),
        ("0.0", "1.0"),
        ("False", "True"),
        ("no", "Yes"),
    ],
)
def test_the_resting_action_is_known_by_its_name_wherever_it_comes(names):
    header, *rows = renamed(*names).splitlines()
    for order in (rows, rows[::-1]):
        assert indices("\n".join([header, *order])) == INDICES


def test_the_option_overrules_the_names():
    assert indices(renamed("run", "rest"), "--rest", "run") == INDICES


def test_costs_are_negative_rewards():
    header, *rows = SHEET.replace("reward", "cost").splitlines()
    assert indices("\n".join([header, *(",-".join(row.rsplit(",", 1)) for row in rows)])) == INDICES


def test_an_end_has_index_zero():
    sheet = "state,action,next,reward\njob,wait,job,0\njob,work,done,5"
    assert json.loads(run(sheet, "-d", "0.5", "--json").stdout)["index"] == {"job": 5, "done": 0}


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        (renamed("run", "fix"), (), "To take 'run' as resting, add --rest run."),
        (renamed("idle", "rest"), (), "not clear which action rests"),
        (renamed("1", "2"), (), "not clear which action rests"),
        (SHEET, ("--rest", "sleep"), "There is no action 'sleep'"),
        (SHEET + "good,sell,good,1,0", (), "This has 3: 'rest', 'repair', 'sell'"),
        (SHEET.replace("good,repair,good,1,1\n", ""), (), "'good' has no action 'repair'"),
        (SHEET.replace("next", "then"), (), "There is no 'next' column"),
        (TURNING, (), "not indexable. In state 'z'"),
        ("from,to,probability,reward\na,a,1,1", ("--rest", "a"), "no 'action' column"),
    ],
)
def test_what_is_in_doubt_is_refused(sheet, options, message):
    result = run(sheet, "-d", "0.9", *options)
    assert result.exit_code == 2
    assert message in result.stderr
