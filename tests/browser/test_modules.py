"""Runs this folder's JavaScript tests. `node --test tests/browser/clock.test.js` runs one file."""

import subprocess
from pathlib import Path

from support.daemons import program


def test_the_browsers_modules_pass_their_own_tests():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    command = [program("node"), "--test", "--test-reporter=spec", *files]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
