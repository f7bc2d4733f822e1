"""Grades, par and Gittins indices of Markov chains, in floats or exact fractions.

Names load on first use, so importing the package costs nothing. To add one, import it under
`TYPE_CHECKING` (for type checkers and editors) and list it in `_HOMES` (for run time).
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "Advice": "solvers.par",
    "Chain": "chains",
    "ChainError": "errors",
    "InputError": "errors",
    "Move": "solvers.par",
    "Solution": "solvers.grading",
    "TooLargeError": "errors",
    "advise": "solvers.par",
    "gittins_indices": "solvers.bandits",
    "grades": "solvers.grading",
    "hitting_times": "solvers.grading",
    "lattice_grades": "solvers.lattice",
    "lowest_grades": "solvers.infinite",
    "race": "play.simulation",
    "simulate": "play.simulation",
    "solve": "solvers.grading",
    "stationary_distributions": "solvers.stationary",
    "strategies_for": "play.simulation",
    "trace": "solvers.trace",
}

if TYPE_CHECKING:
    from gittins_engine.chains import Chain as Chain
    from gittins_engine.errors import ChainError as ChainError
    from gittins_engine.errors import InputError as InputError
    from gittins_engine.errors import TooLargeError as TooLargeError
    from gittins_engine.play.simulation import race as race
    from gittins_engine.play.simulation import simulate as simulate
    from gittins_engine.play.simulation import strategies_for as strategies_for
    from gittins_engine.solvers.bandits import gittins_indices as gittins_indices
    from gittins_engine.solvers.grading import Solution as Solution
    from gittins_engine.solvers.grading import grades as grades
    from gittins_engine.solvers.grading import hitting_times as hitting_times
    from gittins_engine.solvers.grading import solve as solve
    from gittins_engine.solvers.infinite import lowest_grades as lowest_grades
    from gittins_engine.solvers.lattice import lattice_grades as lattice_grades
    from gittins_engine.solvers.par import Advice as Advice
    from gittins_engine.solvers.par import Move as Move
    from gittins_engine.solvers.par import advise as advise
    from gittins_engine.solvers.stationary import (
        stationary_distributions as stationary_distributions,
    )
    from gittins_engine.solvers.trace import trace as trace
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
