"""Playing the chip game by a `Ranking`, in the kernel."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gittins_engine.chains import State
from gittins_engine.chains.numbers import Flags, Floats
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.games.chip_rules import ChipRules, StepTable
from gittins_engine.games.strategies import Ranking, Switching
from gittins_engine.play.simulation.flips import CHOICE, stream_keys
from gittins_engine.play.simulation.performance import Batch, Played
from gittins_engine.play.simulation.tables import KernelTables, Manner
from gittins_engine.solvers.grading import solve

RANK = np.dtype([("score", "f8"), ("ceiling", "f8"), ("target", "?")], align=True)

MOVES_A_BATCH = 50_000_000
"""In long runs, and with an exact guide."""
LONGEST_BLOCK = 512
STEPS_REMEMBERED = 2_000_016
"""In each lane. A power of two would make the lanes compete for the same lines of the cache."""


class CompiledGame:
    """A chip game and its start, with all the rankings in a race.

    `moves` is about how many a game takes, which decides only how the work is cut up.
    """

    def __init__(
        self,
        rules: ChipRules[Any],
        start: Sequence[State],
        rankings: Sequence[Ranking],
        moves: float,
    ) -> None:
        from gittins_engine.play.simulation.kernel import Lanes

        chains = rules.chains
        by_chain = {chain: rules.step_table(chain) for chain in dict.fromkeys(chains)}
        first = dict(zip(by_chain, offsets(np.array(list(map(len, by_chain)))), strict=False))
        firsts = np.array([first[chain] for chain in chains])
        places = [chain.index(state) for chain, state in zip(chains, start, strict=True)]
        self._start = (firsts + places).astype(np.uint32)
        self._streams = [*(rules.stream(rules.start, each) for each in rules.letters), CHOICE]
        self._tables = KernelTables.of(list(by_chain.values()))

        # A lone chip leaves nothing to choose, so one strategy plays for all.
        self._copies = len(rankings) if len(chains) == 1 else 1
        if len(chains) == 1:
            rankings = [replace(rankings[0], switching=Switching.NEVER)]
        ranks, manners = [], []
        for ranking in rankings:
            own = _ranks_of_chips([by_chain[chain] for chain in chains], ranking)
            ranks += own
            manners.append(_manner(ranking.switching, own))
        distinct = {id(each): each for each in ranks}
        where = dict(zip(distinct, offsets(np.array([*map(len, distinct.values())])), strict=False))
        self._ranks = np.concatenate([*distinct.values()], dtype=RANK)
        stops = self._ranks["target"] | ~np.isnan(self._ranks["ceiling"])
        self._running = np.where(stops, np.inf, self._ranks["score"])
        """The score, but infinite at a target or a dead state, where a run of moves stops."""
        self._shifts = np.reshape([where[id(each)] for each in ranks], (-1, len(chains))) - firsts
        self._manners = np.array(manners, np.intp)

        self._block = int(np.clip(2 * math.sqrt(moves / len(chains)), 2, LONGEST_BLOCK))
        remembered = min(1_000 * moves, STEPS_REMEMBERED) if len(rankings) > 1 else 0
        fewest = 8 * len(chains) * (self._block + 1)
        self._lanes = Lanes.of(len(chains), max(int(remembered), fewest))

    def play(self, seed: int, games: range, max_moves: int) -> Played:
        from gittins_engine.play.simulation.kernel import play_games

        shape = len(self._manners), len(games)
        scores, endings = np.empty(shape), np.empty(shape, np.int8)
        moves = np.zeros(len(scores), np.intp)
        runs = play_games(
            self._tables,
            self._ranks,
            self._running,
            self._shifts,
            self._manners,
            self._start,
            stream_keys(seed, self._streams),
            self._lanes,
            self._block,
            games.start,
            max_moves,
            scores,
            endings,
            moves,
        )
        work = moves.sum() * (8 if self._tables.coarse else 1) + runs * (8 + 2 * len(self._start))
        batches = list(map(Batch, scores, endings, moves.tolist()))
        return Played(batches * self._copies, work / MOVES_A_BATCH)


def _manner(switching: Switching, ranks: Sequence[NDArray[np.void]]) -> Manner:
    score = ranks[0]["score"][0]
    if switching is Switching.TO_LOWEST and all((each["score"] == score).all() for each in ranks):
        return Manner.AT_RANDOM
    return Manner[switching.name]


def _ranks_of_chips(steps: Sequence[StepTable], ranking: Ranking) -> list[NDArray[np.void]]:
    """Chips on one chain with one table of scores share their ranks."""
    pairs = list(zip(steps, ranking.scores(), strict=True))
    distinct = {(own.chain, id(scores)): (own, scores) for own, scores in pairs}
    ranks = {key: _ranks(*pair) for key, pair in distinct.items()}
    return [ranks[own.chain, id(scores)] for own, scores in pairs]


def _ranks(steps: StepTable, scores: Mapping[State, float]) -> NDArray[np.void]:
    chain = steps.chain
    dead = np.isinf(solve(chain).grade)  # The states that cannot reach a target.
    ranks = np.empty(len(chain), RANK)
    ranks["score"] = np.fromiter(map(scores.__getitem__, chain.states), float, len(chain))
    ranks["target"] = chain.target_mask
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
