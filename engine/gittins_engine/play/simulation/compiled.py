"""Playing the chip game by a `Ranking`, in the kernel."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains import State
from gittins_engine.chains.table import offsets
from gittins_engine.games.chips import ChipGame
from gittins_engine.play.simulation.entrants import Rules, chains_of
from gittins_engine.play.simulation.flips import CHOICE, stream_keys
from gittins_engine.play.simulation.tables import Tables, Track
from gittins_engine.play.simulation.tally import Batch
from gittins_engine.play.strategies import Habit, Ranking

RANK = np.dtype(
    [("score", "f8"), ("running", "f8"), ("ceiling", "f8"), ("target", "?")], align=True
)
"""`running` is the score, but infinite at a target or a dead state, where a run of moves stops."""


class Course:
    """A chip game and its start, laid out once for all the strategies in a race."""

    def __init__(self, rules: Rules, start: Sequence[State]) -> None:
        chains = chains_of(rules)
        self._tracks = {
            chain: Track.of_game(rules) if isinstance(rules, ChipGame) else Track.of_chain(chain)
            for chain in dict.fromkeys(chains)
        }
        sizes = np.array([len(chain) for chain in self._tracks])
        first = dict(zip(self._tracks, offsets(sizes), strict=False))
        self.tracks = [self._tracks[chain] for chain in chains]
        self.firsts = np.array([first[chain] for chain in chains])
        places = [chain.index(state) for chain, state in zip(chains, start, strict=True)]
        self.start = (self.firsts + places).astype(np.uint32)
        self.streams = [rules.stream(rules.start, each) for each in rules.actions(rules.start)]

    @cached_property
    def tables(self) -> Tables:
        return Tables.of(list(self._tracks.values()))


class Compiled:
    MOVES_A_BATCH = 2_000_000

    def __init__(self, course: Course, ranking: Ranking) -> None:
        self._course, self._habit = course, ranking.habit
        ranks = list(map(_ranks, course.tracks, ranking.scores()))
        self._ranks = np.concatenate(ranks, dtype=RANK)
        self._shifts = offsets(np.array([len(each) for each in ranks]))[:-1] - course.firsts

    def play(self, seed: int, games: range, max_moves: int) -> Batch:
        from gittins_engine.play.simulation.kernel import play_games

        course = self._course
        scores, endings = np.empty(len(games)), np.empty(len(games), np.int8)
        moves = play_games(
            *course.tables,
            self._ranks,
            self._shifts,
            course.start,
            self._habit is Habit.STAY,
            self._habit is Habit.ROTATE,
            stream_keys(seed, [*course.streams, CHOICE]),
            games.start,
            max_moves,
            scores,
            endings,
        )
        return Batch(scores, endings, moves)


def _ranks(track: Track, scores: Mapping[State, float]) -> NDArray[np.void]:
    ranks = np.empty(len(track.chain), RANK)
    ranks["score"] = [scores[state] for state in track.chain.states]
    ranks["target"] = track.chain.target_mask
    ranks["running"] = np.where(track.chain.target_mask | track.dead, np.inf, ranks["score"])
    ranks["ceiling"] = track.ceilings(ranks["score"])
    return ranks
