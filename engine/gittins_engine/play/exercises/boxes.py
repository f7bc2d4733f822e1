"""Pandora's boxes that hold nothing or one prize, so that a reservation price is one sum."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from gittins_engine.errors import InputError
from gittins_engine.games.boxes.game import STOP, BoxGame, BoxState
from gittins_engine.games.boxes.prices import Box
from gittins_engine.games.protocol import Action, Game
from gittins_engine.play.exercises.dealing import CHANCES, TITLE, UNEVEN, multiple
from gittins_engine.play.exercises.several_prizes import price_of_several
from gittins_engine.play.exercises.topic import (
    Deal,
    MoveExercise,
    NumberExercise,
    only_best,
    slips_from,
)
from gittins_engine.play.exercises.wording import dollars, often, share
from gittins_engine.play.working import worked_solution

STOPS = 0.25
MEAN_MISLEADS = 0.45
"""Among the deals in which a box is to be opened."""


class OnePrize(NamedTuple):
    cost: Fraction
    prize: Fraction
    chance: Fraction

    @property
    def price(self) -> Fraction:
        return self.prize - self.cost / self.chance

    @property
    def mean(self) -> Fraction:
        return self.prize * self.chance

    def price_sum(self) -> str:
        cost, prize, price = map(dollars, (self.cost, self.prize, self.price))
        return f"{prize} − ({cost} ÷ {share(self.chance)}) = {price}"

    def written(self) -> dict[str, object]:
        prizes = {"0": str(1 - self.chance), str(self.prize): str(self.chance)}
        return {"cost": int(self.cost), "prizes": prizes}


def deal_reservation_price(random: Random) -> Deal:
    while True:
        box = _box(random, UNEVEN)
        if box.price not in (box.cost / box.chance, box.mean):
            return _board(box)


def reservation_price(game: Game[Any], state: BoxState) -> NumberExercise:
    [(letter, shut)] = _shut_boxes(game, state, 1).items()
    if len(shut.prizes) > 2 and 0 < shut.cost < shut.mean:
        return price_of_several(letter, shut)
    box = _one_prize(letter, shut)
    answer, total = shut.reservation_price, box.price_sum()
    cost, prize, gap = dollars(box.cost), dollars(box.prize), dollars(box.cost / box.chance)
    return NumberExercise(
        prompt=f"Opening this box costs {cost}, and {often(box.chance)} it has {prize}. You keep "
        "only your best prize. With what prize in hand is opening only just worth it?",
        answer=answer,
        reason=f"Holding {dollars(answer)}, {often(box.chance)} you gain {gap}, which just repays "
        f"the {cost}. The reservation price is prize − (cost ÷ chance): {total}.",
        slips=slips_from(
            answer,
            (
                box.cost / box.chance,
                f"That is cost ÷ chance, the gain that you need. Take it from the prize: {total}.",
            ),
            (
                box.mean - box.cost,
                f"That is the average prize less the cost. But an empty box leaves you what you "
                f"hold: {total}.",
            ),
            (
                (box.prize - box.cost) / box.chance,
                f"That subtracts first. Divide only the cost by the chance: {total}.",
            ),
            (box.mean, f"That is the average prize. Take cost ÷ chance from the prize: {total}."),
            (
                box.prize - box.cost,
                f"That would do for a sure prize. This comes {often(box.chance)}, so divide the "
                f"cost by that chance: {total}.",
            ),
            (
                box.prize - box.cost * box.chance,
                f"That takes off cost × chance. A rare gain must be larger, so divide: {total}.",
            ),
            (
                box.prize - box.cost / (1 - box.chance),
                f"{share(1 - box.chance)} is the chance of nothing. Divide by the chance of the "
                f"prize: {total}.",
            ),
        ),
        solution=worked_solution(game, state, letter, "reservation_price"),
    )


def deal_which_box(random: Random) -> Deal:
    """A prize in hand comes from a third box, which is open."""
    stops, misleading = random.random() < STOPS, random.random() < MEAN_MISLEADS
    while True:
        low, high = sorted((_box(random, CHANCES) for _ in "AB"), key=lambda box: box.price)
        leads = [low.mean - high.mean, (low.mean - low.cost) - (high.mean - high.cost)]
        if low.price < high.price and all(lead > 0 if misleading else lead < 0 for lead in leads):
            break
    boxes = random.sample([low, high], 2)
    if not stops and random.random() < 0.5:
        return _board(*boxes).that_misleads(misleading)
    if stops:
        held = multiple(random, 1, high.price + 1, min(high.price + 5, high.prize - 1))
    else:
        held = multiple(random, 1, max(Fraction(1), high.price - 8), high.price - 1)
    opened = OnePrize(Fraction(2), held, Fraction(1, 2))
    return Deal(_board(*boxes, opened).board, {"opened": {"C": str(held)}}, misleading or stops)


def which_box(game: Game[Any], state: BoxState) -> MoveExercise:
    boxes = {letter: _one_prize(letter, box) for letter, box in _shut_boxes(game, state, 2).items()}
    assert isinstance(game, BoxGame)
    best, held = only_best(game, state), dollars(game.held(state))
    (one, a), (two, b) = boxes.items()
    prices = f"{one}’s reservation price is {a.price_sum()}, and {two}’s is {b.price_sum()}."
    if best == STOP:
        reason = f"{prices} Your {held} beats both, so stop."
        slips = {
            letter: f"{letter} is worth opening only if you hold less than {box.price_sum()}. You "
            f"hold {held}, so stop."
            for letter, box in boxes.items()
        }
    else:
        [other] = boxes.keys() - {best}
        richer = boxes[other].mean > boxes[best].mean
        whose = f"{other} holds more on average, but its" if richer else f"{other}’s"
        top = boxes[best].price_sum()
        reason = f"{prices} {best}’s is higher, and beats the {held} that you hold."
        slips = {
            other: f"{whose} reservation price is {boxes[other].price_sum()}. {best}’s is higher: "
            f"{top}.",
            STOP: f"{best} is worth opening while you hold less than {top}. You hold only {held}.",
        }
    return MoveExercise(
        prompt=f"You hold {held}. Opening {one} costs {dollars(a.cost)}; {often(a.chance)} it has "
        f"{dollars(a.prize)}. {two} costs {dollars(b.cost)}; {often(b.chance)} it has "
        f"{dollars(b.prize)}. You keep only your best prize. Open which, or stop?",
        reason=reason,
        slips=slips,
        solution=worked_solution(game, state),
    )


def _box(random: Random, chances: tuple[Fraction, ...]) -> OnePrize:
    chance = random.choice(chances)
    cost = multiple(random, chance.numerator, 2, 25 * chance)
    return OnePrize(cost, multiple(random, 5, cost / chance + 3, 50), chance)


def _board(*boxes: OnePrize) -> Deal:
    return Deal({"game": "boxes", "title": TITLE, "boxes": [box.written() for box in boxes]})


def _shut_boxes(game: Game[Any], state: BoxState, count: int) -> dict[Action, Box]:
    if not isinstance(game, BoxGame) or not game.mover(state) or len(game.shut(state)) != count:
        boxes = "one box" if count == 1 else f"{count} boxes"
        raise InputError(f"This exercise needs a game of boxes with {boxes} still to open.")
    return {letter: game.boxes[letter] for letter in game.shut(state)}


def _one_prize(letter: Action, box: Box) -> OnePrize:
    if not 0 < box.cost < box.mean:
        raise InputError(
            f"For this exercise, box {letter} must cost more than $0 but less than its average "
            "prize."
        )
    if len(box.prizes) != 2 or min(box.prizes):
        raise InputError(f"For this exercise, box {letter} must hold nothing or one prize.")
    prize = max(box.prizes)
    return OnePrize(box.cost, prize, box.prizes[prize])
