"""The lab's examples. A place is given for each state, and for each (state, action) whose outcome
is left to chance. An end may instead have a place near each such action that leads to it, under
(state, action, end). An example with no places is laid out like a file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from gittins_engine.chains import Chain, State
from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.parity_game import EVEN, ODD, ParityGame, ParityVertex
from gittins_engine.solvers.decisions import families

Goal = Literal["discounted", "average", "total"]
Places = Mapping[object, tuple[float, float]]
Drawn = tuple[DecisionModel | ParityGame, Places]

_TOWNS: Places = {
    "Ash": (0, 1),
    "Bay": (1.4, 0),
    "Cove": (3.4, 0),
    "Dale": (4.8, 1),
    "Elm": (3.4, 2),
    "Fen": (1.4, 2),
}
_ROADS = {
    "Ash": ("Bay", "Fen"),
    "Bay": ("Ash", "Cove"),
    "Cove": ("Dale", "Fen"),
    "Dale": ("Cove", "Elm"),
    "Elm": ("Dale", "Cove"),
    "Fen": ("Ash", "Elm"),
}


@dataclass(frozen=True)
class Example:
    title: str
    story: str
    build: Callable[[int], Drawn]
    """Takes a size, which only families look at."""
    objective: Goal = "average"
    discount: float = 0.9
    puzzle: State = None
    """The state to predict the best action of; by default, the first with a choice."""
    moral: str = ""
    sizes: tuple[int, int, int] | None = None
    """A family's least, usual and greatest."""


def _roads(profits: Sequence[tuple[int, int]], minimisers: Sequence[str] = ()) -> Drawn:
    actions = {
        town: {f"to {to}": (profit, to) for to, profit in zip(roads, each, strict=True)}
        for (town, roads), each in zip(_ROADS.items(), profits, strict=True)
    }
    return DecisionModel.from_actions(actions, minimisers), _TOWNS


def _truck(_size: int) -> Drawn:
    return _roads([(6, 1), (6, 2), (4, 8), (9, 7), (3, 9), (1, 7)])


def _toll_war(_size: int) -> Drawn:
    return _roads([(2, 6), (7, -1), (-1, 2), (4, -4), (-1, -5), (3, 5)], ["Bay", "Dale", "Fen"])


def _forest(_size: int) -> Drawn:
    model = DecisionModel.from_actions(
        {
            "young": {"cut": (0, "young"), "wait": (0, {"grown": 0.9, "young": 0.1})},
            "grown": {"cut": (1, "young"), "wait": (0, {"old": 0.9, "young": 0.1})},
            "old": {"cut": (2, "young"), "wait": (4, {"old": 0.9, "young": 0.1})},
        }
    )
    return model, {
        "young": (0, 1),
        "grown": (2, -0.2),
        "old": (4.2, 1),
        ("young", "wait"): (0.2, -0.7),
        ("grown", "wait"): (2.6, 0.65),
        ("old", "wait"): (2.8, 1.9),
    }


def _rally(_size: int) -> Drawn:
    model = DecisionModel.from_actions(
        {
            "serve": {"soft": (1, "base"), "hard": (2, {"base": 0.5, "lob": 0.5})},
            "base": {"block": (0, "net"), "attack": (-3, "serve")},
            "net": {"drop": (1, "base"), "volley": (0, {"lob": 0.25, "smash": 0.75})},
            "lob": {"high": (2, "smash"), "deep": (-2, "serve")},
            "smash": {"safe": (1, "net"), "wild": (4, "lob")},
        },
        minimisers=["base", "lob"],
    )
    return model, {
        "serve": (0, 1),
        "base": (1.8, 0),
        "net": (4.4, 0),
        "lob": (1.8, 2),
        "smash": (4.4, 2),
        ("serve", "hard"): (1.6, 1),
        ("net", "volley"): (3.2, 1),
    }


@cache
def winklers_path() -> Chain:
    steps = {v: {to: 1 for to in (v - 1, v + 1) if 0 <= to <= 5} for v in range(6)}
    return Chain.from_weights(steps, targets=[3])


def _winkler(_size: int) -> Drawn:
    model = families.joint_model([(winklers_path(), 2), (winklers_path(), 5)])
    places: dict[object, tuple[float, float]] = {}
    for a in range(3):
        places |= {(a, 5): (3 * a, 0), (a, 4): (3 * a, 2), ((a, 4), "move B"): (3 * a - 0.8, 1)}
        places[(a, 4), "move B", families.DONE] = (3 * a - 1.6, 1)
    for b, y, outside in ((5, 0, -1), (4, 2, 3)):
        places |= {((1, b), "move A"): (3, outside), ((2, b), "move A"): (4.4, y)}
        places[(2, b), "move A", families.DONE] = (4.4, 1)
    return model, places


def _parity(_size: int) -> Drawn:
    vertices = {
        town: ParityVertex(priority, ODD if town in ("Dale", "Elm") else EVEN, roads)
        for (town, roads), priority in zip(_ROADS.items(), (3, 4, 6, 1, 7, 5), strict=True)
    }
    return ParityGame(vertices), _TOWNS


def _ladder(n: int) -> Drawn:
    places: dict[object, tuple[float, float]] = {f"m{k}": (n - k, 0) for k in range(1, n)}
    places |= {f"a{k}": (n - k, 1) for k in range(1, n + 1)}
    places |= {f"m{n}": (0, -0.6), "a0": (n, -0.6), "ONE": (n + 0.6, 0.3), "ZERO": (n + 0.2, 1.2)}
    return families.melekopoglou_condon(n), {at: (1.3 * x, y) for at, (x, y) in places.items()}


_RELIABLE = Example(
    "The truck driver",
    "Each day you drive one road and earn the profit on it. Pick a road out of every town, for the "
    "best profit a day in the long run.",
    _truck,
    discount=0.8,
    puzzle="Ash",
    moral="Only the cycle that you end up on counts, so it pays to take a poor road to reach it.",
)

EXAMPLES = {
    "truck": _RELIABLE,
    "unreliable": replace(
        _RELIABLE,
        title="The unreliable truck",
        story="The same roads, but each day the truck may break down for good. The discount is its "
        "chance of lasting another day.",
        objective="discounted",
        moral="With a short life ahead, money now can beat the shortest way to the best cycle.",
    ),
    "forest": Example(
        "The forest (an MDP)",
        "Cut the forest and sell the wood, or wait for it to grow. While you wait, one year in ten "
        "it burns down.",
        _forest,
        "discounted",
        puzzle="grown",
        moral="Patience wins here. Lower the discount to see when it stops paying.",
    ),
    "winkler": Example(
        "Winkler’s board (an MDP)",
        "The chip game as one model: the path 0 to 5, with the target at 3. State 2,5 has chip A "
        "on 2 and chip B on 5. Every move costs 1. Reach a star cheaply.",
        _winkler,
        "total",
        puzzle=(2, 5),
        moral="Policy iteration knows nothing of grades, yet it has found the Gittins strategy: "
        "always move a chip of lowest grade.",
    ),
    "mean-payoff": Example(
        "A mean-payoff game",
        "You are MAX and steer in the round towns. In the square ones min steers, and always "
        "finds the best reply. You want the payoff a step high.",
        _toll_war,
        puzzle="Ash",
        moral="Now neither side can do better alone, so these are the values of the game.",
    ),
    "stochastic": Example(
        "A stochastic payoff game",
        "A rally with two and a half players: you (MAX) in the round states, min in the square "
        "ones, and chance at the dots.",
        _rally,
        "discounted",
        puzzle="net",
        moral="The same few lines solve it: evaluate against the best reply, then switch.",
    ),
    "parity": Example(
        "A parity game",
        "You are Even and steer at the round vertices; Odd steers at the square ones. You win if "
        "the highest priority that keeps coming round is even.",
        _parity,
        puzzle="Bay",
        moral="Each vertex now shows who wins from it against any play.",
    ),
    "melekopoglou-condon": Example(
        "Melekopoglou–Condon (slow)",
        "Minimise the chance of passing through ONE. You steer in the square states, and the "
        "grey ones toss a coin.",
        _ladder,
        "total",
        moral="One switch would have done. Restart, and run the lowest-numbered rule.",
        sizes=(1, 3, 6),
    ),
    "friedmann": Example(
        "Friedmann’s counter (slow)",
        "A parity game built to make “switch all” count in binary: each extra bit doubles its "
        "rounds. Odd wins whatever you do; all you can improve is the way to q.",
        lambda n: (families.friedmann_counter(n), {}),
        sizes=(1, 1, 3),
    ),
}
