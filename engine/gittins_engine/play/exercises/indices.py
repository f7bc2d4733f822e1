"""The discounted index of an arm whose first pull leads to states that never change.

The index is the highest discounted winnings ÷ discounted pulls of any run. A state that is reached
with chance p, and pulled for ever, adds p * discount / (1 - discount) pulls.
"""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from gittins_engine.errors import InputError
from gittins_engine.games.arithmetic import DECIMALS
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.bandits.markov import Arm, ArmsGame
from gittins_engine.games.chip_board import exactly
from gittins_engine.games.protocol import Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import TITLE, coin_flip, tenths
from gittins_engine.play.exercises.topic import Deal, NumberExercise, Table, slips_from
from gittins_engine.play.exercises.wording import dollars

LATER_PULLS = {0.75: 3, 0.8: 4, 0.9: 9}
"""For each discount, what all the pulls after the first add up to."""
MOST_REWARD = 99
say = DECIMALS.number


class Lasting(NamedTuple):
    """A state that the first pull may lead to, and that the arm never leaves."""

    name: str
    reward: Fraction
    chance: Fraction


class Run(NamedTuple):
    winnings: Fraction
    pulls: Fraction

    @property
    def ratio(self) -> Fraction:
        return self.winnings / self.pulls


def deal_index(random: Random) -> Deal:
    """The tempting rule goes on from every state that pays more than the first, as "fair" does."""
    index, misleading = random.randint(15, 64), coin_flip(random)
    while True:
        discount, later = random.choice(list(LATER_PULLS.items()))
        to_rich, to_fair, to_poor = tenths(random, 3)
        first = random.randint(max(4, index - 30), index - 5)
        fair = random.randint(first + 1, index - 2) if misleading else index + random.randint(2, 9)
        # What the later states pay above the index makes up for what the first pays below it.
        owed = 10 * (index - first) - later * to_fair * max(fair - index, 0)
        above, rest = divmod(owed, later * to_rich)
        if not rest and max(fair, index) + 2 < index + above <= MOST_REWARD:
            break
    chances = {"rich": to_rich / 10, "fair": to_fair / 10, "poor": to_poor / 10}
    states = [
        {"name": "new", "reward": first, "next": chances},
        {"name": "rich", "reward": index + above},
        {"name": "fair", "reward": fair},
        {"name": "poor", "reward": random.randint(1, first - 1)},
    ]
    # A board needs a second arm.
    idle = {"name": "Idle", "states": [{"name": "idle", "reward": 0}]}
    arms = [{"name": "Mine", "states": states}, idle]
    board = {"game": "arms", "title": TITLE, "discount": discount, "arms": arms}
    return Deal(board, misleading=misleading)


def discounted_index(game: Game[Any], state: BanditState[int]) -> NumberExercise:
    start, reward, lasting = _read(game, state)
    assert isinstance(game, ArmsGame)
    discount = exactly(game.discount)
    later = discount / (1 - discount)
    ranked = sorted(lasting, key=lambda each: -each.reward)
    runs = _runs(reward, ranked, later)
    taken = max(range(len(runs)), key=lambda count: runs[count].ratio)
    best, answer = runs[taken], runs[taken].ratio
    reason = (
        f"The best run goes on only from states that pay over {dollars(answer)}. Its winnings ÷ "
        f"pulls is {DECIMALS.quotient(*best)}."
    )
    errors = [
        (reward, "That is what the first pull pays. A run may go on."),
        *(
            (run.ratio, f"That run goes on from “{each.name}”, which lowers its average.")
            for run, each in zip(runs[taken + 1 :], ranked[taken:], strict=True)
        ),
        *(
            (run.ratio, f"That run stops at “{each.name}”, which would raise its average.")
            for run, each in zip(runs[:taken], ranked, strict=False)
        ),
        (answer / (1 - discount), "That is a lump sum. The index is an amount per pull."),
        (best.winnings, "Those are the run’s winnings. Divide them by its pulls."),
        (
            _runs(reward, ranked, later + 1)[taken].ratio,
            "That forgets to discount the second pull.",
        ),
    ]
    onward = ", ".join(f"{each.name} {say(each.chance)}" for each in lasting)
    rows = (
        (start, dollars(reward), onward),
        *((each.name, dollars(each.reward), f"stays {each.name}") for each in lasting),
    )
    solution = [
        Line(
            f"A run may stop after one pull, which wins {dollars(reward)}: {say(reward)} a pull.",
            (f"A {start}",),
            ("A",),
        ),
        Line(
            f"If it goes on for ever, the later pulls count as {say(discount)} + {say(discount)}² "
            f"+ … = {DECIMALS.quotient(discount, 1 - discount)} pulls. Try the best states first."
        ),
        *map(_going_on, ranked[:taken], runs, runs[1:]),
        *(
            Line(
                f"“{each.name}” pays {dollars(each.reward)}, no more than {say(answer)}, so stop "
                "there.",
                (f"A {each.name}",),
            )
            for each in ranked[taken:]
        ),
        Line(f"So A’s index is {dollars(answer)} a pull.", (f"A {start}",), ("A",)),
    ]
    return NumberExercise(
        prompt=f"Arm A starts at “{start}”, and the discount is {say(discount)} a pull. What is "
        "its Gittins index in dollars per pull: the highest average discounted winnings ÷ average "
        "discounted pulls, over all rules for when to stop?",
        pictured=False,
        tables=(Table("Arm A", ("State", "A pull pays", "Next state, with its chance"), rows),),
        answer=answer,
        reason=reason,
        slips=slips_from(answer, *((slip, f"{why} {reason}") for slip, why in errors)),
        solution=tuple(solution),
    )


def _runs(reward: Fraction, ranked: Sequence[Lasting], later: Fraction) -> list[Run]:
    """The runs that go on from none of `ranked`, from the first, from the first two, and so on."""
    runs = [Run(reward, Fraction(1))]
    for each in ranked:
        more = each.chance * later
        runs.append(Run(runs[-1].winnings + more * each.reward, runs[-1].pulls + more))
    return runs


def _going_on(state: Lasting, before: Run, after: Run) -> Line:
    more = after.pulls - before.pulls
    pulls = DECIMALS.equation(more, state.chance, "×", more / state.chance)
    winnings = DECIMALS.equation(after.winnings, before.winnings, "+", more, "×", state.reward)
    return Line(
        f"“{state.name}” pays {dollars(state.reward)}, which beats {say(before.ratio)}, so go on "
        f"from it. That adds {pulls} pulls, making {say(after.pulls)}. Winnings: {winnings}. "
        f"Winnings ÷ pulls: {DECIMALS.quotient(*after)}.",
        (f"A {state.name}",),
    )


def _read(game: Game[Any], state: BanditState[int]) -> tuple[str, Fraction, list[Lasting]]:
    """The name and reward of arm A's first state, and where it leads."""
    if not isinstance(game, ArmsGame) or state != game.start:
        raise InputError("This exercise needs a board of arms, before any pull.")
    scene: Any = game.scene()
    arm = Arm.model_validate(scene["arms"][0])
    (first, *rest), (stay, *chances) = arm.states, arm.chances()[0]
    if stay or any(each.next.keys() - {each.name} for each in rest):
        raise InputError(
            "For this exercise, arm A's first pull must lead to other states, which never change."
        )
    lasting = [
        Lasting(each.name, exactly(each.reward), chance)
        for each, chance in zip(rest, chances, strict=True)
        if chance
    ]
    return first.name, exactly(first.reward), lasting
