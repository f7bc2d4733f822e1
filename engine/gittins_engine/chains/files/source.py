"""A file's bytes, with the name that messages call it by and the user's word on how to read it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from charset_normalizer import from_bytes

from gittins_engine.chains.titles import Options
from gittins_engine.errors import Choice, InputError, TooLargeError

MAX_BYTES = 500_000_000
MAX_ROWS = 2_000_000

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def place(name: str, row: int | None = None, unit: str = "row") -> str:
    """`walk.csv, row 3`."""
    return name if row is None else f"{name}, {unit} {row}"


def too_large(name: str, limit: str) -> TooLargeError:
    return TooLargeError(f"{name}: This is too large to read; the limit is {limit}.")


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise too_large(name, f"{MAX_BYTES // 10**6} MB")


@dataclass(frozen=True)
class SourceFile:
    name: str
    data: bytes
    options: Options = field(default_factory=Options)

    def __post_init__(self) -> None:
        check_size(self.name, len(self.data))

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith((ZIP, OLD_EXCEL))

    def error(
        self, cause: str, row: int | None = None, unit: str = "row", choices: Sequence[Choice] = ()
    ) -> InputError:
        return InputError(f"{place(self.name, row, unit)}: {cause}", choices)

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """Puts the file's name before any complaint."""
        try:
            yield
        except InputError as error:
            raise self.error(error.cause, choices=error.choices) from None

    @cached_property
    def opening(self) -> str:
        """The start of the text, by which the kind of file is told."""
        return "" if self.is_workbook else self.text[:10_000].lstrip()

    @cached_property
    def text(self) -> str:
        # The library judges an encoding by how much the text looks like prose, which tables do not:
        # it would turn down café,½ or garble §,∞. With next to no sample, the first that fits wins.
        found = from_bytes(
            self.data,
            cp_isolation=ENCODINGS,
            steps=1,
            chunk_size=1,
            threshold=inf,
            preemptive_behaviour=False,
        ).best()
        if found is None or "\0" in (text := str(found)):
            raise self.error(
                "This is not text in UTF-8, UTF-16 or Windows-1252. "
                'In a spreadsheet, save it as "CSV UTF-8".'
            )
        return text
