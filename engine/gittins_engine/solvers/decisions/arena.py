"""Evaluating a policy, whatever the game.

A policy is one action for each state. One player improves theirs: MAX, or min if only min has
choices. The policy is judged against the opponent's best reply, which is itself found by policy
iteration. An action's score comes in levels, compared like words in a dictionary: the average
objective, say, looks at the gain and on a tie at the bias. A switch improves if its action
scores strictly better than the one in use. Ties must not count, or the iteration could cycle.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import sign_of_player
from gittins_engine.chains.numbers import Flags, Floats, Indices, Numbers
from gittins_engine.errors import InputError

SETBACKS = 25
"""Rounds that may leave the values worse before rounding is blamed."""


class ScoreLevel(NamedTuple):
    values: Numbers
    """Of each state, under the policy."""
    scores: Numbers
    """Of each action, if it is taken once and the policy followed afterwards."""
    margins: Floats | None = None
    """How far rounding may have moved each score from that of the action in use; None if exact."""


class Switches(NamedTuple):
    """Improving actions in ascending order, the level at which each wins, and by how much."""

    actions: Indices
    levels: Indices
    profits: Numbers
    best: Indices
    """The places, in those arrays, of each improvable state's best action."""


@dataclass(frozen=True, eq=False)
class Evaluation:
    policy: Indices
    """The player's actions, and the opponent's best reply to them."""
    levels: Sequence[ScoreLevel]
    switches: Switches

    @property
    def optimal(self) -> bool:
        return not len(self.switches.actions)


class Arena(ABC):
    """States with actions, and a way to score them. Subclasses say what the objective is."""

    depth = 1
    """How many levels the player compares. The opponent compares all that there are."""
    precision = 0
    """Goes up whenever the arena judges switches more finely."""

    def __init__(self, first: Indices, minimises: Flags) -> None:
        self.first, counts = first, np.diff(first)
        self.owners = np.repeat(np.arange(len(counts)), counts)
        chooses = counts > 1
        self.sign = sign_of_player(first, minimises)
        """1 if the player is MAX, and -1 if min."""
        self.movers: Flags = chooses & (minimises == (self.sign < 0))
        self.opponents: Flags = chooses & ~self.movers

    @abstractmethod
    def score_levels(self, policy: Indices) -> list[ScoreLevel]:
        """The levels when both sides follow `policy`."""

    def start(self) -> Indices:
        """The policy to begin with, unless told otherwise: each state's first action."""
        return self.first[:-1].copy()

    def evaluate(self, policy: Indices) -> Evaluation:
        """The player's part of `policy` against the best reply, sought from the opponent's part."""
        if policy.shape != self.movers.shape or not (
            ((self.first[:-1] <= policy) & (policy < self.first[1:])).all()
        ):
            raise InputError("A policy must give each state one of its own actions.")
        stalls = StallDetector(self, -self.sign)
        levels = self.score_levels(policy)
        while self.opponents.any():
            replies = self._switches(policy, levels, self.opponents, -self.sign)
            if not len(replies.actions):
                break
            stalls.see(policy, levels)
            policy = self.switched(policy, replies.actions[replies.best])
            levels = self.score_levels(policy)
        levels = levels[: self.depth]
        return Evaluation(policy, levels, self._switches(policy, levels, self.movers, self.sign))

    def evaluate_finely(self, policy: Indices) -> Evaluation:
        """`evaluate`, in finer numbers if that helps, for a policy that someone will look at."""
        return self.evaluate(policy)

    def switched(self, policy: Indices, actions: Indices) -> Indices:
        changed = policy.copy()
        changed[self.owners[actions]] = actions
        return changed

    def raise_precision(self) -> None:  # noqa: B027
        """Told that the iteration is getting nowhere, which only rounding can cause."""

    def _switches(
        self, policy: Indices, levels: Sequence[ScoreLevel], states: Flags, sign: int
    ) -> Switches:
        undecided = states[self.owners]
        undecided[policy] = False
        tied = np.flatnonzero(undecided)
        found = []
        for depth, (_, scores, margins) in enumerate(levels):
            profits = sign * (scores[tied] - scores[policy[self.owners[tied]]])
            slack = 0 if margins is None else margins[tied]
            better = profits > slack
            found.append((tied[better], np.full(better.sum(), depth), profits[better]))
            tied = tied[abs(profits) <= slack]
        actions, depths, profits = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(actions, kind="stable")
        actions = actions[order]
        return Switches(actions, depths[order], profits[order], self._best(actions, levels, sign))

    def _best(self, actions: Indices, levels: Sequence[ScoreLevel], sign: int) -> Indices:
        """The place of each state's best among `actions`; the first, on a tie."""
        places = np.arange(len(actions))
        starts = _run_starts(self.owners[actions])
        for _, scores, margins in levels:
            if len(starts) == len(places):
                break
            own = sign * scores[actions[places]]
            tops = np.repeat(np.maximum.reduceat(own, starts), np.diff(starts, append=len(own)))
            places = places[tops - own <= (0 if margins is None else margins[actions[places]])]
            starts = _run_starts(self.owners[actions[places]])
        return places[starts]


class StallDetector:
    """Looks over one side's rounds for signs that rounding is passing for profit."""

    def __init__(self, arena: Arena, sign: int) -> None:
        self.arena, self.sign = arena, sign
        self.last: Sequence[ScoreLevel] = ()
        self._restart()

    def see(self, policy: Indices, levels: Sequence[ScoreLevel]) -> None:
        if all(level.margins is None for level in levels):
            return
        if self.precision != self.arena.precision:
            self._restart()
        # A wide circle takes too long to close, so rounds that bring nothing are counted too.
        progress = self.sign * compared(levels, self.last) if self.last else 1
        self.setbacks += progress < 0
        self.idle += progress == 0
        key, self.last = hash(policy.tobytes()), levels
        if key in self.seen or self.setbacks > SETBACKS or self.idle > SETBACKS + len(policy):
            self.arena.raise_precision()
        self.seen.add(key)

    def _restart(self) -> None:
        self.precision, self.seen, self.setbacks, self.idle = self.arena.precision, set[int](), 0, 0
        self.last = ()


def compared(one: Sequence[ScoreLevel], other: Sequence[ScoreLevel]) -> int:
    """1, 0 or -1, as the values of `one` have a greater sum than those of `other`, or a less."""
    for ours, theirs in zip(one, other, strict=True):
        changes, noise = ours.values - theirs.values, 0
        if changes.dtype == float:
            # A state that has not changed adds no noise, however large its value.
            noises = 1e-12 * abs(ours.values)
            changed = abs(changes) > noises
            changes, noise = changes[changed], noises[changed].sum()
        if abs(total := changes.sum()) > noise:
            return 1 if total > 0 else -1
    return 0


def _run_starts(keys: Indices) -> Indices:
    changes = np.ones(len(keys), np.bool_)
    changes[1:] = keys[1:] != keys[:-1]
    return np.flatnonzero(changes)
