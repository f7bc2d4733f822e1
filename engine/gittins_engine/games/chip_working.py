"""Worked solutions for the chip game: grades, hitting times, and the average cost of a move."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from gittins_engine.chains import Chain
from gittins_engine.errors import TooLargeError
from gittins_engine.games.arithmetic import FRACTIONS
from gittins_engine.games.protocol import Action
from gittins_engine.games.tries import BestTries, Tries, reachable
from gittins_engine.games.wording import listed, sentence
from gittins_engine.games.working import Line, Page
from gittins_engine.solvers.grading import solve
from gittins_engine.solvers.trace import Pivot, trace

MOST_SPOTS = 30
MOST_POSITIONS = 12
ADVICE = "Try chips nearer the star, or a smaller board."
Chips: TypeAlias = Mapping[Action, str]


class Steps(NamedTuple):
    """A board in exact numbers. `rows` leaves out the steps to a star, which are in `to_star`."""

    cost: dict[str, Fraction]
    rows: dict[str, dict[str, Fraction]]
    to_star: dict[str, dict[str, Fraction]]

    @classmethod
    def of(cls, chain: Chain) -> "Steps":
        table, costs = chain.numbers(exact=True)
        steps = cls({}, {}, {})
        for number, spot in enumerate(map(str, chain.states)):
            if not chain.target_mask[number]:
                steps.cost[spot], steps.rows[spot], steps.to_star[spot] = costs[number], {}, {}
                span = table.span(number)
                for to, chance in zip(table.indices[span], table.data[span], strict=True):
                    row = steps.to_star if chain.target_mask[to] else steps.rows
                    row[spot][str(chain.states[to])] = chance
        return steps

    def cheapest_way(self, spot: str, avoiding: str | None = None) -> tuple[str, ...]:
        """The spots that a chip moves from on its cheapest way to a star; none if it has no way."""
        ways: list[tuple[Fraction, tuple[str, ...]]] = [(self.cost[spot], (spot,))]
        seen = {avoiding}
        while ways:
            cost, way = heappop(ways)
            if self.to_star[way[-1]]:
                return way
            if way[-1] not in seen:
                seen.add(way[-1])
                for to in self.rows[way[-1]].keys() - seen:
                    heappush(ways, (cost + self.cost[to], (*way, to)))
        return ()


def chip_working(chain: Chain, chips: Chips, actions: Sequence[Action], figure: str) -> list[Line]:
    """How `figure` is found for each of `actions`."""
    page, steps = Page(ADVICE), Steps.of(chain)
    # Where two chips share a spot, it is named for the one that was asked about.
    named = {chips[letter]: letter for letter in reversed([*actions, *chips])}
    if figure == "grade":
        Grades(page, steps, named).write(chain, [chips[letter] for letter in actions])
        return page.lines
    for letter in actions:
        if figure == "hitting_time":
            HittingTime(page, steps, named).write(chips[letter])
        else:
            _write_expected(page, chain, steps, chips, letter)
    return page.lines


class OnBoard(Tries):
    """Tries between spots. `named` gives the letter of the chip that a spot is named for."""

    notation = FRACTIONS

    def __init__(self, page: Page, steps: Steps, named: Mapping[str, Action]) -> None:
        super().__init__(page, steps.rows)
        self.steps, self.named = steps, named

    def name(self, place: str) -> str:
        return f"{self.named[place]}’s spot" if place in self.named else spot_called(place)

    def about(self, text: str, *places: str) -> Line:
        if "the star" in text:
            places += tuple(star for at in places for star in self.steps.to_star[at])
        places = tuple(dict.fromkeys(places))
        letters = tuple(self.named[place] for place in places if place in self.named)
        return Line(sentence(text), places, letters)

    def move(self, place: str) -> str:
        return f"A move from {self.name(place)}"

    def write_move(self, place: str) -> tuple[Fraction, Fraction]:
        """Write what one move costs and where it leads. Returns its cost and chance of a star."""
        cost, row, stars = self.steps.cost[place], self.rows[place], self.steps.to_star[place]
        chance, say = sum(stars.values(), Fraction(0)), self.notation
        ways = [f"{say.how_often(chance)} to the star"] if chance else []
        for to, p in row.items():
            where = "back to where it was" if to == place else f"to {self.name(to)}"
            ways.append(f"{say.how_often(p)} {where}")
        lit = place, *row
        text = f"{self.move(place)} costs {say.money(cost)} and leads {listed(ways[:3])}."
        self.page.begin(self.about(text, *lit))
        for first in range(3, len(ways), 3):
            self.page.add(self.about(f"It also leads {listed(ways[first : first + 3])}.", *lit))
        return cost, chance


class Grades(OnBoard, BestTries):
    totals_called = "Cost", "Chance of the star"

    def write(self, chain: Chain, spots: Collection[str]) -> None:
        text = (
            "A try moves a chip once, and goes on only from spots that you choose. The grade is "
            "the lowest average cost ÷ chance of the star."
        )
        self.page.begin(self.about(text, *spots))
        trapped = [spot for spot in dict.fromkeys(spots) if not self.steps.cheapest_way(spot)]
        self.work_out(set(spots) - set(trapped), trace(chain, exact=True))
        for spot in trapped:
            text = f"No way leads from {self.name(spot)} to the star, so no prize is enough."
            text += f" {self._whose(spot)} is infinite."
            self.page.begin(self.about(text, *reachable(self.rows, spot)))

    def first_step(self, place: str) -> list[Fraction]:
        return list(self.write_move(place))

    def sum_up(self, place: str) -> None:
        cost, chance = self.tries[place].totals
        if chance:
            text = f"Cost ÷ chance: {self.notation.quotient(cost, chance)}."
            self.page.add(self.about(text, place))

    def going_on(self, place: str, via: str) -> str:
        own, grade = self.tries[place], self.tries[via].ratio
        there, say = self.name(via), self.notation.number
        if not own.totals[1]:
            return f"To have any chance of the star, go on from {there}"
        compared = "beats" if grade < own.ratio else "matches"
        return f"Go on from {there}, since its grade, {say(grade)}, {compared} {say(own.ratio)}"

    def has_ratio(self, place: str, pivot: Pivot) -> bool:
        return pivot.candidates[place].chance > 0

    def ruled_out(self, end: str, place: str, pivot: Pivot) -> Line | None:
        stop, start = self.stop_at(end, pivot), self.name(place)
        if not (shortest := self.steps.cheapest_way(end)):
            return self.about(f"{stop}: no way leads from there to the star.", end)
        if not (way := self.steps.cheapest_way(end, avoiding=place)):
            text = f"{stop}: its only way to the star is back through {start}, which adds cost."
            return self.about(text, end, place)
        grade = self.notation.number(Fraction(pivot.grade))
        if (cost := self.steps.cost[end]) >= pivot.grade:
            price = self.notation.money(cost)
            return self.about(
                f"{stop}: one move from there costs {price}, no less than {grade}.", end
            )
        cost, sum_ = self.notation.total([[self.steps.cost[spot]] for spot in way])
        if cost < pivot.grade:
            return None
        unless = ", short of coming back," if place in shortest else ""
        text = (
            f"{stop}: even its luckiest way to the star{unless} costs {sum_}, no less than {grade}."
        )
        return self.about(text, *way)

    def conclusion(self, place: str) -> Line:
        grade = self.notation.money(self.tries[place].ratio)
        return self.about(f"{self._whose(place)} is {grade}.", place)

    def _whose(self, place: str) -> str:
        if place in self.named:
            return f"{self.named[place]}’s grade"
        return f"The grade of {self.name(place)}"


class HittingTime(OnBoard):
    """A try that never stops, so that its cost is the average cost of reaching the star."""

    totals_called = ("Cost",)

    def write(self, spot: str) -> None:
        whose = f"{self.named[spot]}’s hitting time"
        text = f"{whose} is the average cost of a try that never stops until it reaches the star."
        self.page.begin(self.about(text, spot))
        self.write_cost(spot, whose)

    def write_cost(self, start: str, called: str) -> None:
        places = reachable(self.rows, start)
        if trap := next((at for at in places if not self.steps.cheapest_way(at)), None):
            text = f"No way leads from {self.name(trap)} to the star, and play may get stuck there."
            self.page.begin(self.about(f"{text} {called} is infinite.", start, trap))
            return
        for place in reversed(places):  # The farthest first, which keeps each try short.
            self.extend(place)
            self.repeat(place)
            self.finished.append(place)
        cost = self.notation.money(self.tries[start].totals[0])
        self.page.add(self.about(f"{called} is {cost}.", start))

    def first_step(self, place: str) -> list[Fraction]:
        return [self.write_move(place)[0]]

    def going_on(self, place: str, via: str) -> str:
        return f"Go on from {self.name(via)}"


class Position(NamedTuple):
    """Where the chips are, and which of them is moved."""

    spots: tuple[str, ...]
    mover: Action


class WholeGame(HittingTime):
    """The hitting time of the chain whose places are the numbered positions of a game."""

    def __init__(
        self, page: Page, steps: Steps, letters: Sequence[Action], positions: Sequence[Position]
    ) -> None:
        super().__init__(page, steps, {})
        self.letters = letters
        self.positions = {str(number): each for number, each in enumerate(positions, 1)}

    def name(self, place: str) -> str:
        return f"position {place}"

    def about(self, text: str, *places: str) -> Line:
        spots = self.positions[places[0]].spots
        return Line(text, tuple(dict.fromkeys(spots)))

    def move(self, place: str) -> str:
        return f"In position {place}, moving {self.positions[place].mover}"

    def write_positions(self) -> None:
        for place, (spots, _) in self.positions.items():
            chips = [f"{c} on {spot_called(at)}" for c, at in zip(self.letters, spots, strict=True)]
            self.page.begin(self.about(f"Position {place} has {listed(chips)}.", place))


def _write_expected(page: Page, chain: Chain, steps: Steps, chips: Chips, first: Action) -> None:
    """Move `first`, then always a chip of lowest grade, and follow every position."""
    letters, grades = list(chips), solve(chain, exact=True).grade
    positions, game = [Position(tuple(chips.values()), first)], Steps({}, {}, {})
    for number, (spots, mover) in enumerate(positions, 1):
        if number > MOST_POSITIONS:
            raise TooLargeError(
                f"The game can pass through over {MOST_POSITIONS} positions from here, which is "
                "too many to follow by hand. Ask for the grades, which decide the move."
            )
        chip, place = letters.index(mover), str(number)
        game.cost[place], game.to_star[place] = steps.cost[spots[chip]], steps.to_star[spots[chip]]
        game.rows[place] = {}
        for to, chance in steps.rows[spots[chip]].items():
            after = (*spots[:chip], to, *spots[chip + 1 :])
            lowest = min(after, key=lambda spot: grades[chain.index(spot)])
            if (position := Position(after, letters[after.index(lowest)])) not in positions:
                positions.append(position)
            game.rows[place][str(positions.index(position) + 1)] = chance
    if len(letters) > 1 and len(positions) > 1:
        compared = dict.fromkeys(spot for position in positions[1:] for spot in position.spots)
        Grades(page, steps, {}).write(chain, compared)
    text = (
        f"Move {first}, and then always a chip of lowest grade. Follow each position that can "
        "come up, with a try that stops only at the star."
    )
    page.begin(Line(text, positions[0].spots, (first,)))
    whole = WholeGame(page, game, letters, positions)
    whole.write_positions()
    whole.write_cost("1", f"The average cost of moving {first}")


def spot_called(name: str) -> str:
    return f"spot {name}" if name.isdigit() else f"spot “{name}”"
