"""Starting servers and workers as forks of one process that has already imported their code.

The imports take over a second, and the rest of a start a tenth of that. Only Linux forks safely
with these libraries loaded, so other systems start each process afresh.
"""

import multiprocessing
import os
import subprocess
import sys
from functools import cache
from multiprocessing import forkserver
from pathlib import Path
from unittest.mock import patch

import gittins_playground
from gittins_playground.cli import main

CAN_FORK = sys.platform == "linux"
PACKAGE = Path(gittins_playground.__file__).parent


@cache
def context():
    if not CAN_FORK:
        return multiprocessing.get_context("spawn")
    files = [PACKAGE / "app.py", *PACKAGE.glob("*/feature.py"), *PACKAGE.glob("*/**/jobs/*.py")]
    paths = [file.relative_to(PACKAGE.parent).with_suffix("") for file in files]
    modules = [".".join(path.parts) for path in paths if path.name != "__init__"]
    forkserver.set_forkserver_preload([*modules, "pytest"])
    with patch.dict(os.environ, OPENBLAS_NUM_THREADS="1"):
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def fresh_command(arguments, stderr):
    """`gittins` with these arguments, as a user starts it. `stderr` is a file to add to."""
    with stderr.open("a") as log:
        return subprocess.Popen(
            [sys.executable, "-m", "gittins_playground", *arguments],
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )


def forked_command(arguments, stderr):
    """It starts far sooner, but warms no workers and sees no change to the test's environment."""
    return (_Fork if CAN_FORK else fresh_command)(arguments, stderr)


class _Fork:
    """As much of `Popen` as the tests use."""

    def __init__(self, arguments, stderr):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        with ours, theirs:
            self._process = context().Process(target=_run, args=[arguments, theirs, stderr])
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.pid, self.kill = self._process.pid, self._process.kill

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(arguments, stdout, stderr):
    from gittins_playground.jobs.runner import Jobs

    Jobs.warm_up = lambda _: None  # Its workers start only when a job needs them.
    os.dup2(stdout.fileno(), 1)
    with stderr.open("a") as log:
        os.dup2(log.fileno(), 2)
    main(arguments, prog_name="gittins")
