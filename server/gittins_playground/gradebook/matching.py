"""Which row of a class list each mark belongs to. Doubts are left to the instructor."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from gittins_playground.core.student_ids import folded_id
from gittins_playground.gradebook.marks import StudentMark

T = TypeVar("T")

NO_ID = "Gave no ID"
GIVEN_TWICE = "Another student gave this ID"
NOT_LISTED = "Not in the list"
LISTED_TWICE = "Fits more than one row"

_NUMBER = re.compile(r"""(?:'|=")?(\d+)(?:[.,]0+)?"?""")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+")
"""As Excel saves a number of twelve digits or more: 2.02612E+11."""


@dataclass
class Matching:
    placed: dict[int, StudentMark] = field(default_factory=dict)
    """By row."""
    unplaced: list[tuple[StudentMark, str]] = field(default_factory=list)
    """Each with the reason."""
    in_doubt: set[int] = field(default_factory=set)
    """The rows to which an unplaced mark may belong."""


def loose_id(typed: str) -> str:
    """What is left of an ID after a spreadsheet has taken it for a number."""
    folded = folded_id(typed)
    number = _NUMBER.fullmatch(folded)
    return (number[1].lstrip("0") or "0") if number else folded


def rounded_rows(listed: Mapping[int, str]) -> set[int]:
    """Those whose ID has lost its last digits, and so may be anyone's."""
    return {row for row, cell in listed.items() if _ROUNDED.fullmatch(cell.strip())}


def match(marks: Sequence[StudentMark], listed: Mapping[int, str]) -> Matching:
    """`listed` is the ID in each row. Exact matches are made first."""
    found = Matching(unplaced=[(each, NO_ID) for each in marks if not folded_id(each.student_id)])
    waiting = [each for each in marks if folded_id(each.student_id)]
    for key in (folded_id, loose_id):
        rows_of = _grouped((key(cell), row) for row, cell in listed.items())
        claims, waiting = _grouped((key(each.student_id), each) for each in waiting), []
        for student_id, claimants in claims.items():
            rows = rows_of.get(student_id, [])
            free = {row for row in rows if row not in found.placed and row not in found.in_doubt}
            if not rows:
                waiting += claimants
            elif len(rows) == len(claimants) == len(free) == 1:
                found.placed[rows[0]] = claimants[0]
            else:
                reason = LISTED_TWICE if len(rows) > 1 else GIVEN_TWICE
                found.unplaced += [(each, reason) for each in claimants]
                found.in_doubt |= free
    found.unplaced += [(each, NOT_LISTED) for each in waiting]
    found.in_doubt |= rounded_rows(listed)
    return found


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
