import html
import json
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import requests
from click.testing import CliRunner

from gittins_engine.games.catalogue import parse_board
from gittins_playground.cli import main
from gittins_playground.worksheets.order import KINDS

EVERY_KIND = [f"--kind={kind}:1" for kind in KINDS]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, ["worksheet", *arguments], catch_exceptions=False)


def questions(*arguments):
    return json.loads(run(*arguments, "--json").stdout)["questions"]


def both(*arguments):
    sheets = run(*arguments, "--key", "key.html").stdout
    return sheets, Path("key.html").read_text("utf-8")


def value_of(answer):
    return answer if answer.isalpha() else Fraction(answer.replace("$", "").replace("−", "-"))


def grade_by_restarts(board, start):
    """Value iteration on the game in which the chip may go back to `start` for nothing."""
    names = [vertex["name"] for vertex in board["vertices"]]
    costs = np.array([0 if v.get("target") else v["cost"] for v in board["vertices"]])
    steps = np.zeros((len(names), len(names)))
    for edge in board["edges"]:
        steps[names.index(edge["from"]), names.index(edge["to"])] = Fraction(edge["probability"])
    values = np.zeros(len(names))
    for _ in range(1000):
        values = costs + steps @ values
        values = np.minimum(values, values[names.index(start)])
    return values[names.index(start)]


def test_json_has_each_board_with_the_grade_of_its_vertex():
    asked = questions("--kind", "grade", "--count", "12", "--seed", "5")
    assert len(asked) == 12
    for each in asked:
        parse_board(each["board"])
        expected = grade_by_restarts(each["board"], each["vertex"])
        assert float(Fraction(each["answer"])) == pytest.approx(expected)
        assert each["solution"]


def test_every_kind_has_an_exact_answer_in_the_order_asked():
    asked = questions(*reversed(EVERY_KIND), "--versions", "2", "--seed", "5")
    assert [(each["version"], each["kind"]) for each in asked] == [
        (version, kind) for version in (1, 2) for kind in reversed(KINDS)
    ]
    assert all(re.fullmatch(r"-?\d+(/\d+)?", each["answer"]) for each in asked)


def test_the_keys_table_has_each_versions_answers():
    options = (*EVERY_KIND, "--versions", "3", "--seed", "5")
    _, key = both(*options)
    rows = {}
    for table in re.findall(r'<table class="marking">.*?</table>', key, re.DOTALL):
        for version, row in re.findall(r'"row">(\d+)</th>(.*?)</tr>', table, re.DOTALL):
            cells = re.findall("<td><b>(.*?)</b>", html.unescape(row))
            rows.setdefault(int(version), []).extend(cells)
    for version in (1, 2, 3):
        asked = [each for each in questions(*options) if each["version"] == version]
        answers = [part["answer"] for each in asked for part in each["parts"]]
        assert list(map(value_of, rows[version])) == list(map(value_of, answers))


def test_the_sheets_hold_neither_the_solutions_nor_the_seed():
    options = (*EVERY_KIND, "--seed", "918273645")
    sheets, key = map(html.unescape, both(*options))
    for each in questions(*options):
        conclusion = each["solution"].splitlines()[-1]
        assert each["prompt"] in sheets
        assert conclusion in key
        assert conclusion not in sheets
    assert "918273645" in key
    assert "918273645" not in sheets
    assert not re.search(r"href=|src=|url\(|<script", sheets + key)


def test_a_fresh_seed_is_told_and_the_keys_options_make_the_same_sheets():
    first, second = run("--kind", "grade", "--key", "key.html"), run("--kind", "grade")
    assert first.stdout != second.stdout
    [seed] = re.findall(r"Seed: (\d{15})\.", first.stderr)
    options = " ".join(re.findall("<code>(--.*?)</code>", Path("key.html").read_text("utf-8")))
    assert seed in options
    assert run(*options.split()).stdout == first.stdout


def test_a_title_stays_text():
    for document in both("--kind", "grade", "--title", "</title><i>Élan & co"):
        assert "<i>" not in document
        assert "&lt;/title&gt;&lt;i&gt;Élan &amp; co" in document


def test_running_twice_without_a_seed_does_not_lose_the_key():
    options = ("--kind", "grade", "--key", "key.html")
    run(*options)
    key = Path("key.html").read_bytes()
    assert "'key.html' exists" in run(*options, "-o", "sheets.html").stderr
    assert Path("key.html").read_bytes() == key
    assert not Path("sheets.html").exists()
    assert run(*options, "--seed", "1").exit_code == 0
    assert Path("key.html").read_bytes() != key


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "with --kind and one of"),
        ("--kind grades", "There is no kind 'grades'. Choose from"),
        ("--kind which-chip", "There is no kind 'which-chip'"),
        ("--kind grade:two", "the count must be from 1 to 2,000"),
        ("--kind grade --count 0", "1<=x<=2000"),
        ("--kind grade --versions 501", "1<=x<=500"),
        ("--kind grade:5 --versions 401", "2,005 questions in all, and the limit is 2,000"),
        ("--kind grade --seed -1", "The seed must be at least 0"),
        (f"--kind grade --title {'x' * 101}", "at most 100 characters"),
        ("--kind grade --key -", "a file of its own"),
        ("--kind grade --key a.html -o ./a.html", "a file of its own"),
        ("--kind grade --key a.html -o absent/b.html", "There is no folder 'absent'"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_written(options, cause):
    result = run(*options.split())
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (2, "", [])
    assert cause in result.stderr


def test_the_command_loads_no_server():
    command = [sys.executable, "-X", "importtime", "-m", "gittins_playground", "worksheet"]
    told = subprocess.run([*command, "--kind", "grade"], capture_output=True, check=True).stderr
    loaded = set(re.findall(r"\| +(\w+)$", told.decode(), re.MULTILINE))
    assert "jinja2" in loaded
    assert not loaded & {"flask", "gevent", "numba", "scipy", "sqlalchemy"}


def test_the_page_gets_the_same_sheets_and_key_as_the_command(server):
    order = {"counts": dict.fromkeys(KINDS, 1), "versions": 2, "title": "Quiz", "seed": 5}
    files = both(*EVERY_KIND, "--versions", "2", "--title", "Quiz", "--seed", "5")
    for document, file in zip(("sheets", "key"), files, strict=True):
        made = requests.post(f"{server.url}/teach/worksheets/{document}", json=order).json()
        assert f'<body class="paper">\n{made["html"]}\n</body>' in file
