"""Gambler's ruin: bet a fixed stake at even money until you are broke or reach your goal."""

from fractions import Fraction

from gittins_engine.chains import Chain
from gittins_engine.chains.numbers import Number, as_fraction
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.checks import check_whole
from gittins_engine.solvers.markov.analysis import ChainAnalysis

MAX_GOAL = 10**15
MAX_FORTUNES = 200_000


def gamblers_ruin(
    fortune: int, stake: int, goal: int, win: Number = Fraction(1, 2), exact: bool = False
) -> ChainAnalysis:
    """The chain on 0, `goal` and the fortunes that `fortune` can lead to, in ascending order.

    Each bet is won with chance `win`. The gambler never bets more than they have or need.
    """
    check_whole("goal", goal, 1, MAX_GOAL)
    check_whole("fortune", fortune, 0, goal)
    check_whole("stake", stake, 1, MAX_GOAL)
    if not 0 <= win <= 1:
        raise InputError(f"The chance of winning a bet is from 0 to 1, not {win}.")
    chances = as_fraction(win), 1 - as_fraction(win)
    rows: dict[int, dict[int, Number]] = {0: {}, goal: {}}
    waiting = [fortune]
    while waiting:
        if (money := waiting.pop()) not in rows:
            bet = min(stake, money, goal - money)
            rows[money] = dict(zip((money + bet, money - bet), chances, strict=True))
            waiting += rows[money]
        if len(rows) > MAX_FORTUNES:
            raise TooLargeError(f"The limit is {MAX_FORTUNES:,} fortunes. Raise the stake.")
    return ChainAnalysis(Chain.from_rows(dict(sorted(rows.items())), [0, goal]), exact=exact)
