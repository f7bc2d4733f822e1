"""Gittins indices of a discounted bandit arm.

The index of a state is the charge per play at which playing on and stopping are equally good.
An arm is a chip whose every step ends the game with chance 1 - discount and costs -reward, so
with p = discount P, a = 1 - discount and c = -reward, the index is -(1 - discount) times the grade.
"""

from collections.abc import Mapping, Sequence
from math import frexp
from typing import Any, TypeAlias

import numpy as np

from gittins_engine.chains.labels import Labelled, any_from_pandas, by_state, with_labels
from gittins_engine.chains.matrices import Transitions, named_matrix, stochastic
from gittins_engine.chains.numbers import (
    Number,
    Numbers,
    as_floats,
    as_fraction,
    as_fractions,
)
from gittins_engine.chains.table import State, TransitionTable
from gittins_engine.errors import ChainError, InputError
from gittins_engine.solvers.checks import check_discount
from gittins_engine.solvers.elimination import Elimination, Progress

# Rewards are scaled so that the largest grade is about 2 to this power, which leaves the smallest
# reward as far from underflow as it can be.
WORKING_EXPONENT = 960

Rewards: TypeAlias = Sequence[Number] | Numbers | Mapping[Any, Number] | Labelled


def gittins_indices(
    P: Transitions,
    rewards: Rewards,
    discount: Number,
    exact: bool = False,
    progress: Progress | None = None,
    *,
    scale_rows: bool = False,
) -> Numbers:
    """The Gittins index of each state, in reward per step.

    `P` is the arm's transition matrix (numpy, scipy.sparse, lists or a DataFrame), `rewards[x]` is
    paid for a play from state x, and 0 <= `discount` < 1. The indices follow the rows of `P`, and
    are a Series if pandas made `P` or `rewards`.
    """
    check_discount(discount)
    discount = as_fraction(discount) if exact else discount
    matrix, states = named_matrix(P)
    p = stochastic(matrix, states, exact, scale_rows, discount if exact else float(discount))
    indices = rested_indices(p, checked_rewards(rewards, states, exact), discount, progress)
    return with_states(indices, states, P, rewards)


def rested_indices(
    p: TransitionTable | Numbers, rewards: Numbers, discount: Number, progress: Progress | None
) -> Numbers:
    """The indices of a checked arm. `p` is already discounted, and is used up."""
    size, exact = len(rewards), rewards.dtype.hasobject
    ending = 1 - discount if exact else float(1 - discount)
    if not exact and ending < 1e-300:
        raise InputError("The discount is too close to 1 for floats; ask for exact fractions.")

    def indices(rewards: Numbers) -> Numbers:
        grade = Elimination(p, np.full(size, ending), -rewards).grade(size, progress)
        return 0 - grade * ending  # from 0, so that no index is -0.0

    if exact:
        return indices(rewards)
    shift = WORKING_EXPONENT - frexp(abs(rewards).max())[1] + frexp(ending)[1]
    with np.errstate(under="ignore"):
        scaled = np.ldexp(rewards, shift)
        # An index is an average of rewards, from the state's own up to the best.
        answer: Numbers = np.ldexp(indices(scaled).clip(scaled, scaled.max()), -shift)
    return answer


def checked_rewards(rewards: Rewards, states: Sequence[State], exact: bool) -> Numbers:
    """A finite reward for each of `states`, in Fractions if `exact`."""
    given = by_state(rewards, states, "rewards")
    if given.shape != ((size := len(states)),):
        raise ChainError(f"Expected a list of {size} rewards, not one of shape {given.shape}.")
    floats = as_floats(given, "rewards")
    if not (finite := np.isfinite(floats)).all():
        state, reward = states[int(finite.argmin())], given[finite.argmin()]
        raise ChainError(f"State {state!r} has reward {reward}; it must be finite.", state)
    return as_fractions(given) if exact else floats


def with_states(indices: Numbers, states: Sequence[State], *given: object) -> Numbers:
    """`indices`, as a Series by state if pandas made any of `given`."""
    answer: Numbers = with_labels(indices, states) if any_from_pandas(*given) else indices
    return answer
