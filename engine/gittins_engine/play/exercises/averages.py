"""Average costs with no choice along the way: cost ÷ chance, and hitting times."""

from fractions import Fraction
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.chips import Chips
from gittins_engine.games.protocol import Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import (
    MISLEADING,
    UNEVEN,
    drawn,
    drawn_fork,
    multiple,
    risky,
    with_detour,
)
from gittins_engine.play.exercises.loops import loop_hitting_time
from gittins_engine.play.exercises.shapes import Reading, Spot
from gittins_engine.play.exercises.topic import (
    Deal,
    MoveExercise,
    NumberExercise,
    only_best,
    slips_from,
)
from gittins_engine.play.exercises.wording import divided, dollars, often, share, weighted


def deal_cost_over_chance(random: Random) -> Deal:
    return drawn((1, 0), [(risky(random, "A", "A", UNEVEN, most=50), (0, 0))])


def cost_over_chance(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state)
    spot = board.gamble(state[0])
    cost, chance, answer = spot.cost, spot.chance, board.hitting_time(spot.name)
    total = divided(cost, chance)
    return NumberExercise(
        prompt=f"A move costs {dollars(cost)}. It reaches the star {often(chance)}; otherwise the "
        "chip stays where it is. What is the average cost of getting to the star?",
        answer=answer,
        reason=f"{_batch(spot)} So one finish costs {total}.",
        slips=slips_from(
            answer,
            (cost, f"That pays for one move, but a move can miss. Divide by the chance: {total}."),
            (
                cost * chance,
                f"That is cost × chance. Misses make finishing dearer, so divide: {total}.",
            ),
            (
                cost / spot.miss,
                f"{share(spot.miss)} is the chance of missing. Divide by the chance of reaching "
                f"the star: {total}.",
            ),
            (
                1 / chance,
                f"That is the average number of moves, but each costs {dollars(cost)}. In "
                f"dollars it is {total}.",
            ),
            (
                cost * chance.denominator,
                f"That pays for {chance.denominator} moves, which reach the star "
                f"{chance.numerator} times. You need it only once: {total}.",
            ),
        ),
        solution=_gamble_lines(board, "A", spot),
    )


def deal_sure_or_chance(random: Random) -> Deal:
    one, other = random.sample("AB", 2)
    gamble = risky(random, one, one)
    while gamble.ratio - gamble.cost < 2:
        gamble = risky(random, one, one)
    if misleading := random.random() < MISLEADING:
        price = multiple(random, 1, max(gamble.cost + 1, gamble.ratio - 5), gamble.ratio - 1)
    else:
        price = multiple(random, 1, gamble.ratio + 1, gamble.ratio + 5)
    places = {"A": (0, 0.6), "B": (2, 0.6)}
    spots = [(gamble, places[one]), (Spot(other, price), places[other])]
    return drawn((1, 0), spots).that_misleads(misleading)


def sure_or_chance(game: Game[Any], state: Chips) -> MoveExercise:
    board = Reading(game, state, range(2, 3))
    one, gamble, other, sure = board.pair(board.gamble, board.sure)
    total, price = divided(gamble.cost, gamble.chance), dollars(sure.cost)
    best = only_best(game, state)
    if best == one:
        slips = {
            other: f"{other} is sure, but it costs {price}. Even with its misses, {one} averages "
            f"only {total}."
        }
    else:
        slips = {
            one: f"One move of {one} costs {dollars(gamble.cost)}, but you pay again after each "
            f"miss. It averages {total}, more than {other}’s {price}."
        }
    return MoveExercise(
        prompt=f"Chip {other} reaches the star for a sure {price}. Chip {one} costs "
        f"{dollars(gamble.cost)} a move and reaches it {often(gamble.chance)}, or else stays. "
        "Which is cheaper on average?",
        reason=f"{one} averages {total}, and {other} costs {price}. So {best} is cheaper.",
        slips=slips,
        solution=(
            *_gamble_lines(board, one, gamble),
            Line(f"{other} costs {price}. So {best} is cheaper.", (sure.name,), (other,)),
        ),
    )


def deal_two_legs(random: Random) -> Deal:
    while True:
        leg, last = risky(random, "A", "A", most=20), risky(random, "X", "X", most=20)
        if leg.ratio * last.ratio != leg.ratio + last.ratio:
            first = Spot("A", leg.cost, Fraction(0), {"X": leg.chance, "A": leg.miss})
            return drawn((2, 0), [(first, (0, 0)), (last, (1, 0.6))])


def two_legs(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state)
    first = board.spot(state[0])
    onward = [name for name in first.misses if name != first.name]
    if first.chance or len(onward) != 1 or first.name not in first.misses:
        raise InputError("For this exercise, the chip's move must either stay or reach one spot.")
    last = board.gamble(*onward)
    leg = Spot(first.name, first.cost, first.misses[last.name])
    answer = board.hitting_time(first.name)
    one, two = divided(leg.cost, leg.chance), divided(last.cost, last.chance)
    both = f"{one}, then {two}: {dollars(answer)} in all."
    added = f"{dollars(leg.ratio)} + {dollars(last.ratio)} = {dollars(answer)}"
    return NumberExercise(
        prompt=f"The {dollars(leg.cost)} move gets, {often(leg.chance)}, to spot {last.name}. From "
        f"there, its {dollars(last.cost)} move reaches the star {often(last.chance)}. A miss stays "
        "put. What is the hitting time?",
        answer=answer,
        reason=f"Getting to spot {last.name} averages {one}. From there the star averages {two}. "
        f"Together, {added}.",
        slips=slips_from(
            answer,
            (leg.cost + last.cost, f"That is the cost if no move ever misses. With misses: {both}"),
            (leg.ratio, f"That gets the chip only to spot {last.name}. Add the rest: {both}"),
            (last.ratio, f"That is from spot {last.name} on. Add getting there: {both}"),
            (
                (leg.cost + last.cost) / (leg.chance * last.chance),
                f"A miss never sends the chip back, so work out each part alone: {both}",
            ),
            (
                leg.cost * leg.chance + last.cost * last.chance,
                f"That is cost × chance. Misses make each part dearer, so divide: {both}",
            ),
            (leg.ratio * last.ratio, f"You pay for one part and then the other, so add: {added}."),
        ),
        solution=(
            Line(f"Getting to spot {last.name} averages {one}.", (first.name, last.name), ("A",)),
            Line(f"From there, getting to the star averages {two}.", (last.name, *board.stars)),
            Line(f"The hitting time is both together: {added}.", (), ("A",)),
        ),
    )


def deal_hitting_time(random: Random) -> Deal:
    while True:
        chance = random.choice(UNEVEN)
        start = Spot("A", Fraction(random.randint(2, 9)), chance, {"X": 1 - chance})
        fork = with_detour(random, start, 2, spread=28)
        if fork.hitting_time != start.ratio:
            return drawn_fork(fork)


def hitting_time(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state)
    if loop := board.loop(state[0]):
        return loop_hitting_time(loop, board.stars)
    fork = board.fork(state[0])
    start, detour = fork.start, fork.detour
    answer = board.hitting_time(start.name)
    first, more = dollars(start.cost), dollars(detour.cost)
    total = weighted(start.cost, start.miss, detour.cost)
    return NumberExercise(
        prompt=f"The {first} move reaches the star {often(start.chance)}. Otherwise the chip lands "
        f"on spot {detour.name}, where a sure move costs {more}. What is the hitting time?",
        answer=answer,
        reason=f"You always pay {first}, and {often(start.miss)} you pay {more} more: {total}.",
        slips=slips_from(
            answer,
            (
                start.cost + detour.cost,
                f"That is the cost after a miss. You pay the {more} only {often(start.miss)}: "
                f"{total}.",
            ),
            (
                start.ratio,
                f"Cost ÷ chance fits a chip that stays after a miss. This one moves on and pays "
                f"{more}: {total}.",
            ),
            (
                start.cost + start.chance * detour.cost,
                f"The {more} is paid after a miss, which comes {often(start.miss)}, not "
                f"{often(start.chance)}: {total}.",
            ),
            (start.miss * detour.cost, f"Add the first {first}, which you always pay: {total}."),
            (
                start.chance * start.cost + start.miss * detour.cost,
                f"You pay the first {first} every time, even when the move misses: {total}.",
            ),
        ),
        solution=(
            Line(f"You always pay {first} for the first move.", (start.name,), ("A",)),
            Line(
                f"It lands on spot {detour.name} {often(start.miss)}, and you pay {more} more.",
                (start.name, detour.name),
            ),
            Line(f"So the hitting time is {total}.", (), ("A",)),
        ),
    )


def _batch(spot: Spot) -> str:
    """Why to divide, in whole numbers."""
    finishes, moves = spot.chance.as_integer_ratio()
    times = {1: "once", 2: "twice"}.get(finishes, f"{finishes} times")
    return (
        f"On average, {moves} moves cost {dollars(moves * spot.cost)} and reach the star {times}."
    )


def _gamble_lines(board: Reading, letter: str, spot: Spot) -> tuple[Line, ...]:
    sentences = (
        f"A move of {letter} costs {dollars(spot.cost)} and reaches the star {often(spot.chance)}.",
        _batch(spot),
        f"So one finish averages cost ÷ chance: {divided(spot.cost, spot.chance)}.",
    )
    return tuple(Line(text, (spot.name, *board.stars), (letter,)) for text in sentences)
