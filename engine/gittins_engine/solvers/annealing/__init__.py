"""Simulated annealing: propose a neighbour, accept it with probability min(1, exp(-rise/T)), and
multiply the temperature T by a factor just below 1.

`loop` is that rule, written once. It runs compiled on the built-in problems, `MagicSquare` and
`Composition`, and as it stands on a `Landscape` made of your own Python functions.
"""

from gittins_engine.solvers.annealing.compositions import Composition
from gittins_engine.solvers.annealing.landscape import Landscape
from gittins_engine.solvers.annealing.loop import Problem
from gittins_engine.solvers.annealing.magic import MagicSquare
from gittins_engine.solvers.annealing.run import Annealed, Annealing, anneal, success_rate
from gittins_engine.solvers.annealing.schedule import Schedule

__all__ = [
    "Annealed",
    "Annealing",
    "Composition",
    "Landscape",
    "MagicSquare",
    "Problem",
    "Schedule",
    "anneal",
    "success_rate",
]
