"""A learner's rounds of golf, and how the copies that their devices hold become one.

Browsers fill the card in, since it counts for nothing but its owner's pleasure.
"""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from gittins_engine.games.board import Data
from gittins_engine.games.catalogue import built_in_boards
from gittins_playground.core.fields import Natural, Word

MAX_ROUNDS = 20
MAX_HOLES_SENT = 200
"""More than a round has, because a browser's card may also list holes that are not built in."""
LAST_ORDER = 2**53

Strokes = Annotated[float, Field(ge=-1e6, le=1e6)]


class Result(Data):
    match: Word
    par: Strokes
    mistakes: Strokes
    luck: Strokes
    strokes: Strokes
    practice: bool = False


class Round(Data):
    id: Word
    order: Natural
    """The round with the highest is current. It is a count, since devices' clocks disagree."""
    holes: Annotated[dict[Word, Result], Field(max_length=MAX_HOLES_SENT)]


def updated(stored: Sequence[Round], sent: Sequence[Round]) -> list[Round]:
    """The rounds, current first, once a device's copy is added. An old copy changes nothing."""
    rounds = {each.id: each for each in stored}
    for each in sent:
        known = rounds.get(each.id, each)
        holes = _first_finishes(known.holes, each.holes)
        rounds[each.id] = each.but(order=max(known.order, each.order), holes=holes)
    return _worth_keeping(rounds.values())


def joined(inviting: Sequence[Round], joining: Sequence[Round]) -> list[Round]:
    """The rounds of two learners who become one.

    The inviting round goes on, with its empty holes filled from the joining one. That is kept as
    an earlier round if any of its results found no place.
    """
    # Devices that were linked once before have rounds in common, which may have parted since.
    taken = {each.id for each in inviting}
    joining = [each.but(id=_new_id()) if each.id in taken else each for each in joining]
    # Even with no rounds there must be one afterwards, or each device would begin its own.
    first, *earlier = inviting or [Round(id=_new_id(), order=0, holes={})]
    second, *others = joining or [Round(id=_new_id(), order=0, holes={})]
    order = min(max(first.order, second.order) + 2, LAST_ORDER)
    current = first.but(order=order, holes=_first_finishes(first.holes, second.holes))
    return _worth_keeping([current, second.but(order=order - 1), *earlier, *others])


def _first_finishes(first: Mapping[str, Result], later: Mapping[str, Result]) -> dict[str, Result]:
    """The first result on a hole stands, unless it is practice and the later one is not."""
    return {
        hole: min(results, key=lambda result: result.practice)
        for hole in built_in_boards("golf")
        if (results := [card[hole] for card in (first, later) if hole in card])
    }


def _worth_keeping(rounds: Iterable[Round]) -> list[Round]:
    """The latest rounds, without any whose results are all on a later one."""
    kept: list[Round] = []
    for each in sorted(rounds, key=lambda each: each.order, reverse=True):
        if not any(each.holes.items() <= later.holes.items() for later in kept):
            kept.append(each)
    return kept[:MAX_ROUNDS]


def _new_id() -> str:
    return secrets.token_urlsafe(9)
