"""Turning what a caller wrote (names, functions, score tables) into strategies."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Real
from typing import Any, TypeAlias

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.labels import any_from_pandas, as_mapping
from gittins_engine.errors import InputError
from gittins_engine.games.chip_rules import ChipRules, ChipsOnChains
from gittins_engine.games.protocol import Rules, Side
from gittins_engine.games.strategies import (
    Ranking,
    ScoreTables,
    Strategy,
    Switching,
    offered_strategies,
    ranked_strategy,
)
from gittins_engine.play.simulation.functions import FunctionStrategy
from gittins_engine.solvers.par import listed_chips
from gittins_engine.tabular import ResultTable, Tabular, fields_of

Player: TypeAlias = Strategy[Any] | FunctionStrategy
GivenStrategy: TypeAlias = (
    str | Strategy[Any] | Callable[..., object] | Mapping[Any, float] | ScoreTables
)
GivenStrategies: TypeAlias = GivenStrategy | Iterable[GivenStrategy] | Mapping[str, GivenStrategy]

OPENING_POSITIONS = 200
"""A game in which one side has the move in all of its first so many positions has one player."""


def rules_of(subject: ChipsOnChains | Rules[Any]) -> Rules[Any]:
    if isinstance(subject, Sequence):
        return ChipRules(listed_chips(subject))
    if not hasattr(subject, "outcomes"):
        kind = type(subject).__name__
        hint = " Its `build()` gives the game." if hasattr(subject, "build") else ""
        raise InputError(f"Give a game or a list of (chain, state) pairs, not a {kind}.{hint}")
    return subject


def plain_chips(rules: Rules[Any]) -> ChipRules[Any] | None:
    """`rules`, if they are those of the chip game, which the kernel can play."""
    return rules if isinstance(rules, ChipRules) and rules.plain_rules else None


def checked_start(rules: Rules[Any], start: Any) -> Any:
    """`start`, if it is a position of the game. None stands for the game's own."""
    if start is None:
        return rules.start
    try:
        if isinstance(rules.start, tuple) and isinstance(start, list | np.ndarray):
            start = tuple(start)
        rules.values(start)
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(
            f"The start {start!r:.80} is no position of this game, such as {rules.start!r:.200}."
        ) from error
    return start


def checked_side(rules: Rules[Any], start: Any, side: str | None, opposed: bool) -> Side:
    """The side that is judged, by default the mover's. `opposed` says that an opponent is given."""
    if side and side not in tuple(Side):
        raise InputError(f"A side is 'max' or 'min', not {side!r:.40}.")
    first = rules.mover(rules.start) or Side.MIN
    chosen = Side(side or rules.mover(start) or first)
    if (opposed or (side and chosen != first)) and not _has_two_players(rules):
        lacked = "opponent" if opposed else f"side {chosen.value!r}"
        raise InputError(f"This game has one player, and so no {lacked}.")
    return chosen


def _has_two_players(rules: Rules[Any]) -> bool:
    first, found = rules.mover(rules.start), [rules.start]
    seen = set(found)
    for state in islice(found, OPENING_POSITIONS):  # The list grows as positions are found.
        for action in rules.actions(state):
            new = {outcome.state for outcome in rules.outcomes(state, action)} - seen
            if {*map(rules.mover, new)} - {first, None}:
                return True
            seen |= new
            found += new
    return False


class Strategies(dict[str, Strategy[Any]], Tabular):
    def _tabulate(self) -> ResultTable:
        columns = {"name": list(self), **fields_of(list(self.values()), "label", "about")}
        return ResultTable("The strategies on offer", columns)


def strategies_for(subject: ChipsOnChains | Rules[Any]) -> Strategies:
    """The named strategies of a game or a list of chips. The first plays perfectly."""
    return Strategies(offered_strategies(rules_of(subject)))


def players_named(rules: Rules[Any], strategies: GivenStrategies | None) -> dict[str, Player]:
    """The strategies that are to race, by name; by default, all the named ones."""
    named = offered_strategies(rules)
    if strategies is None:
        return dict(named)
    pairs = [
        (name, as_mapping(given) if any_from_pandas(given) else given)
        for name, given in _with_names(strategies)
    ]
    if not pairs:
        raise InputError(f"Choose at least one strategy: {', '.join(named)}.")
    for name, given in pairs:
        if given is not dict(pairs)[name] and given != dict(pairs)[name]:
            raise InputError(f"Two strategies are called {name!r}. Name them in a dictionary.")
    return {name: _strategy(rules, named, name, given) for name, given in pairs}


def _with_names(strategies: Any) -> list[tuple[str, GivenStrategy]]:
    # A function may keep its memory by being a list or a dictionary.
    if callable(strategies) or isinstance(strategies, str) or not isinstance(strategies, Iterable):
        return [(_name(strategies), strategies)]
    if not hasattr(strategies, "items"):
        return [(_name(each), each) for each in strategies]
    pairs = list(strategies.items())
    is_score_table = any(isinstance(value, Real) for _, value in pairs)
    return [("own", dict(pairs))] if is_score_table else pairs


def _name(given: GivenStrategy) -> str:
    if isinstance(given, str):
        return given.strip().lower().replace(" ", "-").replace("_", "-")
    if isinstance(given, Strategy):
        return given.name
    return getattr(given, "__name__", "own")


def _strategy(
    rules: Rules[Any], named: Mapping[str, Strategy[Any]], label: str, given: GivenStrategy
) -> Player:
    if isinstance(given, str):
        if _name(given) not in named:
            raise InputError(f"There is no strategy {given!r:.40}. Try: {', '.join(named)}.")
        return named[_name(given)]
    if isinstance(given, Strategy):
        return given
    if callable(given):
        return FunctionStrategy(label, given)
    return _from_scores(rules, label, given)


def _from_scores(rules: Rules[Any], label: str, scores: object) -> Strategy[Any]:
    chains = chips.chains if (chips := plain_chips(rules)) else ()
    given = scores if isinstance(scores, Sequence) else [scores] * len(chains)
    tables = [as_mapping(table) for table in given if hasattr(table, "items")]
    if not chains or not len(given) == len(tables) == len(chains):
        raise InputError(
            f"Strategy {label!r} must be a name, a function or, in a chip game, a mapping from "
            "state to score (or a list of these, one for each chip)."
        )
    checked = [_scores(label, chain, table) for chain, table in zip(chains, tables, strict=True)]
    ranking = Ranking(Switching.TO_LOWEST, lambda: checked)
    actions = rules.actions(rules.start)
    return ranked_strategy(label, "Moves the one with the lowest score.", actions, ranking)


def _scores(label: str, chain: Chain, table: Mapping[State, object]) -> dict[State, float]:
    scores = dict.fromkeys(chain.targets, 0.0)
    for state in chain.states:
        score = scores.get(state, table.get(state))
        if not isinstance(score, Real) or math.isnan(score):
            raise InputError(f"Strategy {label!r} needs a score for {state!r}, and has {score!r}.")
        scores[state] = float(score)
    return scores
