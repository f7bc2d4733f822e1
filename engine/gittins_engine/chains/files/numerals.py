"""Numbers as people write them: 0.25, 1/4, 25%, 2.5e-1, ¼, or 0,25 with a decimal comma."""

import re
import struct
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

import numpy as np
import orjson

from gittins_engine.chains.files.source import quoted
from gittins_engine.chains.numbers import Floats, Number
from gittins_engine.errors import InputError

MAX_LENGTH = 400
SMALLEST, LARGEST = Fraction(1, 10**300), Fraction(10**300)

_SIGNS = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{FRACTION SLASH}": "/"})
_DECIMAL = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?(\d+))?")
_RATIO = re.compile(r"(?:(\d+) +)?(\d+) */ *(\d+)")
_SIMPLE = re.compile(
    r"([0-9]{1,18})/([1-9][0-9]{0,17})|0?[.,][0-9]{1,40}|[0-9][.,][0-9]{4,40}e-\d\d"
)
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+|\d+[-. ]+[^\W\d]{3}|[^\W\d]{3}[- ]\d+")
_GLUED_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_STARTS_AS_NUMBER = re.compile(r"[-+]?[.,]?\d[-+\d.,eE/% ]*|[-+]?(nan|inf)", re.IGNORECASE)
_VANISHING = re.compile(r"-\d{3}")


def parse_number(text: str, decimal_mark: str = ".") -> Fraction:
    """The number that `text` spells. Raises `InputError` with the reason if there is none.

    Either mark may part the decimals; `decimal_mark` settles only the likes of 1,250.
    """
    if len(text) > MAX_LENGTH:
        raise InputError(f"{quoted(text)} is too long for a number.")
    plain = _plain(text)
    sign = -1 if plain.startswith("-") else 1
    scale = 100 if plain.endswith("%") else 1
    digits = plain.removeprefix("-" if sign < 0 else "+").removesuffix("%").strip()
    size = _unsigned(digits, decimal_mark, quoted(text)) / scale
    if size and not SMALLEST <= size <= LARGEST:
        raise _out_of_range(quoted(text))
    return sign * size


def read_number(text: str, exact: bool, decimal_mark: str = ".") -> Number:
    """`parse_number`, as a float unless `exact`."""
    # A large matrix may hold millions of these, and a Fraction of each would take a minute.
    if not exact and (simple := _SIMPLE.fullmatch(text)):
        return int(simple[1]) / int(simple[2]) if simple[1] else float(text.replace(",", "."))
    number = parse_number(text, decimal_mark)
    return number if exact else float(number)


def looks_numeric(text: str) -> bool:
    """Whether `text` was meant as a number, even if it is not a valid one."""
    return bool(_STARTS_AS_NUMBER.fullmatch(_plain(text[:MAX_LENGTH])))


def decimal_mark_of(cells: Iterable[str], default: str) -> str:
    """The decimal mark of the first cell that can be read in only one way."""
    for cell in cells:
        digits = cell[:MAX_LENGTH].strip("+-% ")
        if grouped := _GROUPED.fullmatch(digits):
            if grouped[3]:
                return grouped[3][0]
        elif _DECIMAL.fullmatch(digits) and (mark := re.search("[.,]", digits)):
            return mark[0]
    return default


def plain_floats(text: str, separator: str, decimal_mark: str) -> Floats | None:
    """A run of ordinary decimals or ratios, all at once; None if any cell needs `parse_number`.

    Such a run is the inside of a JSON array, and orjson reads those several times faster than
    Python or numpy read floats.
    """
    other_mark = "," if decimal_mark == "." else "."
    if "t" in text or "f" in text or (other_mark != separator and other_mark in text):
        return None
    if separator != ",":
        text = text.replace(",", ".").replace(separator, ",")
    try:
        if "/" in text:
            return _ratios(text)
        floats = _json_floats(text)
    except (orjson.JSONDecodeError, struct.error):
        return None
    sizes = abs(floats)
    if not sizes.size or sizes.max() > float(LARGEST):
        return None
    return None if sizes.min() < float(SMALLEST) and _VANISHING.search(text) else floats


def _ratios(text: str) -> Floats | None:
    """A run of whole numbers and ratios of them, if each is small enough to be a float exactly."""
    marks = text.encode().translate(None, b"0123456789")
    if marks.strip(b",/") or b"//" in marks:
        return None
    terms = _json_floats(text.replace("/", ","))
    divides = np.frombuffer(b"," + marks, np.uint8) == ord("/")
    if terms.max() >= 2**53 or not terms[divides].all():
        return None
    terms[np.roll(divides, -1)] /= terms[divides]
    return terms.compress(~divides)


def _json_floats(text: str) -> Floats:
    values = _json_array(text)
    return np.frombuffer(bytearray(struct.pack(f"{len(values)}d", *values)))


def _json_array(text: str) -> list[object]:
    try:
        return list(orjson.loads(f"[{text}]"))
    except orjson.JSONDecodeError:  # JSON has no .25 and no 25%
        mended = f",{text},".replace(",.", ",0.").replace("%,", "e-2,")
        return list(orjson.loads(f"[{mended[1:-1]}]"))


def _plain(text: str) -> str:
    if not text.isascii():
        if any(unicodedata.decomposition(letter).startswith(("<super", "<sub")) for letter in text):
            return text  # Flattening would turn 10² into 102.
        text = unicodedata.normalize("NFKC", _GLUED_FRACTION.sub(" ", text)).translate(_SIGNS)
    # A spreadsheet marks text that it must not turn into a date with a leading apostrophe.
    return text.strip().removeprefix("'")


def _unsigned(digits: str, decimal_mark: str, shown: str) -> Fraction:
    if _EITHER_WAY.fullmatch(digits):
        if decimal_mark not in digits:
            whole = re.sub(r"\D", "", digits)
            raise InputError(
                f"{shown} could be {whole} or a number with three decimals. "
                f"Write {whole} or {re.sub('[.,]', decimal_mark, digits)}."
            )
    elif grouped := _GROUPED.fullmatch(digits):
        digits = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    if decimal := _DECIMAL.fullmatch(digits):
        if decimal[1] and int(decimal[1]) > 2 * MAX_LENGTH:
            raise _out_of_range(shown)
        return Fraction(digits.replace(",", "."))
    if ratio := _RATIO.fullmatch(digits):
        if not int(ratio[3]):
            raise InputError(f"{shown} divides by zero.")
        return int(ratio[1] or 0) + Fraction(int(ratio[2]), int(ratio[3]))
    if _DATE.match(digits):
        raise InputError(
            f"{shown} looks like a date. Spreadsheets turn 1/3 into one; type =1/3 there instead."
        )
    raise InputError(f"{shown} is not a number." if digits else "A number is missing.")


def _out_of_range(shown: str) -> InputError:
    return InputError(f"{shown} is out of range: sizes run from 1e-300 to 1e300.")
