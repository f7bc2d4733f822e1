"""Racing strategies against each other, on common flips, over many games."""

from gittins_engine.play.simulation.performance import Histogram, Performance, RunningMean
from gittins_engine.play.simulation.players import strategies_for
from gittins_engine.play.simulation.racing import RaceResults, race, simulate

__all__ = [
    "Histogram",
    "Performance",
    "RaceResults",
    "RunningMean",
    "race",
    "simulate",
    "strategies_for",
]
