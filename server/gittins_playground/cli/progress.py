"""A progress bar on standard error, for a terminal, once work turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

PATIENCE = 0.5
"""Seconds of work before the bar appears."""


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a `progress(done, total)` callback. The bar is wiped when the work ends."""
    due = time.monotonic() + PATIENCE if sys.stderr.isatty() else float("inf")
    with ExitStack() as stack:

        @cache
        def bar() -> Callable[[int, int], None]:
            from rich.console import Console
            from rich.progress import Progress

            display = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            task = stack.enter_context(display).add_task(doing)
            return lambda done, total: display.update(task, completed=done, total=total)

        def progress(done: int, total: int) -> None:
            if time.monotonic() >= due:
                bar()(done, total)

        yield progress
