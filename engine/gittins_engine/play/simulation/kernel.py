"""The simulator's inner loops, compiled. Importing this module loads numba.

`play_games` is `Interpreter` for the chip game and a `Ranking`: on the same seed the two play the
very same games.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.compiling import compiled
from gittins_engine.play.simulation import flips
from gittins_engine.play.simulation.flips import Keys
from gittins_engine.play.simulation.performance import Ending
from gittins_engine.solvers.grading import TIE

Counts = NDArray[np.uint32]
StructArray = NDArray[np.void]

_subkey = njit(inline="always")(flips.subkey)
_uniform = njit(inline="always")(flips.uniform)
_ONE = np.uint64(1)

LANES = 16
NEW_GAME = -1
_PLACE = [("state", "u8"), ("key", "u8"), ("used", "u8")]
CHIP = np.dtype([*_PLACE, ("score", "f8"), ("ceiling", "f8"), ("tied", "i8")], align=True)
"""A chip in a game: where it is, its stream and the flips it has used, and its rank there."""
LANE = np.dtype(
    [
        *_PLACE,
        *((name, "i8") for name in ("game", "moves", "chip", "shift")),
        *((name, "f8") for name in ("score", "rival", "flip")),
        ("step", "u4"),
        ("running", "?"),
    ],
    align=True,
)
"""A game under way, with a copy of the chip that has the move."""


@compiled
def fill_guide(rows: Indices, buckets: Counts, guide: Counts, steps: StructArray) -> None:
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


@compiled
def play_games(
    buckets: Counts,
    guide: Counts,
    steps: StructArray,
    ranks: StructArray,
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
    Several games run side by side, in lanes.
    """
    chips, width = len(start), min(LANES, len(scores))
    lanes, held = np.zeros(width, LANE), np.empty((width, chips + 1), CHIP)
    lanes["chip"][:] = NEW_GAME
    stopped, stops = np.arange(width), width
    begun, playing, all_moves = 0, width, 0
    while playing:
        for stop in range(stops):
            i = stopped[stop]
            lane = lanes[i]
            chip = lane["chip"]
            if chip != NEW_GAME:
                moved, here = held[i, chip], ranks[lane["shift"] + np.int64(lane["state"])]
                moved["state"], moved["used"] = lane["state"], lane["used"]
                moved["score"], moved["ceiling"] = here["score"], here["ceiling"]
                trapped = not np.isnan(here["ceiling"]) and (stays or _is_trapped(held, i))
                if here["target"] or trapped or lane["moves"] == max_moves:
                    unfinished = Ending.TRAPPED.value if trapped else Ending.OVERLONG.value
                    endings[lane["game"]] = Ending.FINISHED.value if here["target"] else unfinished
                    scores[lane["game"]] = lane["score"]
                    all_moves += lane["moves"]
                    chip = NEW_GAME

            if chip == NEW_GAME:
                if begun == len(scores):
                    lane["running"] = False
                    playing -= 1
                    continue
                for j in range(chips + 1):
                    held[i, j]["key"] = _subkey(streams[j], np.uint64(first_game + begun))
                    held[i, j]["used"] = 0
                for j in range(chips):
                    fresh, here = held[i, j], ranks[shifts[j] + start[j]]
                    fresh["state"] = start[j]
                    fresh["score"], fresh["ceiling"] = here["score"], here["ceiling"]
                lane["game"], lane["score"], lane["moves"], lane["running"] = begun, 0.0, 0, True
                begun += 1

            # The chosen chip keeps the move for as long as its score is clearly below `rival`.
            rival = np.inf
            if rotates:
                chip, rival = 0 if chip + 1 == chips else chip + 1, -np.inf
            elif chip == NEW_GAME or not stays:
                lowest = held[i, 0]["score"]
                for j in range(1, chips):
                    score = held[i, j]["score"]
                    rival, lowest = min(rival, max(lowest, score)), min(lowest, score)
                lowest, ties = _tied_up_to(lowest), 0
                for j in range(chips):
                    held[i, ties]["tied"] = j
                    ties += held[i, j]["score"] <= lowest
                choice, dice = 0, held[i, chips]
                if ties > 1:
                    choice = int(_uniform(_subkey(dice["key"], dice["used"])) * ties)
                    dice["used"] += _ONE
                chip, rival = held[i, choice]["tied"], np.inf if stays else -_tied_up_to(-rival)
            chosen = held[i, chip]
            lane["chip"], lane["rival"], lane["shift"] = chip, rival, shifts[chip]
            lane["state"], lane["key"], lane["used"] = (
                chosen["state"],
                chosen["key"],
                chosen["used"],
            )
        stops = _move_all(buckets, guide, steps, ranks, max_moves, lanes, stopped)
    return all_moves


@njit(nogil=True)
def _move_all(
    buckets: Counts,
    guide: Counts,
    steps: StructArray,
    ranks: StructArray,
    max_moves: int,
    lanes: StructArray,
    stopped: Indices,
) -> int:
    """Move in every lane until some chips must give up the move. List their lanes, and count them.

    A move must wait for the memory reads of the one before, so it is made in stages, each for all
    lanes at once. The loops index, because iterating over an array would count references.
    """
    stops, running = 0, 1
    while running and not stops:
        for i in range(len(lanes)):
            lane = lanes[i]
            if lane["running"]:
                lane["flip"] = flip = _uniform(_subkey(lane["key"], lane["used"]))
                first, stop = buckets[lane["state"]], buckets[lane["state"] + _ONE]
                lane["step"] = guide[first + np.uint64(np.int64(flip * np.int32(stop - first)))]
        if len(guide) < 4 * len(steps):  # A coarse guide is often one step short.
            for i in range(len(lanes)):
                lane = lanes[i]
                lane["step"] += lane["running"] & (steps[lane["step"]]["limit"] <= lane["flip"])
        running = 0
        for i in range(len(lanes)):
            lane = lanes[i]
            if lane["running"]:
                step = np.uint64(lane["step"])
                while steps[step]["limit"] <= lane["flip"]:
                    step += _ONE
                lane["state"] = state = steps[step]["to"]
                lane["score"] += steps[step]["points"]
                lane["used"] += _ONE
                lane["moves"] += 1
                rank = ranks[np.uint64(lane["shift"] + state)]["running"]
                stopped[np.uint64(stops)], running = i, 1
                stops += (rank >= lane["rival"]) | (lane["moves"] == max_moves)
    return stops


@njit(nogil=True)
def _is_trapped(held: StructArray, lane: int) -> bool:
    """Whether every chip is dead, or a dead one will score below all the living for ever."""
    living, lowest_living, lowest_ceiling = 0, np.inf, np.inf
    for chip in held[lane, :-1]:
        if np.isnan(chip["ceiling"]):
            living, lowest_living = living + 1, min(lowest_living, chip["score"])
        else:
            lowest_ceiling = min(lowest_ceiling, chip["ceiling"])
    return living == 0 or _tied_up_to(lowest_ceiling) < lowest_living
