"""What can be said of a file without loading the games: whether it is a board, and its doubts."""

import re

from gittins_engine.chains.files import ChainFile, SourceFile
from gittins_engine.chains.files.names import lookalikes
from gittins_engine.errors import quoted

_JSON_AFTER_REMARKS = re.compile(r'(?:(?:```|//|/\*|#).*\n\s*)+\{\s*"')
"""Not valid, but meant as JSON, so it is for the reader of boards to say what is wrong."""


def is_board(source: SourceFile) -> bool:
    """Whether this is JSON. Boards need pydantic and the games, which other files do without."""
    return source.opening.startswith("{") or bool(_JSON_AFTER_REMARKS.match(source.opening))


def doubts(file: ChainFile) -> list[str]:
    if not (alike := lookalikes(file.states)):
        return [*file.warnings]
    pair = " and ".join(map(quoted, alike))
    return [*file.warnings, f"{file.name}: {pair} are read as different states."]


def unpaid_rewards(file: ChainFile) -> list[str]:
    return [f"{file.name}: Rewards play no part in the chip game."] * (file.rewards is not None)
