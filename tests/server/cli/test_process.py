"""The command as a process: what it loads, how it stops, and what a terminal sees."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import gittins_engine as ge
from gittins_playground.cli import main, progress
from gittins_playground.cli.commands import grade

EXAMPLES = Path(__file__).parents[3] / "examples"
GRADE = ["grade", str(EXAMPLES / "path.csv"), "--target", "3"]


def loaded_by(*arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True, cwd=EXAMPLES).stderr
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}


def test_starting_the_server_loads_no_solver_library(tmp_path):
    script = f"""
from gittins_playground.web.address import Address
from gittins_playground.app import create_app
create_app({f"sqlite:///{tmp_path / 'db'}"!r}, Address("127.0.0.1", 0, None)).close()
"""
    loaded = loaded_by("-c", script)
    assert "flask" in loaded
    assert not loaded & {"networkx", "numba", "scipy"}


@pytest.mark.parametrize(
    "command", ["simulate path.csv --target 3 --chip 2 --chip 5", "solve forest.csv --average"]
)
def test_small_work_loads_no_solver_library(command):
    loaded = loaded_by("-m", "gittins_playground", *command.split())
    assert "numpy" in loaded
    assert not loaded & {"networkx", "numba", "scipy"}


def test_grading_a_small_file_loads_no_heavy_library():
    loaded = loaded_by("-m", "gittins_playground", *GRADE)
    assert "numpy" in loaded
    assert not loaded & {"flask", "gevent", "networkx", "numba", "pydantic", "rich", "scipy"}


def test_a_closed_pipe_ends_the_command_quietly():
    command = [sys.executable, "-m", "gittins_playground", "grade", "-", "--target", "b"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(b"from,to\na,b\n")
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_cannot_be_written_ends_the_command_with_one_message(unbuffered):
    command = [sys.executable, "-m", "gittins_playground", *GRADE]
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with (EXAMPLES / "path.csv").open() as read_only:
        done = subprocess.run(command, stdout=read_only, stderr=subprocess.PIPE, text=True, env=env)
    assert done.returncode == 2
    assert done.stderr.startswith("Error: The output could not be written")
    assert done.stderr.count("\n") == 1


def test_ctrl_c_stops_without_a_traceback(monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(grade, "solve", interrupted)
    result = CliRunner().invoke(main, GRADE)
    assert (result.exit_code, result.stdout, result.stderr.strip()) == (130, "", "Stopped.")


@pytest.mark.parametrize(
    ("terminal", "patience", "shown"), [(True, 0, True), (True, 3600, False), (False, 0, False)]
)
def test_only_long_work_at_a_terminal_shows_a_bar(monkeypatch, terminal, patience, shown):
    class Screen(io.StringIO):
        def isatty(self):
            return terminal

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", screen := Screen())
    monkeypatch.setattr(progress, "PATIENCE", patience)
    with progress.progress_bar("Grading") as report:
        report(1, 4)
    with progress.busy_bar("Indexing"):
        ge.normal_indices(1, 0.5)
    assert ("25%" in screen.getvalue()) == ("Indexing" in screen.getvalue()) == shown
