import csv
import io
import json
import math
import re
import shlex
from importlib.resources import files
from pathlib import Path

import pytest
from click.testing import CliRunner

from gittins_playground.cli import main
from support.workbooks import workbook

EXAMPLES = Path(__file__).parents[3] / "examples"
PATH = str(EXAMPLES / "path.csv")
BOARDS = files("gittins_engine.games") / "boards"
WINKLER = str(BOARDS / "chips" / "01-winkler.json")
CHIPS = ("--target", "3", "--chip", "2", "--chip", "5")
TRAP = "0,.5,.5\n0,1,0\n0,0,1\n"


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def answer(*arguments, stdin=None):
    result = run(*arguments, "--json", stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def first_board(game):
    return str(min((BOARDS / game).iterdir(), key=str))


def test_grade_gives_winklers_numbers():
    assert answer("grade", PATH, "--target", "3") == {
        "grade": pytest.approx(dict(zip("012345", [9, 6, 2, 0, 2, 4], strict=True))),
        "hitting_time": pytest.approx(dict(zip("012345", [9, 8, 5, 0, 3, 4], strict=True))),
    }


def test_exact_numbers_and_infinity_are_strings():
    assert answer("grade", "-", "--target", "1", "--exact", stdin=TRAP) == {
        "grade": {"0": "2", "1": "0", "2": "inf"},
        "hitting_time": {"0": "inf", "1": "0", "2": "inf"},
    }
    assert answer("grade", "-", "--target", "1", stdin=TRAP)["grade"]["2"] == "inf"


def test_an_exact_answer_may_have_thousands_of_digits():
    steps = [f"{i},{i + 1},1e-300\n{i},0,0.{'9' * 300}\n" for i in range(16)]
    found = answer("grade", "-", "-t", "16", "--exact", stdin="from,to,p\n" + "".join(steps))
    assert len(found["hitting_time"]["0"]) == 4801  # 10^300 + 10^600 + ... + 10^4800


@pytest.mark.parametrize("arguments", [(PATH, *CHIPS), (WINKLER,)])
def test_advise_prices_both_moves(arguments):
    advice = answer("advise", *arguments, "--exact")
    moves = [(m["state"], m["grade"], m["expected"], m["best"]) for m in advice["moves"]]
    assert (advice["par"], moves) == ("3", [("2", "2", "3", True), ("5", "4", "7/2", False)])


def test_advise_shows_its_working_on_request():
    lines = answer("advise", PATH, *CHIPS, "--working")["working"]
    assert lines[0] == "A is on 2, B is on 5."
    assert lines[-2].startswith("A has the lower grade, $2 against $4 for B")


def test_advise_prices_the_first_moves_of_a_game_without_chips():
    advice = answer("advise", first_board("boxes"))
    figures = [(m["move"], m["reservation_price"], m["mistake"]) for m in advice["moves"]]
    assert (advice["par"], figures) == (16, [("A", 12, 2), ("B", 20, 0), ("stop", 0, 16)])


def test_options_replace_a_boards_targets_and_chips():
    advice = answer("advise", WINKLER, "--target", "0", "--chip", "5", "--exact")
    assert advice["par"] == "25"  # the far end of a path of length n is n^2 steps away


def test_advise_says_when_there_is_nothing_to_choose():
    assert "the game is over" in run("advise", PATH, "-t", "3", "-c", "3").stdout
    assert "Par is infinite" in run("advise", "-", "-t", "1", "-c", "0", stdin=TRAP).stdout


@pytest.mark.parametrize("discount", ["0.9", "9/10", "90%", "0,9"])
def test_index_of_an_arm_that_pays_twice(discount):
    arm = ",0,1,2,reward\n0,0,1,0,1\n1,0,0,1,1\n2,0,0,1,0\n"
    assert answer("index", "-", "--discount", discount, stdin=arm) == {
        "index": pytest.approx({"0": 1, "1": 1, "2": 0})
    }


def test_index_counts_what_a_state_leads_to():
    arm = "from,to,probability,reward\nwait,paid,1,0\npaid,paid,1,10\n"
    found = answer("index", "-", "-d", "1/3", "--exact", stdin=arm)
    assert found == {"index": {"wait": "10/3", "paid": "10"}}


def test_simulated_means_agree_with_the_exact_ones_and_repeat():
    arguments = ("simulate", PATH, *CHIPS, "--games", "4000", "--seed")
    found = answer(*arguments, "7")
    for name, mean in {"gittins": 3, "lowest-hitting-time": 4}.items():
        strategy = found["strategies"][name]
        assert abs(strategy["mean"] - mean) < 4 * strategy["stderr"] < 0.3
    assert answer(*arguments, "7") == found
    assert answer(*arguments, "8")["strategies"] != found["strategies"]


def test_a_strategy_that_gets_trapped_is_not_averaged():
    found = answer("simulate", "-", "-t", "1", "-c", "0", "-s", "random", "-n", "50", stdin=TRAP)
    assert list(found["strategies"]) == ["random"]
    assert found["strategies"]["random"]["mean"] == "inf"


@pytest.mark.parametrize("game", ["chips", "golf", "coins"])
def test_perfect_play_on_a_board_of_any_game_scores_par(game):
    found = answer("simulate", first_board(game), "--games", "300")
    perfect = next(iter(found["strategies"].values()))
    assert math.isclose(perfect["mean"], found["par"], abs_tol=4 * perfect["stderr"])


def test_csv_keeps_formulas_as_text_and_marks_accents():
    result = run("grade", "-", "-t", "é", "--csv", stdin="from,to\n=1+1,é\n-1,é\n@a;=b,é\n")
    assert result.stdout_bytes.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig")))
    assert header == ["state", "grade", "hitting_time"]
    assert {row[0]: float(row[1]) for row in rows} == {"'=1+1": 1, "é": 0, "-1": 1, "'@a;'=b": 1}


def test_a_table_lines_up_wide_letters_and_spells_out_control_characters():
    lines = run("grade", "-", "-t", "東京", stdin="from,to\n\x1b[2J,東京\n").stdout.splitlines()
    assert lines[2:] == ["\\x1b[2J      1             1", "東京         0             0"]


def test_names_that_differ_only_in_case_bring_a_warning():
    result = run("grade", "-", "-t", "b", "--json", stdin="from,to\nHome,b\nhome,b\n")
    assert "'Home' and 'home' are read as different states" in result.stderr
    assert len(json.loads(result.stdout)["grade"]) == 3


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (("grade", "-", "-t", "1"), ".9,.9\n0,1", "standard input, row 1: The probabilities"),
        (("grade", "missing.csv"), "", "missing.csv: No such file"),
        (("grade", str(EXAMPLES)), "", "examples: Is a directory"),
        (("grade", PATH), "", "path.csv: Say which state ends the game"),
        (("grade", PATH, "-t", "3", "--json", "--csv"), "", "not both"),
        (("grade", "-"), '{"game": "chips",\n,}', "line 2: This is not valid JSON"),
        (("advise", "-"), '```json\n{"game": "boxes"}\n```', "line 1: This is not valid JSON"),
        (("advise", "-"), '// Flats\n{\n "game": "boxes"}', "line 1: This is not valid JSON"),
        (("grade", first_board("boxes")), "", "Try advise or simulate"),
        (("grade", "-"), '{"game": "chess"}', "standard input: There is no game called 'chess'"),
        (("grade", first_board("coins")), "", "has no chain"),
        (("advise", first_board("boxes"), "--exact"), "", "Leave out --exact"),
        (("advise", PATH, "-t", "3"), "", "Say where the chips are"),
        (("advise", PATH, "-t", "3", "-c", "9"), "", "path.csv: There is no state '9'"),
        (("index", PATH, "-d", "0.9"), "", "There are no rewards"),
        (("index", PATH, "-d", "1"), "", "less than 1"),
        (("index", "-", "-d", "0"), ",a,b,reward\na,0,1,1\nb,0,0,1", "row 3: The probabilities"),
        (("simulate", PATH, *CHIPS, "-s", "best"), "", "There is no strategy 'best'"),
    ],
)
def test_bad_input_gives_one_message_and_exit_2(arguments, stdin, message):
    result = run(*arguments, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("stdin", "times"),
    [
        (",a,b\na,6,6\nb,2,8", [2]),
        ("from,to,Flow (t)\na,b,1\na,c,9", [19, 3]),
        ("a b\na c\nc a\nc d\nd b", [7 / 3, 3]),
        (
            workbook(Old=[["", "a", "b"], ["a", 0, 1], ["b", 0, 1]], New=[["a", "c"], ["c", "b"]]),
            [1, 4],
        ),
    ],
    ids=["counts", "unknown numbers", "direction", "sheets"],
)
def test_each_way_on_that_a_refusal_offers_works_as_it_is_written(stdin, times):
    refusal = run("grade", "-", "-t", "b", stdin=stdin)
    ways = re.findall(r"add (--.*?)\.(?= To|$)", refusal.stderr.strip())
    found = [answer("grade", "-", "-t", "b", *shlex.split(way), stdin=stdin) for way in ways]
    assert [each["hitting_time"]["a"] for each in found] == pytest.approx(times)


def test_what_was_assumed_goes_to_standard_error():
    result = run("grade", "-", "-t", "b", "--csv", stdin=",a,b,cost\na,50,20,2\nb,50,80,5")
    assert result.stdout.splitlines()[1] == "a,4.0,4.0"
    assert re.search("(?s)columns were read.*percentages.*'b' has cost 5", result.stderr)


def test_a_table_that_the_command_wrote_is_read_back():
    walk = "+1, #1, +1, +1, a|b, #1, +1"
    estimate = run("chain", "-", "--estimate", "--csv", stdin=walk).stdout
    times = answer("grade", "-", "-t", "#1", stdin=estimate)["hitting_time"]
    assert times == pytest.approx({"+1": 2, "#1": 0, "a|b": 1})
