"""Grades that one move settles, because after a miss it is best to give up."""

from itertools import pairwise
from random import Random
from typing import Any

from gittins_engine.games.chips import Chips
from gittins_engine.games.protocol import Action, Game
from gittins_engine.games.wording import listed
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import (
    UNEVEN,
    Point,
    drawn,
    drawn_fork,
    multiple,
    risky,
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
from gittins_engine.play.exercises.wording import divided, dollars, often, share

LINE_UPS = ((1, 1), (2, 0), (2, 1))
"""How many chips are on forks, and how many are sure."""
HITTING_TIME_MISLEADS = 0.8
"""How often, when a fork is best. It never does when a sure chip is."""


def deal_fair_prize(random: Random) -> Deal:
    start = risky(random, "A", "X", UNEVEN)
    return drawn_fork(with_detour(random, start, start.ratio + 5))


def fair_prize(game: Game[Any], state: Chips) -> NumberExercise:
    board = Reading(game, state)
    fork = board.dear_fork(state[0])
    start, detour = fork.start, fork.detour
    answer, total = board.grade(start.name), divided(start.cost, start.chance)
    first, more = dollars(start.cost), dollars(detour.cost)
    return NumberExercise(
        prompt=f"The {first} move reaches the star {often(start.chance)}. Otherwise, finishing "
        f"from spot {detour.name} costs {more}. You may give up at any time. What is the "
        "fair prize?",
        answer=answer,
        reason=f"Give up after a miss. Then {first} wins the prize {often(start.chance)}, so the "
        f"fair prize is {total}.",
        slips=slips_from(
            answer,
            (
                board.hitting_time(start.name),
                f"That is the hitting time, which pays the {more} after a miss. You can give up "
                f"instead: {total}.",
            ),
            (
                start.cost,
                f"That repays the move, but you win it only {often(start.chance)}. It must be "
                f"larger: {total}.",
            ),
            (
                start.cost * start.chance,
                f"That is cost × chance. A prize you may miss must be larger, so divide: {total}.",
            ),
            (
                start.cost / start.miss,
                f"{share(start.miss)} is the chance of missing. Divide by the chance of winning "
                f"the prize: {total}.",
            ),
            (start.cost + detour.cost, f"You need never pay the {more}. Give up instead: {total}."),
        ),
        solution=(
            Line(
                f"Suppose you give up after a miss. You pay {first}, and win the prize "
                f"{often(start.chance)}.",
                (start.name, *board.stars),
                ("A",),
            ),
            Line(f"You break even if the prize is {total}.", (start.name, *board.stars), ("A",)),
            Line(
                f"Paying {more} at spot {detour.name} for a {dollars(answer)} prize would lose "
                f"money, so giving up is right. The grade is {dollars(answer)}.",
                (detour.name, *board.stars),
            ),
        ),
    )


def deal_lowest_grade(random: Random) -> Deal:
    """The cheaper a chip's move, the worse its chance, and each is as often the best."""
    risks, sures = random.choice(LINE_UPS)
    letters = random.sample("ABC"[: risks + sures], risks + sures)
    best = random.randrange(len(letters))
    misleading = best < risks and random.random() < HITTING_TIME_MISLEADS
    while True:
        starts = [
            risky(random, *names, most=20) for names in zip(letters[:risks], "XY", strict=False)
        ]
        spots = starts + [Spot(letter, multiple(random, 1, 4, 20)) for letter in letters[risks:]]
        if not all(a.cost < b.cost and a.chance < b.chance for a, b in pairwise(spots)):
            continue
        grades = [spot.ratio for spot in spots]
        if len(set(grades)) < len(grades) or min(grades) != grades[best]:
            continue
        forks = [with_detour(random, start, max(grades) + 2) for start in starts]
        alone = [fork.hitting_time for fork in forks] + grades[risks:]
        if len(set(alone)) == len(alone) and (min(alone) != alone[best]) == misleading:
            return _drawn_around_star(forks, spots[risks:]).that_misleads(misleading)


def lowest_grade(game: Game[Any], state: Chips) -> MoveExercise:
    board = Reading(game, state, range(2, 4))
    spots = {letter: board.one_move(name) for letter, name in board.at.items()}
    best = only_best(game, state)
    odds = [
        f"{letter}{' reaches the star' if letter == 'A' else ','} {often(spot.chance)} for "
        f"{dollars(spot.cost)}"
        for letter, spot in spots.items()
    ]
    grades = [f"{letter} {dollars(board.grade(spot.name))}" for letter, spot in spots.items()]
    reason = f"Cost ÷ chance gives each grade: {listed(grades)}. {best} has the lowest."

    def reply(letter: Action) -> str:
        return (
            f"{_attraction(board, spots[letter], spots[best], letter)} grade is "
            f"{grade_sum(spots[letter])}. {best}’s is lower: {grade_sum(spots[best])}."
        )

    return MoveExercise(
        prompt=f"{'; '.join(odds)}. A miss is dear. Which has the lowest grade?",
        reason=reason,
        slips={letter: reply(letter) for letter in spots if letter != best},
        solution=(
            *(_one_move_line(board, letter, spot) for letter, spot in spots.items()),
            Line(f"{best} has the lowest grade, so move {best}.", (), (best,)),
        ),
    )


def grade_sum(spot: Spot) -> str:
    return divided(spot.cost, spot.chance) if spot.misses else dollars(spot.cost)


def _one_move_line(board: Reading, letter: Action, spot: Spot) -> Line:
    why = f"After a miss with {letter} you would give up" if spot.misses else f"{letter} is sure"
    text = f"{why}, so its grade is {grade_sum(spot)}."
    return Line(text, (spot.name, *board.stars), (letter,))


def _attraction(board: Reading, chosen: Spot, best: Spot, letter: Action) -> str:
    if chosen.cost < best.cost:
        return f"{letter}’s move is cheaper, but its"
    if board.hitting_time(chosen.name) < board.hitting_time(best.name):
        return f"{letter} has the lower hitting time, but you may switch. Its"
    return (
        f"{letter} has the better chance, but its" if chosen.chance > best.chance else f"{letter}’s"
    )


def _drawn_around_star(forks: list[Fork], sures: list[Spot]) -> Deal:
    if len(forks) == 1:
        return drawn_fork(forks[0], sures[0])
    placed: list[tuple[Spot, Point]] = [(sure, (0, -1.05)) for sure in sures]
    top = -0.45
    for side, fork in zip((-1, 1), sorted(forks, key=lambda fork: fork.start.name), strict=True):
        placed += [(fork.start, (1.4 * side, top)), (fork.detour, (0.9 * side, 1))]
    return drawn((0, 0.15), placed)
