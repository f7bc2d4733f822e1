"""Answer one `question` of the Markov chains lab, in one update. With `exact`, numbers are strings
such as "7/2". Arrays follow the order of `states`."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, StrictInt

from gittins_engine.chains import State
from gittins_engine.chains.files import SourceFile
from gittins_engine.chains.files.sequence import doubts, read_sequence
from gittins_engine.chains.numbers import Number, Numbers
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.board import Data
from gittins_engine.games.chip_board import MAX_NAME, Drawing, VertexName
from gittins_engine.games.protocol import Json
from gittins_engine.solvers.markov import ChainAnalysis, estimate_chain, gamblers_ruin
from gittins_playground.core.fields import Natural
from gittins_playground.jobs.authoring import JobRequest

QUICK = True

MAX_STATES = 20
# A longer fraction is given as a decimal: nobody could read it.
MAX_DIGITS = 300
# The digits of all the rows' denominators together, which exact answers grow to.
MAX_EXACT_DIGITS = 600
SHOWN_STEPS = 40
WALK = 5_000
FAN, FAN_ROUNDS, FAN_POINTS = 60, 20_000, 250

Dollars = Annotated[StrictInt, Field(ge=1, le=200)]


class OnDrawing(Data):
    drawing: Drawing
    exact: bool = False

    def chain(self) -> ChainAnalysis:
        _check_size(len(self.drawing.vertices), "This chain")
        rows = self.drawing.rows()
        rows |= {
            each.name: {each.name: Fraction(1)} for each in self.drawing.vertices if each.target
        }
        # A board may have a vertex with no edge at all, and gives it a loop that nobody drew.
        joined = {end for edge in self.drawing.edges for end in (edge.source, edge.to)}
        for vertex in self.drawing.vertices:
            if not vertex.target and not (rows[vertex.name] and vertex.name in joined):
                raise InputError(
                    f"No arrow leaves {vertex.name!r}. Draw one, or a loop to make it absorb."
                )
        denominators = (math.lcm(*(p.denominator for p in row.values())) for row in rows.values())
        if self.exact and sum(map(math.log10, denominators)) > MAX_EXACT_DIGITS:
            raise TooLargeError("These chances have too many digits for exact fractions here.")
        return ChainAnalysis(
            [[row.get(to, 0) for to in rows] for row in rows.values()], rows, self.exact
        )


class Walk(OnDrawing):
    """A seeded walk for a page to play back, and the shares of its time that theory expects."""

    ask: Literal["walk"]
    start: VertexName
    seed: Natural = 0

    def answer(self) -> Json:
        chain = self.chain()
        return {
            "states": chain.states,
            "walk": [chain.index(each) for each in chain.walk(self.start, WALK, self.seed)],
            "average": chain.time_average(self.start).astype(float).tolist(),
        }


class Hidden(OnDrawing):
    """The matrix that so many steps of a walk from the first state suggest, and the true one."""

    ask: Literal["hidden"]
    steps: Annotated[StrictInt, Field(ge=0, le=100_000)]
    seed: Natural = 0

    def answer(self) -> Json:
        chain = self.chain()
        walk = chain.walk(chain.states[0], self.steps, self.seed)
        truth = chain.power(1).astype(float).tolist()
        return {**_estimate(walk, chain.states), "truth": truth}


class Ahead(OnDrawing):
    """Where a walk is after `steps`, from weights by state, and the chance of a path."""

    ask: Literal["ahead"]
    start: Annotated[
        dict[VertexName, Annotated[StrictInt, Field(ge=0, le=1_000)]],
        Field(min_length=1, max_length=MAX_STATES),
    ]
    steps: Annotated[StrictInt, Field(ge=0, le=100)]
    path: Annotated[tuple[VertexName, ...], Field(max_length=SHOWN_STEPS)] = ()

    def answer(self) -> Json:
        chain, rounded = self.chain(), self.model_copy(update={"exact": False}).chain()
        if not (total := sum(self.start.values())):
            raise InputError("Give at least one state a starting weight above 0.")
        start = {state: Fraction(weight, total) for state, weight in self.start.items()}
        plotted = range(self.steps + 1)
        return {
            "states": chain.states,
            "closed_classes": len(rounded.closed_classes),
            "has_limit": rounded.why_no_limit is None,
            "course": [rounded.distribution(start, steps).tolist() for steps in plotted],
            "distribution": _shown(chain.distribution(start, self.steps)),
            "power": _shown(chain.power(self.steps)),
            "path_steps": _shown(chain.step_probabilities(self.path)),
            "path": _figure(chain.path_probability(self.path)),
        }


class LongRun(OnDrawing):
    ask: Literal["long_run"]

    def answer(self) -> Json:
        chain = self.chain()
        return {
            "states": chain.states,
            "classes": [each._asdict() for each in chain.classes],
            "stationary": _shown(chain.stationary),
            "why_no_limit": chain.why_no_limit,
            "averages": _shown(chain.time_averages),
            "absorption": _shown(chain.absorption.probability),
            "absorption_time": _shown(chain.absorption.time),
            "passage": _shown(chain.first_passage_times),
        }


class Pasted(Data):
    """The matrix that a pasted sequence suggests."""

    ask: Literal["pasted"]
    text: Annotated[str, Field(max_length=1_000_000)]

    def answer(self) -> Json:
        walk = read_sequence(SourceFile("The sequence", self.text.encode()))
        _check_size(len(set(walk)), "This sequence")
        if max(map(len, walk)) > MAX_NAME:
            raise InputError(f"A state’s name may have up to {MAX_NAME} characters.")
        return {**_estimate(walk), "warnings": list(doubts(walk))}


class Ruin(Data):
    """Gambler's ruin, and a fan of sample paths as (round, fortune) points."""

    ask: Literal["ruin"]
    fortune: Dollars
    stake: Dollars
    goal: Dollars
    win: Annotated[Decimal, Field(ge=0, le=1, decimal_places=4)]
    exact: bool = False
    seed: Natural = 0

    def answer(self) -> Json:
        game = gamblers_ruin(self.fortune, self.stake, self.goal, Fraction(self.win), self.exact)
        (chances, times), here = game.absorption, game.index(self.fortune)
        rounds = min(FAN_ROUNDS, round(6 * times[here]) + 20)
        seeds = range(self.seed * FAN, (self.seed + 1) * FAN)
        return {
            "states": game.states,
            "chances": chances[:, 1].astype(float).tolist(),
            "wins": _figure(chances[here, 1]),
            "rounds": _figure(times[here]),
            "paths": [self._path(game, rounds, seed) for seed in seeds],
        }

    def _path(self, game: ChainAnalysis, rounds: int, seed: int) -> list[tuple[int, object]]:
        walk = game.walk(self.fortune, rounds, seed)
        last = walk.index(walk[-1]) if walk[-1] in (0, self.goal) else rounds
        return [(i, walk[i]) for i in (*range(0, last, last // FAN_POINTS + 1), last)]


class Request(JobRequest):
    question: Annotated[Walk | Ahead | LongRun | Hidden | Pasted | Ruin, Field(discriminator="ask")]


def run(request: Request) -> Iterator[Json]:
    yield request.question.answer()


def _check_size(states: int, what: str) -> None:
    if states > MAX_STATES:
        raise TooLargeError(
            f"{what} has {states:,} states and the lab takes {MAX_STATES}. "
            "The command “gittins chain” takes far more."
        )


def _estimate(walk: Sequence[State], states: Sequence[State] | None = None) -> Json:
    """The row of a state that was never left has probabilities of 0 here, for JSON has no NaN."""
    states, counts, probability, low, high = estimate_chain(walk, states)
    return {
        "states": states,
        "steps": len(walk) - 1,
        "recent": walk[-SHOWN_STEPS:],
        "counts": counts.tolist(),
        "probability": np.nan_to_num(probability).tolist(),
        "low": low.tolist(),
        "high": high.tolist(),
    }


def _shown(numbers: Numbers) -> object:
    return (
        np.array([_figure(each) for each in numbers.flat], object).reshape(numbers.shape).tolist()
    )


def _figure(number: Number) -> str | float:
    if isinstance(number, Fraction) and number.denominator < 10**MAX_DIGITS:
        return str(number)
    return float(number) if number < 1e308 else np.inf
