"""Games with no index, where the best move depends on what else is on the board."""

from fractions import Fraction
from itertools import combinations
from random import Random
from typing import Any

from gittins_engine.chains.numbers import as_fraction
from gittins_engine.errors import InputError
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.bandits.projects import ProjectGame
from gittins_engine.games.coins import CoinGame, CoinState
from gittins_engine.games.protocol import Action, Game
from gittins_engine.games.wording import listed, money
from gittins_engine.games.working import Line
from gittins_engine.play.exercises.dealing import DECIMAL_CHANCES, MISLEADING, TITLE
from gittins_engine.play.exercises.topic import Deal, MoveExercise, only_best
from gittins_engine.play.exercises.wording import often


def deal_which_project(random: Random) -> Deal:
    """Only C's pay decides: it is above Down's, or so far below that no sums are needed."""
    down = random.randint(4, 8)
    once = down + random.randint(3, 5)
    up = once + random.randint(1, 3)
    low = random.random() < MISLEADING
    steady = random.randint(1, down - 3) if low else down + random.randint(1, 2)
    rewards = {"up": [up, 0], "down": [down], "others": [[once, 0], [steady]]}
    return Deal({"game": "projects", "title": TITLE, **rewards}, misleading=low)


def which_project(game: Game[Any], state: BanditState[int]) -> MoveExercise:
    if not isinstance(game, ProjectGame) or state != game.start:
        raise InputError("This exercise needs a board of projects, before any move.")
    pay, best = game.rewards(state), only_best(game, state)
    _check_projects(game, pay, best)
    up, down, once, steady = (money(pay.get(move, 0)) for move in ("Up", "Down", "B", "C"))
    worth = {move: money(value) for move, value in game.values(state).expected.items()}
    wait = f"can wait, as it pays every round. Collect larger pay first, in case play ends: {best}"
    if best == "Up":
        why = f"C’s steady {steady} beats Down’s {down}, so Down is useless."
        reason = f"{why} Take the largest first, in case play ends: Up’s {up}, B’s {once}, then C."
        slips = {
            "B": f"{why} Nothing is lost by going Up, and its {up} comes before B’s {once}.",
            "Down": f"{why} It would also lose you Up’s {up}.",
            "C": f"C’s {steady} {wait} pays {up}.",
        }
    else:
        rest = f"C pays only {steady}" if "C" in pay else "Nothing else keeps paying"
        why = f"{rest}, so save A for Down’s steady {down}."
        reason = f"{why} Collect B’s {once} first, in case play ends."
        slips = {
            "Up": f"Up pays most now, but loses Down’s steady {down}. {rest}. Starting Up averages "
            f"{worth['Up']} in all; starting with B, {worth['B']}.",
            "Down": f"Down’s {down} {wait} pays {once}.",
            "C": f"C pays only {steady}. B pays {once} now, and Down pays {down} every round.",
        }
    third = f" C pays {steady} every round." if "C" in pay else ""
    return MoveExercise(
        prompt=f"A pays {up} once (Up) or {down} every round (Down), never both. B pays {once} "
        f"once.{third} After a round, play ends {often(1 - as_fraction(game.discount))}. "
        "Which comes first?",
        reason=reason,
        slips={move: slips[move] for move in pay if move != best},
        solution=(
            Line(why),
            *(
                Line(f"{_plan(game, state, move)} averages {worth[move]} in all.", (), (move,))
                for move in ("Up", "B")
            ),
            Line(f"So start with {best}.", (), (best,)),
        ),
    )


def deal_coin_move(random: Random) -> Deal:
    """The fairest coin is the wrong one whenever its chance lies between the others'."""
    misleading = random.random() < MISLEADING
    while True:
        biases = random.sample(DECIMAL_CHANCES, 3)
        low, middle, high = sorted(biases)
        fairest = min(biases, key=lambda bias: abs(2 * bias - 1))
        tied = any(
            one + other == 1 for one, other in combinations(biases, 2) if fairest in (one, other)
        )
        if low + high != 1 and not tied and (fairest == middle) == misleading:
            board = {"game": "coins", "title": TITLE, "biases": [float(p) for p in biases]}
            return Deal(board, misleading=misleading)


def one_round(game: Game[Any], state: CoinState) -> dict[Action, Fraction]:
    """Each coin's chance of heads."""
    if not isinstance(game, CoinGame) or state != game.start:
        raise InputError("This exercise needs a board of coins, before any flip.")
    if game.board.rounds > 1 or not game.board.min_sees_flip:
        raise InputError("This exercise needs one round, in which MIN sees MAX's flip.")
    return {coin: as_fraction(game.facts(state, coin)["heads"]) for coin in game.actions(state)}


def coin_move(game: Game[Any], state: CoinState) -> MoveExercise:
    heads, best = one_round(game, state), only_best(game, state)
    answer = {
        "heads": max(heads, key=heads.__getitem__),
        "tails": min(heads, key=heads.__getitem__),
    }
    left = {"heads": 1 - heads[answer["heads"]], "tails": heads[answer["tails"]]}
    good, bad = sorted(left, key=left.__getitem__, reverse=True)
    shows = {coin: _percent(p if good == "heads" else 1 - p) for coin, p in heads.items()}
    faces = (
        f"Against the best reply, {good} wins {_percent(left[good])} of the time and {bad} only "
        f"{_percent(left[bad])}."
    )
    return MoveExercise(
        prompt=f"Coins {listed(list(heads))} show heads "
        f"{listed([_percent(p) for p in heads.values()])} of the time. You flip one. Your opponent "
        "looks, then flips any one. You win if the faces differ. Which do you flip?",
        reason=f"{faces} So you want {good}, which {best} shows most often.",
        slips={
            coin: f"{faces} {coin} shows {good} {shows[coin]} of the time, but "
            f"{best} {shows[best]}."
            for coin in heads
            if coin != best
        },
        solution=(
            *(
                Line(
                    f"If you get {face}, your opponent flips {coin}, the likeliest to match. You "
                    f"then win {_percent(left[face])} of the time.",
                    (),
                    (coin,),
                )
                for face, coin in answer.items()
            ),
            Line(f"So you want {good}. Flip {best}, which shows {good} most often.", (), (best,)),
        ),
    )


def _check_projects(game: ProjectGame, pay: dict[Action, float], best: Action) -> None:
    scene: Any = game.scene()
    streams = [scene["up"], scene["down"], *scene["others"]]
    later = [tuple(stream[1:]) for stream in streams]
    steady = pay.get("C", 0)
    if later != [(0,), (), (0,), ()][: len(later)]:
        raise InputError("For this exercise, Up and B must pay once, and Down and C for ever.")
    if not pay["Up"] > pay["B"] > max(pay["Down"], steady) or (best == "Up") != (
        steady > pay["Down"]
    ):
        raise InputError(
            "For this exercise, Up must pay more than B, and B more than Down and C. Up must be "
            "best only if C pays more than Down."
        )


def _plan(game: ProjectGame, state: BanditState[int], first: Action) -> str:
    moves = dict.fromkeys(move for move, _ in game.plan(state, first) if move != "A")
    return f"The plan {', then '.join(moves)}"


def _percent(chance: Fraction) -> str:
    return f"{float(100 * chance):.4g}%"
