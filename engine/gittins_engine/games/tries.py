"""The elimination written out by hand, for chips and for arms.

A try from a place begins as one step. It has two totals, such as its cost and its chance of the
star, and a chance of ending on each other place. Going on from a place whose own try is finished
adds that try's figures, weighted by the chance of getting there. Coming back to the start repeats
the try, which scales all its figures. These are the two steps of the solver's elimination.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, TypeAlias

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.arithmetic import Notation
from gittins_engine.games.wording import listed, sentence
from gittins_engine.games.working import Line, Page
from gittins_engine.solvers.trace import Pivot

ONE = Fraction(1)
Rows: TypeAlias = Mapping[str, Mapping[str, Fraction]]


def reachable(rows: Rows, start: str, avoiding: str | None = None) -> list[str]:
    """`start` and the places that steps lead to from it, nearest first."""
    found = [start]
    for at in found:
        found += [to for to in rows[at] if to not in found and to != avoiding]
    return found


@dataclass(slots=True)
class Try:
    totals: list[Fraction]
    ends: dict[str, Fraction]

    @property
    def ratio(self) -> Fraction:
        return self.totals[0] / self.totals[1]


class Tries(ABC):
    """Writes on `page` how the tries from some places are built up."""

    notation: ClassVar[Notation]
    called: ClassVar[str] = "try"
    place_called: ClassVar[str] = "spot"
    totals_called: ClassVar[Sequence[str]]

    def __init__(self, page: Page, rows: Rows) -> None:
        """`rows` has the chance of each step that does not end the game."""
        self.page, self.rows = page, rows
        self.tries: dict[str, Try] = {}
        self.finished: list[str] = []
        self._in_hand = ""
        self.followed: Collection[str] = rows
        """The places where it matters how often a try ends."""

    @abstractmethod
    def name(self, place: str) -> str:
        """What a sentence calls it."""

    @abstractmethod
    def about(self, text: str, *places: str) -> Line:
        """A sentence, with what it lights."""

    @abstractmethod
    def first_step(self, place: str) -> list[Fraction]:
        """Write what one step from `place` does, and return its totals."""

    @abstractmethod
    def going_on(self, place: str, via: str) -> str:
        """That the try from `place` goes on from `via`, and why, with no full stop."""

    def sum_up(self, place: str) -> None:  # noqa: B027
        """Write what the try comes to so far, if that is of use."""

    def extend(self, place: str) -> Try:
        """The try from `place` that goes on from every finished place."""
        if place not in self.tries:
            self.tries[place] = Try(self.first_step(place), dict(self.rows[place]))
            self._in_hand = place
            self.sum_up(place)
        for via in self.finished:
            if via in self.tries[place].ends:
                self._go_on(place, via)
                self.sum_up(place)
        return self.tries[place]

    def repeat(self, place: str) -> None:
        """Let the try start over whenever it comes back, as it must before it is `finished`."""
        own, say = self.tries[place], self.notation
        if not (back := own.ends.pop(place, None)):
            return
        away, self._in_hand = 1 - back, place
        text = f"The {self.called} from {self.name(place)} comes back there {say.how_often(back)}"
        self.page.begin(self.about(f"{text}, and starts over.", place))
        text = f"Its chance of not coming back is {say.equation(away, ONE, '−', back)}."
        self.page.add(self.about(text, place))
        text = f"So it takes {say.quotient(ONE, away)} starts on average. Multiply by that."
        self.page.begin(self.about(text, place))
        self._update(place, Try([Fraction(0)] * len(own.totals), {}), 1 / away, own, place)

    def _go_on(self, place: str, via: str) -> None:
        own = self.tries[place]
        weight = own.ends.pop(via)
        share = "" if weight == 1 else f"{self.notation.number(weight)} of "
        totals = listed([called.split()[0].lower() for called in self.totals_called])
        text = sentence(f"{self.going_on(place, via)}: add {share}its {totals}.")
        self._begin_on(place, self.about(text, place, via))
        self._update(place, own, weight, self.tries[via], via)

    def _begin_on(self, place: str, line: Line) -> None:
        """Begin a line about the try from `place`, saying so if the last was about another."""
        if place == self._in_hand:
            self.page.begin(line)
            return
        self._in_hand = place
        self.page.begin(self.about(f"Back to the {self.called} from {self.name(place)}.", place))
        self.page.add(line)

    def _update(self, place: str, base: Try, weight: Fraction, added: Try, via: str) -> None:
        """Make the try from `place` into `base`, plus `weight` times `added`."""
        totals, ends = [], dict(base.ends)
        for called, own, more in zip(self.totals_called, base.totals, added.totals, strict=True):
            total, sum_ = self.notation.total([[own], [weight, more]])
            totals.append(total)
            self.page.add(self.about(f"{called}: {sum_}.", place, via))
        for end, chance in added.ends.items():
            ends[end], sum_ = self.notation.total([[ends.get(end, Fraction(0))], [weight, chance]])
            if end in self.followed:
                where = "coming back" if end == place else f"ending on {self.name(end)}"
                self.page.add(self.about(f"Chance of {where}: {sum_}.", place, via, end))
        self.tries[place] = Try(totals, ends)


class BestTries(Tries):
    """Finds the best ratio of a try's totals, place by place in the order of the solver's trace.

    A try should go on from just the places with a better ratio than its own. Each place where it
    stops is ruled out by a bound that can be read off the board, or else by the *rivals* beyond
    it: the unfinished places whose tries so far do no better.
    """

    @abstractmethod
    def ruled_out(self, end: str, place: str, pivot: Pivot) -> Line | None:
        """Why going on from `end` cannot better the try from `place`, if the board shows it."""

    @abstractmethod
    def has_ratio(self, place: str, pivot: Pivot) -> bool:
        """Whether the try from `place` has a ratio yet, when `pivot` is taken."""

    @abstractmethod
    def conclusion(self, place: str) -> Line:
        """The figure that has been found."""

    def work_out(self, wanted: Collection[str], trace: Iterator[Pivot]) -> None:
        """Write the best try from each of `wanted`, after those that it needs."""
        pivots: dict[str, Pivot] = {}
        while not pivots.keys() >= set(wanted):
            checkpoint()
            pivot = next(trace)
            pivots[str(pivot.state)] = pivot
        needed, followed = set(wanted), set(wanted)
        for place in reversed(pivots):
            if place in needed:
                tried = [place, *self._beyond(place, pivots[place])[0]]
                needed.update(*(self._reach(each, pivots[place])[0] for each in tried))
                followed.update(tried)
        self.followed = needed | followed
        for place, pivot in pivots.items():
            if place in needed:
                self._settle(place, pivot)

    def stop_at(self, end: str, pivot: Pivot) -> str:
        """How `ruled_out` opens, for a place where the try ends or one that lies beyond it."""
        return f"{'Stop at' if end in pivot.onward else 'Further on, rule out'} {self.name(end)}"

    def _no_better(self, place: str, rivals: Sequence[str]) -> str:
        say = self.notation.number
        ratios = listed([f"{self.name(at)} gives {say(self.tries[at].ratio)}" for at in rivals])
        better = f"a {self.place_called} out there beats {say(self.tries[place].ratio)}"
        return f"Going on helps only if {better}, and none does: {ratios}."

    def _listed(self, places: Iterable[str]) -> str:
        return listed([self.name(place) for place in places])

    def _settle(self, place: str, pivot: Pivot) -> None:
        self.extend(place)
        self.repeat(place)
        rivals, reasons = self._beyond(place, pivot)
        ends = [str(end) for end in pivot.onward if end not in reasons]
        if unseen := [rival for rival in rivals if rival not in self.tries]:
            text = f"Would it help to go on from {self._listed(ends)}?"
            if beyond := [rival for rival in unseen if rival not in ends]:
                text += f" That may lead to {self._listed(beyond)}."
            self.page.begin(self.about(f"{text} See how well that does.", place, *ends, *rivals))
        for rival in rivals:
            self.extend(rival)
        why = list(reasons.values())
        if rivals:
            why.append(self.about(self._no_better(place, rivals), *ends, *rivals))
        elif ends:
            why.append(self.about("Going on can only lead there, or back.", place, *ends))
        if ends:
            why.append(self.about(f"So stop at {self._listed(ends)}.", place, *ends))
        if why:
            self._begin_on(place, why[0])
        for line in [*why[1:], self.conclusion(place)]:
            self.page.add(line)
        self.finished.append(place)

    def _beyond(self, place: str, pivot: Pivot) -> tuple[list[str], dict[str, Line]]:
        """The rivals of the try from `place`, and the places that the board itself rules out."""
        rivals, reasons = [], {}
        seen = [place, *map(str, pivot.onward)]
        for end in seen:
            if end == place:
                continue
            if reason := self.ruled_out(end, place, pivot):
                reasons[end] = reason
                continue
            if self.has_ratio(end, pivot):
                rivals.append(end)
            seen += [each for each in self._reach(end, pivot)[1] if each not in seen]
        return rivals, reasons

    def _reach(self, place: str, pivot: Pivot) -> tuple[list[str], list[str]]:
        """When `pivot` is taken: the places that a try goes on from, and those where it ends."""
        inside = [place]
        ends: list[str] = []
        for at in inside:
            for to in self.rows[at]:
                if to not in inside and to not in ends:
                    (ends if to in pivot.candidates else inside).append(to)
        return inside[1:], ends
