"""Run the benchmarks and print each beside its peer: python tests/benchmarks/run.py [name...]"""

import argparse
import importlib
import os
import sys
import time
from pathlib import Path

import harness

NAMES = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
UNITS = {
    "s": [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")],
    "B": [(1e9, "GB"), (1e6, "MB"), (1e3, "kB"), (1, "B")],
}


def amount(value, unit):
    scales = UNITS.get(unit, [(1, unit)])
    size, name = next((scale for scale in scales if value >= scale[0]), scales[-1])
    return f"{figure(value / size)} {name}"


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def show(work, peer, *numbers):
    print(f"| {work:<58} | {peer:<34} |", *(f"{cell:>8} |" for cell in numbers), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of: {', '.join(NAMES)}")
    parser.add_argument("--threads", type=int, default=os.cpu_count(), help="for both sides")
    parser.add_argument("--cpu-time", action="store_true", help="one thread, timed by its CPU use")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"no benchmark {', '.join(unknown)}; choose from {', '.join(NAMES)}")
    threads = 1 if options.cpu_time else options.threads
    if options.cpu_time:
        harness.clock = time.process_time
    harness.limit_threads(threads)

    print(f"Threads: {threads}. Ratio is the peer's figure over ours, so more is better.\n")
    show("Work", "Peer", "Ours", "Peer's", "Ratio", "Target", "Result")
    show("-" * 58, "-" * 34, *["-------:"] * 5)
    missed = 0
    for name in options.names or NAMES:
        for row in importlib.import_module(f"bench_{name}").rows():
            verdict = ("", "")
            if row.target is not None:
                verdict = f"{figure(row.target)}x", "MISSED" if row.missed else "met"
            figures = amount(row.ours, row.unit), amount(row.theirs, row.unit)
            show(row.work, row.peer, *figures, f"{figure(row.ratio)}x", *verdict)
            missed += row.missed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
