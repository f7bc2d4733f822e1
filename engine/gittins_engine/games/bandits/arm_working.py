"""Worked solutions for Markov arms. An index is the most that a run of pulls can win per pull."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from gittins_engine.chains import Chain
from gittins_engine.errors import TooLargeError
from gittins_engine.games.arithmetic import DECIMALS
from gittins_engine.games.protocol import Action
from gittins_engine.games.tries import BestTries, reachable
from gittins_engine.games.wording import sentence
from gittins_engine.games.working import Line, Page
from gittins_engine.solvers.trace import Pivot, trace

CLOSED = "closed"


class ExactArm(NamedTuple):
    """An arm in exact numbers, and the state that it is at.

    A state goes by its arm's letter and its own name, as in "B gold".
    """

    letter: Action
    rewards: Mapping[str, Fraction]
    steps: Mapping[str, Mapping[str, Fraction]]
    at: str


def arm_working(arms: Sequence[ExactArm], discount: Fraction, figure: str) -> list[Line]:
    """How `figure` is found for each of `arms`."""
    if figure == "expected":
        raise TooLargeError(
            "The expected win depends on all the arms at once, which is too much to follow by "
            "hand. Ask for the indices, which decide the move."
        )
    page, letters = Page("Try arms with fewer states."), tuple(arm.letter for arm in arms)
    if figure == "index":
        text = (
            "A run pulls an arm once, and goes on only from states that you choose. The index is "
            "the highest average winnings ÷ average pulls."
        )
        page.begin(Line(text, (), letters))
        text = f"After each pull, the casino stays open with chance {DECIMALS.number(discount)}."
        page.begin(Line(f"{text} A run also ends if it closes.", (), letters))
    for arm in arms:
        runs = Runs(page, arm, discount)
        if figure == "index":
            runs.write()
        else:
            page.begin(runs.about(runs.pays(arm.at), arm.at))
    return page.lines


class Runs(BestTries):
    notation = DECIMALS
    called, place_called = "run", "state"
    totals_called = "Winnings", "Pulls"

    def __init__(self, page: Page, arm: ExactArm, discount: Fraction) -> None:
        rows = {at: {to: discount * p for to, p in row.items()} for at, row in arm.steps.items()}
        super().__init__(page, rows)
        self.arm, self.discount = arm, discount
        self._ceiling = max(arm.rewards.values()) + 1

    def write(self) -> None:
        at, rewards = self.arm.at, self.arm.rewards
        if len(reach := reachable(self.rows, at)) > 1:
            # As a chip, an arm pays the ceiling less its reward until the casino closes.
            rows = {each: {**self.rows[each], CLOSED: 1 - self.discount} for each in reach}
            costs = {each: self._ceiling - rewards[each] for each in reach}
            self.work_out([at], trace(Chain.from_rows(rows, [CLOSED], costs), exact=True))
            return
        text = f"{self.pays(at)} It never changes, so {self.arm.letter}’s index is"
        self.page.begin(self.about(f"{text} {self.notation.money(rewards[at])}.", at))

    def name(self, place: str) -> str:
        return f"“{place.partition(' ')[2]}”"

    def about(self, text: str, *places: str) -> Line:
        return Line(sentence(text), tuple(dict.fromkeys(places)), (self.arm.letter,))

    def pays(self, place: str) -> str:
        reward = self.notation.money(self.arm.rewards[place])
        return f"At {self.name(place)}, a pull of {self.arm.letter} pays {reward}."

    def first_step(self, place: str) -> list[Fraction]:
        self.page.begin(self.about(self.pays(place), place))
        for to, chance in self.arm.steps[place].items():
            sum_ = self.notation.equation(self.rows[place][to], self.discount, "×", chance)
            text = f"Chance of another pull, at {self.name(to)}: {sum_}."
            self.page.add(self.about(text, place, to))
        return [self.arm.rewards[place], Fraction(1)]

    def sum_up(self, place: str) -> None:
        text = f"Winnings ÷ pulls: {self.notation.quotient(*self.tries[place].totals)}."
        self.page.add(self.about(text, place))

    def going_on(self, place: str, via: str) -> str:
        own, index, say = self.tries[place].ratio, self.tries[via].ratio, self.notation.number
        compared = "beats" if index > own else "matches"
        return f"Go on from {self.name(via)}, since its index, {say(index)}, {compared} {say(own)}"

    def has_ratio(self, place: str, pivot: Pivot) -> bool:
        return True

    def ruled_out(self, end: str, place: str, pivot: Pivot) -> Line | None:
        index = self._ceiling - (1 - self.discount) * Fraction(pivot.grade)
        onward = reachable(self.rows, end, avoiding=place)
        if (most := max(self.arm.rewards[each] for each in onward)) > index:
            return None
        unless = ", short of coming back," if place in reachable(self.rows, end) else ""
        text = (
            f"{self.stop_at(end, pivot)}: no pull from there on{unless} pays over "
            f"{self.notation.money(most)}, so none beats {self.notation.number(index)}."
        )
        return self.about(text, *onward)

    def conclusion(self, place: str) -> Line:
        own = place == self.arm.at
        whose = f"{self.arm.letter}’s index" if own else f"The index of {self.name(place)}"
        return self.about(f"{whose} is {self.notation.money(self.tries[place].ratio)}.", place)
