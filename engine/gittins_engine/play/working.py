"""Worked solutions: why a move is best, or where one of the coach's figures comes from."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gittins_engine.errors import InputError, TooLargeError, some_of
from gittins_engine.games.protocol import Action, Direction, Game, S, Side
from gittins_engine.games.wording import apart, money, sentence
from gittins_engine.games.working import (
    LimitsWorking,
    Line,
    SharesWorking,
    ShowsWorking,
    WordsComparison,
)
from gittins_engine.tabular import ResultTable, Tabular, fields_of


class WorkedSolution(tuple[Line, ...], Tabular):
    __slots__ = ()

    def _tabulate(self) -> ResultTable:
        columns = {"line": range(1, len(self) + 1), **fields_of(self, "text")}
        return ResultTable("A worked solution", columns, whole=True)


def worked_solution(
    game: Game[S], state: S | None = None, action: Action | None = None, figure: str | None = None
) -> WorkedSolution:
    """The working for `state`, or for the start of the game, a line at a time.

    With `figure`, it works out that figure of `action`, or of the best move. Without, it works out
    the deciding figure of the best move and of `action`, and compares them. If `action` is the best
    move or None, the other is its closest rival. Raises `TooLargeError` if nobody would read it.
    """
    if not isinstance(game, ShowsWorking):
        raise InputError(
            "This game's figures take too many steps to work out by hand. "
            "The chip game and the Markov arms show the same idea in a few lines."
        )
    state = game.start if state is None else state
    if not (actions := game.actions(state)):
        raise InputError("The game is over, so there is no move to work out.")
    if action is not None and action not in actions:
        raise InputError(f"There is no move {action!r:.40}. The moves are {some_of(actions)}.")
    best = game.values(state).best
    right = action if action in best else best[0]
    if figure is not None:
        chosen = action or right
        if figure not in (figures := [*game.facts(state, chosen), "expected"]):
            raise InputError(f"There is no figure {figure!r:.40}. Choose from {some_of(figures)}.")
        return WorkedSolution(game.working(state, chosen, figure))
    figure = deciding_figure(game)
    if len(actions) == 1:
        return WorkedSolution(game.working(state, right, figure))
    other = action if action and action != right else _closest_rival(game, state, right, figure)
    lines = _working_of_both(game, state, (right, other), figure)
    return WorkedSolution((*lines, *_comparison(game, state, right, other, figure)))


def has_working(game: Game[Any]) -> bool:
    """Whether to offer the working on this board. Some positions may still take too many lines."""
    if isinstance(game, LimitsWorking):
        try:
            game.check_workable()
        except TooLargeError:
            return False
    return isinstance(game, ShowsWorking)


def deciding_figure(game: Game[Any]) -> str:
    """The first figure in the game's `directions` that has a better end, or else "expected"."""
    return next((name for name, better in game.directions.items() if better), "expected")


def _figure(game: Game[S], state: S, action: Action, figure: str) -> float:
    if figure == "expected":
        return game.values(state).expected[action]
    return game.facts(state, action)[figure]


def _wants_lowest(game: Game[S], state: S, figure: str) -> bool:
    if figure == "expected":
        return game.mover(state) == Side.MIN
    return game.directions[figure] == Direction.LOWEST


def _closest_rival(game: Game[S], state: S, right: Action, figure: str) -> Action:
    others = [action for action in game.actions(state) if action != right]
    pick = min if _wants_lowest(game, state, figure) else max
    return pick(others, key=lambda action: _figure(game, state, action, figure))


def _working_of_both(
    game: ShowsWorking, state: object, actions: Sequence[Action], figure: str
) -> tuple[Line, ...]:
    if isinstance(game, SharesWorking):
        return tuple(game.shared_working(state, actions, figure))
    first, second = (tuple(game.working(state, action, figure)) for action in actions)
    said = {line.text for line in first}
    return (*first, *(line for line in second if line.text not in said))


def _comparison(
    game: Game[S], state: S, right: Action, other: Action, figure: str
) -> Iterator[Line]:
    values, both = game.values(state), (right, other)
    called = figure.replace("_", " ")
    spell: Callable[[float, int], str] = money
    if isinstance(game, WordsComparison):
        called, spell = game.figure_called, game.spell
    winner, loser = (each if len(each) == 1 else f"“{sentence(each)}”" for each in both)
    if other in values.best:
        # Best moves may differ in the figure, as a free box does from the box of highest price.
        alike = math.isclose(*(_figure(game, state, each, figure) for each in both), rel_tol=1e-6)
        tie = f"have the same {called}" if alike else "lead to the same average score"
        yield Line(f"{winner} and {loser} {tie}, so each is right.", (), both)
        return
    good, bad = apart(
        _figure(game, state, right, figure), _figure(game, state, other, figure), spell
    )
    end = "lower" if _wants_lowest(game, state, figure) else "higher"
    margin = "by a hair" if good == bad else f"{good} against {bad} for {loser}"
    text = f"{winner} has the {end} {called}, {margin}, so {winner} is the better move."
    yield Line(text, (), both)
    if 0 < (price := abs(values.expected[other] - values.par)) < math.inf:
        text = f"Averaged over every way the game can go, choosing {loser} here is a mistake of"
        yield Line(f"{text} {spell(price, 2)}.", (), (other,))
