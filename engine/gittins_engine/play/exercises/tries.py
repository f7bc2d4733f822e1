"""Grades by hand: a try's average cost, its chance, and the lowest cost ÷ chance."""

import math
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Any

from gittins_engine.chains.numbers import as_fraction
from gittins_engine.errors import InputError
from gittins_engine.games.chips import LETTERS, Chips
from gittins_engine.games.protocol import Action, Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import (
    CHANCES,
    WHOLE_ANSWERS,
    by_answer,
    coin_flip,
    drawn,
    evenly,
    multiple,
    risky,
)
from gittins_engine.play.exercises.fair_prizes import grade_sum
from gittins_engine.play.exercises.shapes import DoubleFork, Reading, Spot
from gittins_engine.play.exercises.topic import (
    Deal,
    MoveExercise,
    NumberExercise,
    only_best,
    slips_from,
)
from gittins_engine.play.exercises.wording import divided, dollars, often, share, weighted
from gittins_engine.play.working import worked_solution
from gittins_engine.solvers.trace import trace

EASY_DENOMINATORS = (2, 3, 4, 5, 8, 10)
GOING_ON_HELPS = 0.6
MOST_GRADE, MOST_COST = 40, 20


def deal_try(figure: str, random: Random) -> Deal:
    """A board for a question whose answer is this figure of a `DoubleFork`."""
    return _drawn(_double_fork(random, figure, helps=random.random() < GOING_ON_HELPS))


def deal_grade_for_marks(random: Random) -> Deal:
    """The grade is chosen first. The tempting rule takes the first move's cost ÷ chance."""
    answer, helps = Fraction(random.choice(WHOLE_ANSWERS)), coin_flip(random)
    fitting = [
        (first, onward, then)
        for first, onward, then, chance in _easy_chances()
        if answer.numerator % (chance if helps else first).denominator == 0
    ]
    while True:
        first, onward, then = random.choice(fitting)
        step = math.lcm(onward.denominator, then.numerator)
        if helps:
            more = multiple(random, step, 2, then * (answer - 2))
            cost = answer * (first + onward * then) - onward * more
        else:
            more = multiple(random, step, then * (answer + 2), answer - 1)
            cost = answer * first
        start = Spot("A", cost, first, {"X": onward, "Y": 1 - first - onward})
        near = Spot("X", more, then, {"Z": 1 - then})
        # A second move that cost more than the grade would be ruled out at a glance.
        if cost >= 2 and more < answer and start.ratio.denominator == 1:
            least = max(start.ratio, near.ratio) + 5
            shape = DoubleFork(start, near, Spot("Y", multiple(random, 10, least, least + 30)))
            by_error = max(start.ratio, shape.ratio), (cost + more) / shape.chance
            if shape.grade == answer and answer not in by_error:
                return _drawn(shape).that_misleads(helps)


def try_cost(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state)
    shape = board.double_fork(state[0])
    start, near, dear = shape.start, shape.near, shape.dear
    first, more, total = dollars(start.cost), dollars(near.cost), _cost_sum(shape)
    lands = f"lands, {often(shape.onward)}, on spot {near.name}"
    return NumberExercise(
        prompt=f"The chip’s {first} move {lands}. This try goes on only from there, for {more} "
        "more. What is the try’s average cost?",
        places=(start.name, near.name),
        answer=shape.cost,
        reason=f"You always pay {first}, and {often(shape.onward)} you pay {more} more: {total}.",
        slips=slips_from(
            shape.cost,
            (
                start.cost + near.cost,
                f"You pay the {more} only {often(shape.onward)}, on spot {near.name}: {total}.",
            ),
            (start.cost, f"That is the first move alone. The try may also pay {more}: {total}."),
            (shape.onward * near.cost, f"Add the first {first}, which you always pay: {total}."),
            (
                start.cost + start.miss * near.cost,
                f"Not every miss goes on: the try stops on spot {dear.name}. Only "
                f"{share(shape.onward)} pay more: {total}.",
            ),
            (
                board.hitting_time(start.name),
                f"That is the hitting time. The try stops on spot {dear.name}, and never pays its "
                f"{dollars(dear.cost)}: {total}.",
            ),
            (shape.ratio, f"That is cost ÷ chance, a step ahead. The cost alone is {total}."),
        ),
        solution=(
            Line(f"The first move always costs {first}.", (start.name,), ("A",)),
            Line(f"It {lands}, and you pay {more} more.", (start.name, near.name)),
            Line(f"Anywhere else, the try stops. So it averages {total}.", (start.name, near.name)),
        ),
    )


def try_chance(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state)
    shape = board.double_fork(state[0])
    start, near, total = shape.start, shape.near, _chance_sum(shape)
    later, way = shape.onward * near.chance, (start.name, near.name, *board.stars)
    return NumberExercise(
        prompt=f"The chip reaches the star with chance {share(start.chance)}, and spot {near.name} "
        f"with {share(shape.onward)}. This try goes on only from {near.name}, where the star’s "
        f"chance is {share(near.chance)}. What is the try’s chance of finishing?",
        places=way,
        answer=shape.chance,
        unit="",
        reason=f"It can finish at once, or by way of spot {near.name}. Add the two: {total}.",
        slips=slips_from(
            shape.chance,
            (
                start.chance,
                f"That is the first move alone. Add the way through {near.name}: {total}.",
            ),
            (later, f"That is the way through {near.name}. Add finishing at once: {total}."),
            (
                start.chance + near.chance,
                f"The {share(near.chance)} counts only when the chip lands on {near.name}, "
                f"{often(shape.onward)}: {total}.",
            ),
            (
                start.chance + shape.onward,
                f"Spot {near.name} is not the star. From there the chip finishes only "
                f"{often(near.chance)}: {total}.",
            ),
            (
                start.chance + start.miss * near.chance,
                f"Not every miss lands on {near.name}. The chip gets there {often(shape.onward)}: "
                f"{total}.",
            ),
            (Fraction(1), f"The try can also stop short of the star: {total}."),
            (100 * shape.chance, f"A chance is at most 1. Write it as a fraction: {total}."),
        ),
        solution=(
            Line(
                f"The first move finishes with chance {share(start.chance)}.",
                (start.name, *board.stars),
                ("A",),
            ),
            Line(
                f"To land on spot {near.name} and then finish has chance {share(shape.onward)} × "
                f"{share(near.chance)} = {share(later)}.",
                way,
            ),
            Line(f"Together: {share(start.chance)} + {share(later)} = {share(shape.chance)}.", way),
        ),
    )


def grade(game: Game[Any], state: Chips) -> NumberExercise:
    """Chip A's grade, on any small board."""
    board = Reading(game, state, range(1, len(LETTERS) + 1))
    start, answer = board.spot(state[0]), board.grade(state[0])
    pivot = next(each for each in trace(board.chain, exact=True) if each.state == start.name)
    cost, chance = map(as_fraction, pivot.candidates[start.name])
    total, hint, best = divided(cost, chance), "", "The best try"
    slips: list[tuple[Fraction, str]] = []
    with suppress(InputError):
        shape = board.double_fork(start.name)
        if answer in (start.ratio, shape.ratio):
            hint = f" One try stops after a move. Another goes on from spot {shape.near.name}."
            goes_on = shape.ratio < start.ratio
            best += f" {'goes on from' if goes_on else 'stops on'} spot {shape.near.name}. It"
            slips += _going_on_slips(shape, total)
    if start.chance:
        reply = f"That try stops after one move. Going on where it pays gives less: {total}."
        slips.insert(0, (start.ratio, reply))
    with suppress(InputError):
        reply = (
            f"That is the hitting time, which never gives up. The best try stops sooner: {total}."
        )
        slips.append((board.hitting_time(start.name), reply))
    slips += [
        (cost, f"That is the best try’s average cost. Divide it by the try’s chance: {total}."),
        (cost * chance, f"That is cost × chance. A grade divides: {total}."),
    ]
    return NumberExercise(
        prompt=f"What is chip A’s grade, the lowest average cost ÷ chance of any try?{hint}",
        answer=answer,
        reason=f"{best} averages {dollars(cost)} and reaches the star {often(chance)}: {total}.",
        slips=slips_from(answer, *slips),
        solution=worked_solution(game, state, "A", "grade"),
    )


def deal_which_chip(random: Random) -> Deal:
    """The rival's grade lies between the two tries' figures, or just under both."""
    one, other = random.sample("AB", 2)
    between, helps = random.choices([(True, True), (True, False), (False, True)], [52, 6, 42])[0]
    sure = random.random() < 0.5
    while True:
        shape = _double_fork(random, "grade", helps, one)
        low, high = sorted([shape.start.ratio, shape.ratio])
        low, high = (low, high) if between else (low - 5, low)
        for _ in range(8):
            if sure:
                rival = Spot(other, multiple(random, 1, max(Fraction(2), low + 1), high - 1))
            else:
                rival = risky(random, other, shape.dear.name, most=MOST_GRADE)
            if low < rival.ratio < high:
                return _drawn(shape, rival).that_misleads(between and helps)


def which_chip(game: Game[Any], state: Chips) -> MoveExercise:
    board = Reading(game, state, range(2, 3))
    one, shape, other, rival = board.pair(board.double_fork, board.one_move)
    start, near, best = shape.start, shape.near, only_best(game, state)
    own, rivals = board.grade(start.name), grade_sum(rival)
    if own == start.ratio:
        how, total = "stopping after one move", divided(start.cost, start.chance)
    elif own == shape.ratio:
        how, total = f"going on from spot {near.name}", divided(shape.cost, shape.chance)
    else:
        raise InputError(f"For this exercise, chip {one}'s best try must stop on its dear spot.")
    if best == one:
        slips = {other: f"{other}’s grade is {rivals}. But by {how}, {one} gets lower: {total}."}
    else:
        slips = {one: f"Even {one}’s best try, {how}, gives {total}. {other}’s grade is {rivals}."}
    return MoveExercise(
        prompt=f"Work out both grades. For chip {one}, a try may stop after one move or go on from "
        f"spot {near.name}. Which chip do you move?",
        reason=f"By {how}, {one}’s grade is {total}. {other}’s is {rivals}. So move {best}.",
        slips=slips,
        solution=worked_solution(game, state),
    )


def _cost_sum(shape: DoubleFork) -> str:
    return weighted(shape.start.cost, shape.onward, shape.near.cost)


def _chance_sum(shape: DoubleFork) -> str:
    first, onward, then = map(share, (shape.start.chance, shape.onward, shape.near.chance))
    return f"{first} + {onward} × {then} = {share(shape.chance)}"


def _going_on_slips(shape: DoubleFork, total: str) -> list[tuple[Fraction, str]]:
    start, near = shape.start, shape.near
    return [
        (shape.ratio, f"That try goes on from spot {near.name}. Stopping gives less: {total}."),
        (
            (start.cost + near.cost) / shape.chance,
            f"A try pays {near.name}’s {dollars(near.cost)} only {often(shape.onward)}, so going "
            f"on averages {dollars(shape.cost)}. The best try gives {total}.",
        ),
        (
            start.cost / shape.chance,
            f"Going on from {near.name} adds cost as well as chance: {_cost_sum(shape)}. The best "
            f"try gives {total}.",
        ),
        (
            shape.cost / start.chance,
            f"Going on from {near.name} adds chance as well as cost: {_chance_sum(shape)}. The "
            f"best try gives {total}.",
        ),
    ]


@cache
def _easy_chances() -> list[tuple[Fraction, ...]]:
    """The chances of the star, of the near spot, of the star from there, and in all."""
    easy: list[tuple[Fraction, ...]] = []
    for first, onward, then in product(CHANCES, repeat=3):
        chance, rest = first + onward * then, 1 - first - onward
        short = chance.denominator in EASY_DENOMINATORS and (onward * then).denominator <= 10
        if short and rest in CHANCES:
            easy.append((first, onward, then, chance))
    return easy


@cache
def _easy_shapes() -> list[DoubleFork]:
    """All whose two tries differ and give whole numbers. The dear spot's cost is a lower limit."""
    shapes = []
    for first, onward, then, chance in _easy_chances():
        for cost, paid in product(range(2, 13), range(1, 13)):
            if (
                cost % first.numerator
                or paid % onward.numerator
                or (cost + paid) % chance.numerator
            ):
                continue
            stopping, going, more = cost / first, (cost + paid) / chance, paid / onward
            by_error = going, cost + paid, (cost + more) / chance
            if max(stopping, going) > MOST_GRADE or more > MOST_COST or stopping in by_error:
                continue
            start = Spot("A", Fraction(cost), first, {"X": onward, "Y": 1 - first - onward})
            near = Spot("X", more, then, {"Z": 1 - then})
            shapes.append(DoubleFork(start, near, Spot("Y", max(stopping, near.ratio) + 5)))
    return shapes


@cache
def _grouped(figure: str, helps: bool) -> list[list[DoubleFork]]:
    shapes = (shape for shape in _easy_shapes() if (shape.ratio < shape.start.ratio) == helps)
    return by_answer((getattr(shape, figure), shape) for shape in shapes)


def _double_fork(random: Random, figure: str, helps: bool, letter: Action = "A") -> DoubleFork:
    """Each value of `figure` is as likely. `helps` says whether going on gives the lower grade."""
    shape = evenly(random, _grouped(figure, helps))
    dear = Spot("Y", multiple(random, 10, shape.dear.cost, shape.dear.cost + 30))
    return DoubleFork(replace(shape.start, name=letter), shape.near, dear)


def _drawn(shape: DoubleFork, *rival: Spot) -> Deal:
    """The near spot has a dear one of its own, so that no arrows cross or crowd."""
    spots = [shape.start, shape.near, shape.dear, replace(shape.dear, name="Z"), *rival]
    places = [(1, 1.8), (3.2, 1.8), (0, 0), (4.2, 0), (1, -1.7)]
    return drawn((2.1, 0), zip(spots, places, strict=False))
