"""Optimal policies of decision models, and the winners of parity games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gittins_engine.chains.decision_model import LARGEST_REWARD, DecisionModel
from gittins_engine.chains.labels import any_from_pandas, with_labels
from gittins_engine.chains.numbers import Indices, Number, Numbers
from gittins_engine.chains.parity_game import ParityGame
from gittins_engine.chains.table import SparseMatrix, State
from gittins_engine.errors import InputError
from gittins_engine.solvers.decisions import methods, parts
from gittins_engine.solvers.decisions.arena import Evaluation
from gittins_engine.solvers.decisions.linear import as_sparse
from gittins_engine.solvers.decisions.model_arena import ModelArena
from gittins_engine.solvers.decisions.parity import Parity
from gittins_engine.solvers.decisions.payoffs import (
    Average,
    Discounted,
    Objective,
    arena_for,
    checked_discount,
)
from gittins_engine.solvers.decisions.precision import (
    MAX_EXACT_STATES,
    Budget,
    Precision,
    PrecisionError,
    in_numbers,
    widened,
)
from gittins_engine.solvers.decisions.rules import iterate
from gittins_engine.solvers.decisions.sweeps import Approximation, sweep
from gittins_engine.tabular import ResultTable, Tabular, counted, spelt

Progress: TypeAlias = Callable[[int, int], None]
"""Told, after each round, how many states have no improving switch, and out of how many."""
Follow: TypeAlias = Callable[[ModelArena, Indices | None, int], tuple[int, Evaluation]]
"""Iterates from a policy, after some rounds. Gives the rounds in all, and the last evaluation."""

WARM_START_FROM_STATES = 20
SLIGHT_DISCOUNT = 1 - 1e-7
# Read as integers, only floats from 0 to 1 are this small: one pass finds any other, NaN too.
ONE_AS_BITS = np.float64(1).view(np.uint64)


@dataclass(frozen=True, eq=False)
class Plan(Tabular):
    """A policy and its values, in the order of the model's states."""

    states: Sequence[State] = field(repr=False)
    values: Numbers
    policy: Numbers
    """The name of each state's action."""
    optimal: bool
    """False only if `max_rounds` ran out first. In floats, `precision.TIE` says how near it is."""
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

    def _tabulate(self) -> ResultTable:
        kind = "An optimal plan" if self.optimal else "An unfinished plan"
        columns = {"action": self.policy, "value": self.values, "bias": self.bias}
        return ResultTable(
            f"{kind} for {counted(len(self.states), 'state')}, "
            f"after {counted(self.rounds, 'round')}, with error at most {spelt(self.error_bound)}",
            {"state": self.states}
            | {name: np.asarray(each) for name, each in columns.items() if each is not None},
        )


@dataclass(frozen=True)
class Winners(Tabular):
    winner: Mapping[State, int]
    """Of the play from each vertex: 0 for Even, 1 for Odd."""
    strategy: Mapping[State, State]
    """Where to go from each vertex that its owner wins."""
    rounds: int

    def _tabulate(self) -> ResultTable:
        vertices = list(self.winner)
        return ResultTable(
            "The winners of a parity game, in which Even is 0 and Odd is 1",
            {
                "vertex": vertices,
                "winner": list(self.winner.values()),
                "move": np.fromiter(map(self.strategy.get, vertices), object),
            },
        )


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
    if (
        methods.suits_sweeps(model)
        and rule is None
        and not exact
        and not isinstance(objective, str)
    ):
        approximations = _approximations(model, float(checked_discount(objective, exact)))
        for rough in islice(approximations, max_rounds):
            start, rounds = rough.policy, rounds + bool(rough.switches)
            if rough.settled:
                values = model.sign * rough.values
                return Plan(
                    model.states, values, model.names[start], True, rough.error_bound, rounds
                )
            if progress:
                progress(model.size - rough.switches, model.size)
    if isinstance(objective, str) and rule is None and max_rounds is None and not exact:
        start, rounds = _warm_start(model)

    def follow(arena: ModelArena, start: Indices | None, rounds: int) -> tuple[int, Evaluation]:
        limit = None if max_rounds is None else max_rounds - rounds + 1
        more, last = _finish(islice(iterate(arena, rule or "all", start, seed), limit), progress)
        return rounds + more, last

    arena = arena_for(model, objective, exact)
    if model.size > MAX_EXACT_STATES:
        arena.budget = Budget(0)  # Fractions are better spent on a part of it.
    try:
        return _plan(arena, *follow(arena, start, rounds))
    except PrecisionError:
        if model.size <= MAX_EXACT_STATES:
            raise
    return _in_parts(model, objective, follow, warm=rule is None and max_rounds is None)


def solve_mdp(
    R: ArrayLike,
    Q: ArrayLike | SparseMatrix,
    beta: Objective,
    s_indices: ArrayLike | None = None,
    a_indices: ArrayLike | None = None,
    *,
    exact: bool = False,
) -> Plan:
    """`optimise` for arrays, with the arguments of quantecon's `DiscreteDP`.

    If `R` or `Q` comes from pandas, the plan holds a Series in place of each array.
    """
    arrays = isinstance(R, np.ndarray) and isinstance(Q, np.ndarray)
    if arrays and not exact and not isinstance(beta, str):
        plan = _straight_from_arrays(np.asarray(R), np.asarray(Q), beta)
        if plan:
            return plan
    plan = optimise(DecisionModel.from_arrays(R, Q, s_indices, a_indices), beta, exact=exact)
    return _labelled(plan) if any_from_pandas(R, Q) else plan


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


def _labelled(plan: Plan) -> Plan:
    values, policy = (with_labels(each, plan.states) for each in (plan.values, plan.policy))
    bias = None if plan.bias is None else with_labels(plan.bias, plan.states)
    return replace(plan, values=values, policy=policy, bias=bias)


def _plan(arena: ModelArena, rounds: int, last: Evaluation) -> Plan:
    return Plan(
        arena.model.states,
        arena.values(last) + 0,  # Adding 0 turns -0.0 into 0.0.
        arena.model.names[last.policy],
        last.optimal,
        arena.error_bound(last),
        rounds,
        last.levels[1].values + 0 if isinstance(arena, Average) else None,
    )


def _in_parts(model: DecisionModel, objective: Objective, follow: Follow, warm: bool) -> Plan:
    """The plan for a large model that floats cannot settle: a small part first, in fractions."""
    solved = parts.small_closed_part(model)
    if solved.all() or not solved.any():
        arena = arena_for(model, objective)
        arena.precision = Precision.FRACTIONS
        return _plan(arena, *follow(arena, *_warm_start(model) if warm else (None, 0)))
    end = arena_for(parts.restricted_to(model, solved), objective)
    try:
        rounds, last = follow(end.exact_copy, None, 0)
    except PrecisionError:
        raise arena_for(model, objective).refusal() from None
    value = last.levels[0].values
    once, ever = (value, 0 * value) if end.sums.stopping else (value + last.levels[1].values, value)
    rest = arena_for(parts.with_known_values(model, solved, once, ever), objective)
    start, more = _warm_start(rest.given) if warm else (None, 0)
    plan = _plan(rest, *follow(rest, start, rounds + more))
    policy = plan.policy[: model.size]
    policy[solved] = end.model.names[last.policy]
    if not last.optimal:
        plan = replace(plan, optimal=False, error_bound=np.inf)
    bias = None if plan.bias is None else plan.bias[: model.size]
    values = plan.values[: model.size]
    return replace(plan, states=model.states, values=values, policy=policy, bias=bias)


def _straight_from_arrays(R: Numbers, Q: Numbers, discount: Number) -> Plan | None:
    """The plan for `R[s, a]` and `Q[s, a, next]`, if they are sound and dense as they stand and
    sweeps settle. Anything else is for a `DecisionModel` to solve, mend or refuse."""
    if not (R.ndim == 2 and R.size and Q.shape == (*R.shape, len(R))):
        return None
    if Q.dtype != np.float64 or R.dtype.kind not in "iuf":
        return None
    size, count = R.shape
    rewards, steps = widened(R.ravel()).astype(float), Q.reshape(-1, size)
    allowed = rewards != -np.inf
    if not (
        allowed.reshape(size, count).any(axis=1).all()
        and abs(rewards[allowed]).max() <= LARGEST_REWARD
        and methods.suits_dense_sweeps(steps, allowed)
        and steps.view(np.uint64).max() <= ONE_AS_BITS
        and (miss := float(abs((steps @ np.ones(size))[allowed] - 1).max())) <= 1e-14
    ):
        return None
    first, rounds = np.arange(0, R.size + 1, count), 0
    discount = float(checked_discount(discount, exact=False))
    for rough in sweep(first, rewards, steps, discount, miss):
        rounds += bool(rough.switches)
        if rough.settled:
            policy = rough.policy % count
            return Plan(range(size), rough.values, policy, True, rough.error_bound, rounds)
    return None


def _warm_start(model: DecisionModel) -> tuple[Indices | None, int]:
    """A policy to start from when there is no discount, and the rounds that it took.

    A poor policy may linger in a corner for more steps than floats can count. A slight discount
    keeps such policies' values in range, and its best policy is seldom one of them.
    """
    if model.size < WARM_START_FROM_STATES:
        return None, 0
    start, rounds = None, 0
    if methods.suits_sweeps(model, for_warm_start=True):
        for rough in takewhile(lambda each: each.switches, _approximations(model, SLIGHT_DISCOUNT)):
            start, rounds = rough.policy, rounds + 1
    arena = _Unproved(model, SLIGHT_DISCOUNT)
    arena.budget = Budget(0)
    with suppress(PrecisionError):
        more, last = _finish(iterate(arena, start=start), None)
        start, rounds = last.policy, rounds + more
    return start, rounds


class _Unproved(Discounted):
    """Its last policy is only a start, and so needs no proof."""

    def _proved(self, now: Evaluation) -> Evaluation:
        return now


def _approximations(model: DecisionModel, discount: float) -> Iterator[Approximation]:
    """Their values are for MAX: times `model.sign`."""
    floats = in_numbers(model, exact=False)
    rewards = floats.rewards if model.sign > 0 else -floats.rewards
    steps = as_sparse(floats.steps, model.size)
    miss = float(abs(np.asarray(steps @ np.ones(model.size)) - 1).max())
    return sweep(model.first, rewards, steps, discount, miss)


def _finish(evaluations: Iterator[Evaluation], progress: Progress | None) -> tuple[int, Evaluation]:
    """The number of rounds, and the last evaluation."""
    rounds, last = 0, next(evaluations)
    for last in evaluations:
        rounds += 1
        if progress:
            progress(len(last.policy) - len(last.switches.best), len(last.policy))
    return rounds, last
