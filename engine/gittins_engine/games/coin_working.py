"""Worked solutions for the coin game: MAX's chance of winning, from the last pick to the first."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from gittins_engine.games.arithmetic import DECIMALS
from gittins_engine.games.protocol import Action, Side
from gittins_engine.games.wording import listed
from gittins_engine.games.working import Line, Page

ONE = Fraction(1)
say = DECIMALS.number


class Pick(NamedTuple):
    """A choice of coin, as the game has solved it. Every value is MAX's chance of winning."""

    node: str
    round: int
    mover: Side
    odd: bool
    held: Action | None
    expected: Mapping[Action, Fraction]
    after: tuple[Fraction | None, ...]
    """The values if the flips keep the parity and if they change it, or None for what cannot
    happen. There are none if the coin is only held."""


def coin_working(
    heads: Mapping[Action, Fraction], later: Sequence[Pick], now: Pick, coins: Sequence[Action]
) -> list[Line]:
    """The value of each of `coins` in `now`. Each of `later` comes after those that it needs."""
    page = Page("Ask again in a later round, or play fewer rounds.")
    text = "MAX wins if the number of heads ends up odd. Work back from the end, where MAX’s chance"
    page.begin(Line(f"{text} is 1 if odd and 0 if even.", (), tuple(heads)))
    used = [coin for coin in heads if later or coin in (now.held, *coins)]
    for number, coin in enumerate(used):
        tails = DECIMALS.equation(1 - heads[coin], ONE, "−", heads[coin])
        text = f"Coin {coin} has chance {say(heads[coin])} of heads, and {tails} of tails."
        (page.add if number else page.begin)(Line(text, (), (coin,)))
    writer = _Writer(page, heads)
    for pick in later:
        writer.write(pick, list(heads))
        best = (max if pick.mover == Side.MAX else min)(pick.expected.values())
        end = "highest" if pick.mover == Side.MAX else "lowest"
        taken = tuple(coin for coin, value in pick.expected.items() if value == best)
        page.add(Line(f"{pick.mover.upper()} takes the {end}: {say(best)}.", (pick.node,), taken))
    writer.write(now, coins, supposed=False)
    return page.lines


class _Writer:
    def __init__(self, page: Page, heads: Mapping[Action, Fraction]) -> None:
        self._page, self._heads = page, heads
        self._differ: dict[frozenset[Action], Fraction] = {}

    def write(self, pick: Pick, coins: Sequence[Action], supposed: bool = True) -> None:
        """What each of `coins` is worth in `pick`."""
        page, at = self._page, (pick.node,)
        chances = {coin: self._chance_of_change(pick.held, coin) for coin in coins}
        when = f"In round {pick.round}, suppose" if supposed else "Now"
        held = f" beside MAX’s {pick.held}" if pick.held else ""
        parity = "odd" if pick.odd else "even"
        text = f"{when} {pick.mover.upper()} picks{held}, with an {parity} number of heads so far."
        page.begin(Line(text, at, tuple(coins)))
        if not pick.after:
            values = listed([f"{say(pick.expected[coin])} with {coin}" for coin in coins])
            page.add(Line(f"After MIN’s best reply, MAX’s chance is {values}.", at, tuple(coins)))
            return
        kept, changed = pick.after
        change, keep = ("different faces", "matching faces") if pick.held else ("heads", "tails")
        results = {face: v for face, v in ((change, changed), (keep, kept)) if v is not None}
        values = listed([f"{say(value)} after {face}" for face, value in results.items()])
        page.add(Line(f"MAX’s chance is then {values}.", at, tuple(coins)))
        for number, (coin, chance) in enumerate(chances.items()):
            weights = {change: chance, keep: 1 - chance}
            parts: list[Fraction | str] = []
            for face, value in results.items():
                parts += ["+", weights[face], "×", value]
            text = f"With {coin} it is {DECIMALS.equation(pick.expected[coin], *parts[1:])}."
            (page.add if number else page.begin)(Line(text, at, (coin,)))

    def _chance_of_change(self, held: Action | None, coin: Action) -> Fraction:
        """That the flips change the parity. For two coins, it is worked out when first met."""
        if held is None:
            return self._heads[coin]
        if (pair := frozenset((held, coin))) not in self._differ:
            p, q = self._heads[held], self._heads[coin]
            self._differ[pair] = differ = p * (1 - q) + (1 - p) * q
            sum_ = DECIMALS.equation(differ, p, "×", 1 - q, "+", 1 - p, "×", q)
            rest = DECIMALS.equation(1 - differ, ONE, "−", differ)
            both = f"{held} and {coin}" if held != coin else f"Two flips of {coin}"
            text = f"{both} show different faces with chance {sum_}, and matching ones with {rest}."
            self._page.begin(Line(text, (), tuple(sorted(pair))))
        return self._differ[pair]
