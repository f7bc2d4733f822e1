"""A strategy's exact expected score.

Under fixed strategies the positions that play can reach form one Markov chain, whose steps cost the
points that they score. The expected score is that chain's expected cost of reaching the end.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from random import Random
from typing import Any, Literal, NoReturn, TypeAlias, overload

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.numbers import Number, Numbers
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.chip_rules import ChipRules, ChipsOnChains
from gittins_engine.games.protocol import Action, HasEncoding, Rules, Side
from gittins_engine.play.simulation.functions import FunctionStrategy
from gittins_engine.play.simulation.players import (
    GivenStrategy,
    Player,
    checked_side,
    checked_start,
    plain_chips,
    players_named,
    rules_of,
)
from gittins_engine.solvers.decisions.methods import solver
from gittins_engine.solvers.decisions.precision import Budget, PrecisionError
from gittins_engine.solvers.markov.passage import NO_END, first_arrival
from gittins_engine.solvers.structure import distances

MAX_POSITIONS, MAX_EXACT_POSITIONS = 100_000, 5_000
MAX_STEPS = 1_000_000
EXACT_WORK = 1_000_000
"""In products of small fractions: a few seconds."""
LONG_GAME = 1e6
"""The expected changes of position past which a plain solve may keep fewer than nine digits."""
LARGEST_TERM = 10**6
"""Of a fraction that is read back from a game's float."""
SIMULATE = "Use `simulate` to estimate its score."
END = 0
"""The row that stands for every finished game."""

Step: TypeAlias = tuple[Any, Any, Any]
"""An outcome's chance and points, in floats or in Fractions, and the state that it leads to."""


@overload
def evaluate(
    chips: ChipsOnChains | Rules[Any],
    strategy: GivenStrategy,
    exact: Literal[False] = False,
    *,
    start: Any = None,
    side: Side | None = None,
    opponent: GivenStrategy | None = None,
) -> float: ...
@overload
def evaluate(
    chips: ChipsOnChains | Rules[Any],
    strategy: GivenStrategy,
    exact: bool,
    *,
    start: Any = None,
    side: Side | None = None,
    opponent: GivenStrategy | None = None,
) -> Number: ...
def evaluate(
    chips: ChipsOnChains | Rules[Any],
    strategy: GivenStrategy,
    exact: bool = False,
    *,
    start: Any = None,
    side: Side | None = None,
    opponent: GivenStrategy | None = None,
) -> Number:
    """The expected score of `strategy`, which for chips is its cost.

    It is a Fraction if `exact`, and infinitely bad if play may never end. The other arguments are
    as for `simulate`, but a function must take no dice, and have one answer for each position.
    """
    rules = rules_of(chips)
    start = checked_start(rules, start)
    side = checked_side(rules, start, side, opponent is not None)
    if not callable(strategy) and isinstance(strategy, Mapping | list | tuple):
        given = strategy.values() if isinstance(strategy, Mapping) else strategy
        if given and all(isinstance(each, str) or callable(each) for each in given):
            raise InputError("`evaluate` takes one strategy. Call it once for each.")
    [player] = players_named(rules, [strategy]).values()
    other, *_ = players_named(rules, None if opponent is None else [opponent]).values()
    for each in (player, other):
        if isinstance(each, FunctionStrategy) and each.takes_dice:
            _refuse_dice(each.label)
    if isinstance(rules, HasEncoding) and rules.encoding().sizes is None:
        raise TooLargeError(f"This game's positions never run out, whatever is played. {SIMULATE}")
    score = _JointChain(rules, side, player, other, exact).expected_score(start)
    return -score if score == math.inf and side == Side.MAX else score


class _JointChain:
    """The chain of the positions that `player` and `other` can reach between them."""

    def __init__(
        self, rules: Rules[Any], side: Side, player: Player, other: Player, exact: bool
    ) -> None:
        self._rules, self._side, self._exact = rules, side, exact
        self._player, self._other = player, other
        self._number: Callable[[float], Any] = cache(_fraction) if exact else float
        chips = plain_chips(rules)
        self._steps = _chip_steps(chips, exact) if chips else self._game_steps
        self._no_dice = cache(_NoDice)
        self._answers: dict[State, Sequence[Action]] = {}
        self._rows: dict[Hashable, int] = {None: END}
        self._found: list[tuple[State, Action | None, Sequence[Action]]] = []

    def expected_score(self, start: State) -> Number:
        if not self._rules.mover(start):
            payoff: Number = self._number(self._rules.payoff(start))
            return payoff
        table, points = self._explore(start)
        try:
            return _score_to_the_end(table, points)
        except (TooLargeError, PrecisionError):
            raise self._refusal(
                f"{table.size - 1:,} positions, too closely linked to solve"
            ) from None

    def _refusal(self, reach: str) -> TooLargeError:
        advice = "Leave out `exact`, or use `simulate`." if self._exact else SIMULATE
        return TooLargeError(f"This strategy can reach {reach}. {advice}")

    def _explore(self, start: State) -> tuple[TransitionTable, Numbers]:
        """Each position's steps, and the points that it scores on average. `start` is row 1."""
        rules, zero = self._rules, self._number(0)
        most = MAX_EXACT_POSITIONS if self._exact else MAX_POSITIONS
        row_of = cache(self._row)
        row_of(start, None)
        lengths, points, steps = [0], [zero], 0
        columns: list[int] = []
        chances: list[Number] = []
        for state, last, actions in self._found:  # The list grows as positions are found.
            checkpoint()
            row: dict[int, Any] = defaultdict(int)
            scored, own = zero, rules.mover(state) == self._side
            for action in actions:
                for chance, gained, after in self._steps(state, action):
                    to = row_of(after, action if own else last)
                    row[to] += chance / len(actions)
                    if to == END:
                        gained += self._number(rules.payoff(after))
                    scored += chance * gained
                    steps += 1
            if len(self._found) > most:
                raise self._refusal(f"over {most:,} positions")
            if steps > MAX_STEPS:
                raise self._refusal(f"positions with over {MAX_STEPS:,} outcomes in all")
            lengths.append(len(row))
            columns += row
            chances += row.values()
            points.append(scored / len(actions))
        table = TransitionTable(offsets(lengths), np.array(columns), np.array(chances))
        return table, np.array(points)

    def _row(self, state: State, last: Action | None) -> int:
        """The number of a position. `last` is the player's last action."""
        if not (mover := self._rules.mover(state)):
            return END
        own = mover == self._side
        actions = self._choices(self._player if own else self._other, state, last if own else None)
        # Once the player has chosen, its last action no longer matters.
        row = self._rows.setdefault((state, tuple(actions) if own else last), len(self._rows))
        if row > len(self._found):
            self._found.append((state, last, actions))
        return row

    def _choices(self, player: Player, state: State, last: Action | None) -> Sequence[Action]:
        """The actions that `player` takes, with equal chance."""
        if isinstance(player, FunctionStrategy):
            if state not in self._answers:
                self._answers[state] = self._settled_answer(player, state)
            return self._answers[state]
        choices = player.choices(state, last)
        if player.pick and len(choices) > 1:
            return [player.pick(state, self._no_dice(player.label))]
        return choices

    def _settled_answer(self, function: FunctionStrategy, state: State) -> Sequence[Action]:
        """It is asked again, at first many times, in case it has its own dice or a memory."""
        legal, dice = self._rules.actions(state), self._no_dice(function.label)
        answer = function.choices(state, legal, function.ask(state, dice))
        for _ in range(max(1, 64 >> len(self._answers))):
            if function.choices(state, legal, function.ask(state, dice)) != answer:
                raise InputError(
                    f"Strategy {function.label!r} gave two answers at {state!r}, so it cannot be "
                    f"evaluated exactly. {SIMULATE}"
                )
        return answer

    def _game_steps(self, state: State, action: Action) -> Iterable[Step]:
        number = self._number
        return [
            (number(chance), number(points), after)
            for _, chance, points, after in self._rules.outcomes(state, action)
        ]


def _score_to_the_end(table: TransitionTable, points: Numbers) -> Number:
    """The expected total of `points` from row 1, which can reach every row but perhaps `END`."""
    states = np.arange(table.size)
    if distances(table, states == END).max() == math.inf:
        return math.inf
    # I - P, with each diagonal entry summed from the ways out, so that nothing is subtracted.
    away = table.where(table.indices != table.per_entry(states))
    diagonal = away.row_sums()
    diagonal[END] += 1
    rows, columns = np.append(away.per_entry(states), states), np.append(away.indices, states)
    solve = solver(table.size, rows, columns, np.append(-away.data, diagonal), Budget(EXACT_WORK))
    if points.dtype.hasobject:
        return Fraction(solve(points)[1])
    with suppress(PrecisionError):
        if abs(solve(diagonal)).max() < LONG_GAME:
            return float(solve(points)[1])
    # Rounding grows with the length of a game, except in the elimination, which is slower.
    return float(first_arrival(table, np.where(states == END, 0, NO_END), points).time[1])


def _chip_steps(chips: ChipRules[Any], exact: bool) -> Callable[[Any, Action], Iterable[Step]]:
    """The chips' steps from their chains, which have the exact numbers as they were given."""
    numbers = cache(partial(Chain.numbers, exact=exact))

    @cache
    def steps_from(chain: Chain, at: State) -> list[Step]:
        (table, costs), row = numbers(chain), chain.index(at)
        span, cost = table.span(row), costs.item(row)
        steps = zip(table.data[span].tolist(), table.indices[span].tolist(), strict=True)
        return [(chance, cost, chain.states[to]) for chance, to in steps]

    def steps(state: tuple[State, ...], action: Action) -> list[Step]:
        chip = chips.letters.index(action)
        before, after = state[:chip], state[chip + 1 :]
        own = steps_from(chips.chains[chip], state[chip])
        return [(chance, cost, (*before, to, *after)) for chance, cost, to in own]

    return steps


def _fraction(number: float) -> Fraction:
    """The simple fraction that a game rounded to `number`."""
    fraction = Fraction(number).limit_denominator(LARGEST_TERM)
    simple = fraction.denominator == 1 or abs(fraction.numerator) <= LARGEST_TERM
    if not (simple and math.isclose(fraction, number, rel_tol=4e-15)):
        raise InputError(
            f"This game has the number {number!r}, which is no simple fraction. Leave out `exact`."
        )
    return fraction


def _refuse_dice(label: str) -> NoReturn:
    raise InputError(
        f"Strategy {label!r} takes dice, so it cannot be evaluated exactly. {SIMULATE} "
        "For an even choice among moves, return a list of them."
    )


class _NoDice(Random):
    """For a game's rules of thumb, which are all handed dice though few of them throw any."""

    def __init__(self, label: str) -> None:
        self._label = label

    def random(self) -> NoReturn:
        _refuse_dice(self._label)

    def getrandbits(self, k: int) -> NoReturn:
        _refuse_dice(self._label)
