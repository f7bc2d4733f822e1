"""“Which chip?” puzzles: positions where a tempting rule of thumb moves the wrong chip."""

from gittins_engine.play.puzzles.revision import Attempt, due, owed
from gittins_engine.play.puzzles.rules import Level, judge, level_of, tempting_rules
from gittins_engine.play.puzzles.search import find_puzzle, posed

__all__ = [
    "Attempt",
    "Level",
    "due",
    "find_puzzle",
    "judge",
    "level_of",
    "owed",
    "posed",
    "tempting_rules",
]
