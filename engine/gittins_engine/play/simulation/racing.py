"""A race: several strategies play the same games, on the same flips, a batch at a time."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from gittins_engine.errors import InputError
from gittins_engine.games.bandits.game import BanditGame
from gittins_engine.games.chip_rules import ChipRules, ChipsOnChains
from gittins_engine.games.protocol import Rules, Side
from gittins_engine.play.simulation.arms import ArmsInBulk
from gittins_engine.play.simulation.compiled import CompiledGame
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
    checked_side,
    checked_start,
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
MOVES_IF_TRAPPED = 30.0
"""A guess at the length of a game, where an infinite par gives none."""
FIRST_MOVES = 2_000_000
FIRST_IN_BULK = 64
"""Games."""
LARGEST_BATCH = 32_768
"""Games; their scores then stay in the processor's cache."""

Team: TypeAlias = CompiledGame | ArmsInBulk | Interpreter
"""What plays one strategy, or several together."""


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
        # Small batches of a bandit waste time, and nobody is watching.
        batch=LARGEST_BATCH if isinstance(subject, BanditGame) else None,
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

    By default a batch is about a tenth of a second's work, or up to a second for a bandit.
    Its size changes no result.
    """
    check_whole("seed", seed, 0, MOST)
    check_whole("number of games", games, 1, MOST)
    check_whole("limit on moves", max_moves, 1, MOST)
    check_whole("size of a batch", 1 if batch is None else batch, 1, MOST)
    rules = rules_of(subject)
    start = checked_start(rules, start)
    par, mover = rules.values(start).par, rules.mover(start)
    if mover is None:
        raise InputError("The game is over before it starts, so there is nothing to simulate.")
    side, chips = checked_side(rules, start, side, opponent is not None), plain_chips(rules)
    racing = players_named(rules, strategies)
    other, *_ = players_named(rules, None if opponent is None else [opponent]).values()
    moves = _most_moves(chips, start) * len(racing) if chips else math.inf
    rankings = {name: each.ranking for name, each in racing.items() if each.ranking}
    arm_scores = {name: each.arm_scores for name, each in racing.items() if each.arm_scores}
    teams: dict[tuple[str, ...], Team] = {}
    if chips and rankings and (compiled or not _is_brief(chips, games * moves)):
        usual = _usual_moves(chips, par)
        teams[tuple(rankings)] = CompiledGame(chips, start, [*rankings.values()], usual)
    elif isinstance(rules, BanditGame) and arm_scores and side == mover:
        teams[tuple(arm_scores)] = ArmsInBulk(rules, start, [*arm_scores.values()])
    alone = [name for name in racing if not any(name in team for team in teams)]
    teams |= {(name,): Interpreter(rules, start, side, racing[name], other) for name in alone}
    first = 1 if alone else _first_batch(moves) if chips else FIRST_IN_BULK
    standings = _Standings({name: each.label for name, each in racing.items()}, par, side)
    return _run(teams, standings, games, seed, max_moves, batch or first, batch)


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

    def add(self, batches: Mapping[str, Batch]) -> None:
        losses, padded = {}, {}
        for name, batch in batches.items():
            self._totals[name].add(batch)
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
    teams: Mapping[tuple[str, ...], Team],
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
        batches: dict[str, Batch] = {}
        work = 0.0
        for names, team in teams.items():
            played = team.play(seed, numbers, max_moves)
            batches.update(zip(names, played.batches, strict=True))
            work += played.work
        standings.add(batches)
        done = numbers.stop
        yield standings.results(done)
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


def _usual_moves(chips: ChipRules[Any], par: float) -> float:
    """Roughly how many moves a game takes."""
    cost = max(chain.costs[~chain.target_mask].mean() for chain in set(chips.chains))
    return float(par / cost) if par < math.inf else MOVES_IF_TRAPPED


def _first_batch(moves_a_game: float) -> int:
    """In the kernel, a small batch takes longer to add up than to play."""
    return min(max(int(FIRST_MOVES / moves_a_game), 1), LARGEST_BATCH)
