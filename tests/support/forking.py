"""Starting servers and workers as forks of one process that has already imported their code.

The imports take over a second, and the rest of a start a tenth of that. Only Linux forks safely
with these libraries loaded, so other systems start each process afresh.
"""

import multiprocessing
import os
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


class ForkedCommand:
    """`gittins` with these arguments, and as much of `Popen` as the tests use."""

    def __init__(self, arguments, stderr):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        with ours, theirs:
            self._process = context().Process(target=_run, args=[arguments, theirs, stderr])
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.pid, self.kill, self.wait = self._process.pid, self._process.kill, self._process.join

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(arguments, stdout, stderr):
    from gittins_playground.jobs.runner import Jobs

    Jobs.warm_up = lambda _: None  # Its workers start only when a job needs them.
    os.dup2(stdout.fileno(), 1)
    with stderr.open("a") as log:
        os.dup2(log.fileno(), 2)
    main(arguments, prog_name="gittins")
