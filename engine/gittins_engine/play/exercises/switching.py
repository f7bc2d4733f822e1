"""A chip with a dear detour beside a sure one: what it is worth to be free to switch."""

from fractions import Fraction
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.chips import Chips
from gittins_engine.games.protocol import Action, Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import (
    CHANCES,
    MISLEADING,
    UNEVEN,
    drawn_fork,
    multiple,
    with_detour,
)
from gittins_engine.play.exercises.shapes import Fork, Reading, Spot
from gittins_engine.play.exercises.topic import (
    Deal,
    MoveExercise,
    NumberExercise,
    only_best,
    slips_from,
)
from gittins_engine.play.exercises.wording import dollars, often, weighted


def deal_switching(random: Random) -> Deal:
    while True:
        fork, sure = _fork_and_sure(random, "A", "B", random.choice(UNEVEN))
        if fork.switching_to(sure) < sure.cost:
            return drawn_fork(fork, sure)


def switching(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state, range(2, 3))
    one, fork, other, sure = _read(board)
    start, answer = fork.start, fork.switching_to(sure)
    first, price = dollars(start.cost), dollars(sure.cost)
    total = weighted(start.cost, start.miss, sure.cost)
    return NumberExercise(
        prompt=f"Chip {one}’s {first} move reaches the star {often(start.chance)}. Chip {other} is "
        f"sure for {price}. Move {one} once and, if it misses, switch to {other}. What is the "
        "average cost?",
        answer=answer,
        reason=f"You always pay {first}, and {often(start.miss)} you switch and pay {price} more: "
        f"{total}.",
        slips=slips_from(
            answer,
            (
                board.hitting_time(start.name),
                f"That is {one}’s hitting time. By switching you pay {other}’s {price}, not the "
                f"{dollars(fork.detour.cost)}: {total}.",
            ),
            (
                start.cost + sure.cost,
                f"That is the cost after a miss. You need {other} only {often(start.miss)}: "
                f"{total}.",
            ),
            (
                start.cost + start.chance * sure.cost,
                f"You switch after a miss, which comes {often(start.miss)}, not "
                f"{often(start.chance)}: {total}.",
            ),
            (start.miss * sure.cost, f"Add {one}’s {first}, which you always pay: {total}."),
            (sure.cost, f"That is {other} alone. Moving {one} first may spare you it: {total}."),
        ),
        solution=_switching_lines(board),
    )


def deal_which_first(random: Random) -> Deal:
    misleading, (one, other) = random.random() < MISLEADING, random.sample("AB", 2)
    while True:
        fork, sure = _fork_and_sure(random, one, other, random.choice(CHANCES))
        average = fork.switching_to(sure)
        if average < sure.cost < fork.hitting_time if misleading else sure.cost < average:
            return drawn_fork(fork, sure).that_misleads(misleading)


def which_first(game: Game[Any], state: Chips) -> MoveExercise:
    board = Reading(game, state, range(2, 3))
    one, fork, other, sure = _read(board)
    start, best = fork.start, only_best(game, state)
    price, total = dollars(sure.cost), weighted(start.cost, start.miss, sure.cost)
    if best == one:
        slips = {
            other: f"{other} costs {price}. But you can move {one} once and switch if it misses, "
            f"which averages only {total}."
        }
    else:
        slips = {
            one: f"Even if you switch after a miss, starting with {one} averages {total}. "
            f"{other} alone costs only {price}."
        }
    return MoveExercise(
        prompt=f"Chip {one}’s {dollars(start.cost)} move reaches the star {often(start.chance)}; "
        f"its hitting time is {dollars(board.hitting_time(start.name))}. Chip {other} is sure: "
        f"hitting time {price}. You may switch. Which do you move first?",
        reason=f"Moving {one} and switching after a miss averages {total}. {other} costs {price}. "
        f"So move {best} first.",
        slips=slips,
        solution=(
            *_switching_lines(board),
            Line(f"Starting with {other} costs {price}. So move {best} first.", (), (best,)),
        ),
    )


def _fork_and_sure(random: Random, one: str, other: str, chance: Fraction) -> tuple[Fork, Spot]:
    start = Spot(one, Fraction(random.randint(2, 9)), chance, {"X": 1 - chance})
    sure = Spot(other, multiple(random, chance.denominator, start.cost + 1, 25))
    return with_detour(random, start, sure.cost + 3), sure


def _read(board: Reading) -> tuple[Action, Fork, Action, Spot]:
    one, fork, other, sure = board.pair(board.fork, board.sure)
    if fork.detour.cost <= sure.cost:
        raise InputError(f"For this exercise, chip {one}'s detour must cost more than {other}.")
    return one, fork, other, sure


def _switching_lines(board: Reading) -> tuple[Line, ...]:
    one, fork, other, sure = _read(board)
    start, detour = fork.start, fork.detour
    return (
        Line(f"Moving {one} always costs {dollars(start.cost)}.", (start.name,), (one,)),
        Line(
            f"It misses {often(start.miss)}. Then you switch to {other} and pay "
            f"{dollars(sure.cost)}, not the {dollars(detour.cost)} at spot {detour.name}.",
            (start.name, detour.name, sure.name),
            (one, other),
        ),
        Line(f"That averages {weighted(start.cost, start.miss, sure.cost)}.", (), (one, other)),
    )
