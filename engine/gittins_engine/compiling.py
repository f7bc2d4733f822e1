"""Compiling with numba. Importing this module loads numba, which is slow."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F, **options: Any) -> F:
    """`function` compiled on first use, and kept on disk if there is anywhere to write.

    It is compiled again after any change to the source in its folder.
    """
    # numba names its cache after the function, and reads it before checking that it is current.
    # That fails once a type has been renamed, and it never checks the helpers in other files.
    function.__qualname__ = f"{function.__name__}_{_digest(Path(getfile(function)).parent)}"
    dispatcher = numba.njit(nogil=True, **options)(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return cast(F, dispatcher)


def _digest(folder: Path) -> str:
    return sha256(b"".join(map(Path.read_bytes, sorted(folder.glob("*.py"))))).hexdigest()[:8]
