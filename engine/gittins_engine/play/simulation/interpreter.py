"""Playing any game by any strategy, in Python, through the Game protocol."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from random import Random
from typing import Any

import numpy as np

from gittins_engine.games.protocol import Action, Rules, Side
from gittins_engine.play.simulation.flips import CHOICE, Stream
from gittins_engine.play.simulation.functions import FunctionStrategy
from gittins_engine.play.simulation.performance import Batch, Ending, Played
from gittins_engine.play.simulation.players import Player
from gittins_engine.play.simulation.positions import Node, Positions
from gittins_engine.play.simulation.traps import Traps

FIRST_TRAP_CHECK = 64
MOVES_A_BATCH = 30_000


class Interpreter:
    """Plays `side` by `strategy`, and the other side, if there is one, by `opponent`."""

    def __init__(
        self, rules: Rules[Any], start: Any, side: Side, strategy: Player, opponent: Player
    ) -> None:
        self._positions = Positions(rules, start, side, strategy, opponent)
        self._traps = Traps(self._positions, (strategy, opponent))
        # Seeding costs more than a short game, so a side's dice roll on from one game to the next.
        # Games are played in order, and so batches make no difference.
        self._dice = cache(lambda seed: {each: Random(f"{seed} {each}") for each in Side})

    def play(self, seed: int, games: range, max_moves: int) -> Played:
        streams, dice = cache(partial(Stream, seed, games=games)), self._dice(seed)
        played = [self._play_one(streams, dice, game, max_moves) for game in range(len(games))]
        scores, endings, moves = zip(*played, strict=True)
        batch = Batch(np.array(scores), np.frombuffer(bytes(endings), np.int8), sum(moves))
        return Played([batch], batch.moves / MOVES_A_BATCH)

    def _play_one(
        self,
        streams: Callable[[str], Stream],
        dice: Mapping[Side, Random],
        game: int,
        max_moves: int,
    ) -> tuple[float, Ending, int]:
        positions = self._positions
        node, score, moves, ties = positions.start, 0.0, 0, 0
        used: dict[str, int] = {}
        checkpoint = min(FIRST_TRAP_CHECK, max_moves)
        while node.mover:
            if moves == checkpoint:
                if ending := self._traps.ending(node, moves, max_moves):
                    return score, ending, moves
                checkpoint = min(4 * moves, max_moves)
            choices = node.choices if node.answers is None else self._ask(node, dice[node.mover])
            action = choices[0]
            if len(choices) > 1:
                action = node.player.decide(node.state, choices, streams(CHOICE).flip(game, ties))
                ties += 1
            draw = node.draws.get(action) or positions.passing_draw(node, action)
            stream, limits, outcomes, nodes = draw
            used[stream] = number = used.get(stream, -1) + 1
            drawn = bisect_right(limits, streams(stream).flip(game, number))
            score += outcomes[drawn].points
            node = nodes[drawn] = nodes[drawn] or positions.after(node, action, outcomes[drawn])
            moves += 1
        return score + node.payoff, Ending.FINISHED, moves

    def _ask(self, node: Node, dice: Random) -> Sequence[Action]:
        function, answers = node.player, node.answers
        assert isinstance(function, FunctionStrategy)
        assert answers is not None
        answer = function.ask(node.state, dice)
        node.asked += 1
        # Reading an answer takes longer than the rest of a move, so each is read once.
        key = tuple(answer) if isinstance(answer, (list, set)) else answer
        try:
            return answers[key]
        except (KeyError, TypeError):
            pass
        choices = answers[key] = function.choices(node.state, node.choices, answer)
        self._traps.note_new_answer(node, choices)
        return choices
