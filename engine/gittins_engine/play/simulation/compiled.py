"""Playing the chip game by a `Ranking`, in the kernel."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains import State
from gittins_engine.chains.numbers import Flags, Floats
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.games.chip_rules import ChipRules, StepTable
from gittins_engine.games.strategies import Ranking, Switching
from gittins_engine.play.simulation.flips import CHOICE, stream_keys
from gittins_engine.play.simulation.performance import Batch
from gittins_engine.play.simulation.tables import KernelTables
from gittins_engine.solvers.grading import solve

RANK = np.dtype(
    [("score", "f8"), ("running", "f8"), ("ceiling", "f8"), ("target", "?")], align=True
)
"""`running` is the score, but infinite at a target or a dead state, where a run of moves stops."""


class CompiledGame:
    """A chip game and its start, laid out once for all the strategies in a race."""

    def __init__(self, rules: ChipRules[Any], start: Sequence[State]) -> None:
        chains = rules.chains
        self._by_chain = {chain: rules.step_table(chain) for chain in dict.fromkeys(chains)}
        sizes = np.array([len(chain) for chain in self._by_chain])
        first = dict(zip(self._by_chain, offsets(sizes), strict=False))
        self.step_tables = [self._by_chain[chain] for chain in chains]
        self.firsts = np.array([first[chain] for chain in chains])
        places = [chain.index(state) for chain, state in zip(chains, start, strict=True)]
        self.start = (self.firsts + places).astype(np.uint32)
        self.streams = [rules.stream(rules.start, each) for each in rules.letters]

    @cached_property
    def tables(self) -> KernelTables:
        return KernelTables.of(list(self._by_chain.values()))


class CompiledPlayer:
    MOVES_A_BATCH = 2_000_000

    def __init__(self, game: CompiledGame, ranking: Ranking) -> None:
        self._game, self._switching = game, ranking.switching
        ranks = list(map(_ranks, game.step_tables, ranking.scores()))
        self._ranks = np.concatenate(ranks, dtype=RANK)
        self._shifts = offsets(np.array([len(each) for each in ranks]))[:-1] - game.firsts

    def play(self, seed: int, games: range, max_moves: int) -> Batch:
        from gittins_engine.play.simulation.kernel import play_games

        game = self._game
        scores, endings = np.empty(len(games)), np.empty(len(games), np.int8)
        moves = play_games(
            *game.tables,
            self._ranks,
            self._shifts,
            game.start,
            self._switching is Switching.NEVER,
            self._switching is Switching.IN_TURN,
            stream_keys(seed, [*game.streams, CHOICE]),
            games.start,
            max_moves,
            scores,
            endings,
        )
        return Batch(scores, endings, moves)


def _ranks(steps: StepTable, scores: Mapping[State, float]) -> NDArray[np.void]:
    chain = steps.chain
    dead = np.isinf(solve(chain).grade)  # The states that cannot reach a target.
    ranks = np.empty(len(chain), RANK)
    ranks["score"] = [scores[state] for state in chain.states]
    ranks["target"] = chain.target_mask
    ranks["running"] = np.where(chain.target_mask | dead, np.inf, ranks["score"])
    ranks["ceiling"] = _ceilings(steps.table, dead, ranks["score"])
    return ranks


def _ceilings(table: TransitionTable, dead: Flags, scores: Floats) -> Floats:
    """For each dead state, the highest score that can be reached from it; NaN for the rest."""
    ceiling = np.full(len(scores), np.nan)
    if not dead.any():
        return ceiling
    sources, waiting, states = table.transposed(), dead.copy(), np.flatnonzero(dead)
    for top in states[np.argsort(-scores[states])].tolist():
        stack = [top] if waiting[top] else []
        waiting[top] = False
        while stack:
            state = stack.pop()
            ceiling[state] = scores[top]
            before = sources.indices[sources.span(state)]
            stack += before[waiting[before]].tolist()
            waiting[before] = False
    return ceiling
