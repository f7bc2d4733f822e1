import csv
import json

import pytest
from click.testing import CliRunner

from gittins_playground.cli import main


def table(arguments):
    return CliRunner().invoke(main, f"table {arguments}", catch_exceptions=False)


def test_json_has_a_row_for_each_a():
    found = json.loads(table("bernoulli --discount 90% --size 2 --json").stdout)
    assert found["a"] == found["b"] == [1, 2]
    assert found["index"][1] == pytest.approx([0.8001, 0.6346], abs=5e-5)


def test_csv_has_a_line_for_each_belief():
    printed = table("bernoulli --discount 1 --horizon 1 --size 3 --csv").stdout_bytes
    rows = csv.DictReader(printed.decode("utf-8-sig").splitlines())
    found = {(int(row["a"]), int(row["b"])): float(row["index"]) for row in rows}
    assert found == {(a, b): a / (a + b) for a in (1, 2, 3) for b in (1, 2, 3)}


def test_a_normal_table_counts_from_one():
    found = json.loads(table("normal -d 0.9 --size 2 --error 1e-7 --json").stdout)
    assert (found["n"], found["error"]) == ([1, 2], 1e-7)
    assert found["index"] == pytest.approx([0.74658, 0.46621], abs=1e-5)


def test_a_table_with_fewer_digits_than_its_error_says_where_they_are():
    assert "add --csv or --json" in table("Bernoulli -d 0,9 --size 1 --error 1,5e-9").stdout
    assert "--csv" not in table("bernoulli -d 0.9 --size 1").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bernoulli -d 1 --size 3", "needs a horizon"),
        ("bernoulli -d soon --size 3", "soon"),
        ("bernoulli -d 0.9 --size 1001", "from 1 to 1,000"),
        ("bernoulli -d 0.9 --size 3 --error 0", "error must be"),
        ("normal -d 0.9 --size 3 --horizon 5", "Only a bernoulli table"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(arguments, cause):
    result = table(arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
