"""The manual's console examples print what it says they print."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from gittins_playground.cli import main

ROOT = Path(__file__).parents[3]
PAGES = ("command-line.md", "restless.md")
MANUAL = "".join((ROOT / "docs" / "reference" / page).read_text("utf-8") for page in PAGES)
EXAMPLES = dict(re.findall(r"```console\n\$ gittins (.*?)\n(.*?)```", MANUAL, re.DOTALL))


def test_the_manual_shows_every_command_that_prints_an_answer():
    shown = {line.split()[0] for line in EXAMPLES}
    assert shown >= {"grade", "advise", "simulate", "index", "chain", "solve", "anneal"}


@pytest.mark.parametrize("line", EXAMPLES)
def test_an_example_prints_what_the_manual_shows(line, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert CliRunner().invoke(main, shlex.split(line)).output == EXAMPLES[line]
