"""A sheet as a class list: where its headings are, and which of its rows are students."""

import re
from collections.abc import Sequence
from itertools import chain, count

from gittins_engine.chains.files.delimited import HEAD_ROWS, tidy
from gittins_engine.chains.files.escaping import unescaped
from gittins_playground.core.student_ids import folded_id
from gittins_playground.gradebook.sheets import Sheet
from gittins_playground.gradebook.systems import system_of

LONGEST_HEADING = 500

_ID_HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"sis user id|student[ _-]?(id|number|no\.?)|id[ _-]?number|matri[ck]\w*( \w+)?",
        r"sis login id|user[ _-]?name|login|(net|user)[ _-]?id",
        r"(\w+[ _-])?id",
        r"e-?mail( address)?",
    )
]
"""The likeliest first."""
_NAME_HEADING = re.compile(r"student|(student|full|first|last|given|family|sur)?[ _]?name", re.I)
_OTHER_HEADINGS = ("section", "root account")
_DECIMAL = re.compile(r"-?\d+([.,])\d+")


class ClassList:
    """Of a sheet that is not empty."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, rows = sheet, sheet.rows
        filled = [at for at, row in enumerate(rows) if "".join(row).strip()]
        self.heading_row = _heading_row(rows, filled[:HEAD_ROWS])
        self.headings = [
            " ".join(tidy(cell[:LONGEST_HEADING]).split()) for cell in rows[self.heading_row]
        ]
        self.system = system_of(self.headings)
        body = [at for at in filled if at > self.heading_row]
        self.students = [at for at in body if self.system.is_student(rows[at])]
        self.out_of_row = next((at for at in body if self.system.holds_out_of(rows[at])), None)
        self._names = [at for at, each in enumerate(self.headings) if _NAME_HEADING.fullmatch(each)]

    def cells(self, column: int) -> dict[int, str]:
        """The students', by row."""
        return {row: self.sheet.rows[row][column] for row in self.students}

    def name(self, row: int) -> str:
        return " ".join(self.sheet.rows[row][column] for column in self._names).strip()

    def title(self, wanted: str) -> str:
        """What a column of marks can be called here. It must not pass for the students' own."""
        title = self.system.title(" ".join(tidy(wanted).split()))
        taken = id_likeness(title) or _NAME_HEADING.fullmatch(title)
        return (
            f"{title} marks".strip() if taken or title.lower() in ("", *_OTHER_HEADINGS) else title
        )

    def unused_title(self, title: str) -> str:
        """The title, with a number if a column has it already."""
        titles = chain([title], (f"{title} #{number}" for number in count(2)))
        return next(each for each in titles if self.column_called(each) is None)

    def column_called(self, title: str) -> int | None:
        for column, heading in enumerate(map(unescaped, self.headings)):
            exported = self.system.additions.fullmatch(heading)
            own = self.system.title(exported[1]) if exported else heading
            if folded_id(title) in (folded_id(heading), folded_id(own)):
                return column
        return None

    def has_decimal_commas(self, id_column: int) -> bool:
        """As most of its decimals have. If it has none, semicolons between cells say so."""
        marks = [
            found[1]
            for row in self.sheet.rows[self.heading_row + 1 :]
            for column, cell in enumerate(row)
            if column != id_column and (found := _DECIMAL.fullmatch(cell.strip()))
        ]
        return marks.count(",") > marks.count(".") if marks else self.sheet.delimiter == ";"


def id_likeness(heading: str) -> int:
    """Zero unless the heading is a known one for IDs, and larger for the likelier ones."""
    ranked = enumerate(reversed(_ID_HEADINGS), 1)
    return max((rank for rank, known in ranked if known.fullmatch(heading.strip())), default=0)


def _heading_row(rows: Sequence[Sequence[str]], head: Sequence[int]) -> int:
    """Titles above the headings fill few cells."""
    filled = {at: sum(bool(cell.strip()) for cell in rows[at]) for at in head}
    wide = [at for at in head if 2 * filled[at] > max(filled.values())]
    return next((at for at in wide if any(map(id_likeness, rows[at]))), wide[0])
