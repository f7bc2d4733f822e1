"""Markov chains with no choices: where a walk is after n steps, where it ends, and when."""

from gittins_engine.solvers.markov.analysis import ChainAnalysis, StateClass
from gittins_engine.solvers.markov.estimation import ChainEstimate, estimate_chain
from gittins_engine.solvers.markov.passage import Absorption
from gittins_engine.solvers.markov.ruin import gamblers_ruin

__all__ = [
    "Absorption",
    "ChainAnalysis",
    "ChainEstimate",
    "StateClass",
    "estimate_chain",
    "gamblers_ruin",
]
