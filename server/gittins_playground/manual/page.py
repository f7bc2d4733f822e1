"""A page of the manual, as the templates and the search need it."""

from typing import NamedTuple


class Section(NamedTuple):
    """A heading, and the plain text from there to the next heading."""

    level: int
    heading: str
    anchor: str
    text: str


class Page(NamedTuple):
    html: str
    sections: list[Section]
    has_formulas: bool
