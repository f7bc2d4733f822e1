"""The simulator's inner loops, compiled. Importing this module loads numba.

`play_games` is `Interpreter` for the chip game and a `Ranking`: on the same seed the two play the
very same games.

A chip's walk depends only on its own luck, so it is the same for every strategy. It is drawn once,
a block of steps at a time as it is needed, and each strategy reads as much of it as it uses. The
blocks of a game lie in one row of `walks`. Each ends with the place of the chip's next block, or 0,
and the row begins with the place of each chip's first. A row that fills up is begun afresh.
"""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gittins_engine.chains.numbers import Flags, Floats, Indices
from gittins_engine.compiling import compiled
from gittins_engine.play.simulation import flips
from gittins_engine.play.simulation.flips import Keys
from gittins_engine.play.simulation.performance import Ending
from gittins_engine.play.simulation.tables import NO_SHORTCUT, KernelTables, Manner
from gittins_engine.solvers.grading import TIE

Counts = NDArray[np.uint32]
StructArray = NDArray[np.void]

_subkey = njit(inline="always")(flips.subkey)
_uniform = njit(inline="always")(flips.uniform)
_ONE = np.uint64(1)

LANES = 16
NOBODY = -1
CHIP = np.dtype([(name, "u8") for name in ("state", "at", "stop", "used", "key")], align=True)
"""A chip in a game. It has yet to read its block from `at` to `stop`, and will then have `used` so
many flips of the stream `key`."""
LANE = np.dtype(
    [
        *((name, "i8") for name in ("game", "strategy", "moves", "chip")),
        *((name, "u8") for name in ("tie_key", "ties", "filled")),
        *((name, "f8") for name in ("score", "rival")),
        ("stale", "?"),
    ],
    align=True,
)
"""A game under way. `chip` keeps the move while its score is below `rival`. The row of walks is
`stale` unless it holds them from the start of this game."""
WALKER = np.dtype(
    [*((name, "u8") for name in ("lane", "at", "state", "key", "used", "step")), ("flip", "f8")]
)
"""A chip whose next block is to be drawn."""


@compiled
def fill_guide(rows: Indices, buckets: Counts, guide: Counts, limits: Floats, sure: Flags) -> int:
    """Turn each row's probabilities into running totals, and point each bucket at a step.

    A bucket is `sure` if no other step can be drawn there. Returns the number that are shared.
    """
    shared = 0
    for state in range(len(rows) - 1):
        first, stop = rows[state], rows[state + 1]
        for step in range(first + 1, stop):
            limits[step] += limits[step - 1]
        limits[stop - 1] = np.inf  # The shares may fall short of 1 by rounding.
        count = int(buckets[state + 1] - buckets[state])
        for bucket in range(count):
            low, high = bucket / count, (bucket + 1) / count
            # Only a power of two scales a flip without rounding it.
            margin = 1e-15 if count & (count - 1) else 0.0
            while limits[first] <= low - margin:
                first += 1
            guide[buckets[state] + bucket] = first
            sure[buckets[state] + bucket] = limits[first] >= high + margin
            shared += limits[first] < high
    return shared


@njit(inline="always")
def _tied_up_to(score: float) -> float:
    return max(score * (1 + TIE), score * (1 - TIE))


class Lanes(NamedTuple):
    """Room for games side by side, so that the loops allocate nothing and count no references."""

    lanes: StructArray
    held: StructArray
    walkers: StructArray
    tied: Indices
    walks: Counts

    @classmethod
    def of(cls, chips: int, steps: int) -> "Lanes":
        return cls(
            np.empty(LANES, LANE),
            np.empty((LANES, chips), CHIP),
            np.empty(LANES, WALKER),
            np.empty(chips, np.intp),
            np.empty((LANES, steps), np.uint32),
        )


@partial(compiled, _nrt=False)
def play_games(
    tables: KernelTables,
    ranks: StructArray,
    running: Floats,
    shifts: Indices,
    manners: Indices,
    start: Counts,
    streams: Keys,
    room: Lanes,
    block: int,
    first_game: int,
    max_moves: int,
    scores: Floats,
    endings: NDArray[np.int8],
    moves: Indices,
) -> int:
    """Fill `scores` and `endings`, by strategy and game, and add to each strategy's `moves`.

    Returns the number of runs that the moves were made in.

    To strategy `k`, chip `i` on state `s` has the rank `ranks[shifts[k, i] + s]`. The last stream
    breaks ties. Several games run side by side, in lanes, each until it needs a new block.
    """
    ends, points = tables.ends, tables.points
    chips, games = len(start), scores.shape[1]
    lanes, held, walkers, tied, walks = room
    width = min(LANES, games)
    for i in range(width):
        lanes[i]["strategy"], lanes[i]["moves"] = len(manners), NOBODY
    begun, waiting, runs = 0, width, 0
    while waiting:
        waiting = 0
        for i in range(width):
            lane = lanes[i]
            while lane["strategy"] < len(manners) or begun < games:
                if lane["strategy"] == len(manners):
                    game = np.uint64(first_game + begun)
                    for j in range(chips):
                        held[i, j]["key"] = _subkey(streams[j], game)
                    lane["tie_key"] = _subkey(streams[chips], game)
                    lane["game"], lane["strategy"], lane["stale"] = begun, 0, True
                    begun += 1
                k = lane["strategy"]
                if lane["moves"] == NOBODY:
                    for j in range(chips):
                        chip = held[i, j]
                        chip["state"], chip["at"], chip["stop"], chip["used"] = start[j], j, j, 0
                        if lane["stale"]:
                            walks[i, j], lane["filled"] = 0, chips
                    lane["moves"], lane["score"], lane["ties"], lane["stale"] = 0, 0.0, 0, False
                    lane["chip"] = NOBODY
                    _choose(lane, held, i, ranks, shifts, manners[k], tied)

                chip = held[i, lane["chip"]]
                if chip["at"] == chip["stop"]:
                    if not walks[i, chip["stop"]]:
                        _book_block(lane, held, i, walks, block, walkers[waiting])
                        waiting += 1
                        break
                    chip["at"] = walks[i, chip["stop"]]
                    chip["stop"] = chip["at"] + np.uint64(block)
                    chip["used"] += np.uint64(block)
                if manners[k] == Manner.IN_TURN.value or manners[k] == Manner.AT_RANDOM.value:
                    stopped = _alternate(
                        lane, held, i, walks, ends, points, running, shifts, manners[k], max_moves
                    )
                else:
                    shift = shifts[k, lane["chip"]]
                    stopped = _run(lane, chip, i, walks, ends, points, running, shift, max_moves)
                runs += 1
                if not stopped:
                    continue

                here = ranks[shifts[k, lane["chip"]] + np.int64(held[i, lane["chip"]]["state"])]
                trapped = not np.isnan(here["ceiling"]) and (
                    manners[k] == Manner.NEVER.value or _is_trapped(held, i, ranks, shifts, k)
                )
                if here["target"] or trapped or lane["moves"] == max_moves:
                    unfinished = Ending.TRAPPED.value if trapped else Ending.OVERLONG.value
                    ending = Ending.FINISHED.value if here["target"] else unfinished
                    scores[k, lane["game"]], endings[k, lane["game"]] = lane["score"], ending
                    moves[k] += lane["moves"]
                    lane["strategy"], lane["moves"] = k + 1, NOBODY
                else:
                    _choose(lane, held, i, ranks, shifts, manners[k], tied)
        _draw_blocks(tables, walks, block, walkers, waiting)
    return runs


@njit(inline="always")
def _choose(
    lane: np.void,
    held: StructArray,
    i: int,
    ranks: StructArray,
    shifts: Indices,
    manner: int,
    tied: Indices,
) -> None:
    """Give the move to a chip, for as long as its score is clearly below every other's."""
    chips, k = len(tied), lane["strategy"]
    if manner == Manner.IN_TURN.value:
        lane["chip"] = 0 if lane["chip"] + 1 == chips else lane["chip"] + 1
        return
    if manner == Manner.NEVER.value and lane["chip"] != NOBODY:
        return
    lowest = rival = np.inf
    for j in range(chips):
        score = ranks[np.uint64(shifts[k, j] + np.int64(held[i, j]["state"]))]["score"]
        rival, lowest = min(rival, max(lowest, score)), min(lowest, score)
    lowest, ties, choice = _tied_up_to(lowest), 0, 0
    for j in range(chips):
        tied[ties] = j
        ties += ranks[np.uint64(shifts[k, j] + np.int64(held[i, j]["state"]))]["score"] <= lowest
    if ties > 1:
        choice = int(_uniform(_subkey(lane["tie_key"], lane["ties"])) * ties)
        lane["ties"] += _ONE
    lane["chip"] = tied[choice]
    lane["rival"] = np.inf if manner == Manner.NEVER.value else -_tied_up_to(-rival)


@njit(inline="always")
def _run(
    lane: np.void,
    chip: np.void,
    i: int,
    walks: Counts,
    ends: Counts,
    points: Floats,
    running: Floats,
    shift: int,
    max_moves: int,
) -> bool:
    """Move one chip until it must give up the move (True), or its block is used up (False)."""
    at, score, rival = chip["at"], lane["score"], lane["rival"]
    stop = min(chip["stop"], at + np.uint64(max_moves - lane["moves"]))
    if len(points) == 1:  # Then the steps before the last need only be counted.
        while at + _ONE < stop and running[np.uint64(shift + walks[i, at])] < rival:
            at += _ONE
        score += points[0] * np.int64(at - chip["at"])
    while True:
        to, cost = _read(walks[i, at], ends, points)
        score += cost
        at += _ONE
        stopped = running[np.uint64(shift + to)] >= rival
        if stopped or at == stop:
            break
    lane["moves"] += np.int64(at - chip["at"])
    lane["score"], chip["at"], chip["state"] = score, at, to
    return bool(stopped or lane["moves"] == max_moves)


@njit(inline="always")
def _alternate(
    lane: np.void,
    held: StructArray,
    i: int,
    walks: Counts,
    ends: Counts,
    points: Floats,
    running: Floats,
    shifts: Indices,
    manner: int,
    max_moves: int,
) -> bool:
    """Move chips in turn or at random, until the game may be over (True) or a block is used up."""
    chips, k, j = np.uint64(held.shape[1]), lane["strategy"], np.uint64(lane["chip"])
    score, moves, key, ties = lane["score"], lane["moves"], lane["tie_key"], lane["ties"]
    stopped, chip = False, held[i, j]
    while chip["at"] != chip["stop"]:
        to, cost = _read(walks[i, chip["at"]], ends, points)
        chip["at"] += _ONE
        chip["state"] = to
        score += cost
        moves += 1
        if moves == max_moves or running[np.uint64(shifts[k, j] + to)] == np.inf:
            stopped = True
            break
        if manner == Manner.IN_TURN.value:
            j = np.uint64(0) if j + _ONE == chips else j + _ONE
        else:
            j = np.uint64(np.int64(_uniform(_subkey(key, ties)) * np.int64(chips)))
            ties += _ONE
        chip = held[i, j]
    lane["score"], lane["moves"], lane["ties"], lane["chip"] = score, moves, ties, j
    return stopped


@njit(nogil=True)
def _read(entry: int, ends: Counts, points: Floats) -> tuple[int, float]:
    """The end and cost of a step in a walk. If there is just one cost, a walk lists only ends."""
    return (entry, points[0]) if len(points) == 1 else (ends[entry], points[entry])


@njit(inline="always")
def _book_block(
    lane: np.void, held: StructArray, i: int, walks: Counts, block: int, walker: np.void
) -> None:
    """Make room for the next block of the chip that has the move, and tell `walker` of it."""
    if np.int64(lane["filled"]) + block >= walks.shape[1]:
        for j in range(held.shape[1]):
            chip = held[i, j]
            chip["used"] -= chip["stop"] - chip["at"]
            chip["at"], chip["stop"], walks[i, j] = j, j, 0
        lane["filled"], lane["stale"] = held.shape[1], True
    chip, at = held[i, lane["chip"]], lane["filled"]
    lane["filled"] = at + np.uint64(block + 1)
    walks[i, chip["stop"]], walks[i, at + np.uint64(block)] = at, 0
    walker["lane"], walker["at"], walker["state"] = i, at, chip["state"]
    walker["key"], walker["used"] = chip["key"], chip["used"]


@njit(nogil=True)
def _draw_blocks(
    tables: KernelTables,
    walks: Counts,
    block: int,
    walkers: StructArray,
    count: int,
) -> None:
    """Draw a block for each of the first `count` walkers, a step of each in turn.

    A step must wait for the memory reads of the one before, and meanwhile the others go on. A wrong
    guess at a branch would hold them all up, so a coarse guide is first corrected without one.
    """
    buckets, guide, shortcuts, coarse, limits, ends, points = tables
    for each in range(block):
        number = np.uint64(each)
        if coarse:
            for i in range(count):
                walker = walkers[i]
                bucket, walker["flip"] = _flip(buckets, walker, number)
                walker["step"] = guide[bucket]
            for i in range(count):
                walker = walkers[i]
                walker["step"] += np.uint64(limits[walker["step"]] <= walker["flip"])
        for i in range(count):
            walker = walkers[i]
            step, flip = walker["step"], walker["flip"]
            if not coarse:
                bucket, flip = _flip(buckets, walker, number)
                to = shortcuts[bucket]
                if to != NO_SHORTCUT:
                    walker["state"] = to
                    walks[walker["lane"], walker["at"] + number] = to
                    continue
                step = np.uint64(guide[bucket])
            while limits[step] <= flip:
                step += _ONE
            to = ends[step]
            walker["state"] = to
            walks[walker["lane"], walker["at"] + number] = to if len(points) == 1 else step


@njit(inline="always")
def _flip(buckets: Counts, walker: np.void, number: np.uint64) -> tuple[Any, Any]:
    """The bucket that the walker's flip falls in, and that flip."""
    flip = _uniform(_subkey(walker["key"], walker["used"] + number))
    first, stop = buckets[walker["state"]], buckets[walker["state"] + _ONE]
    return first + np.uint64(np.int64(flip * np.int32(stop - first))), flip


@njit(inline="always")
def _is_trapped(held: StructArray, i: int, ranks: StructArray, shifts: Indices, k: int) -> bool:
    """Whether every chip is dead, or a dead one will score below all the living for ever."""
    living, lowest_living, lowest_ceiling = 0, np.inf, np.inf
    for j in range(held.shape[1]):
        rank = ranks[shifts[k, j] + np.int64(held[i, j]["state"])]
        if np.isnan(rank["ceiling"]):
            living, lowest_living = living + 1, min(lowest_living, rank["score"])
        else:
            lowest_ceiling = min(lowest_ceiling, rank["ceiling"])
    return living == 0 or _tied_up_to(lowest_ceiling) < lowest_living
