"""The rules of Pandora's boxes. The score is the best prize found, less all that was paid."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple

from gittins_engine.errors import InputError
from gittins_engine.games.boxes.prices import Box, Prices, prize_name
from gittins_engine.games.boxes.working import mean_working, opening_working, price_working
from gittins_engine.games.protocol import (
    Action,
    Direction,
    Directions,
    Encoding,
    Json,
    Outcome,
    Side,
    Values,
)
from gittins_engine.games.strategies import Strategy, random
from gittins_engine.games.wording import apart, listed, money
from gittins_engine.games.working import Line

STOP = "stop"
STOPPED = "stopped"
"""The one outcome of stopping."""


class BoxState(NamedTuple):
    found: tuple[str | None, ...]
    """The name of the prize in each box, or None while it is shut."""
    stopped: bool = False


class BoxGame:
    """An action is a box's letter, or "stop". Opening the last box also ends the game.

    Stopping has the figures of a free box that is sure to hold the prize in hand. So an action with
    the highest reservation price is always a best one.
    """

    directions: ClassVar[Directions] = {
        "reservation_price": Direction.HIGHEST,
        "mean": Direction.HIGHEST,
        "cost": None,
    }

    def __init__(self, boxes: Mapping[Action, Box]) -> None:
        self.boxes = boxes
        self.start = BoxState((None,) * len(boxes))
        self.prices = Prices(boxes)
        self._amounts = amounts = {prize_name(a): a for box in boxes.values() for a in box.prizes}
        self._chances = {
            letter: {prize_name(amount): float(p) for amount, p in box.prizes.items()}
            for letter, box in boxes.items()
        }
        # Every move needs these, and Fractions are slow to compare and to convert.
        self._rank = {name: i for i, name in enumerate(sorted(amounts, key=amounts.__getitem__))}
        self._facts = {
            letter: {figure: float(getattr(box, figure)) for figure in self.directions}
            for letter, box in boxes.items()
        }

    def shut(self, state: BoxState) -> list[Action]:
        return [letter for letter, prize in zip(self.boxes, state.found, strict=True) if not prize]

    def held(self, state: BoxState) -> Fraction:
        """The best prize so far."""
        best = max(filter(None, state.found), key=self._rank.__getitem__, default=None)
        return self._amounts[best] if best else Fraction(0)

    def mover(self, state: BoxState) -> Side | None:
        return None if state.stopped or all(state.found) else Side.MAX

    def actions(self, state: BoxState) -> Sequence[Action]:
        return (*self.shut(state), STOP) if self.mover(state) else ()

    def outcomes(self, state: BoxState, action: Action) -> Sequence[Outcome[BoxState]]:
        return [self.outcome(state, action, name) for name in self.chances(state, action)]

    def chances(self, state: BoxState, action: Action) -> Mapping[str, float]:
        return {STOPPED: 1.0} if action == STOP else self._chances[action]

    def outcome(self, state: BoxState, action: Action, name: str) -> Outcome[BoxState]:
        if action == STOP:
            return Outcome(name, 1.0, 0.0, BoxState(state.found, stopped=True))
        place, points = list(self.boxes).index(action), 0 - self._facts[action]["cost"]
        found = (*state.found[:place], name, *state.found[place + 1 :])
        return Outcome(name, self._chances[action][name], points, BoxState(found))

    def stream(self, state: BoxState, action: Action) -> str:
        return action

    def payoff(self, state: BoxState) -> float:
        return float(self.held(state))

    def exact_values(self, state: BoxState) -> dict[Action, Fraction]:
        """The average score still to come after each action, if perfect play follows."""
        held = self.held(state)
        return {**self.prices.of_opening(self.shut(state), held), STOP: held}

    def values(self, state: BoxState) -> Values:
        if not self.mover(state):
            return Values(self.payoff(state), {}, ())
        exact = self.exact_values(state)
        best = _highest(exact)
        return Values(float(exact[best[0]]), {a: float(value) for a, value in exact.items()}, best)

    def facts(self, state: BoxState, action: Action) -> Mapping[str, float]:
        if action == STOP:
            held = self.payoff(state)
            return {"reservation_price": held, "mean": held, "cost": 0.0}
        return self._facts[action]

    def explain(self, state: BoxState, action: Action) -> str:
        held, prices = self.held(state), self._reservation_prices(state)
        leaders = _highest(prices)
        top, price = leaders[0], prices[leaders[0]]
        if action == STOP:
            return self._against_holding(top, held)
        box = self.boxes[action]
        if not box.cost:
            return f"{action} is free, so opening it can never lose anything."
        if price <= held:
            return self._against_holding(action, held)
        if action in leaders and len(leaders) > 1:
            tie = f"{listed(leaders)} tie for the highest reservation price"
            return f"{tie}, {money(float(price))}, so each is right."
        rivals = {letter: self.boxes[letter].mean for letter in prices if letter not in leaders}
        if not rivals:
            return self._against_holding(action, held)
        other = action if action in rivals else _highest(rivals)[0]
        high, low = apart(float(price), float(prices[other]), money)
        verdict = f"reservation price is {high}, against {low} for {other}."
        bigger = max(self.boxes[top].prizes) > max(self.boxes[other].prizes)
        cheaper = self.boxes[top].cost < self.boxes[other].cost
        if rivals[other] <= self.boxes[top].mean or not (bigger or cheaper):
            return f"{top}’s {verdict}"
        more, less = apart(float(rivals[other]), float(self.boxes[top].mean), money)
        merit = "may hold a bigger prize" if bigger else "costs less"
        return (
            f"{other} holds more on average ({more} against {less}), but {top} {merit}: "
            f"its {verdict}"
        )

    def working(self, state: BoxState, action: Action, figure: str) -> Iterable[Line]:
        if action == STOP:
            return [self._stopping_line(state, figure)]
        box = self.boxes[action]
        if figure == "cost":
            return [Line(f"Opening {action} costs {money(float(box.cost))}.", (), (action,))]
        if figure == "expected":
            shut = {letter: self.boxes[letter] for letter in self.shut(state)}
            return list(opening_working(action, shut, self.held(state)))
        return list((mean_working if figure == "mean" else price_working)(action, box))

    def strategies(self) -> Sequence[Strategy[BoxState]]:
        def one_box(state: BoxState, last: Action | None) -> Sequence[Action]:
            if last:
                return [STOP]
            net = {x: self.boxes[x].mean - self.boxes[x].cost for x in self.shut(state)}
            return _highest({**net, STOP: self.held(state)})

        def everything(state: BoxState, last: Action | None) -> Sequence[Action]:
            return self.shut(state)

        return (
            self._in_order("Perfect", "highest reservation price", lambda b: b.reservation_price),
            self._in_order("Highest mean", "highest average prize", lambda box: box.mean),
            self._in_order("Cheapest first", "lowest cost", lambda box: -box.cost),
            self._in_order("Biggest prize", "biggest top prize", lambda box: max(box.prizes)),
            Strategy("One box", "Opens the box that is best by itself, and stops.", one_box),
            Strategy("Open everything", "Opens every box, whatever it finds.", everything),
            random(self),
        )

    def scene(self) -> Json:
        return {
            "boxes": {
                letter: {
                    "name": box.name,
                    "cost": float(box.cost),
                    "prizes": [
                        {"name": prize, "amount": float(self._amounts[prize]), "chance": chance}
                        for prize, chance in self._chances[letter].items()
                    ],
                }
                for letter, box in self.boxes.items()
            }
        }

    def overlays(self, state: BoxState) -> Json:
        prices = {letter: float(box.reservation_price) for letter, box in self.boxes.items()}
        return {"reservation_price": prices}

    def position(self, state: BoxState) -> Json:
        found = zip(self.boxes, state.found, strict=True)
        return {"opened": {box: prize for box, prize in found if prize}, "stopped": state.stopped}

    def encoding(self) -> Encoding[BoxState]:
        contents = [(None, *prizes) for prizes in self._chances.values()]
        return Encoding(
            (*self.boxes, STOP),
            (*map(len, contents), 2),
            lambda state: (*map(tuple.index, contents, state.found), state.stopped),
        )

    def restore(self, position: Json) -> BoxState:
        opened, stopped = position.get("opened"), position.get("stopped", False)
        if not isinstance(opened, Mapping) or not isinstance(stopped, bool):
            example = f'{{"opened": {{"A": "{next(iter(self._chances["A"]))}"}}}}'
            raise InputError(f"A position gives the prize in each open box, as {example}.")
        for letter, prize in opened.items():
            if letter not in self.boxes:
                raise InputError(f"There is no box {letter!r:.40}. Try: {', '.join(self.boxes)}.")
            if str(prize) not in self._chances[letter]:
                known = ", ".join(self._chances[letter])
                raise InputError(f"Box {letter} cannot hold {prize!r:.40}. Try: {known}.")
        found = (str(opened[letter]) if letter in opened else None for letter in self.boxes)
        return BoxState(tuple(found), stopped)

    def _reservation_prices(self, state: BoxState) -> dict[Action, Fraction]:
        return {letter: self.boxes[letter].reservation_price for letter in self.shut(state)}

    def _stopping_line(self, state: BoxState, figure: str) -> Line:
        held = self.held(state)
        found = zip(self.boxes, state.found, strict=True)
        places = tuple(f"{box}:{prize}" for box, prize in found if prize == prize_name(held))
        text = f"If you stop, you pay no more and keep what you hold: {money(float(held))}."
        if figure == "reservation_price":
            text += " That counts as the reservation price of stopping."
        return Line(text, places, (STOP,))

    def _against_holding(self, letter: Action, held: Fraction) -> str:
        """Whether one box is worth its cost, with `held` in hand."""
        box = self.boxes[letter]
        gain, hand = box.gain(held), f"With {money(float(held)) if held else 'nothing'} in hand"
        if not gain:
            return f"{hand}, {letter} cannot add anything, so it is right to stop."
        if gain == box.cost:
            adds = f"{letter} adds on average just what it costs, {money(float(gain))}"
            return f"{hand}, {adds}, so opening it and stopping are both right."
        added, cost = apart(float(gain), float(box.cost), money)
        verdict = "worth opening" if gain > box.cost else "right to stop"
        return f"{hand}, {letter} adds {added} on average and costs {cost}, so it is {verdict}."

    def _in_order(
        self, label: str, what: str, score: Callable[[Box], Fraction]
    ) -> Strategy[BoxState]:
        """These all stop as perfect play does, so that only their order can lose."""
        scores = {letter: score(box) for letter, box in self.boxes.items()}

        def choices(state: BoxState, last: Action | None) -> Sequence[Action]:
            held, prices = self.held(state), self._reservation_prices(state)
            worthwhile = {letter: scores[letter] for letter in prices if prices[letter] > held}
            return _highest(worthwhile) if worthwhile else [STOP]

        about = f"Of the boxes still worth their cost, opens the one with the {what}."
        return Strategy(label, about, choices)


def _highest(scores: Mapping[Action, Fraction]) -> tuple[Action, ...]:
    """In exact arithmetic, so that a tie is a tie."""
    top = max(scores.values())
    return tuple(action for action, score in scores.items() if score == top)
