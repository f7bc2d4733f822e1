"""Strategies: ways of choosing a move, for a live match and for the simulator alike.

A strategy looks at the state and at its own last action, and lists the actions it likes equally.
One of them is then taken at random.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, runtime_checkable

from gittins_engine.chains import State
from gittins_engine.games.bandits import BanditGame, BernoulliGame
from gittins_engine.games.bandits.casino import Casino, Floor
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.coins import CoinGame, Table
from gittins_engine.games.protocol import Action, Game, S, Side
from gittins_engine.play.luck import flip
from gittins_engine.play.match import Match
from gittins_engine.solvers.grading import TIE

ScoreTables: TypeAlias = Sequence[Mapping[Any, float]]
"""For each chip, the score of every state it may be on."""


class Habit(Enum):
    """How a chip strategy uses its scores."""

    LOWEST = auto()
    STAY = auto()
    ROTATE = auto()


@dataclass(frozen=True)
class Ranking:
    """A chip strategy as data, which the simulator can run compiled."""

    habit: Habit
    scores: Callable[[], ScoreTables]


@dataclass(frozen=True)
class Strategy(Generic[S]):
    label: str
    about: str
    choices: Callable[[S, Action | None], Sequence[Action]]
    """The actions it may take, given the state and its own last action, and nothing else."""
    pick: Callable[[S, Random], Action] | None = None
    """How it decides among them, if not with equal chance."""
    ranking: Ranking | None = None

    @property
    def name(self) -> str:
        return self.label.lower().replace(" ", "-")

    def decide(self, state: S, choices: Sequence[Action], uniform: float) -> Action:
        if self.pick:
            return self.pick(state, Random(uniform))
        return choices[int(uniform * len(choices))]

    def move(self, match: Match[S]) -> Action:
        """Its next move in a live match: `match.play(strategy.move(match))`."""
        own = (move.action for move in reversed(match.moves) if move.side == match.mover)
        choices = self.choices(match.state, next(own, None))
        return self.decide(match.state, choices, flip(match.seed, "choice", match.turn))


@runtime_checkable
class HasRulesOfThumb(Protocol):
    """A game brings its own strategies by having this one method."""

    def rules_of_thumb(self) -> Mapping[str, Callable[[Any, Random], Action]]:
        """By label, functions from a state and dice to an action. Docstrings describe them."""


def named_strategies(game: Game[Any]) -> dict[str, Strategy[Any]]:
    """The strategies on offer in `game`, by name. The first plays perfectly."""
    if isinstance(game, ChipGame) and has_plain_chip_rules(game):
        letters = game.letters
        offered = chip_strategies(letters, lambda figure: [getattr(game, figure)] * len(letters))
    elif isinstance(game, Casino):
        offered = _casino_strategies(game)
    else:
        offered = [
            Strategy(
                "Perfect",
                "Always makes a best move.",
                lambda state, last: game.values(state).best,
            ),
            *([_greedy(game)] if isinstance(game, CoinGame) else []),
            Strategy("Random", "Picks any move.", lambda state, last: game.actions(state)),
        ]
    if isinstance(game, HasRulesOfThumb):
        offered += [
            Strategy(label, rule.__doc__ or "", lambda state, last: game.actions(state), rule)
            for label, rule in game.rules_of_thumb().items()
        ]
    return {strategy.name: strategy for strategy in offered}


def has_plain_chip_rules(game: ChipGame) -> bool:
    """Whether a subclass leaves the rules alone, and changes at most what a step does."""
    rules = ("mover", "actions", "outcomes", "stream", "payoff")
    return all(getattr(type(game), rule) is getattr(ChipGame, rule) for rule in rules)


def chip_strategies(
    actions: Sequence[Action], figures: Callable[[str], ScoreTables]
) -> list[Strategy[Any]]:
    """`figures` gives each chip's "grade", "hitting_time" or "distance" by state."""

    def ranked(label: str, habit: Habit, figure: str | None, about: str) -> Strategy[Any]:
        def scores() -> ScoreTables:
            return figures(figure) if figure else [dict.fromkeys(t, 0.0) for t in figures("grade")]

        return ranked_strategy(label, about, actions, Ranking(habit, cache(scores)))

    alone = "the one that would do best alone"
    return [
        ranked("Gittins", Habit.LOWEST, "grade", "Moves the one with the lowest grade."),
        ranked("Lowest hitting time", Habit.LOWEST, "hitting_time", f"Moves {alone}."),
        ranked("Nearest", Habit.LOWEST, "distance", "Moves the one nearest the target."),
        ranked("Never switch", Habit.STAY, "hitting_time", f"Picks {alone}, and stays with it."),
        ranked("Take turns", Habit.ROTATE, None, "Moves each in turn, starting with the first."),
        ranked("Random", Habit.LOWEST, None, "Moves any one, with equal chance."),
    ]


def ranked_strategy(
    label: str, about: str, actions: Sequence[Action], ranking: Ranking
) -> Strategy[Any]:
    """The strategy that `ranking` describes, for the chips that `actions` move."""

    def choices(chips: Sequence[State], last: Action | None) -> Sequence[Action]:
        if ranking.habit is Habit.ROTATE:
            return [actions[0 if last is None else (actions.index(last) + 1) % len(actions)]]
        if ranking.habit is Habit.STAY and last is not None:
            return [last]
        scores = [table[state] for table, state in zip(ranking.scores(), chips, strict=True)]
        return _lowest(dict(zip(actions, scores, strict=True)))

    return Strategy(label, about, choices, ranking=ranking)


def _lowest(scores: Mapping[Action, float]) -> list[Action]:
    least = min(scores.values())
    return [action for action, score in scores.items() if math.isclose(score, least, rel_tol=TIE)]


def _greedy(game: CoinGame) -> Strategy[Table]:
    def chance_of_being_behind(table: Table, coin: Action) -> float:
        odd = float(table.odd)
        for flipped in filter(None, (table.held, coin)):
            heads = game.facts(table, flipped)["heads"]
            odd = odd * (1 - heads) + (1 - odd) * heads
        return 1 - odd if table.mover == Side.MAX else odd

    def choices(table: Table, last: Action | None) -> Sequence[Action]:
        return _lowest({coin: chance_of_being_behind(table, coin) for coin in game.actions(table)})

    return Strategy("Greedy", "Picks the coin most likely to put it ahead right now.", choices)


def _casino_strategies(game: Casino[Any]) -> list[Strategy[Floor[Any]]]:
    def highest(
        label: str, about: str, scores: Callable[[Floor[Any]], Mapping[Action, float]]
    ) -> Strategy[Floor[Any]]:
        return Strategy(label, about, lambda state, last: game.highest(scores(state)))

    def any_move(state: Floor[Any], last: Action | None) -> Sequence[Action]:
        return game.actions(state)

    offered = [
        highest("Gittins", "Pulls the arm with the highest index.", game.indices)
        if isinstance(game, BanditGame)
        else highest("Perfect", "Always makes a best move.", lambda at: game.values(at).expected),
        highest("Greedy", "Takes the most that is on offer now, on average.", game.rewards),
    ]
    if isinstance(game, BernoulliGame):
        hopeful = "Pulls the arm with the highest upper confidence bound (UCB1)."
        sampling = "Draws a chance for each arm from its belief, and pulls the best."
        offered += [
            highest("UCB", hopeful, game.upper_bounds),
            Strategy("Thompson sampling", sampling, any_move, game.sampled_best),
        ]
    return [*offered, Strategy("Random", "Picks any move.", any_move)]
