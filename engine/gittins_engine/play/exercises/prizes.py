"""The proof's last step: prizes that only rise, and the least of them that can be collected."""

from fractions import Fraction
from random import Random
from typing import Any

from gittins_engine.games.chips import Chips
from gittins_engine.games.protocol import Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import CHANCES, drawn
from gittins_engine.play.exercises.shapes import Reading, Spot
from gittins_engine.play.exercises.topic import Deal, NumberExercise, slips_from
from gittins_engine.play.exercises.wording import dollars, figure

ROADS = ("APQ", "BXY")
PLACES = [(0.0, 1.45), (1.8, 1.45), (3.6, 1.45)]
GRADES = range(4, 21)


def deal_least_prize(random: Random) -> Deal:
    while True:
        grades = random.sample(GRADES, 6)
        top, bottom = grades[:3], grades[3:]
        answer = min(max(top), max(bottom))
        if answer in (min(top[0], bottom[0]), min(top[-1], bottom[-1])):
            continue
        if any(road in (sorted(road), sorted(road)[::-1]) for road in (top, bottom)):
            continue
        one, other = _road(random, ROADS[0], top), _road(random, ROADS[1], bottom)
        if one and other:
            mirrored = [(x, -y) for x, y in PLACES]
            return drawn((2.9, 0), zip(one + other, mirrored + PLACES, strict=True))


def least_prize(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state, range(2, 3))
    roads = [board.road(name) for name in state]
    a, b = ([board.grade(name) for name in road] for road in roads)
    answer, letter = min((max(a), "A"), (max(b), "B"))
    ends = f"A’s prize ends at {dollars(max(a))} and B’s at {dollars(max(b))}"
    least = f"{ends}, so the least is {dollars(answer)}."
    rises = [
        Line(
            f"On {chip}’s road the highest grade is {dollars(max(grades))}. The prize rises to "
            "that, and never comes down.",
            tuple(road),
            (chip,),
        )
        for chip, road, grades in zip("AB", roads, (a, b), strict=True)
    ]
    choice = f"Finish with {letter}, and you collect {dollars(answer)}."
    return NumberExercise(
        prompt=f"A’s road has grades {', '.join(map(figure, a))}; B’s has "
        f"{', '.join(map(figure, b))}. A prize rises to its chip’s highest grade. If "
        "each would go the long way, what is the least prize you can collect?",
        overlay="grade",
        answer=answer,
        reason=f"A prize ends at the highest grade on its road. {ends}. {choice}",
        slips=slips_from(
            answer,
            (max(*a, *b), f"Only one chip has to finish. {least}"),
            (min(a[0], b[0]), f"That is a starting prize, and it rises. {least}"),
            (min(a[-1], b[-1]), f"That is the last spot’s grade, but a prize never falls. {least}"),
            (min(*a, *b), f"That is the lowest grade, but a prize keeps the highest. {least}"),
            (max(a) + max(b), f"You collect only the prize of the chip that finishes. {least}"),
        ),
        solution=(*rises, Line(f"One chip must go all the way. {choice}", (), (letter,))),
    )


def _road(random: Random, names: str, grades: list[int]) -> list[Spot] | None:
    """Spots with these grades and whole costs, if there are any.

    At its fair prize, a move costs just what it wins on average.
    """
    road = [Spot(names[-1], Fraction(grades[-1]))]
    for name, grade in zip(names[-2::-1], grades[-2::-1], strict=True):
        profit = Fraction(0)
        for spot in reversed(road):
            profit = max(Fraction(0), spot.chance * grade + spot.miss * profit - spot.cost)
        costs = {chance: chance * grade + (1 - chance) * profit for chance in CHANCES}
        whole = [chance for chance, cost in costs.items() if cost.denominator == 1 and cost > 1]
        if not whole:
            return None
        chance = random.choice(whole)
        road.insert(0, Spot(name, costs[chance], chance, {road[0].name: 1 - chance}))
    return road
