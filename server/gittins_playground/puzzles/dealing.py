"""New puzzles. A name spells its puzzle's level and seed, so dealing one stores nothing.

The first answer to a puzzle stores its board under that name, for matches and rooms to use.
"""

import re
import secrets
from contextlib import suppress

from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError

from gittins_engine.memory import remembered
from gittins_engine.play.puzzles import Level, find_puzzle
from gittins_playground.core.effort import budgeted
from gittins_playground.core.refusals import RefusalError
from gittins_playground.matches.boards import SolvedBoard
from gittins_playground.services import Services
from gittins_playground.storage.tables import links

SEED_LETTERS = "abcdefghijklmnopqrstuvwxyz234567"
"""Those of a saved board's id."""
SEED_LENGTH = 8
_NAME = re.compile(f"({'|'.join(Level)})([{SEED_LETTERS}]{{{SEED_LENGTH}}})")

_find_puzzle = remembered(find_puzzle)


def new_name(level: Level) -> str:
    return level + "".join(secrets.choice(SEED_LETTERS) for _ in range(SEED_LENGTH))


def dealt_board(services: Services, name: str) -> SolvedBoard | None:
    """None if no dealt puzzle could have this name."""
    if not (spelled := _NAME.fullmatch(name)):
        return None
    boards, level, seed = services.boards, Level(spelled[1]), spelled[2]
    return boards.saved(name) or boards.solved(budgeted(lambda: _find_puzzle(level, seed)))


def keep_if_dealt(services: Services, name: str, solved: SolvedBoard) -> None:
    """If there is no space for new boards just now, the puzzle still works as a puzzle."""
    if _NAME.fullmatch(name) and not services.boards.saved(name):
        row = {"id": name, "board": solved.hash}
        with suppress(RefusalError, IntegrityError):
            services.boards.keep(solved)
            services.database.write(lambda connection: connection.execute(insert(links), row))
