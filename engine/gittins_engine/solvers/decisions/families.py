"""Models of any size: random games, two families that are slow to solve, and the chip game."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from string import ascii_uppercase

import numpy as np

from gittins_engine.chains import Chain, State
from gittins_engine.chains.decision_model import DecisionModel, Offer
from gittins_engine.chains.numbers import Number
from gittins_engine.chains.parity_game import EVEN, ODD, ParityGame, ParityVertex
from gittins_engine.chains.table import TransitionTable
from gittins_engine.errors import TooLargeError

MAX_JOINT_STATES = 100_000
DONE = "done"
"""The end of a joint model: some chip is on a target."""


def random_game(size: int, seed: int, players: int = 2, outcomes: int = 2) -> DecisionModel:
    """Two actions a state, each with a random reward and equally likely random `outcomes`."""
    random, count = np.random.default_rng(seed), 2 * size
    following = random.integers(size, size=count * outcomes)
    chances = np.full(len(following), 1 / outcomes)
    return DecisionModel(
        range(size),
        np.arange(0, count + 1, 2),
        np.arange(count) % 2,
        TransitionTable(np.arange(count + 1) * outcomes, following, chances),
        random.random(count),
        np.arange(size) % players == 1,
    )


def melekopoglou_condon(n: int) -> DecisionModel:
    """Minimise the total, which is the chance of reaching ONE. Switching the lowest-numbered
    state visits all 2^n policies."""

    def m(k: int) -> str:
        return f"m{k}" if k else "a0"

    def coin(heads: str, tails: str) -> dict[str, Offer[str]]:
        return {"flip": (0, {heads: Fraction(1, 2), tails: Fraction(1, 2)})}

    choices: dict[str, dict[str, Offer[str]]] = {
        m(k): {f"to {to}": (0, to) for to in (m(k - 1), f"a{k}")} for k in range(n, 0, -1)
    }
    coins = {f"a{k}": coin(f"a{k - 1}", m(k - 2)) for k in range(n, 1, -1)}
    coins |= {"a1": coin("ZERO", "ONE"), "a0": coin("ONE", m(n))}
    ends: dict[str, dict[str, Offer[str]]] = {"ONE": {"pay": (1, "ZERO")}, "ZERO": {}}
    return DecisionModel.from_actions(choices | coins | ends, minimisers=choices)


def friedmann_counter(n: int) -> ParityGame:
    """On these 10n + 5 vertices, switching all counts through n bits in 9 * 2^n - 9 rounds."""
    fs, gs = [f"f{i}" for i in range(n)], [f"g{i}" for i in range(n)]
    vertices = {
        "q": ParityVertex(1, ODD, ["q"]),
        "p": ParityVertex(12 * n + 10, ODD, ["q"]),
        "c": ParityVertex(8 * n + 4, EVEN, ["s", "r"]),
        "s": ParityVertex(8 * n + 6, EVEN, ["p", *fs]),
        "r": ParityVertex(8 * n + 8, EVEN, ["p", *gs]),
    }
    for j in range(2 * n):
        vertices[f"a{j}"] = ParityVertex(4 * n + 2 * j + 4, ODD, [f"b{j}"])
        before = f"b{j - 1}" if j else "c"
        vertices[f"b{j}"] = ParityVertex(4 * n + 2 * j + 3, EVEN, [before, "r", "s"])
    for i in range(n):
        lane = [f"a{j}" for j in range(2 * i + 2)]
        vertices[f"d{i}"] = ParityVertex(4 * i + 3, EVEN, ["s", f"e{i}", "r", *lane])
        vertices[f"e{i}"] = ParityVertex(4 * i + 4, ODD, [f"d{i}", f"h{i}"])
        vertices[f"g{i}"] = ParityVertex(4 * i + 6, EVEN, [f"f{i}", f"k{i}"])
        vertices[f"k{i}"] = ParityVertex(8 * n + 4 * i + 9, EVEN, ["p", *gs[i + 1 :]])
        vertices[f"f{i}"] = ParityVertex(8 * n + 4 * i + 11, ODD, [f"e{i}"])
        vertices[f"h{i}"] = ParityVertex(8 * n + 4 * i + 12, ODD, [f"k{i}"])
    return ParityGame(vertices)


def joint_model(chips: Sequence[tuple[Chain, State]]) -> DecisionModel:
    """The chip game as one model, whose total cost is to be minimised.

    A state is a tuple of where the chips are, and an action moves one. The Gittins index is what
    makes this model unnecessary: its size is the product of the chains'.
    """
    chains = [chain for chain, _ in chips]
    ranges = []
    for chain, start in chips:
        reached = chain.table.reachable(np.arange(len(chain)) == chain.index(start))
        ranges.append([chain.states[i] for i in np.flatnonzero(reached & ~chain.target_mask)])
    if len(chips) > len(ascii_uppercase) or math.prod(map(len, ranges)) > MAX_JOINT_STATES:
        raise TooLargeError(
            f"A joint model is limited to 26 chips and {MAX_JOINT_STATES:,} states."
        )

    def move(position: tuple[State, ...], chip: int) -> Offer[State]:
        chain, chances = chains[chip], dict[State, Number]()
        for to, chance in chain.steps(position[chip]):
            after = DONE if chain.is_target(to) else (*position[:chip], to, *position[chip + 1 :])
            chances[after] = chances.get(after, 0) + chance
        return chain.cost(position[chip]), chances

    actions: dict[State, dict[str, Offer[State]]] = {
        position: {f"move {ascii_uppercase[i]}": move(position, i) for i in range(len(chips))}
        for position in product(*ranges)
    }
    return DecisionModel.from_actions(actions | {DONE: {}}, minimisers=actions)
