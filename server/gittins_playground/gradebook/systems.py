"""What each gradebook's export looks like, and what its import asks of a column of marks."""

import re
from collections.abc import Sequence

Row = Sequence[str]


class System:
    """Any sheet with an ID column."""

    name: str | None = None
    how_to_import: str | None = None
    additions = re.compile(r"(.*)")
    """A heading as it is exported, in which the group is the column's own title."""

    def exported(self, headings: Row) -> bool:
        return True

    def doubts(self, headings: Row) -> list[str]:
        """Why the import may fail, whatever is added."""
        return []

    def title(self, title: str) -> str:
        """The nearest title that the import takes for a column of marks."""
        return title

    def heading(self, title: str, out_of: float) -> str:
        """For a new column."""
        return title

    def place(self, headings: Row) -> int:
        """Where a new column goes."""
        return len(headings)

    def is_student(self, row: Row) -> bool:
        return row[0].strip(" :").lower() not in ("total", "sum", "average", "mean", "median")

    def holds_out_of(self, row: Row) -> bool:
        """Whether this row says what each column is out of."""
        return False

    def stated_out_of(self, heading: str) -> str | None:
        return None


class Canvas(System):
    name = "Canvas"
    how_to_import = "In Canvas, open Grades and choose Import."
    additions = re.compile(r"(.*) \(\d+\)")
    _TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")
    """The import passes over any column with these words in its heading."""
    _NO_STUDENT = re.compile(
        r"\s*(points\spossible|muted|manual\sposting(\s\(.*\))?|student,\stest|test\sstudent)\s*",
        re.I,
    )

    def exported(self, headings: Row) -> bool:
        named = set(map(str.lower, headings))
        return {"id", "section"} <= named and bool(named & {"student", "lastname"})

    def doubts(self, headings: Row) -> list[str]:
        starts = ["Student", "ID"], ["LastName", "FirstName", "ID"]
        if any(headings[: len(start)] == start for start in starts):
            return []
        return ["Canvas will refuse this unless its first columns are as it exported them."]

    def title(self, title: str) -> str:
        # A number in round brackets at the end would be taken for Canvas's own ID of the column.
        return re.sub(r"\((\d+)\)$", r"[\1]", self._TOTAL.sub(r"\1-\2", title))

    def place(self, headings: Row) -> int:
        totals = (at for at, heading in enumerate(headings) if self._TOTAL.search(heading))
        return next(totals, len(headings))

    def is_student(self, row: Row) -> bool:
        return row[:2] != ["Student", "Test"] and not any(map(self._NO_STUDENT.fullmatch, row))

    def holds_out_of(self, row: Row) -> bool:
        return any(cell.lower().split() == ["points", "possible"] for cell in row)


class Blackboard(System):
    name = "Blackboard"
    how_to_import = (
        "In Blackboard, choose Upload Gradebook (Ultra), or Work Offline and Upload (Original). "
        "Then check the new column’s type and points."
    )
    additions = re.compile(r"(.*?)(?: ?\[[^][:]+:[^][]+\])*(?: ?\|\d+)?")

    def exported(self, headings: Row) -> bool:
        has_column_ids = any(re.search(r"\] ?\|\d+$", heading) for heading in headings)
        return has_column_ids or {"Username", "Last Access"} <= set(headings)

    def title(self, title: str) -> str:
        # What follows a bar would be taken for Blackboard's own ID of the column.
        return title.translate(str.maketrans("|[]", "/()"))

    def heading(self, title: str, out_of: float) -> str:
        return f"{title} [Total Pts: {out_of:g} Score]"

    def stated_out_of(self, heading: str) -> str | None:
        stated = re.findall(r"\[Total Pts: ([\d.,]+)", heading)
        return stated[-1] if stated else None


class Moodle(System):
    name = "Moodle"
    how_to_import = (
        "In Moodle, open Grades and choose Import, which takes CSV or cells pasted from a "
        "spreadsheet. Map the ID column and this column, and check the item’s maximum grade."
    )
    additions = re.compile(r"(?:(?:Assignment|Quiz): )?(.*) \(Real\)")

    def exported(self, headings: Row) -> bool:
        has_real_marks = any(heading.endswith(" (Real)") for heading in headings)
        return has_real_marks or "Last downloaded from this course" in headings


def system_of(headings: Row) -> System:
    systems = Canvas(), Blackboard(), Moodle(), System()
    return next(system for system in systems if system.exported(headings))
