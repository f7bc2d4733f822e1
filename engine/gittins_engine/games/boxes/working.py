"""Worked solutions for boxes, in words that need no probability."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from gittins_engine.errors import TooLargeError
from gittins_engine.games.arithmetic import DECIMALS, FRACTIONS
from gittins_engine.games.boxes.prices import Box, prize_name
from gittins_engine.games.protocol import Action
from gittins_engine.games.working import Line

MAX_ENDINGS = 12

dollars, equation, often = FRACTIONS.money, FRACTIONS.equation, FRACTIONS.how_often


def mean_working(letter: Action, box: Box) -> Iterator[Line]:
    yield _about(letter, box.prizes, f"{letter} holds {_either(box.prizes)}.")
    if len(box.prizes) > 1:
        _, total = FRACTIONS.total([(p, amount) for amount, p in box.prizes.items()])
        yield _about(letter, box.prizes, f"Count each prize as often as it comes: {total}.")
    yield _about(letter, [], f"So {letter}’s average prize is {dollars(box.mean)}.")


def price_working(letter: Action, box: Box) -> Iterator[Line]:
    """The solver's own steps, down from the top prize until the gain has grown to the cost."""
    # The card says $2.50, so the working does not say 5/2.
    has_cents = any(amount.denominator > 1 for amount in (box.cost, *box.prizes))
    notation = DECIMALS if has_cents else FRACTIONS
    dollars, equation = notation.money, notation.equation
    cost, price, top = dollars(box.cost), box.reservation_price, max(box.prizes)
    conclusion = f"So {letter}’s reservation price is {dollars(price)}."
    if not box.cost:
        text = f"{letter} is free, so it is worth opening until you hold its top prize."
        yield _about(letter, [top], f"{text} {conclusion}")
        return
    yield _about(
        letter,
        box.prizes,
        f"{letter} costs {cost} to open. The more you already hold, the less it can add. Its "
        f"reservation price is the prize in hand at which it adds just {cost}, on average.",
    )
    yield _about(
        letter, [top], f"If you held {letter}’s top prize, {dollars(top)}, it would add nothing."
    )
    owed = box.cost
    for high, low, chance in box.stretches():
        better, drop = [amount for amount in box.prizes if amount >= high], high - low
        rate = (
            f"If you hold a little under {dollars(high)}, {letter} beats that {often(chance)}. "
            f"So each $1 less in your hand makes it add {dollars(chance)} more, on average."
        )
        yield _about(letter, better, rate)
        if low != price:
            added = chance * drop
            step = (
                f"Its next prize is {equation(drop, high, '−', low)} lower. There it adds "
                f"{equation(added, chance, '×', drop)} more, which is still "
                f"{equation(owed - added, owed, '−', added)} short of its cost."
            )
            yield _about(letter, [low, *better], step)
            owed -= added
            continue
        aim = f"the {cost} that it costs" if owed == box.cost else f"the last {dollars(owed)}"
        far = notation.quotient(owed, chance) if chance < 1 else notation.number(drop)
        step = f"To make it add {aim}, go down {far}, to {equation(price, high, '−', drop)}."
        yield _about(letter, better, f"{step} {conclusion}")
    if price < 0:
        yield _about(
            letter, [], f"You never hold less than $0, so {letter} is never worth opening."
        )


def opening_working(first: Action, shut: Mapping[Action, Box], held: Fraction) -> Iterator[Line]:
    """Every way that the game can end, if `first` is opened and perfect play follows."""
    order = _order(first, shut, held)
    yield from _plan(order, shut)
    endings: list[tuple[Fraction, Fraction]] = []
    hands, paid = {held: Fraction(1)}, Fraction(0)
    for letter, following in zip(order, [*order[1:], None], strict=True):
        box = shut[letter]
        paid += box.cost
        yield _opening(letter, box, hands, None if letter == first else paid)
        hands = _after_opening(box, hands)
        for hand in sorted(hands, reverse=True):
            if following and hand < shut[following].reservation_price:
                break
            chance = hands.pop(hand)
            endings.append((chance, hand - paid))
            text = (
                f"With {dollars(hand)} you stop here, and score "
                f"{equation(hand - paid, hand, '−', paid)}. The game ends this way {often(chance)}."
            )
            yield _about(letter, {hand} & box.prizes.keys(), text)
    if len(endings) > MAX_ENDINGS:
        raise TooLargeError(
            f"After opening {first}, this can end in {len(endings)} ways: too many to write out."
        )
    average, total = FRACTIONS.total(endings)
    counted = f"Count each score as often as it comes: {total}. " * (len(endings) > 1)
    yield _about(first, [], f"{counted}So opening {first} averages {dollars(average)}.")


def _order(first: Action, shut: Mapping[Action, Box], held: Fraction) -> list[Action]:
    """`first`, and then the boxes that perfect play opens if it always finds the least it can."""
    order, least = [first], max(held, min(shut[first].prizes))
    for letter in sorted(shut, key=lambda each: -shut[each].reservation_price):
        if letter != first and shut[letter].reservation_price > least:
            order.append(letter)
            least = max(least, min(shut[letter].prizes))
    return order


def _plan(order: list[Action], shut: Mapping[Action, Box]) -> Iterator[Line]:
    """Why the other boxes are opened in this order, or not at all."""
    first, *later = order
    if len(shut) > 1:
        text = (
            f"After {first}, open a box only if it adds more to your prize, on average, than it "
            "costs. That is so while you hold less than its reservation price."
        )
        yield Line(text + " Take the highest price first." * (len(later) > 1), (), tuple(shut))
    for letter in later:
        box, price = shut[letter], shut[letter].reservation_price
        gains = {amount: amount - price for amount in box.prizes if amount > price}
        _, total = FRACTIONS.total([(box.prizes[amount], gain) for amount, gain in gains.items()])
        why = (
            f"Holding that, you could gain {' or '.join(map(dollars, gains.values()))} from it: "
            f"on average {total}, just its cost."
            if box.cost
            else "It is free, and that is its top prize."
        )
        yield _about(letter, gains, f"{letter}’s reservation price is {dollars(price)}. {why}")
    for letter in (each for each in shut if each not in order):
        text = (
            f"{letter}’s reservation price is only {dollars(shut[letter].reservation_price)}. By "
            "its turn you would hold at least that, so it stays shut."
        )
        yield _about(letter, [], text)


def _opening(
    letter: Action, box: Box, hands: Mapping[Fraction, Fraction], paid: Fraction | None
) -> Line:
    """`paid` is the total so far, if `letter` is not the first box."""
    if paid is None:
        [held] = hands
        start = f"You hold {dollars(held)}. " if held else ""
        text = f"{start}Pay {dollars(box.cost)} to open {letter}."
    else:
        still = "You go on with" if sum(hands.values()) == 1 else "Otherwise you go on with"
        text = (
            f"{still} {_either(hands)}. Pay {dollars(box.cost)} more to open {letter}, which "
            f"makes {dollars(paid)} in all."
        )
    return _about(letter, box.prizes, f"{text} It holds {_either(box.prizes)}.")


def _either(chances: Mapping[Fraction, Fraction]) -> str:
    """`$16`, or `$0 (1 time in 2) or $30 (1 time in 2)`."""
    return " or ".join(
        dollars(amount) + (f" ({often(p)})" if p < 1 else "")
        for amount, p in sorted(chances.items())
    )


def _after_opening(box: Box, hands: Mapping[Fraction, Fraction]) -> dict[Fraction, Fraction]:
    after: dict[Fraction, Fraction] = defaultdict(Fraction)
    for hand, chance in hands.items():
        for amount, p in box.prizes.items():
            after[max(hand, amount)] += chance * p
    return after


def _about(letter: Action, amounts: Iterable[Fraction], text: str) -> Line:
    return Line(text, tuple(f"{letter}:{prize_name(amount)}" for amount in amounts), (letter,))
