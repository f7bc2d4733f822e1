"""The value of one round of coins. It is asked in dollars, since chances would lie too close."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random
from typing import Any

from gittins_engine.games.arithmetic import DECIMALS
from gittins_engine.games.coins import CoinGame, CoinState
from gittins_engine.games.protocol import Game
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import TITLE, by_answer, coin_flip, evenly
from gittins_engine.play.exercises.looking_ahead import one_round
from gittins_engine.play.exercises.topic import Deal, NumberExercise, Table, slips_from
from gittins_engine.play.exercises.wording import dollars

PRIZE = 100
PARTS = 20
"""Chances of heads are twentieths."""
say = DECIMALS.number


def deal_coin_value(random: Random) -> Deal:
    """The tempting rule has MAX flip the fairest coin, which is wrong if it is the middle one."""
    misleading = coin_flip(random)
    low, high, middles = evenly(random, _coins(misleading))
    biases = random.sample([low, random.choice(middles), high], 3)
    board = {"game": "coins", "title": TITLE, "biases": [each / PARTS for each in biases]}
    return Deal(board, misleading=misleading)


@cache
def _coins(misleading: bool) -> list[list[tuple[int, int, list[int]]]]:
    """The two outer coins, which alone set the value, and the coins that may lie between them."""
    coins = []
    for low, high in combinations(range(1, PARTS), 2):
        nearest = min(abs(2 * low - PARTS), abs(2 * high - PARTS))
        middles = [
            middle
            for middle in range(low + 1, high)
            if (off := abs(2 * middle - PARTS)) != nearest and (off < nearest) == misleading
        ]
        if middles and low + high != PARTS:
            value = max(p * (PARTS - high) + (PARTS - p) * low for p in (low, high))
            coins.append((value, (low, high, middles)))
    return by_answer(coins)


def coin_value(game: Game[Any], state: CoinState) -> NumberExercise:
    heads = one_round(game, state)
    assert isinstance(game, CoinGame)
    after_heads, after_tails = 1 - max(heads.values()), min(heads.values())
    wins = {coin: p * after_heads + (1 - p) * after_tails for coin, p in heads.items()}
    best = max(wins, key=wins.__getitem__)
    answer = PRIZE * wins[best]
    total = DECIMALS.total([(heads[best], after_heads), (1 - heads[best], after_tails)])[1]
    reason = f"MAX does best with {best}, and wins with chance {total}. That is {dollars(answer)}."
    unseen = max(min(p * (1 - q) + (1 - p) * q for q in heads.values()) for p in heads.values())
    errors: list[tuple[Fraction, str]] = [
        *((PRIZE * wins[coin], f"That is what MAX gets with {coin}.") for coin in wins),
        (PRIZE * unseen, "That would be right if MIN had to pick before seeing MAX’s flip."),
        (PRIZE - answer, "That counts the games that MIN wins."),
        (wins[best], f"That is MAX’s chance. Multiply it by the ${PRIZE}."),
    ]
    rows = tuple((coin, say(p), say(1 - p)) for coin, p in heads.items())
    return NumberExercise(
        prompt="MAX flips one of these coins. MIN sees the face, and then flips any coin, even the "
        f"same one. MAX wins ${PRIZE} if the faces differ, and otherwise nothing. If both play "
        "perfectly, how many dollars does MAX win on average?",
        tables=(Table("Each coin’s chances", ("Coin", "Heads", "Tails"), rows),),
        answer=answer,
        reason=reason,
        slips=slips_from(answer, *((slip, f"{why} {reason}") for slip, why in errors)),
        solution=(
            *game.shared_working(state, tuple(heads), "expected"),
            Line(
                f"MAX takes the highest, with {best}. The game is worth {say(wins[best])} × "
                f"${PRIZE} = {dollars(answer)}.",
                (),
                (best,),
            ),
        ),
    )
