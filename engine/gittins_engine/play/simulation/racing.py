"""A race: several strategies play the same games, on the same flips, a batch at a time."""

import math
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import TYPE_CHECKING, Any

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.games.chip_rules import ChipRules, ChipsOnChains
from gittins_engine.games.protocol import Rules, Side
from gittins_engine.play.simulation.compiled import CompiledGame, CompiledPlayer
from gittins_engine.play.simulation.interpreter import Interpreter
from gittins_engine.play.simulation.performance import (
    Batch,
    Ending,
    Performance,
    RunningTotals,
    performance_columns,
)
from gittins_engine.play.simulation.players import (
    GivenStrategies,
    GivenStrategy,
    plain_chips,
    players_named,
    rules_of,
)
from gittins_engine.solvers.checks import check_whole
from gittins_engine.solvers.grading import TIE, solve
from gittins_engine.tabular import ResultTable, Tabular, counted, spelt

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST = 2**63 - 1
"""The kernel counts in signed 64-bit integers."""
MAX_MOVES = 10_000_000
BRIEF_MOVES = 600_000
LARGEST_BATCH = 32_768
"""Games; their scores then stay in the processor's cache."""


@dataclass(frozen=True)
class RaceResults(Tabular):
    """A race after `games` games."""

    games: int
    par: float
    """The exact expected score of perfect play."""
    side: Side
    """MIN if the strategies want a low score, as with a cost."""
    strategies: Mapping[str, Performance]
    wins: Mapping[str, Mapping[str, float]]
    """`wins[a][b]` is the share of games in which `a` did strictly better than `b`."""

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Plot each strategy's mean score, with its 95% interval, beside par."""
        from gittins_engine.plots.race import plot_race

        return plot_race(self, ax)

    def _tabulate(self) -> ResultTable:
        caption = f"A race of {counted(self.games, 'game')}, in which par is {spelt(self.par)}"
        return ResultTable(caption, performance_columns(self.strategies))


def simulate(
    subject: ChipsOnChains | Rules[Any],
    strategies: GivenStrategies | None = None,
    games: int = 10_000,
    seed: int = 0,
    *,
    start: Any = None,
    side: Side | None = None,
    opponent: GivenStrategy | None = None,
    max_moves: int = MAX_MOVES,
    compiled: bool = False,
) -> RaceResults:
    """Race `strategies` over `games` games of a Game, or of chips given as (chain, state) pairs.

    `strategies` is a list, or a dictionary that names them; by default, all of `strategies_for`.
    Each is a name, a mapping from state to score (the chip with the lowest moves), or a function
    from the game's state to the number of a move, or to a list of those it likes equally.
    A function is called once for each move. As `function(state, dice)` it also gets a seeded
    `random.Random`.

    A Game may begin at another `start`. In a game for two the strategies take `side`, by default
    whichever moves first, against an `opponent` who by default is perfect.

    Chip games too brief to repay loading numba are played in Python, with the same results.
    `compiled=True` loads it even so, which repays itself over many brief races.
    """
    batches = race(
        subject,
        strategies,
        games,
        seed,
        start=start,
        side=side,
        opponent=opponent,
        max_moves=max_moves,
        compiled=compiled,
    )
    return deque(batches, maxlen=1).pop()


def race(
    subject: ChipsOnChains | Rules[Any],
    strategies: GivenStrategies | None = None,
    games: int = 10_000,
    seed: int = 0,
    *,
    start: Any = None,
    side: Side | None = None,
    opponent: GivenStrategy | None = None,
    max_moves: int = MAX_MOVES,
    compiled: bool = False,
    batch: int | None = None,
) -> Iterator[RaceResults]:
    """`simulate`, giving the results so far after each `batch` of games. Stop whenever you like.

    By default a batch is a few hundredths of a second's work. Its size changes no result.
    """
    check_whole("seed", seed, 0, MOST)
    check_whole("number of games", games, 1, MOST)
    check_whole("limit on moves", max_moves, 1, MOST)
    check_whole("size of a batch", 1 if batch is None else batch, 1, MOST)
    rules = rules_of(subject)
    start = rules.start if start is None else start
    par, mover = rules.values(start).par, rules.mover(start)
    if mover is None:
        raise InputError("The game is over before it starts, so there is nothing to simulate.")
    side, chips = Side(side or mover), plain_chips(rules)
    if side != mover and chips:
        raise InputError(f"The chip game has one player, and so no side {side.value!r}.")
    racing = players_named(rules, strategies)
    other, *_ = players_named(rules, None if opponent is None else [opponent]).values()
    moves = _most_moves(chips, start) * len(racing) if chips else math.inf
    compiles = chips and (compiled or not _is_brief(chips, games * moves))
    in_kernel = CompiledGame(chips, start) if chips and compiles else None
    players = [
        CompiledPlayer(in_kernel, strategy.ranking)
        if in_kernel and strategy.ranking
        else Interpreter(rules, start, side, strategy, other)
        for strategy in racing.values()
    ]
    labels = {name: strategy.label for name, strategy in racing.items()}
    first = batch or _first_batch(players, moves)
    return _run(players, _Standings(labels, par, side), games, seed, max_moves, first, batch)


class _Standings:
    def __init__(self, labels: Mapping[str, str], par: float, side: Side) -> None:
        self._par, self._side = par, side
        self._sign = 1 if side == Side.MIN else -1
        # If even perfect play may get trapped, so may every strategy, however seldom.
        self._totals = {
            name: RunningTotals(label, self._sign * math.inf, may_be_trapped=math.isinf(par))
            for name, label in labels.items()
        }
        self._wins = dict.fromkeys(permutations(labels, 2), 0)

    def add(self, batches: Sequence[Batch]) -> None:
        losses, padded = {}, {}
        for (name, totals), batch in zip(self._totals.items(), batches, strict=True):
            totals.add(batch)
            if self._wins:
                losses[name] = loss = self._sign * batch.scores
                loss[batch.endings != Ending.FINISHED] = math.inf
                # The same points in another order may add up differently, yet that is a draw.
                padded[name] = loss + TIE * np.abs(loss)
        for winner, loser in self._wins:
            self._wins[winner, loser] += int(np.count_nonzero(padded[winner] < losses[loser]))

    def results(self, games: int) -> RaceResults:
        wins: dict[str, dict[str, float]] = {name: {} for name in self._totals}
        for (winner, loser), count in self._wins.items():
            wins[winner][loser] = count / games
        performances = {name: totals.performance() for name, totals in self._totals.items()}
        return RaceResults(games, self._par, self._side, performances, wins)


def _run(
    players: Sequence[CompiledPlayer | Interpreter],
    standings: _Standings,
    games: int,
    seed: int,
    max_moves: int,
    size: int,
    batch: int | None,
) -> Iterator[RaceResults]:
    done = 0
    while done < games:
        numbers = range(done, min(done + size, games))
        batches = [player.play(seed, numbers, max_moves) for player in players]
        standings.add(batches)
        done = numbers.stop
        yield standings.results(done)
        work = sum(b.moves / p.MOVES_A_BATCH for b, p in zip(batches, players, strict=True))
        size = batch or min(math.ceil(size / work), 8 * size, LARGEST_BATCH)


def _most_moves(chips: ChipRules[Any], start: Any) -> float:
    """No strategy takes more moves, on average, than it takes to walk every chip home."""
    return float(
        sum(
            solve(chain).hitting_time[chain.index(state)] / chain.costs[~chain.target_mask].min()
            for chain, state in zip(chips.chains, start, strict=True)
        )
    )


def _is_brief(chips: ChipRules[Any], moves: float) -> bool:
    """Whether Python would make these moves of chips in less time than numba takes to load.

    A move in Python costs more the more outcomes it has; `BRIEF_MOVES` is for up to three.
    """
    outcomes = max(len(chain.table.data) / len(chain) for chain in chips.chains)
    return moves * max(1, outcomes / 3) <= BRIEF_MOVES


def _first_batch(players: Sequence[CompiledPlayer | Interpreter], moves_a_game: float) -> int:
    """In the kernel, a small batch takes longer to add up than to play."""
    if all(isinstance(player, CompiledPlayer) for player in players) and moves_a_game < math.inf:
        return min(math.ceil(CompiledPlayer.MOVES_A_BATCH / moves_a_game), LARGEST_BATCH)
    return 1
