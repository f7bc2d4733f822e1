"""The share of a question's points that an answer earns, from 0 to 1. Luck has no part in it."""

from typing import Any

from gittins_engine.play.match import Match

CLOSE, FAR = 0.05, 0.25
"""The relative errors at which an estimate earns everything, and nothing."""


def choice_credit(paid: float, worst: float) -> float:
    """One for the best choices and zero for the worst, in proportion to their price between."""
    return max(1 - paid / worst, 0.0) if worst else float(not paid)


def match_credit(match: Match[Any]) -> float:
    """The player's moves, against the worst that they could have made in the same positions."""
    faced = (match.coach.values(move.state) for move in match.moves if move.side == match.side)
    worst = (max(abs(each - values.par) for each in values.expected.values()) for values in faced)
    return choice_credit(match.mistakes, sum(worst)) if match.mistakes else 1.0


def estimate_credit(given: float, truth: float) -> float:
    error = abs(given - truth) / abs(truth) if truth else abs(given)
    return round(min(max((FAR - error) / (FAR - CLOSE), 0.0), 1.0), 9)
