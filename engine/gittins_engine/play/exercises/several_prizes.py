"""The reservation price of a box with several prizes, of which only those above it count."""

from fractions import Fraction
from random import Random

from gittins_engine.games.arithmetic import FRACTIONS
from gittins_engine.games.boxes.prices import Box
from gittins_engine.games.boxes.working import price_working
from gittins_engine.games.protocol import Action
from gittins_engine.play.exercises.dealing import TITLE, coin_flip, tenths
from gittins_engine.play.exercises.topic import Deal, NumberExercise, Table, slips_from
from gittins_engine.play.exercises.wording import dollars

PRIZES, MOST_PRIZE = 4, 99


def deal_several_prizes(random: Random) -> Deal:
    """The tempting rule counts the top prize alone, which is wrong if two lie above the price."""
    price, misleading = random.randint(15, 69), coin_flip(random)
    above = 2 if misleading else 1
    while True:
        low = random.sample(range(price - 1), PRIZES - above)
        high = random.sample(range(price + 2, MOST_PRIZE + 1), above)
        chances = dict(zip(sorted(low + high), tenths(random, PRIZES), strict=True))
        cost, rest = divmod(sum(chances[prize] * (prize - price) for prize in high), 10)
        mean = sum(prize * count for prize, count in chances.items()) / 10
        if not rest and cost >= 2 and price not in (cost, mean):
            prizes = {str(prize): str(Fraction(count, 10)) for prize, count in chances.items()}
            board = {"game": "boxes", "title": TITLE, "boxes": [{"cost": cost, "prizes": prizes}]}
            return Deal(board, misleading=misleading)


def price_of_several(letter: Action, box: Box) -> NumberExercise:
    answer, say = box.reservation_price, FRACTIONS.number
    gains = [(p, prize - answer) for prize, p in box.prizes.items() if prize > answer]
    reason = (
        f"Holding {dollars(answer)}, you gain only from the prizes above it. On average that is "
        f"{FRACTIONS.total(gains)[1]}, just the cost."
    )
    errors = [(box.mean, "That is the average prize.")]
    winnings, chance = -box.cost, Fraction(0)
    for prize, p in reversed(list(box.prizes.items())):
        winnings, chance = winnings + p * prize, chance + p
        if prize <= answer:
            why = f"That counts the {dollars(prize)} prize, which is too low to be a gain."
        else:
            why = f"That counts no prize below {dollars(prize)}, but the next is a gain too."
        errors.append((winnings / chance, why))
    rows = tuple((dollars(prize), say(p)) for prize, p in box.prizes.items())
    return NumberExercise(
        prompt=f"Opening box {letter} costs {dollars(box.cost)}, and it holds one of these "
        "prizes. You keep only your best prize. What is its reservation price: the prize in hand "
        "with which opening is only just worth it?",
        tables=(Table("What the box may hold", ("Prize", "Chance"), rows),),
        answer=answer,
        reason=reason,
        slips=slips_from(answer, *((slip, f"{why} {reason}") for slip, why in errors)),
        solution=tuple(price_working(letter, box)),
    )
