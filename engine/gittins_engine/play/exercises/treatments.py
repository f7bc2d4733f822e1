"""Two treatments' records, chosen so that the better one to give can be told with no table."""

from fractions import Fraction
from random import Random
from typing import Any

from gittins_engine.errors import InputError
from gittins_engine.games.bandits.bernoulli import Belief, BernoulliGame
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.protocol import Game
from gittins_engine.games.wording import apart
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import CHANCES, MISLEADING, TITLE
from gittins_engine.play.exercises.topic import Deal, MoveExercise, only_best
from gittins_engine.play.exercises.wording import often

RATES = tuple(rate for rate in CHANCES if rate <= Fraction(3, 5))
"""At a higher rate, the longer record can be the better one: it is proof of a good treatment."""
MOST_OF_EACH = 15
"""Successes, or failures. Short records share what the solver has worked out."""


def deal_which_treatment(random: Random) -> Deal:
    if misleading := random.random() < MISLEADING:
        cured, treated = random.choice(RATES).as_integer_ratio()
        most = MOST_OF_EACH // max(cured, treated - cured)
        short = random.randint(1, min(2, most // 3))
        records = [(cured * k, treated * k) for k in (short, random.randint(3 * short, most))]
    else:
        treated = random.randint(4, MOST_OF_EACH)
        records = [(cured, treated) for cured in random.sample(range(1, treated), 2)]
    random.shuffle(records)
    arms = [{"name": "Treatment", "wins": won, "losses": count - won} for won, count in records]
    return Deal({"game": "bernoulli", "title": TITLE, "arms": arms}, misleading=misleading)


def which_treatment(game: Game[Any], state: BanditState[Belief]) -> MoveExercise:
    if not isinstance(game, BernoulliGame) or len(state.at) != 2:
        raise InputError("This exercise needs a Bernoulli board with two arms.")
    best = only_best(game, state)
    [other] = set("AB") - {best}
    records = {letter: (a - 1, a + b - 2) for letter, (a, b) in zip("AB", state.at, strict=True)}
    (cured, treated), (rival, rivals) = records[best], records[other]
    if treated == rivals:
        alike = f"Both have had {treated} patients, so you know as much about each."
        reason = f"{alike} {best} has cured more: {cured} against {rival}."
        reply = f"{other} has no more to teach you, as both have had {treated} patients. {best} "
        reply += f"has cured more: {cured} against {rival}."
    elif 0 < treated < rivals and Fraction(cured, treated) == Fraction(rival, rivals):
        alike = f"Both have worked {often(Fraction(cured, treated))}."
        reason = f"{alike} With a record of only {treated}, {best} may prove much better. If it "
        reason += "proves worse, you can switch."
        reply = f"{other} is better known, but its rate is no higher. With a record of only "
        reply += f"{treated}, {best} may prove much better. If not, you can switch."
    else:
        raise InputError(
            "For this exercise, the records must be equally long, or else have one rate at which "
            "the shorter record is the better."
        )
    indices = game.indices(state)
    high, low = apart(indices[best], indices[other], lambda index, digits: f"{index:.{digits}f}")
    (a, of_a), (b, of_b) = records.values()
    return MoveExercise(
        prompt=f"Treatment A has cured {a} of {of_a} patients, and B has cured {b} of {of_b}. More "
        "patients will follow, and you may switch at any time. Which do you give next?",
        reason=reason,
        slips={other: reply},
        solution=(
            Line(reason, (), ("A", "B")),
            Line(
                f"Counting what it may teach you, {best} is as good as a known cure rate of "
                f"{high}, and {other} of {low}. So give {best}.",
                (),
                (best,),
            ),
        ),
    )
