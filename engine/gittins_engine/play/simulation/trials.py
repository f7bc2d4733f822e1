"""The score of each of a few games, for watching an average settle."""

from typing import Any

from gittins_engine.checkpoints import checkpoint
from gittins_engine.errors import InputError
from gittins_engine.games.protocol import Rules, Side
from gittins_engine.games.strategies import Strategy, offered_strategies, perfect
from gittins_engine.play.simulation.interpreter import Interpreter
from gittins_engine.play.simulation.performance import Ending

MAX_MOVES = 1_000
GAMES_A_BATCH = 10


def trial_scores(rules: Rules[Any], start: Any, way: str, games: int, seed: int) -> list[float]:
    """`way` names one of the game's strategies, or a move to make whenever it is allowed."""
    ways = {action: _always(rules, action) for action in rules.actions(start)}
    ways |= offered_strategies(rules)
    if way not in ways:
        raise InputError(f"{way!r} is no move and no strategy here. Try: {', '.join(ways)}.")
    player = Interpreter(rules, start, rules.mover(start) or Side.MIN, ways[way], perfect(rules))
    scores: list[float] = []
    for first in range(0, games, GAMES_A_BATCH):
        checkpoint()
        numbers = range(first, min(first + GAMES_A_BATCH, games))
        [batch] = player.play(seed, numbers, MAX_MOVES).batches
        if (batch.endings != Ending.FINISHED).any():
            raise InputError(f"Playing by {way!r} does not always finish in {MAX_MOVES:,} moves.")
        scores += batch.scores.tolist()
    return scores


def _always(rules: Rules[Any], action: str) -> Strategy[Any]:
    def choices(state: Any, _last: object) -> list[str]:
        return [action] if action in rules.actions(state) else list(rules.values(state).best)

    return Strategy(
        action, f"Chooses {action} whenever it can, and otherwise a best move.", choices
    )
