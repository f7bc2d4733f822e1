"""The answer to each question. With `exact`, numbers are strings such as "7/2". Arrays follow the
order of `states`."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from gittins_engine.chains import State
from gittins_engine.chains.files.sequence import doubts
from gittins_engine.chains.numbers import Number, Numbers
from gittins_engine.games.protocol import Json
from gittins_engine.solvers.markov import estimate_chain
from gittins_playground.exhibits.markov.requests import Ahead, Hidden, LongRun, Pasted, Ruin, Walk

# A longer fraction is given as a decimal: nobody could read it.
MAX_DIGITS = 300
SHOWN_STEPS = 40
WALK = 5_000
FAN, FAN_ROUNDS, FAN_POINTS = 60, 20_000, 250


def walk(question: Walk) -> Json:
    """A seeded walk for a page to play back, and the shares of its time that theory expects."""
    chain = question.chain()
    return {
        "states": chain.states,
        "walk": [chain.index(each) for each in chain.walk(question.start, WALK, question.seed)],
        "average": chain.time_average(question.start).astype(float).tolist(),
    }


def hidden(question: Hidden) -> Json:
    """The matrix that so many steps of a walk from the first state suggest, and the true one."""
    chain = question.chain()
    seen = chain.walk(chain.states[0], question.steps, question.seed)
    truth = chain.power(1).astype(float).tolist()
    return {**_estimate(seen, chain.states), "truth": truth}


def ahead(question: Ahead) -> Json:
    """Where a walk is after `steps`, and the chance of a path."""
    chain, rounded = question.chain(), question.but(exact=False).chain()
    start, plotted = question.distribution(), range(question.steps + 1)
    return {
        "states": chain.states,
        "closed_classes": len(rounded.closed_classes),
        "has_limit": rounded.why_no_limit is None,
        "course": [rounded.distribution(start, steps).tolist() for steps in plotted],
        "distribution": _shown(chain.distribution(start, question.steps)),
        "power": _shown(chain.power(question.steps)),
        "path_steps": _shown(chain.step_probabilities(question.path)),
        "path": _figure(chain.path_probability(question.path)),
    }


def long_run(question: LongRun) -> Json:
    """The chain's classes, and where a walk ends or settles."""
    chain = question.chain()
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


def pasted(question: Pasted) -> Json:
    """The matrix that a pasted sequence suggests."""
    seen = question.sequence()
    return {**_estimate(seen), "warnings": list(doubts(seen))}


def ruin(question: Ruin) -> Json:
    """Gambler's ruin, and a fan of sample paths as (round, fortune) points."""
    game = question.chain()
    (chances, times), here = game.absorption, game.index(question.fortune)
    rounds = min(FAN_ROUNDS, round(6 * times[here]) + 20)
    seeds = range(question.seed * FAN, (question.seed + 1) * FAN)
    walks = (game.walk(question.fortune, rounds, seed) for seed in seeds)
    return {
        "states": game.states,
        "chances": chances[:, 1].astype(float).tolist(),
        "wins": _figure(chances[here, 1]),
        "rounds": _figure(times[here]),
        "paths": [_points(fortunes, question.goal) for fortunes in walks],
    }


def _points(fortunes: Sequence[State], goal: int) -> list[tuple[int, State]]:
    """Enough of a gambler's path to draw it, up to where the game ends."""
    last = fortunes.index(fortunes[-1]) if fortunes[-1] in (0, goal) else len(fortunes) - 1
    return [(i, fortunes[i]) for i in (*range(0, last, last // FAN_POINTS + 1), last)]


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
