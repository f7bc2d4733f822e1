"""Two golf balls: the one that would do better alone need not be the one to hit."""

from functools import cache
from random import Random
from typing import Any

import numpy as np

from gittins_engine.chains.numbers import Indices
from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.chips import Chips
from gittins_engine.games.golf.game import GolfGame
from gittins_engine.games.protocol import Game
from gittins_engine.games.wording import apart
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import MISLEADING
from gittins_engine.play.exercises.topic import Deal, MoveExercise, only_best

HOLE = "dogleg"
LEAST_GAP, MOST_GAP = 0.11, 0.6
"""Between the balls' figures, in strokes: plain at one decimal, yet close enough to be a choice."""
YARDS_APART = 20


def deal_which_ball(random: Random) -> Deal:
    pairs = _pairs()[misleading := random.random() < MISLEADING]
    lies = random.sample(pairs[random.randrange(len(pairs))].tolist(), 2)
    return Deal(HOLE, {"chips": [str(lie) for lie in lies]}, misleading)


def which_ball(game: Game[Any], state: Chips) -> MoveExercise:
    if not isinstance(game, GolfGame) or len(state) != 2:
        raise InputError("This exercise needs a golf hole with two balls.")
    best = only_best(game, state)
    [other] = set("AB") - {best}
    times, grades = ([figure[lie] for lie in state] for figure in (game.hitting_time, game.grade))
    alone, grade = (
        dict(zip("AB", apart(one, two, _strokes), strict=True)) for one, two in (times, grades)
    )
    lower = f"{best} has the lower grade, {grade[best]} against {grade[other]}"
    if times["AB".index(other)] < times["AB".index(best)]:
        aside = f"{other} would do better alone, but you can leave {best} if its stroke goes badly."
    else:
        aside = f"{best} would also do better alone, but it is the grade that decides."
    return MoveExercise(
        prompt=f"Alone, ball A averages {alone['A']} strokes and ball B {alone['B']}. A’s grade is "
        f"{grade['A']} and B’s is {grade['B']}. You may switch at any time. Which do you hit?",
        reason=f"{lower}. {aside}",
        slips={other: f"{aside} {lower}."},
        solution=(
            Line("The strokes alone suppose that you never switch balls.", (), ("A", "B")),
            Line(f"You may switch, so compare grades. {lower}: hit {best}.", (), (best,)),
        ),
    )


def _strokes(figure: float, digits: int) -> str:
    """`apart` starts from two digits, and one is enough here."""
    return f"{figure:.{digits - 1}f}"


@cache
def _pairs() -> dict[bool, Indices]:
    """Pairs of lies, by whether the one of lower grade takes more strokes alone."""
    game = built_in_board("golf", HOLE).build()
    assert isinstance(game, GolfGame)
    dry = np.array([number for number, lie in enumerate(game.lies) if lie.drop is None])
    grade, alone = (
        np.array([figure[str(number)] for number in dry])
        for figure in (game.grade, game.hitting_time)
    )
    at = np.array([complex(*game.lies[number].at) for number in dry])
    lead, ahead = grade - grade[:, None], alone - alone[:, None]
    fair = (lead > LEAST_GAP) & (lead < MOST_GAP) & (abs(at - at[:, None]) > YARDS_APART)
    fair &= (abs(ahead) > LEAST_GAP) & (abs(ahead) < MOST_GAP)
    return {
        misleads: dry[np.argwhere(fair & ((ahead < 0) == misleads))] for misleads in (False, True)
    }
