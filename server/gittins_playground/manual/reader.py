"""Reading docs/ when it is first asked for, on a thread, and only once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import orjson

from gittins_playground.core.concurrency import Locks, in_thread
from gittins_playground.manual.contents import ENTRIES
from gittins_playground.manual.page import Page

T = TypeVar("T")


class Reader:
    def __init__(self, docs: Path) -> None:
        self._docs = docs
        self._kept: dict[str, Any] = {}
        self._locks = Locks()

    def titles(self) -> dict[str, str]:
        """By name. A page's first line is its title."""
        return self._once("titles", lambda: {each.name: self._title(each.name) for each in ENTRIES})

    def page(self, name: str) -> Page:
        return self._once(f"page {name}", partial(self._render, name))

    def sections(self) -> bytes:
        """Every section as JSON, for the browser to search."""
        sections = [
            {
                "page": title,
                "heading": section.heading,
                "address": name if section.level == 1 else f"{name}#{section.anchor}",
                "text": section.text,
            }
            for name, title in self.titles().items()
            for section in self.page(name).sections
        ]
        return orjson.dumps(sections)

    def _once(self, key: str, work: Callable[[], T]) -> T:
        with self._locks[key]:
            if key not in self._kept:
                self._kept[key] = in_thread(work)
        kept: T = self._kept[key]
        return kept

    def _source(self, name: str) -> str:
        return (self._docs / f"{name}.md").read_text("utf-8")

    def _title(self, name: str) -> str:
        return self._source(name).partition("\n")[0].removeprefix("# ")

    def _render(self, name: str) -> Page:
        from gittins_playground.manual.markdown import render  # Too slow to load at the start.

        return render(self._source(name))
