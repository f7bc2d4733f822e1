"""Answer one `question` of the Markov chains lab, in one update. With `exact`, numbers are strings
such as "7/2". Arrays follow the order of `states`."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, StrictInt

from gittins_engine.chains.files import Source
from gittins_engine.chains.files.names import lookalikes
from gittins_engine.chains.files.sequence import read_sequence
from gittins_engine.chains.numbers import Number, Numbers
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.board import Data
from gittins_engine.games.chip_board import Drawing, Name
from gittins_engine.games.protocol import Json
from gittins_engine.solvers.markov import ChainAnalysis, Estimate, estimate_chain, gamblers_ruin
from gittins_playground.jobs.authoring import JobRequest

QUICK = True

MAX_STATES = 20
# A longer fraction is given as a decimal: nobody could read it.
MAX_DIGITS = 300
PLOTTED_STEPS = 20
SHOWN_STEPS = 40
FAN, FAN_ROUNDS, FAN_POINTS = 60, 20_000, 250

Seed = Annotated[StrictInt, Field(ge=0, le=2**53)]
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
        for name, row in rows.items():
            if not row:
                raise InputError(
                    f"No arrow leaves {name!r}. Draw one, or a loop to make it absorb."
                )
        return ChainAnalysis(
            [[row.get(to, 0) for to in rows] for row in rows.values()], rows, self.exact
        )


class Walk(OnDrawing):
    """A seeded walk: its last few states, its visits, and the matrix that it suggests."""

    ask: Literal["walk"]
    start: Name
    steps: Annotated[StrictInt, Field(ge=0, le=100_000)]
    seed: Seed = 0
    ahead: Annotated[StrictInt, Field(ge=0, le=5_000)] = 0
    """How many later states to add, for a page to play back."""

    def answer(self) -> Json:
        chain = self.chain()
        walk = [
            chain.index(each) for each in chain.walk(self.start, self.steps + self.ahead, self.seed)
        ]
        so_far = walk[: self.steps + 1]
        return {
            "states": chain.states,
            "recent": so_far[-SHOWN_STEPS:],
            "ahead": walk[self.steps + 1 :],
            "visits": np.bincount(so_far, minlength=len(chain.states)).tolist(),
            "average": _shown(chain.time_average(self.start)),
            "truth": _shown(chain.power(1)),
            "estimate": _estimate(estimate_chain(so_far, range(len(chain.states)))),
        }


class Ahead(OnDrawing):
    """Where a walk is after `steps`, from weights by state, and the chance of a path."""

    ask: Literal["ahead"]
    start: Annotated[
        dict[Name, Annotated[StrictInt, Field(ge=1, le=1_000)]],
        Field(min_length=1, max_length=MAX_STATES),
    ]
    steps: Annotated[StrictInt, Field(ge=0, le=1_000)]
    path: Annotated[tuple[Name, ...], Field(max_length=SHOWN_STEPS)] = ()

    def answer(self) -> Json:
        chain, rounded = self.chain(), self.model_copy(update={"exact": False}).chain()
        total = sum(self.start.values())
        start = {state: Fraction(weight, total) for state, weight in self.start.items()}
        plotted = range(max(self.steps, PLOTTED_STEPS) + 1)
        return {
            "states": chain.states,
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


class Sequence(Data):
    """The matrix that a pasted sequence suggests."""

    ask: Literal["sequence"]
    text: Annotated[str, Field(max_length=1_000_000)]

    def answer(self) -> Json:
        walk = read_sequence(Source("The sequence", self.text.encode()))
        _check_size(len(set(walk)), "This sequence")
        estimate = estimate_chain(walk)
        return {
            "states": [str(state)[:60] for state in estimate.states],
            "steps": len(walk) - 1,
            "alike": lookalikes(dict.fromkeys(walk)),
            "estimate": _estimate(estimate),
        }


class Ruin(Data):
    """Gambler's ruin, and a fan of sample paths as (round, fortune) points."""

    ask: Literal["ruin"]
    fortune: Dollars
    stake: Dollars
    goal: Dollars
    win: Annotated[float, Field(ge=0, le=1)]
    exact: bool = False
    seed: Seed = 0

    def answer(self) -> Json:
        game = gamblers_ruin(self.fortune, self.stake, self.goal, self.win, self.exact)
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
    question: Annotated[Walk | Ahead | LongRun | Sequence | Ruin, Field(discriminator="ask")]


def run(request: Request) -> Iterator[Json]:
    yield request.question.answer()


def _check_size(states: int, what: str) -> None:
    if states > MAX_STATES:
        raise TooLargeError(
            f"{what} has {states:,} states and the lab takes {MAX_STATES}. "
            "The command “gittins chain” takes far more."
        )


def _estimate(estimate: Estimate) -> Json:
    """The row of a state that was never left has probabilities of 0 here, for JSON has no NaN."""
    _, *matrices = estimate
    names = "counts", "probability", "low", "high"
    return {name: np.nan_to_num(each).tolist() for name, each in zip(names, matrices, strict=True)}


def _shown(numbers: Numbers) -> object:
    return (
        np.array([_figure(each) for each in numbers.flat], object).reshape(numbers.shape).tolist()
    )


def _figure(number: Number) -> str | float:
    if isinstance(number, Fraction) and number.denominator < 10**MAX_DIGITS:
        return str(number)
    return float(number) if number < 1e308 else np.inf
