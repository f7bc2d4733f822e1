"""Worked solutions for boxes, in words that need no probability."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from gittins_engine.errors import TooLargeError
from gittins_engine.games.boxes.prices import Box
from gittins_engine.games.boxes.words import dollars, prize_name, share, times
from gittins_engine.games.protocol import Action
from gittins_engine.games.working import Line

MAX_ENDINGS = 12


def mean_working(letter: Action, box: Box) -> Iterator[Line]:
    terms = " + ".join(f"{share(p)} × {dollars(amount)}" for amount, p in box.prizes.items())
    text = f"Count each of {letter}’s prizes as often as it comes: {terms} = {dollars(box.mean)}."
    yield _about(letter, box.prizes, text)


def price_working(letter: Action, box: Box) -> Iterator[Line]:
    """The solver's own steps, down from the top prize until the gain has grown to the cost."""
    cost, price, top = dollars(box.cost), box.reservation_price, max(box.prizes)
    if not box.cost:
        text = f"{letter} is free, so it is worth a look whenever it might beat the prize you hold."
        yield _about(letter, box.prizes, text)
        yield _about(letter, [top], f"Its reservation price is its top prize, {dollars(top)}.")
        return
    yield _about(
        letter,
        box.prizes,
        f"{letter} costs {cost} to open. The more you already hold, the less it can add. Its "
        f"reservation price is the prize in hand at which it adds just {cost}, on average.",
    )
    yield _about(letter, [top], f"If you held its top prize, {dollars(top)}, it would add nothing.")
    owed = box.cost
    for high, low, chance in box.stretches():
        better = [amount for amount in box.prizes if amount >= high]
        rate = (
            f"If you hold a little under {dollars(high)}, {letter} beats that {times(chance)}. "
            f"So for each $1 less that you hold, it adds {dollars(chance)} more, on average."
        )
        yield _about(letter, better, rate)
        added, drop = chance * (high - low), dollars(high - low)
        if low != price:
            owed -= added
            step = (
                f"Going down {drop} to its next prize, {dollars(low)}, adds {share(chance)} × "
                f"{drop} = {dollars(added)}. That is still {dollars(owed)} short of the cost."
            )
            yield _about(letter, [low, *better], step)
            continue
        aim = f"the {cost} that it costs" if owed == box.cost else f"the last {dollars(owed)}"
        division = f"{dollars(owed)} ÷ ({share(chance)}) = " if chance < 1 else ""
        step = (
            f"To add {aim}, go down {division}{drop}. So {letter}’s reservation price is "
            f"{dollars(high)} − {drop} = {dollars(price)}."
        )
        yield _about(letter, better, step)
    if price < 0:
        yield _about(
            letter, [], f"You never hold less than $0, so {letter} is never worth opening."
        )


def opening_working(first: Action, shut: Mapping[Action, Box], held: Fraction) -> list[Line]:
    """Every way that the match can end, if `first` is opened and perfect play follows."""
    prices = {letter: box.reservation_price for letter, box in shut.items()}
    least = max(held, min(shut[first].prizes))
    order = [first]
    for letter in sorted(shut.keys() - {first}, key=lambda each: (-prices[each], each)):
        if prices[letter] > least:
            order.append(letter)
            least = max(least, min(shut[letter].prizes))
    lines = list(_plan(order, shut))
    endings: list[tuple[Fraction, Fraction]] = []
    hands, paid = {held: Fraction(1)}, Fraction(0)
    for letter, following in zip(order, [*order[1:], None], strict=True):
        box = shut[letter]
        paid += box.cost
        lines.append(_opening(letter, box, hands, None if letter == first else paid))
        hands = _after_opening(box, hands)
        for hand in sorted(hands, reverse=True):
            if following and hand < prices[following]:
                break
            chance = hands.pop(hand)
            endings.append((chance, hand - paid))
            text = (
                f"You stop here with {dollars(hand)}, and score {dollars(hand)} − {dollars(paid)} "
                f"= {dollars(hand - paid)}. The game ends this way {times(chance)}."
            )
            lines.append(_about(letter, {hand} & box.prizes.keys(), text))
    if len(endings) > MAX_ENDINGS:
        raise TooLargeError(
            f"After opening {first}, this can end in {len(endings)} ways: too many to write out."
        )
    average = sum((chance * score for chance, score in endings), Fraction(0))
    terms = " + ".join(f"{share(p)} × {_bracketed(score)}" for p, score in endings)
    total = f"{terms} = " if len(endings) > 1 else ""
    return [*lines, _about(first, [], f"So opening {first} averages {total}{dollars(average)}.")]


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
        better = [amount for amount in box.prizes if amount > price]
        terms = (_part(box.prizes[a], f"({dollars(a)} − {dollars(price)})") for a in better)
        why = (
            f"with that in hand it adds {' + '.join(terms)} = {dollars(box.cost)}, just its cost"
            if box.cost
            else "it is free, and that is its top prize"
        )
        yield _about(letter, better, f"{letter}’s reservation price is {dollars(price)}: {why}.")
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
        dollars(amount) + (f" ({times(p)})" if p < 1 else "")
        for amount, p in sorted(chances.items())
    )


def _after_opening(box: Box, hands: Mapping[Fraction, Fraction]) -> dict[Fraction, Fraction]:
    after: dict[Fraction, Fraction] = defaultdict(Fraction)
    for hand, chance in hands.items():
        for amount, p in box.prizes.items():
            after[max(hand, amount)] += chance * p
    return after


def _part(chance: Fraction, amount: str) -> str:
    return amount if chance == 1 else f"{share(chance)} × {amount}"


def _bracketed(amount: Fraction) -> str:
    return f"({dollars(amount)})" if amount < 0 else dollars(amount)


def _about(letter: Action, amounts: Iterable[Fraction], text: str) -> Line:
    return Line(text, tuple(f"{letter}:{prize_name(amount)}" for amount in amounts), (letter,))
