"""Markov chains given as a table: the chance of a state after a few steps, and in the long run."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from random import Random
from typing import Annotated, Self

from pydantic import Field, model_validator

from gittins_engine.errors import InputError, quoted
from gittins_engine.games.arithmetic import FRACTIONS
from gittins_engine.games.board import Data, checked
from gittins_engine.games.wording import listed
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import T, by_answer
from gittins_engine.play.exercises.models import (
    MOST_STATES,
    Name,
    Row,
    check_distinct,
    notation_for,
)
from gittins_engine.play.exercises.topic import Deal, NumberExercise, Table, slips_from

WEATHER = ("Sunny", "Cloudy", "Rainy")
FORECASTS, SHARES = range(12, 73), range(3, 92)
"""The answers, in hundredths. Each is as likely, since left to chance they gather near a third."""
MOST_TOTAL = 40
"""The largest denominator of a long-run share."""
APART = Fraction(2, 100)
"""A common error is at least this far from a dealt answer, so that rounding cannot pass it."""
FORM = "Give a fraction, or a decimal to two places."
Errors = list[tuple[Fraction, str]]


class LongRun(Data):
    states: Annotated[tuple[Name, ...], Field(min_length=2, max_length=MOST_STATES)]
    chances: Annotated[tuple[Row, ...], Field(max_length=MOST_STATES)]
    asked: Name

    @model_validator(mode="after")
    def _is_a_chain(self) -> Self:
        check_distinct(self.states, "states")
        size = len(self.states)
        if [len(row) for row in self.chances] != [size] * size:
            raise ValueError(f"With {size} states, the chances must be {size} rows of {size}.")
        return self

    def number(self, state: str) -> int:
        if state not in self.states:
            raise InputError(f"There is no state called {quoted(state)}.")
        return self.states.index(state)

    def table(self) -> Table:
        say = notation_for(self.chances).number
        rows = zip(self.states, self.chances, strict=True)
        return Table(
            "The chances for one step",
            ("From", *(f"To {state}" for state in self.states)),
            tuple((state, *map(say, row)) for state, row in rows),
        )


class Forecast(LongRun):
    start: Name
    steps: Annotated[int, Field(ge=2, le=3)] = 2


def deal_forecast(random: Random) -> Deal:
    ways = _candidates(random, _two_steps())
    while True:
        start, asked, third = order = random.sample(range(3), 3)
        percent, first_row, to_asked = next(ways)
        rows = [[0] * 3 for _ in order]
        for state, count in zip(order, first_row, strict=True):
            rows[start][state] = count
        for state, count in zip((asked, third), to_asked, strict=True):
            back = random.randint(1, 9 - count)
            rows[state][asked], rows[state][start] = count, back
            rows[state][third] = 10 - count - back
        model = {**_written(rows, asked), "start": WEATHER[start], "steps": 2}
        if _apart(Fraction(percent, 100), _forecast_errors(checked(Forecast, model))):
            return Deal(model)


def forecast(model: object) -> NumberExercise:
    chain = checked(Forecast, model)
    asked, notation = chain.number(chain.asked), notation_for(chain.chances)
    now = chain.chances[chain.number(chain.start)]
    first = listed([f"{s} {notation.number(p)}" for s, p in zip(chain.states, now, strict=True)])
    lines = [
        f"After one step, the chances are the row of {chain.start}: {first}.",
        "For the next step, multiply each state’s chance by its chance of leading to the state "
        "that you want, and add.",
    ]
    for step in range(2, chain.steps + 1):
        sums = [notation.total(list(zip(now, to, strict=True))) for to in _columns(chain.chances)]
        now = tuple(total for total, _ in sums)
        wanted = [asked] if step == chain.steps else range(len(now))
        lines += [f"{chain.states[to]} after {step} steps: {sums[to][1]}." for to in wanted]
    reason = f"Add up every way of getting there. {lines[-1]}"
    return NumberExercise(
        prompt=f"This Markov chain starts at {chain.start}. What is the chance that it is at "
        f"{chain.asked} after exactly {chain.steps} steps? {FORM}",
        tables=(chain.table(),),
        answer=now[asked],
        unit="",
        reason=reason,
        slips=_slips(now[asked], _forecast_errors(chain), reason),
        solution=tuple(map(Line, lines)),
    )


def deal_long_run(random: Random) -> Deal:
    ways = _candidates(random, _lines())
    while True:
        (up, down, on, back), asked = next(ways)
        rows = [[10 - up, up, 0], [down, 10 - down - on, on], [0, back, 10 - back]]
        chain = checked(LongRun, model := _written(rows, asked))
        weights = _weights(chain.chances)
        if _apart(weights[asked] / sum(weights), _long_run_errors(chain)):
            return Deal(model)


def long_run(model: object) -> NumberExercise:
    chain = checked(LongRun, model)
    states, rows, asked = chain.states, chain.chances, chain.number(chain.asked)
    places = product(range(len(states)), repeat=2)
    if any(bool(rows[i][j]) != (abs(i - j) == 1) for i, j in places if i != j):
        raise InputError(
            "For this exercise, each state must lead to its neighbours in the list, and to no "
            "other state but itself."
        )
    weights, say, exact = _weights(rows), notation_for(rows).number, FRACTIONS.number
    answer, total = weights[asked] / sum(weights), FRACTIONS.total([[w] for w in weights])[1]
    lines = [
        "The chain steps only between neighbours. So in the long run, it steps from a state to "
        "its neighbour as often as it steps back.",
        *(
            f"{states[i]}’s share × {say(rows[i][j])} = {states[j]}’s share × {say(rows[j][i])}. "
            f"So {states[j]} comes {exact(rows[i][j] / rows[j][i])} times as often as {states[i]}."
            for i, j in pairwise(range(len(states)))
        ),
        f"In whole numbers, {' : '.join(states)} is {' : '.join(map(exact, weights))}. Together "
        f"that is {total}.",
        f"So {chain.asked}’s share is {exact(weights[asked])} ÷ {sum(weights)}, which is "
        f"{answer}, or {float(answer):.2f} to two places.",
    ]
    reason = (
        f"The steps each way balance when {' : '.join(states)} is "
        f"{' : '.join(map(exact, weights))}. So {chain.asked}’s share is {answer}."
    )
    return NumberExercise(
        prompt=f"In the long run, what share of its steps does this Markov chain spend at "
        f"{chain.asked}? {FORM}",
        tables=(chain.table(),),
        answer=answer,
        unit="",
        reason=reason,
        slips=_slips(answer, _long_run_errors(chain), reason),
        solution=tuple(map(Line, lines)),
    )


def _forecast_errors(chain: Forecast) -> Errors:
    rows, start, asked = chain.chances, chain.number(chain.start), chain.number(chain.asked)
    now = _columns(rows)[start]
    for _ in range(chain.steps - 1):
        now = tuple(Fraction(sum(p * q for p, q in zip(now, row, strict=True))) for row in rows)
    once = rows[start][asked]
    return [
        (once, "That is the chance after one step."),
        (now[asked], "That reads the table down its columns. A row says where a state leads."),
        (once**chain.steps, "That raises one entry to a power, and misses the ways in between."),
        (once * rows[asked][asked] ** (chain.steps - 1), "That only goes there at once and stays."),
    ]


def _long_run_errors(chain: LongRun) -> Errors:
    rows, asked, size = chain.chances, chain.number(chain.asked), len(chain.states)
    upside_down = [1 / weight for weight in _weights(rows)]
    return [
        (Fraction(1, size), "The states do not come equally often."),
        (rows[asked][asked], "That is the chance of staying there for one step."),
        (
            Fraction(sum(_columns(rows)[asked]), size),
            "That averages the column, as if every state came equally often.",
        ),
        (upside_down[asked] / sum(upside_down), "That has each ratio upside down."),
    ]


def _weights(rows: Sequence[Sequence[Fraction]]) -> list[Fraction]:
    """Whole numbers in proportion to the long-run shares of states in a line."""
    weights = [Fraction(1)]
    for i, j in pairwise(range(len(rows))):
        weights.append(weights[i] * rows[i][j] / rows[j][i])
    scale = math.lcm(*(weight.denominator for weight in weights))
    return [scale * weight for weight in weights]


def _columns(rows: Sequence[Sequence[Fraction]]) -> list[tuple[Fraction, ...]]:
    return list(zip(*rows, strict=True))


def _slips(answer: Fraction, errors: Errors, reason: str) -> dict[Fraction, str]:
    errors = [*errors, (100 * answer, "A chance is at most 1, so a percentage needs its % sign.")]
    return slips_from(answer, *((slip, f"{why} {reason}") for slip, why in errors))


def _candidates(random: Random, groups: Sequence[Sequence[T]]) -> Iterator[T]:
    """Every deal of one answer before another is drawn, so that turning some down favours none."""
    while True:
        group = random.choice(groups)
        yield from random.sample(group, len(group))


def _apart(answer: Fraction, errors: Errors) -> bool:
    return all(abs(slip - answer) >= APART for slip, _ in errors)


def _written(rows: list[list[int]], asked: int) -> dict[str, object]:
    chances = [[count / 10 for count in row] for row in rows]
    return {"states": list(WEATHER), "chances": chances, "asked": WEATHER[asked]}


@cache
def _two_steps() -> list[list[tuple[int, tuple[int, ...], tuple[int, ...]]]]:
    """The answer, the start's row, and the other states' chances of the one asked, in tenths.

    States are in the order: the start, the one asked, the third.
    """
    ways = []
    for stay, go, again, late in product(range(1, 9), repeat=4):
        aside = 10 - stay - go
        if aside > 0 and (percent := stay * go + go * again + aside * late) in FORECASTS:
            ways.append((percent, (percent, (stay, go, aside), (again, late))))
    return by_answer(ways)


@cache
def _lines() -> list[list[tuple[tuple[int, ...], int]]]:
    """Three states' chances of their neighbours in tenths, and the state asked, by the answer."""
    ways = []
    for up, down, on, back in product(range(1, 9), repeat=4):
        weights = (down * back, up * back, up * on)
        easy = sum(weights) <= MOST_TOTAL * math.gcd(*weights)
        if easy and down + on < 10 and up != down and on != back:
            for asked, weight in enumerate(weights):
                if (percent := 100 * weight // sum(weights)) in SHARES:
                    ways.append((percent, ((up, down, on, back), asked)))
    return by_answer(ways)
