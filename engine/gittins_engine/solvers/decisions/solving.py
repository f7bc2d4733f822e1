"""Optimal policies of decision models, and the winners of parity games."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Indices, Number, Numbers
from gittins_engine.chains.parity_game import ParityGame
from gittins_engine.chains.table import SparseMatrix, State
from gittins_engine.errors import InputError
from gittins_engine.solvers.decisions.arena import Evaluation
from gittins_engine.solvers.decisions.parity import Parity
from gittins_engine.solvers.decisions.payoffs import (
    Discounted,
    Objective,
    arena_for,
    checked_discount,
)
from gittins_engine.solvers.decisions.rules import iterate
from gittins_engine.solvers.decisions.sweeps import sweep

Progress: TypeAlias = Callable[[int, int], None]
"""Told, after each round, how many states have no improving switch, and out of how many."""

SWEEP_FROM_STATES = 300
HEAD_START_FROM_STATES = 20


@dataclass(frozen=True, eq=False)
class Plan:
    """A policy and its values, in the order of the model's states."""

    values: Numbers
    policy: Numbers
    """The name of each state's action."""
    optimal: bool
    """False only if `max_rounds` ran out first."""
    error_bound: Number
    """No value is further than this from the optimal one."""
    rounds: int
    """Of switches. There was one evaluation more."""
    bias: Numbers | None = None
    """Under the average objective: how much starting in each state adds to the gain, in all."""

    @property
    def v(self) -> Numbers:
        """`values`, by quantecon's name."""
        return self.values

    @property
    def sigma(self) -> Numbers:
        """`policy`, by quantecon's name."""
        return self.policy


@dataclass(frozen=True)
class Winners:
    winner: Mapping[State, int]
    """Of the play from each vertex: 0 for Even, 1 for Odd."""
    strategy: Mapping[State, State]
    """Where to go from each vertex that its owner wins."""
    rounds: int


def optimise(
    model: DecisionModel,
    objective: Objective,
    *,
    rule: str | None = None,
    exact: bool = False,
    seed: int = 0,
    max_rounds: int | None = None,
    progress: Progress | None = None,
) -> Plan:
    """The best policy for a discount, the `"average"` reward or the `"total"`.

    With a `rule`, policy iteration follows it from each state's first action. With none, it takes
    the quickest way.
    """
    if max_rounds is not None and max_rounds < 0:
        raise InputError(f"max_rounds must be 0 or more, not {max_rounds}.")
    start, rounds = None, 0
    large = model.size >= SWEEP_FROM_STATES and not model.is_game
    if large and rule is None and not exact and not isinstance(objective, str):
        estimates = sweep(model.in_numbers(exact), float(checked_discount(objective, exact)))
        for estimate in islice(estimates, max_rounds):
            start, rounds = estimate.policy, rounds + bool(estimate.switches)
            if estimate.settled:
                return Plan(estimate.values, model.names[start], True, estimate.error_bound, rounds)
            if progress:
                progress(model.size - estimate.switches, model.size)
    if isinstance(objective, str) and rule is None and max_rounds is None and not exact:
        start, rounds = _far_sighted(model)
    arena = arena_for(model, objective, exact)
    evaluations = iterate(arena, rule or "all", start, seed)
    limit = None if max_rounds is None else max_rounds - rounds + 1
    more, last = _finish(islice(evaluations, limit), progress)
    return Plan(
        arena.values(last) + 0,  # Adding 0 turns -0.0 into 0.0.
        model.names[last.policy],
        last.optimal,
        arena.error_bound(last),
        rounds + more,
        last.levels[1].values + 0 if objective == "average" else None,
    )


def solve_mdp(
    R: ArrayLike,
    Q: ArrayLike | SparseMatrix,
    beta: Objective,
    s_indices: ArrayLike | None = None,
    a_indices: ArrayLike | None = None,
    *,
    exact: bool = False,
) -> Plan:
    """`optimise` for arrays, with the arguments of quantecon's `DiscreteDP`."""
    return optimise(DecisionModel.from_arrays(R, Q, s_indices, a_indices), beta, exact=exact)


def solve_parity(
    game: ParityGame, *, rule: str | None = None, seed: int = 0, progress: Progress | None = None
) -> Winners:
    """Who wins from each vertex, and how.

    The default rule tosses coins, because small games are known on which switching all is slow.
    """
    arena = Parity(game)
    rounds, last = _finish(iterate(arena, rule or "random-half", seed=seed), progress)
    winners: list[int] = arena.winners(last).tolist()
    moves: Indices = game.successors[last.policy]
    won = np.flatnonzero(game.minimises == winners).tolist()
    strategy = {game.states[vertex]: game.states[moves[vertex]] for vertex in won}
    return Winners(dict(zip(game.states, winners, strict=True)), strategy, rounds)


def _far_sighted(model: DecisionModel) -> tuple[Indices | None, int]:
    """A policy to start from when there is no discount, and the rounds that it took.

    A poor policy may linger in a corner for more steps than floats can count. A slight discount
    keeps such policies' values in range, and its best policy is seldom one of them.
    """
    if model.size < HEAD_START_FROM_STATES:
        return None, 0
    rounds, last = _finish(iterate(Discounted(model, 1 - 1e-7)), None)
    return last.policy, rounds


def _finish(evaluations: Iterator[Evaluation], progress: Progress | None) -> tuple[int, Evaluation]:
    """The number of rounds, and the last evaluation."""
    rounds, last = 0, next(evaluations)
    for last in evaluations:
        rounds += 1
        if progress:
            progress(len(last.policy) - len(last.switches.best), len(last.policy))
    return rounds, last
