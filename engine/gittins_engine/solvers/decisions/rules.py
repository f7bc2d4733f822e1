"""Policy iteration: evaluate, make some improving switches, and repeat until there are none.

Any choice of improving switches makes no state worse and some state better, so every rule
arrives at an optimal policy. They differ in how many rounds that takes.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np

from gittins_engine.chains.numbers import Indices
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.solvers.checks import MAX_SEED, check_whole
from gittins_engine.solvers.decisions.arena import Arena, Evaluation, StallDetector, compared

MAX_SUBSET_SWITCHES = 10


class Chooser:
    """The rules. Each picks from `offered`, the best action of every improvable state."""

    def __init__(self, arena: Arena, seed: int) -> None:
        self.arena, self.random = arena, np.random.default_rng(seed)
        self.held = self.random.permutation(np.flatnonzero(arena.movers))

    def lowest(self, now: Evaluation, offered: Indices) -> Indices:
        return offered[:1]

    def most_profitable(self, now: Evaluation, offered: Indices) -> Indices:
        _, levels, profits, best = now.switches
        weightiest = np.flatnonzero(levels[best] == levels[best].min())
        return offered[[weightiest[profits[best[weightiest]].argmax()]]]

    def random_edge(self, now: Evaluation, offered: Indices) -> Indices:
        return offered[[self.random.integers(len(offered))]]

    def random_facet(self, now: Evaluation, offered: Indices) -> Indices:
        """The recursion, unrolled: `held` is its stack of fixed states, the innermost first.

        Calls return until one finds that its state improves. It switches that state, and solves
        the states inside it afresh, in a new random order.
        """
        states = self.arena.owners[offered]
        innermost = int(np.isin(self.held, states).argmax())
        self.random.shuffle(self.held[:innermost])
        return offered[np.flatnonzero(states == self.held[innermost])]

    def every(self, now: Evaluation, offered: Indices) -> Indices:
        return offered

    def half(self, now: Evaluation, offered: Indices) -> Indices:
        """Coins are tossed again if they pick nothing."""
        while not len(picked := np.flatnonzero(self.random.random(len(offered)) < 0.5)):
            pass
        return offered[picked]

    def best_subset(self, now: Evaluation, offered: Indices) -> Indices:
        """The subset after which the values have the best sum."""
        if len(offered) > MAX_SUBSET_SWITCHES:
            raise TooLargeError(
                f"The best subset of {len(offered):,} switches would take 2^{len(offered)} "
                f"evaluations; the limit is {MAX_SUBSET_SWITCHES} switches. Choose another rule."
            )

        sizes = range(len(offered), 0, -1)
        subsets = (np.array(each) for k in sizes for each in combinations(offered, k))
        tried = (
            (each, self.arena.evaluate(self.arena.switched(now.policy, each))) for each in subsets
        )
        best, leader = next(tried)
        for subset, after in tried:
            if self.arena.sign * compared(after.levels, leader.levels) > 0:
                best, leader = subset, after
        return best


Choice: TypeAlias = Callable[[Chooser, Evaluation, Indices], Indices]


class Rule(NamedTuple):
    title: str
    about: str
    choose: Choice
    random: bool = False


RULES = {
    "lowest": Rule("Lowest-numbered", "Switch the first state that improves.", Chooser.lowest),
    "most-profitable": Rule(
        "Most profitable", "Make the one switch that promises most.", Chooser.most_profitable
    ),
    "random-edge": Rule(
        "Random Edge", "Make one improving switch, at random.", Chooser.random_edge, random=True
    ),
    "random-facet": Rule(
        "Random Facet",
        "Hold a random state fixed, solve the rest, then switch it if that improves.",
        Chooser.random_facet,
        random=True,
    ),
    "all": Rule("Switch all", "Howard’s rule: switch every state that improves.", Chooser.every),
    "random-half": Rule(
        "Random half", "Toss a coin for each improving switch.", Chooser.half, random=True
    ),
    "best-subset": Rule(
        "Best subset", "Try every subset of the switches, and keep the best.", Chooser.best_subset
    ),
}


def iterate(
    arena: Arena, rule: str = "all", start: Indices | None = None, seed: int = 0
) -> Iterator[Evaluation]:
    """The evaluation of `start`, and of the policy after each round. The last is optimal."""
    if rule not in RULES:
        raise InputError(f"There is no rule {rule!r}. The rules are {', '.join(RULES)}.")
    check_whole("seed", seed, 0, MAX_SEED)
    chooser, stalls = Chooser(arena, seed), StallDetector(arena, arena.sign)
    now = arena.evaluate(arena.start() if start is None else np.asarray(start))
    yield now
    while not now.optimal:
        chosen = RULES[rule].choose(chooser, now, now.switches.actions[now.switches.best])
        stalls.see(now.policy, now.levels)
        now = arena.evaluate(arena.switched(now.policy, chosen))
        yield now
