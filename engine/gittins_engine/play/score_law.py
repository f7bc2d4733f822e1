"""The law of the score under perfect play, to set a class's scores against.

Probability is pushed forward through the game, move by move. That is exact until a branch gets
very thin; a thin branch is then kept at a fixed weight or dropped, by lot, which leaves every
probability right on average and bounds the work.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import Any

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.protocol import Game, Json
from gittins_engine.games.strategies import offered_strategies

THIN = 2e-4
MAX_BRANCHES = 400_000
MAX_BARS = 12
IN_THE_TAIL = 0.03
ROUND_WIDTHS = (1, 2, 5, 10)

Law = Mapping[float, float]
"""The share of games with each score."""


def perfect_scores(game: Game[Any], start: Any) -> Law:
    """Empty if games last too long to follow."""
    perfect = next(iter(offered_strategies(game).values()))
    dice = Random(0)
    law: dict[float, float] = defaultdict(float)
    playing = {(start, 0.0): 1.0}
    branches = 0
    while playing:
        after: dict[tuple[Any, float], float] = defaultdict(float)
        for (state, score), chance in playing.items():
            if branches > MAX_BRANCHES:
                return {}
            checkpoint()
            for outcome in game.outcomes(state, perfect.choices(state, None)[0]):
                branches += 1
                after[outcome.state, round(score + outcome.points, 9)] += (
                    chance * outcome.probability
                )
        playing = {}
        for (state, score), chance in after.items():
            if game.mover(state) is None:
                law[score + game.payoff(state)] += chance
            elif dice.random() < chance / THIN:
                playing[state, score] = max(chance, THIN)
    return law


def histogram(counts: Mapping[float, int], theory: Law) -> Json:
    """A class's scores and theory's in the same few bars. If `tail`, the last holds all above."""
    law = theory or {score: count / sum(counts.values()) for score, count in counts.items()}
    if not law:
        return {"bars": [], "tail": False, "whole": True, "width": 1}
    low, high = min([*law, *counts]), _start_of_tail(law)
    whole = all(float(score).is_integer() for score in (*law, *counts))
    width = (high - low) / (MAX_BARS - 1) or 1.0
    if whole and width <= ROUND_WIDTHS[1]:
        width = math.ceil(width)
    else:
        width = _round_up(width)
        low = math.floor(low / width + 1e-9) * width
    last = int((high - low) / width + 1e-9)

    def bar(score: float) -> int:
        return min(int((score - low) / width + 1e-9), last)

    seen, expected = [0] * (last + 1), [0.0] * (last + 1)
    for score, count in counts.items():
        seen[bar(score)] += count
    for score, chance in theory.items():
        expected[bar(score)] += chance
    bars = [
        {"from": low + i * width, "count": seen[i], "theory": expected[i] if theory else None}
        for i in range(last + 1)
    ]
    tail = max([*law, *counts]) >= low + (last + 1) * width
    return {"bars": bars, "tail": tail, "whole": whole, "width": width}


def _round_up(width: float) -> float:
    """To a number that reads well on an axis."""
    power = 10.0 ** math.floor(math.log10(width))
    return next(each * power for each in ROUND_WIDTHS if each * power >= width * (1 - 1e-9))


def _start_of_tail(law: Law) -> float:
    above = 0.0
    for score in sorted(law, reverse=True):
        above += law[score]
        if above > IN_THE_TAIL:
            break
    return score
