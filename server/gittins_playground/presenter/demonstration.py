"""Playing a demonstration.

A demonstration is a script that the page keeps: a board, a seed, a position and a list of moves.
The server plays it afresh on every request and stores nothing, so going back is sending a shorter
script, and no forced or repeated flip can reach a score or a ladder.
"""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, StrictInt

from gittins_engine.errors import InputError
from gittins_engine.games.board import Data
from gittins_engine.games.protocol import Action, Json, Side
from gittins_engine.games.strategies import offered_strategies
from gittins_engine.play.match import Match, Opponent
from gittins_engine.play.view import CoachMode, setting, view
from gittins_playground.core.fields import Word
from gittins_playground.matches.boards import SolvedBoard

MAX_MOVES = 1_000
OUTCOMES_OFFERED = 8

Count = Annotated[StrictInt, Field(ge=0, le=MAX_MOVES)]


class ScriptedMove(Data):
    action: Word
    force: Word | None = None


class Script(Data):
    """With a `match`, the seed, the position and the moves default to that match's own."""

    game: Word
    board: Word | None = None
    match: Word | None = None
    seed: Word | None = None
    position: dict[str, Any] | None = None
    moves: Annotated[list[ScriptedMove], Field(max_length=MAX_MOVES)] | None = None
    strategy: Word | None = None
    more: Count = 0
    """How many moves `strategy` makes after `moves`."""
    since: Count | None = None
    """How many moves the page has already. Without it, the view is whole."""


@dataclass(frozen=True)
class Origin:
    """What a script starts from."""

    solved: SolvedBoard
    name: str | None
    seed: str
    start: Any
    side: Side | None
    moves: list[ScriptedMove]


def demonstrate(origin: Origin, script: Script) -> Json:
    """The view at the end of `script`, with all that a presenter may choose to reveal."""
    coach, board = origin.solved.coach, origin.solved.board
    game = coach.game
    strategies = offered_strategies(game)
    strategy = strategies.get(script.strategy or next(iter(strategies)))
    if strategy is None:
        raise InputError(
            f"There is no strategy called {script.strategy!r}. Try: {', '.join(strategies)}."
        )
    start = origin.start if script.position is None else game.restore(script.position)
    seed = origin.seed if script.seed is None else script.seed
    match = Match(coach, seed, start, origin.side, Opponent.FRIEND)

    def planned() -> Action:
        own = match.mover == match.side
        return strategy.move(match) if own else coach.values(match.state).best[0]

    moves = origin.moves if script.moves is None else script.moves
    if len(moves) + script.more > MAX_MOVES:
        raise InputError(f"A demonstration stops at {MAX_MOVES:,} moves.")
    for move in moves:
        match.play(move.action, move.force)
    while not match.over and match.turn < len(moves) + script.more:
        match.play(planned())

    shown = view(match, CoachMode.BEFORE, script.since or 0) | {
        "start": game.position(start),
        "par": match.par,
        "side": match.side,
        "planned": None if match.over else planned(),
        "suppose": {action: _outcomes(match, action) for action in game.actions(match.state)},
    }
    if board.traits.solved_as_played:  # Its overlays cover only the positions near play.
        shown["overlays"] = game.overlays(match.state)
    if script.since is not None:
        return shown
    return {
        **setting(match),
        **shown,
        **board.model_dump(include={"game", "title", "intro", "teaches"}),
        "board": origin.name,
        "opponent": Opponent.FRIEND if board.traits.for_two else Opponent.PERFECT,
        "overlays": shown.get("overlays") or game.overlays(start),
        "strategies": [{"name": name, "label": each.label} for name, each in strategies.items()],
    }


def _outcomes(match: Match[Any], action: Action) -> list[Json]:
    """Outcomes to force, from the mover's luckiest to their unluckiest. Of many, an even spread."""
    coach = match.coach
    ranked = sorted(
        coach.outcomes(match.state, action),
        key=lambda outcome: outcome.points + coach.values(outcome.state).par,
        reverse=match.mover == Side.MAX,
    )
    places = {i * (len(ranked) - 1) // (OUTCOMES_OFFERED - 1) for i in range(OUTCOMES_OFFERED)}
    return [
        {
            "turn": match.turn,
            "side": match.mover,
            "action": action,
            "outcome": outcome.name,
            "points": outcome.points,
            "position": match.game.position(outcome.state),
        }
        for outcome in (ranked[place] for place in sorted(places))
    ]
