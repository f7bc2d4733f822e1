"""The hitting time of two spots that each miss to the other, which takes two equations."""

from fractions import Fraction
from random import Random

from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import UNEVEN, WHOLE_ANSWERS, drawn, multiple
from gittins_engine.play.exercises.equations import Equation, solved
from gittins_engine.play.exercises.shapes import Loop, Spot
from gittins_engine.play.exercises.topic import Deal, NumberExercise, slips_from
from gittins_engine.play.exercises.wording import dollars, often

MOST_COST = 30


def deal_loop(random: Random) -> Deal:
    """Both hitting times are chosen first, and the costs follow from them."""
    time = Fraction(random.choice(WHOLE_ANSWERS))
    ways_back = [chance for chance in UNEVEN if time % chance.denominator == 0]
    while True:
        out, back = random.choice(UNEVEN), random.choice(ways_back)
        other = multiple(random, out.denominator, back * time + 2, back * time + MOST_COST)
        start = Spot("A", time - out * other, 1 - out, {"X": out})
        far = Spot("X", other - back * time, 1 - back, {"A": back})
        if 2 <= start.cost <= MOST_COST and time not in dict(_errors(Loop(start, far))):
            return drawn((5.4, 1.6), [(start, (0, 0)), (far, (0, 3.2))])


def loop_hitting_time(loop: Loop, stars: tuple[str, ...]) -> NumberExercise:
    start, far = loop.start, loop.far
    from_start = Equation(start.cost, (Fraction(0), start.miss))
    from_far = Equation(far.cost, (far.miss, Fraction(0)))
    answer, other, working = solved(from_start, from_far)
    both = (start.name, far.name)
    reason = (
        f"With x from A’s spot and y from spot {far.name}, x = {from_start} and y = {from_far}. "
        f"So x is {dollars(answer)}."
    )
    errors = [*_errors(loop), (other, f"That is the hitting time from spot {far.name}.")]
    return NumberExercise(
        prompt=f"Chip A’s {dollars(start.cost)} move reaches the star {often(start.chance)}, or "
        f"else spot {far.name}. From there, a move of {dollars(far.cost)} reaches the star "
        f"{often(far.chance)}, or else goes back. What is A’s hitting time, its average cost of "
        "reaching the star?",
        answer=answer,
        reason=reason,
        slips=slips_from(answer, *((slip, f"{why} {reason}") for slip, why in errors)),
        solution=(
            Line(f"Let x be the hitting time from A’s spot, and y from spot {far.name}.", both),
            Line(
                f"From A’s spot you pay {dollars(start.cost)}, and {often(start.miss)} you go on "
                f"from spot {far.name}: x = {from_start}.",
                both,
                ("A",),
            ),
            Line(
                f"From spot {far.name} you pay {dollars(far.cost)}, and {often(far.miss)} you "
                f"start again: y = {from_far}.",
                both,
            ),
            *(Line(text, both) for text in working),
            Line(f"So A’s hitting time is {dollars(answer)}.", (start.name, *stars), ("A",)),
        ),
    )


def _errors(loop: Loop) -> list[tuple[Fraction, str]]:
    start, far = loop.start, loop.far
    returns = start.miss * far.miss
    return [
        (start.ratio, "Cost ÷ chance fits a chip that stays after a miss. This one moves on."),
        (start.cost + start.miss * far.cost, "That stops after two moves, but both can miss."),
        (
            start.cost + start.miss * far.ratio,
            f"A miss from spot {far.name} does not stay there. It goes back.",
        ),
        ((start.cost + far.cost) / (1 - returns), "The second move is paid only after a miss."),
        (
            (start.cost + start.chance * far.cost) / (1 - start.chance * far.chance),
            "That takes the star’s chances for the chances of going on.",
        ),
    ]
