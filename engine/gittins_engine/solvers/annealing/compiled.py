"""`loop.make_moves` compiled by numba, together with the built-in walkers' own methods."""

from collections.abc import Callable
from typing import Any

import numba
from numba.extending import overload_method, register_jitable

from gittins_engine.compiling import compiled
from gittins_engine.solvers.annealing import compositions, loop, magic

# Nothing here allocates, and counting references to the arrays would cost more than a move.
# numba's stubs leave out this option, among others, hence `Any`.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}
OVERLOADING: dict[str, Any] = {"jit_options": OPTIONS, "strict": False}


def _compile_method(name: str) -> None:
    """Let compiled code call a named tuple's method, which is compiled just as it is written."""

    @overload_method(numba.types.BaseNamedTuple, name, **OVERLOADING)
    def method_of(self: Any) -> Callable[..., object] | None:
        return getattr(self.instance_class, name, None)


for _name in ("propose", "accept", "keep"):
    _compile_method(_name)
for _helper in (
    loop.is_accepted,
    loop.two_of,
    magic.miss_change,
    magic.diagonal_gain,
    magic.swap,
    compositions.log_growth,
    compositions.log_with_floor,
):
    register_jitable(**OPTIONS)(_helper)

make_moves = compiled(loop.make_moves, **OPTIONS)
