"""A progress bar on standard error, for a terminal, once work turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from gittins_engine.checkpoints import at_checkpoint

PATIENCE = 0.5
"""Seconds of work before the bar appears."""


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives a `progress(done, total)` callback. The bar is wiped when the work ends."""
    due = time.monotonic() + PATIENCE if sys.stderr.isatty() else float("inf")
    with ExitStack() as stack:

        @cache
        def bar() -> Callable[[int, int | None], None]:
            from rich.console import Console
            from rich.progress import Progress

            display = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            task = stack.enter_context(display).add_task(doing, total=None)
            return lambda done, total: display.update(task, completed=done, total=total)

        def progress(done: int, total: int | None) -> None:
            if time.monotonic() >= due:
                bar()(done, total)

        yield progress


@contextmanager
def busy_bar(doing: str) -> Iterator[None]:
    """A bar that only pulses, for work that cannot tell how much is left."""
    with progress_bar(doing) as progress:
        token = at_checkpoint.set(lambda: progress(0, None))
        try:
            yield
        finally:
            at_checkpoint.reset(token)
