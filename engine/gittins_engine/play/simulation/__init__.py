"""Racing strategies against each other, on common flips, over many games."""

from gittins_engine.play.simulation.entrants import strategies_for
from gittins_engine.play.simulation.racing import Results, race, simulate
from gittins_engine.play.simulation.tally import Estimate, Histogram, Performance

__all__ = [
    "Estimate",
    "Histogram",
    "Performance",
    "Results",
    "race",
    "simulate",
    "strategies_for",
]
