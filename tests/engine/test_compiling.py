import os
import subprocess
import sys

import pytest

# numba is left with no place for its cache, as in a read-only install with no home folder.
NOWHERE_TO_WRITE = """
from numba.core.caching import CacheImpl
CacheImpl._locator_classes = []

import gittins_engine as ge
import gittins_engine.solvers.annealing.compiled
import gittins_engine.solvers.decisions.compiled
import gittins_engine.solvers.elimination.compiled

chain = ge.Chain.from_weights({0: {1: 1}, 1: {2: 1}, 2: {2: 1}}, targets=[2])
assert ge.simulate([(chain, 0)], ["gittins"], compiled=True).strategies["gittins"].mean == 2
"""
KERNEL = """
from collections import namedtuple
from gittins_engine.compiling import compiled

Pair = namedtuple("Pair", "a b")

@compiled
def total(pair):
    return pair.a + pair.b

assert total(Pair(1, 2)) == 3
"""


@pytest.fixture(autouse=True)
def unoptimised(monkeypatch):
    """Optimising is much of the time that compiling takes, and has no bearing on the cache."""
    monkeypatch.setenv("NUMBA_OPT", "0")


def test_compiled_code_runs_with_nowhere_to_keep_it():
    subprocess.run([sys.executable, "-c", NOWHERE_TO_WRITE], check=True)


def test_code_compiled_before_an_upgrade_does_not_break_the_code_after_it(tmp_path):
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    for name in ("Old", "New"):
        (tmp_path / "kernel.py").write_text(KERNEL.replace("Pair", name), encoding="utf-8")
        subprocess.run(
            [sys.executable, "-B", "-c", "import kernel"], cwd=tmp_path, env=env, check=True
        )
        assert list(tmp_path.rglob("*.nbi"))
