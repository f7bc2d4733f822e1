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
from typing import ClassVar

from gittins_engine.checkpoints import checkpoint
from gittins_engine.games.arithmetic import Notation
from gittins_engine.games.wording import listed, sentence
from gittins_engine.games.working import Line, Page
from gittins_engine.solvers.trace import Pivot

ONE = Fraction(1)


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
    totals_called: ClassVar[Sequence[str]]

    def __init__(self, page: Page, rows: Mapping[str, Mapping[str, Fraction]]) -> None:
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

    def finish(self, place: str) -> None:
        """Let the try repeat whenever it comes back, after which others may go on from it."""
        self.finished.append(place)
        own, say = self.tries[place], self.notation
        if not (back := own.ends.pop(place, 0)):
            return
        away = 1 - back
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
        text = f"{self.going_on(place, via)}: add {share}its figures."
        if place != self._in_hand:
            text = f"Back to the {self.called} from {self.name(place)}. {sentence(text)}"
        self._in_hand = place
        self.page.begin(self.about(text, place, via))
        self._update(place, own, weight, self.tries[via], via)

    def _update(self, place: str, base: Try, weight: Fraction, added: Try, via: str) -> None:
        """Make the try from `place` into `base` + `weight` × `added`."""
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
    def no_better(self, place: str, ends: Sequence[str], rivals: Sequence[str]) -> Iterable[Line]:
        """That `rivals` do no better, so the try from `place` stops at `ends`."""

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

    def listed(self, places: Iterable[str]) -> str:
        return listed([self.name(place) for place in places])

    def _settle(self, place: str, pivot: Pivot) -> None:
        self.extend(place)
        self.finish(place)
        self.finished.pop()  # Rivals' tries stop here, as they do in the trace.
        rivals, reasons = self._beyond(place, pivot)
        ends = [str(end) for end in pivot.onward if end not in reasons]
        if any(rival not in self.tries for rival in rivals):
            text = f"Should it go on from {self.listed(ends)}? See how well that could do."
            self.page.begin(self.about(text, place, *ends, *rivals))
        for rival in rivals:
            self.extend(rival)
        why = [*reasons.values(), *(self.no_better(place, ends, rivals) if ends else ())]
        for number, reason in enumerate(why):
            (self.page.add if number else self.page.begin)(reason)
        self.page.add(self.conclusion(place))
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
            seen += [each for each in self._reach(end, pivot)[1] if each not in seen]  # noqa: B909
        return rivals, reasons

    def _reach(self, place: str, pivot: Pivot) -> tuple[list[str], list[str]]:
        """When `pivot` is taken: the places that a try goes on from, and those where it ends."""
        inside, ends = [place], []
        for at in inside:
            for to in self.rows[at]:
                if to not in inside and to not in ends:
                    (ends if to in pivot.candidates else inside).append(to)
        return inside[1:], ends
