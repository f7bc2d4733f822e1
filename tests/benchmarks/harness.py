"""What a benchmark is made of. Each bench_*.py has a `rows()` that yields `Row`s.

Most rows come from `race`, which times our code beside a peer once their answers agree.
"""

import gc
import os
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

# run.py switches this to CPU time with --cpu-time, for a machine that is busy with other work.
clock: Callable[[], float] = time.perf_counter

# Each side is repeated for about this many seconds, and its best time counts.
PATIENCE = 1.5


@dataclass(frozen=True)
class Row:
    """One comparison. Less is better on both sides, and `ratio` = theirs / ours."""

    work: str
    peer: str
    ours: float
    theirs: float
    target: float | None = None  # the least ratio that will do
    unit: str = "s"  # or "B"

    @property
    def ratio(self):
        return self.theirs / self.ours

    @property
    def missed(self):
        return self.target is not None and self.ratio < self.target


def limit_threads(count):
    """Hold both sides to `count` threads: libraries already loaded, later ones, and children."""
    threadpool_limits(count)
    for library in ("OPENBLAS", "MKL", "OMP", "NUMBA"):
        os.environ[f"{library}_NUM_THREADS"] = str(count)


def race(work, ours, peer, theirs, target=None, agree=None):
    """Time two functions of no arguments, after checking their answers with `agree(ours, theirs)`.

    By default the answers must be numerically `close`. For a peer that is only a yardstick,
    `agree` should check our answer some other way.
    """
    our_answer, our_time = best_time(ours)
    their_answer, their_time = best_time(theirs)
    if not (agree or close)(our_answer, their_answer):
        raise AssertionError(f"{work}: the answer does not agree with {peer}.")
    return Row(work, peer, our_time, their_time, target)


def close(ours, theirs, tolerance=1e-8):
    return np.shape(ours) == np.shape(theirs) and np.allclose(ours, theirs, tolerance, atol=0)


def best_time(work, setup=None, runs=2):
    """The answer of `work()` and its least time. With `setup`, times just `work(setup())`.

    There are at least `runs` runs: two, unless a first run is known to include no compiling.
    """
    gc.collect()
    time.sleep(0.15)  # the other side's BLAS threads spin for a moment before they sleep
    times, began = [], time.perf_counter()
    while len(times) < runs or time.perf_counter() - began < PATIENCE:
        arguments, answer = (setup(),) if setup else (), None
        start = clock()
        answer = work(*arguments)
        times.append(clock() - start)
    return answer, min(times)


def peak_memory(work):
    """The most bytes that Python and numpy hold at once for `work()`, its answer included."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
