"""Reading a worked solution as a careful student would, with none of the code that wrote it."""

import math
import re
from fractions import Fraction

NUMBER = r"−?\d+(?:[./]\d+)?"
OPERAND = rf"\(?{NUMBER}\)?"
EQUATION = re.compile(rf"({OPERAND}(?: [+−×÷] {OPERAND})+) ([=≈]) ({NUMBER})")


def value_of(number):
    return Fraction(number.strip("()").replace("−", "-"))


def evaluated(expression):
    python = re.sub(NUMBER, lambda found: f"value_of('{found[0]}')", expression)
    for sign, operator in {" − ": " - ", "×": "*", "÷": "/"}.items():
        python = python.replace(sign, operator)
    return eval(python, {"value_of": value_of})


def assert_equations_hold(lines):
    for line in lines:
        text = re.sub(r"(?<=\d),(?=\d{3})|\$", "", line.text)
        equations = EQUATION.findall(text)
        assert len(equations) == len(re.findall(r"[\d)] [=≈] −?\d", text)), text
        for left, sign, right in equations:
            # Rounding is judged by the size of the terms, which may cancel.
            size = evaluated(left.replace(" − ", " + ").replace("−", ""))
            error = abs(evaluated(left) - value_of(right))
            assert error <= (size / 500 if sign == "≈" else 0), text


def assert_numbers_are_earned(lines, on_board):
    """Every number that a sum uses is 0, 1, one of `on_board`, or has been stated before."""
    known = {0, 1, *on_board}
    text = " ".join(line.text for line in lines)
    text = re.sub(r"(\d+) times? in (\d+)", r"\1/\2", text)
    text = re.sub(r"(?i)(spot|position|round) \d+", "", text)
    for found in re.finditer(f"{EQUATION.pattern}|({NUMBER})", text):
        left, _, right, stated = found.groups()
        for operand in map(value_of, left.split()[::2] if left else ()):
            assert any(math.isclose(operand, each, rel_tol=6e-4) for each in known), found[0]
        known.add(value_of(right or stated))


def stated(lines, subject):
    """The figure in the one sentence that says "`subject` is ...", and whether it is exact."""
    pattern = rf"{re.escape(subject)} is (infinite|(about )?(−?)\$?(\d[\d,]*(?:[./]\d+)?))"
    [(whole, about, minus, number)] = re.findall(pattern, " ".join(line.text for line in lines))
    return (
        math.inf if whole == "infinite" else value_of(minus + number.replace(",", ""))
    ), not about
