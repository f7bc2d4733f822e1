"""The solver's pivots on a board, a batch at a time, and then par for each number of chips.

A pivot lists only the candidates whose trip has changed since the pivot before it.
"""

import math
from collections.abc import Iterator
from itertools import cycle, islice

from gittins_engine.chains import Chain, State
from gittins_engine.errors import TooLargeError
from gittins_engine.games.chips import LETTERS, ChipGame
from gittins_engine.games.protocol import Json
from gittins_engine.solvers.grading import is_tied
from gittins_engine.solvers.par import advise
from gittins_engine.solvers.trace import Candidate, trace
from gittins_playground.exhibits.chapters import ChapterRequest

QUICK = True
PIVOTS_A_BATCH = 25
MAX_RATIOS = 200_000

Request = ChapterRequest


def run(request: Request) -> Iterator[Json]:
    game = request.chip_game()
    pivots = _pivots(game.chain)
    while batch := list(islice(pivots, PIVOTS_A_BATCH)):
        yield {"pivots": batch}
    chips = _all_the_chips(game)
    placed = [(game.chain, vertex) for vertex in chips]
    yield {"chips": chips, "pars": [advise(placed[: k + 1]).par for k in range(len(chips))]}


def _pivots(chain: Chain) -> Iterator[Json]:
    known: dict[State, Candidate] = {}
    ratios = 0
    for pivot in trace(chain):
        candidates = pivot.candidates
        changed = {
            state: {"cost": each.cost, "chance": each.chance, "ratio": each.ratio}
            for state, each in candidates.items()
            if each != known.get(state)
        }
        if (ratios := ratios + len(changed)) > MAX_RATIOS:
            raise TooLargeError(
                f"Grading this board takes over {MAX_RATIOS:,} ratios: too many to step through."
            )
        tied = [
            state
            for state, each in candidates.items()
            if each.chance and is_tied(each.ratio, pivot.grade)
        ]
        yield {"vertex": pivot.state, "grade": pivot.grade, "changed": changed, "tied": tied}
        known = candidates


def _all_the_chips(game: ChipGame) -> list[str]:
    """The board's chips, and then more on its other vertices, highest grade first."""
    spare = [vertex for vertex, grade in game.grade.items() if 0 < grade < math.inf]
    spare.sort(key=lambda vertex: (vertex in game.start, -game.grade[vertex]))
    return [*game.start, *islice(cycle(spare), len(LETTERS) - len(game.start))]
