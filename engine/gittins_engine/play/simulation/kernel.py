"""The simulator's inner loops, compiled. Importing this module loads numba.

`play_games` is `Interpreter` for the chip game and a `Ranking`: on the same seed the two play the
very same games.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.play.simulation import flips
from gittins_engine.play.simulation.flips import Keys
from gittins_engine.play.simulation.tally import Ending
from gittins_engine.play.strategies import TIE

Counts = NDArray[np.uint32]
Records = NDArray[np.void]

_subkey = njit(inline="always")(flips.subkey)
_uniform = njit(inline="always")(flips.uniform)
_ONE = np.uint64(1)


@njit(cache=True, nogil=True)
def fill_guide(rows: Indices, buckets: Counts, guide: Counts, steps: Records) -> None:
    """Turn each row's probabilities into running totals, and point each bucket at a step."""
    for state in range(len(rows) - 1):
        first, stop = rows[state], rows[state + 1]
        if first == stop:
            continue
        for step in range(first + 1, stop):
            steps[step]["limit"] += steps[step - 1]["limit"]
        steps[stop - 1]["limit"] = np.inf  # The shares may fall short of 1 by rounding.
        count = int(buckets[state + 1] - buckets[state])
        for bucket in range(count):
            while steps[first]["limit"] < bucket / count:
                first += 1
            guide[buckets[state] + bucket] = first


@njit(inline="always")
def _tied_up_to(score: float) -> float:
    return max(score * (1 + TIE), score * (1 - TIE))


@njit(cache=True, nogil=True)
def play_games(
    buckets: Counts,
    guide: Counts,
    steps: Records,
    ranks: Records,
    shifts: Indices,
    start: Counts,
    stays: bool,
    rotates: bool,
    streams: Keys,
    first_game: int,
    max_moves: int,
    scores: Floats,
    endings: NDArray[np.int8],
) -> int:
    """Fill `scores` and `endings`, and return the number of moves made.

    Chip `i` on state `s` has the rank `ranks[shifts[i] + s]`. The last stream breaks ties.
    """
    chips = len(start)
    at, rank = np.empty(chips, np.uint32), np.empty(chips)
    keys, used = np.empty(chips + 1, np.uint64), np.empty(chips + 1, np.uint64)
    tied = np.empty(chips, np.intp)
    all_moves = 0
    for game in range(len(scores)):
        for i in range(chips + 1):
            keys[i], used[i] = _subkey(streams[i], np.uint64(first_game + game)), 0
        for i in range(chips):
            at[i], rank[i] = start[i], ranks[shifts[i] + start[i]]["score"]
        score, moves, chip, ending = 0.0, 0, -1, Ending.OVERLONG
        while moves < max_moves:
            # The chosen chip keeps the move while its score is clearly below `rival`.
            rival = np.inf
            if rotates:
                chip, rival = 0 if chip + 1 == chips else chip + 1, -np.inf
            elif chip < 0 or not stays:
                lowest = rank[0]
                for i in range(1, chips):
                    rival, lowest = min(rival, max(lowest, rank[i])), min(lowest, rank[i])
                lowest, ties = _tied_up_to(lowest), 0
                for i in range(chips):
                    tied[ties] = i
                    ties += rank[i] <= lowest
                chip = tied[0]
                if ties > 1:
                    chip = tied[int(_uniform(_subkey(keys[chips], used[chips])) * ties)]
                    used[chips] += _ONE
                if stays:
                    rival = np.inf

            state, key, number, shift = at[chip], keys[chip], used[chip], shifts[chip]
            while True:
                flip = _uniform(_subkey(key, number))
                first = buckets[state]
                step = np.uint64(guide[first + np.uint32(flip * (buckets[state + 1] - first))])
                while steps[step]["limit"] <= flip:
                    step += _ONE
                state = steps[step]["to"]
                score += steps[step]["points"]
                number += _ONE
                moves += 1
                here = ranks[np.uint64(shift + state)]
                if not (_tied_up_to(here["running"]) < rival and moves < max_moves):
                    break
            at[chip], rank[chip], used[chip] = state, here["score"], number

            if here["target"]:
                ending = Ending.FINISHED
                break
            if not np.isnan(here["ceiling"]) and (stays or _is_trapped(ranks, shifts, at)):
                ending = Ending.TRAPPED
                break
        scores[game], endings[game] = score, ending.value
        all_moves += moves
    return all_moves


@njit(nogil=True)
def _is_trapped(ranks: Records, shifts: Indices, at: Counts) -> bool:
    """Whether every chip is dead, or a dead one will score below all the living for ever."""
    living, lowest_living, lowest_ceiling = 0, np.inf, np.inf
    for chip in range(len(at)):
        here = ranks[shifts[chip] + at[chip]]
        if np.isnan(here["ceiling"]):
            living, lowest_living = living + 1, min(lowest_living, here["score"])
        else:
            lowest_ceiling = min(lowest_ceiling, here["ceiling"])
    return living == 0 or _tied_up_to(lowest_ceiling) < lowest_living
