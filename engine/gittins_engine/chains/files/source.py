"""A file's bytes with the name that messages call it by."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gittins_engine.errors import InputError, TooLargeError

MAX_BYTES = 500_000_000
MAX_ROWS = 2_000_000


def place(name: str, row: int | None = None, unit: str = "row") -> str:
    """`walk.csv, row 3`."""
    return name if row is None else f"{name}, {unit} {row}"


def quoted(text: str) -> str:
    """A user's text as a message shows it: short, and with no control characters."""
    return repr(text if len(text) <= 40 else f"{text[:39]}…")


def too_large(name: str, limit: str) -> TooLargeError:
    return TooLargeError(f"{name}: This is too large to read; the limit is {limit}.")


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise too_large(name, f"{MAX_BYTES // 10**6} MB")


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes

    def __post_init__(self) -> None:
        check_size(self.name, len(self.data))

    def error(self, cause: str, row: int | None = None, unit: str = "row") -> InputError:
        return InputError(f"{place(self.name, row, unit)}: {cause}")

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """Puts the file's name before any complaint."""
        try:
            yield
        except InputError as error:
            raise self.error(str(error)) from None

    def opens_with(self, mark: bytes) -> bool:
        return self.data[:1000].removeprefix(codecs.BOM_UTF8).lstrip().startswith(mark)

    def text(self) -> str:
        """The bytes as UTF-8, without a byte-order mark."""
        try:
            text = self.data.decode("utf-8-sig")
            if (fault := text.find("\0")) < 0:
                return text
            row = text.count("\n", 0, fault) + 1
        except UnicodeDecodeError as error:
            row = error.object.count(b"\n", 0, error.start) + 1
        raise self.error(
            'This is not plain UTF-8 text. Save it as UTF-8; in a spreadsheet, choose "CSV UTF-8".',
            row,
        )
