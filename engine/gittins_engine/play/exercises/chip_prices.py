"""Two chips that miss to one dear spot: which moves first, and the price of the other order."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.chips import Chips
from gittins_engine.games.protocol import Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import (
    DECIMAL_CHANCES,
    by_answer,
    coin_flip,
    drawn,
    evenly,
    multiple,
)
from gittins_engine.play.exercises.shapes import Fork, Reading, Spot
from gittins_engine.play.exercises.topic import (
    ChoicePart,
    Deal,
    NumberPart,
    PartsExercise,
    slips_from,
)
from gittins_engine.play.exercises.wording import divided, dollars, often, share

MOST_GRADE = 70
PRICES = range(100, 1001)
"""In cents."""


def deal_chip_price(random: Random) -> Deal:
    """The likelier move is always the dearer. The tempting rule takes the lower hitting time."""
    misleading, letters = coin_flip(random), random.sample("AB", 2)
    while True:
        unlikely, low, likely, high = evenly(random, _moves(misleading))
        cheap = Spot(letters[0], Fraction(low), unlikely, {"X": 1 - unlikely})
        dear = Spot(letters[1], Fraction(high), likely, {"X": 1 - likely})
        price = abs(unlikely * high - likely * low)
        detour = Spot("X", multiple(random, 20, MOST_GRADE + 1, 2 * MOST_GRADE))
        lead = Fork(cheap, detour).hitting_time - Fork(dear, detour).hitting_time
        if lead > 0 and price not in (lead, dear.cost - cheap.cost):
            places = {"A": (0, 1.2), "B": (4.4, 1.2), "X": (2.2, 2.4)}
            spots = [(spot, places[spot.name]) for spot in (cheap, dear, detour)]
            return drawn((2.2, 0), spots).that_misleads(misleading)


@cache
def _moves(cheap_is_right: bool) -> list[list[tuple[Fraction, int, Fraction, int]]]:
    """The chance and cost of the cheap move and of the dear one. Both grades are whole."""
    moves = []
    for unlikely, likely in combinations(DECIMAL_CHANCES, 2):
        p, q = int(100 * unlikely), int(100 * likely)
        for low, high in product(_costs(unlikely), _costs(likely)):
            cents = (p * high - q * low) * (1 if cheap_is_right else -1)
            if low < high and cents in PRICES:
                moves.append((cents, (unlikely, low, likely, high)))
    return by_answer(moves)


def _costs(chance: Fraction) -> range:
    step = chance.numerator
    return range(max(2, step), int(MOST_GRADE * chance) + 1, step)


def chip_price(game: Game[Any], state: Chips) -> PartsExercise:
    board = Reading(game, state, range(2, 3))
    forks = {letter: board.dear_fork(spot) for letter, spot in board.at.items()}
    best, other = sorted(forks, key=lambda letter: forks[letter].start.ratio)
    right, wrong, detour = forks[best].start, forks[other].start, forks[best].detour
    if forks[other].detour != detour:
        raise InputError("For this exercise, both chips must miss to the same spot.")
    if right.ratio == wrong.ratio:
        raise InputError("A and B tie, so no one move is the answer.")
    par, par_sum = _in_turn(right, wrong, detour)
    worse, worse_sum = _in_turn(wrong, right, detour)
    price = worse - par
    grades = (
        f"{best}’s grade is {divided(right.cost, right.chance)}, and {other}’s is "
        f"{divided(wrong.cost, wrong.chance)}."
    )
    gap = (
        f"Starting with {other} averages {dollars(worse)}, and with {best} {dollars(par)}: "
        f"{dollars(price)} less."
    )
    alone = forks[other].hitting_time - forks[best].hitting_time
    tempted = f"{other} would do better alone, but you may switch. " if alone < 0 else ""
    moves = " ".join(
        f"{letter}’s {dollars(fork.start.cost)} move reaches the star {often(fork.start.chance)}."
        for letter, fork in forks.items()
    )
    errors = [
        (wrong.ratio - right.ratio, "That is the gap between the grades."),
        (abs(alone), "That is the gap between the hitting times, which never switch."),
        (abs(wrong.cost - right.cost), "That compares only the first moves."),
        (worse, "That is the whole cost of the wrong start."),
        (par, "That is the whole cost of the right start."),
    ]
    return PartsExercise(
        prompt=f"{moves} A miss lands on spot {detour.name}, where a sure move costs "
        f"{dollars(detour.cost)}. Which chip should move first? How much more does starting with "
        "the other cost on average, if you play perfectly afterwards?",
        reason=f"{grades} {gap}",
        parts=(
            ChoicePart(
                label="Chip to move first",
                options=tuple(forks),
                answer=best,
                slips={other: f"{tempted}{grades} Move the lower."},
            ),
            NumberPart(
                label="Price of the mistake",
                answer=price,
                slips=slips_from(price, *((slip, f"{why} {gap}") for slip, why in errors)),
            ),
        ),
        solution=(
            Line(
                f"Spot {detour.name} costs {dollars(detour.cost)}, more than either chip’s cost ÷ "
                "chance. So each chip’s best try stops after one move.",
                (detour.name,),
            ),
            Line(f"{grades} So move {best} first.", (right.name, wrong.name), (best, other)),
            Line(
                "Whichever chip starts, after a miss you switch to the other. Only if both miss "
                f"do you pay {dollars(detour.cost)}.",
                (right.name, wrong.name, detour.name),
            ),
            Line(f"Starting with {best} averages {par_sum}.", (right.name,), (best,)),
            Line(f"Starting with {other} averages {worse_sum}.", (wrong.name,), (other,)),
            Line(f"So the mistake costs {dollars(worse)} − {dollars(par)} = {dollars(price)}."),
        ),
    )


def _in_turn(first: Spot, second: Spot, detour: Spot) -> tuple[Fraction, str]:
    """The average cost of these moves, each made if those before it miss, and its sum."""
    total = first.cost + first.miss * Fork(second, detour).hitting_time
    rest = f"{dollars(second.cost)} + {share(second.miss)} × {dollars(detour.cost)}"
    return total, f"{dollars(first.cost)} + {share(first.miss)} × ({rest}) = {dollars(total)}"
