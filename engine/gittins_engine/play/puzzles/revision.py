"""When a mistake comes round again: soon, then once more after a longer gap, and then no more.

Time is counted in puzzles answered, so a player who returns after a month meets no backlog at once.
"""

from collections.abc import Sequence
from typing import NamedTuple

GAPS = (3, 8)
"""How many other puzzles come before the first and the second time round."""


class Attempt(NamedTuple):
    puzzle: str
    right: bool
    in_match: bool = False
    """Whether it was a move in a match, and not an answer to a puzzle."""


def owed(history: Sequence[Attempt]) -> dict[str, int]:
    """The puzzles not yet put right, each with how many more answers must come before it is due."""
    streaks: dict[str, int] = {}
    due_at: dict[str, int] = {}
    answers = 0
    for puzzle, right, in_match in history:
        answers += not in_match
        if right and puzzle not in streaks:
            continue
        streak = streaks[puzzle] = streaks[puzzle] + 1 if right else 0
        if streak == len(GAPS):
            del streaks[puzzle], due_at[puzzle]
        else:
            due_at[puzzle] = answers + (0 if in_match else GAPS[streak])
    return {puzzle: when - answers for puzzle, when in due_at.items()}


def due(history: Sequence[Attempt]) -> str | None:
    """The puzzle to ask again now. Two old ones never come in a row, so the stream moves on."""
    answers = [i for i, attempt in enumerate(history) if not attempt.in_match]
    if answers and any(old.puzzle == history[answers[-1]].puzzle for old in history[: answers[-1]]):
        return None
    waits = {puzzle: wait for puzzle, wait in owed(history).items() if wait <= 0}
    return min(waits, key=waits.__getitem__, default=None)
