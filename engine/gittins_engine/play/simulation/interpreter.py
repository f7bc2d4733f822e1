"""Playing any game by any strategy, in Python, through the Game protocol."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from gittins_engine.games.protocol import Action, Outcome, Side
from gittins_engine.play.simulation.entrants import Rules
from gittins_engine.play.simulation.flips import CHOICE, Flips
from gittins_engine.play.simulation.tally import Batch, Ending
from gittins_engine.play.strategies import Strategy

REMEMBERED = 50_000
"""Positions, and outcomes, kept so that rules and strategies are asked about each only once."""
FIRST_TRAP_CHECK = 64

Node: TypeAlias = tuple[Any, Action | None]
"""A state, and the player's last action: all that the rest of the game depends on."""


class Draw(NamedTuple):
    stream: str
    limits: list[float]
    outcomes: Sequence[Outcome[Any]]


class Interpreter:
    """Plays `side` by `strategy`, and the other side, if there is one, by `opponent`."""

    MOVES_A_BATCH = 20_000

    def __init__(
        self,
        rules: Rules,
        start: Any,
        side: Side,
        strategy: Strategy[Any],
        opponent: Strategy[Any],
    ) -> None:
        self._rules, self._start, self._side = rules, start, side
        self._strategy, self._opponent = strategy, opponent
        self._turn = lru_cache(REMEMBERED)(self._look_at)
        self._draws: dict[tuple[Any, Action], Draw] = {}
        self._outcomes_kept = 0
        self._trapped: set[Node] = set()

    def play(self, seed: int, games: range, max_moves: int) -> Batch:
        flips = Flips(seed, games)
        played = [self._play_one(flips, game, max_moves) for game in range(len(games))]
        scores, endings, moves = zip(*played, strict=True)
        return Batch(np.array(scores), np.array(endings, np.int8), sum(moves))

    def _play_one(self, flips: Flips, game: int, max_moves: int) -> tuple[float, Ending, int]:
        state, last, score, moves = self._start, None, 0.0, 0
        streams: dict[str, Iterator[float]] = {CHOICE: flips.stream(CHOICE, game)}
        checkpoint = min(FIRST_TRAP_CHECK, max_moves)
        while turn := self._turn(state, last):
            if moves == checkpoint:
                if self._is_trapped((state, last), budget=moves // 8):
                    return score, Ending.TRAPPED, moves
                if moves == max_moves:
                    return score, Ending.OVERLONG, moves
                checkpoint = min(4 * moves, max_moves)
            own, player, choices = turn
            if len(choices) > 1:
                action = player.decide(state, choices, next(streams[CHOICE]))
            else:
                action = choices[0]
            stream, limits, outcomes = self._draws.get((state, action)) or self._draw(state, action)
            if stream not in streams:
                streams[stream] = flips.stream(stream, game)
            outcome = outcomes[bisect_right(limits, next(streams[stream]))]
            state, last = outcome.state, action if own else last
            score += outcome.points
            moves += 1
        return score + self._rules.payoff(state), Ending.FINISHED, moves

    def _look_at(
        self, state: Any, last: Action | None
    ) -> tuple[bool, Strategy[Any], Sequence[Action]] | None:
        mover = self._rules.mover(state)
        if mover is None:
            return None
        if mover == self._side:
            return True, self._strategy, self._strategy.choices(state, last)
        return False, self._opponent, self._opponent.choices(state, None)

    def _draw(self, state: Any, action: Action) -> Draw:
        if self._outcomes_kept > 4 * REMEMBERED:
            self._draws.clear()
            self._outcomes_kept = 0
        outcomes = self._rules.outcomes(state, action)
        # The last outcome has no limit, since the shares may fall short of 1 by rounding.
        limits = list(accumulate(outcome.probability for outcome in outcomes[:-1]))
        draw = Draw(self._rules.stream(state, action), limits, outcomes)
        self._draws[state, action] = draw
        self._outcomes_kept += len(outcomes)
        return draw

    def _is_trapped(self, node: Node, budget: int) -> bool:
        """Whether a search of at most `budget` nodes proves that no play from `node` ends."""
        if node in self._trapped:
            return True
        seen, waiting = {node}, [node]
        while waiting:
            state, last = waiting.pop()
            turn = self._turn(state, last)
            if turn is None or len(seen) > budget:
                return False
            own, _, choices = turn
            for action in choices:
                draw = self._draws.get((state, action)) or self._draw(state, action)
                fresh = {(each.state, action if own else last) for each in draw.outcomes} - seen
                seen |= fresh
                waiting += fresh
        self._trapped |= seen
        return True
