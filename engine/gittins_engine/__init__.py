"""Grades, par and Gittins indices of Markov chains, in floats or exact fractions.

Names load on first use, so importing the package costs nothing. To add one, import it under
`TYPE_CHECKING` (for type checkers and editors) and list it in `_HOMES` (for run time).
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "Advice": "solvers.par",
    "Annealed": "solvers.annealing",
    "Annealing": "solvers.annealing",
    "Chain": "chains",
    "ChainAnalysis": "solvers.markov",
    "ChainError": "errors",
    "Composition": "solvers.annealing",
    "DecisionModel": "chains.decision_model",
    "InputError": "errors",
    "InputWarning": "errors",
    "Landscape": "solvers.annealing",
    "MagicSquare": "solvers.annealing",
    "Move": "solvers.par",
    "NotIndexableError": "errors",
    "ParityGame": "chains.parity_game",
    "Plan": "solvers.decisions.solving",
    "Schedule": "solvers.annealing",
    "Solution": "solvers.grading",
    "TooLargeError": "errors",
    "advise": "solvers.par",
    "anneal": "solvers.annealing",
    "bernoulli_indices": "solvers.bernoulli",
    "estimate_chain": "solvers.markov",
    "evaluate": "play.evaluation",
    "gamblers_ruin": "solvers.markov",
    "gittins_indices": "solvers.bandits",
    "grades": "solvers.grading",
    "hitting_times": "solvers.grading",
    "lattice_grades": "solvers.lattice",
    "lowest_grades": "solvers.infinite",
    "normal_indices": "solvers.normal",
    "optimise": "solvers.decisions.solving",
    "race": "play.simulation",
    "simulate": "play.simulation",
    "solve": "solvers.grading",
    "solve_mdp": "solvers.decisions.solving",
    "solve_parity": "solvers.decisions.solving",
    "stationary_distributions": "solvers.stationary",
    "strategies_for": "play.simulation",
    "success_rate": "solvers.annealing",
    "trace": "solvers.trace",
    "whittle_indices": "solvers.whittle",
    "worked_solution": "play.working",
}

if TYPE_CHECKING:
    from gittins_engine.chains import Chain as Chain
    from gittins_engine.chains.decision_model import DecisionModel as DecisionModel
    from gittins_engine.chains.parity_game import ParityGame as ParityGame
    from gittins_engine.errors import ChainError as ChainError
    from gittins_engine.errors import InputError as InputError
    from gittins_engine.errors import InputWarning as InputWarning
    from gittins_engine.errors import NotIndexableError as NotIndexableError
    from gittins_engine.errors import TooLargeError as TooLargeError
    from gittins_engine.play.evaluation import evaluate as evaluate
    from gittins_engine.play.simulation import race as race
    from gittins_engine.play.simulation import simulate as simulate
    from gittins_engine.play.simulation import strategies_for as strategies_for
    from gittins_engine.play.working import worked_solution as worked_solution
    from gittins_engine.solvers.annealing import Annealed as Annealed
    from gittins_engine.solvers.annealing import Annealing as Annealing
    from gittins_engine.solvers.annealing import Composition as Composition
    from gittins_engine.solvers.annealing import Landscape as Landscape
    from gittins_engine.solvers.annealing import MagicSquare as MagicSquare
    from gittins_engine.solvers.annealing import Schedule as Schedule
    from gittins_engine.solvers.annealing import anneal as anneal
    from gittins_engine.solvers.annealing import success_rate as success_rate
    from gittins_engine.solvers.bandits import gittins_indices as gittins_indices
    from gittins_engine.solvers.bernoulli import bernoulli_indices as bernoulli_indices
    from gittins_engine.solvers.decisions.solving import Plan as Plan
    from gittins_engine.solvers.decisions.solving import optimise as optimise
    from gittins_engine.solvers.decisions.solving import solve_mdp as solve_mdp
    from gittins_engine.solvers.decisions.solving import solve_parity as solve_parity
    from gittins_engine.solvers.grading import Solution as Solution
    from gittins_engine.solvers.grading import grades as grades
    from gittins_engine.solvers.grading import hitting_times as hitting_times
    from gittins_engine.solvers.grading import solve as solve
    from gittins_engine.solvers.infinite import lowest_grades as lowest_grades
    from gittins_engine.solvers.lattice import lattice_grades as lattice_grades
    from gittins_engine.solvers.markov import ChainAnalysis as ChainAnalysis
    from gittins_engine.solvers.markov import estimate_chain as estimate_chain
    from gittins_engine.solvers.markov import gamblers_ruin as gamblers_ruin
    from gittins_engine.solvers.normal import normal_indices as normal_indices
    from gittins_engine.solvers.par import Advice as Advice
    from gittins_engine.solvers.par import Move as Move
    from gittins_engine.solvers.par import advise as advise
    from gittins_engine.solvers.stationary import (
        stationary_distributions as stationary_distributions,
    )
    from gittins_engine.solvers.trace import trace as trace
    from gittins_engine.solvers.whittle import whittle_indices as whittle_indices
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
