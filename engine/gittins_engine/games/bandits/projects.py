"""Projects: a bandit with one more choice. The first pull of A also picks its way, Up or Down.

A's charges now depend on the strategy, and no index rule is optimal. So this game is solved on its
joint states, backward and in fractions. The last of a list of rewards repeats for ever; a pull that
changes nothing is either best for ever or a waste.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from gittins_engine.chains.numbers import as_fraction
from gittins_engine.games.bandits.discounted import (
    BanditState,
    Discount,
    DiscountedGame,
    Reward,
    whole,
)
from gittins_engine.games.board import Board, Traits
from gittins_engine.games.protocol import (
    Action,
    Direction,
    Directions,
    Encoding,
    Json,
    Outcome,
    Values,
)
from gittins_engine.games.wording import apart, money
from gittins_engine.solvers.bandits import gittins_indices

MAX_REWARDS = 4
UNDECIDED = -1

Rewards = Annotated[tuple[Reward, ...], Field(min_length=1, max_length=MAX_REWARDS)]


class ProjectBoard(Board):
    traits = Traits(title="Projects", in_menu=True, summary="Bandits for which no index works")

    game: Literal["projects"] = "projects"
    discount: Discount = 0.9
    up: Rewards
    down: Rewards
    others: Annotated[tuple[Rewards, ...], Field(min_length=1, max_length=2)]
    """The rewards of B and, if it is there, of C."""

    def build(self) -> "ProjectGame":
        return ProjectGame(self)

    def charges(self) -> dict[Action, list[float]]:
        """A's prevailing charges along each way; the last repeats for ever.

        Before it has chosen, A's fair charge is that of its better way.
        """
        fair = {}
        for way, rewards in {"Up": self.up, "Down": self.down}.items():
            steps = np.eye(len(rewards), k=1)
            steps[-1, -1] = 1
            fair[way] = gittins_indices(steps, rewards, self.discount).tolist()
        first = max(indices[0] for indices in fair.values())
        return {
            way: list(accumulate([first, *indices[1:], indices[-1]], min))
            for way, indices in fair.items()
        }


class ProjectGame(DiscountedGame[int]):
    """A project's place is the number of its next reward. A's are those of Up, then of Down."""

    directions: ClassVar[Directions] = {"reward": Direction.HIGHEST}

    def __init__(self, board: ProjectBoard) -> None:
        drawing = board.model_dump(include={"discount", "up", "down", "others"})
        super().__init__([UNDECIDED] + [0] * len(board.others), board.discount, drawing)
        self._rewards = [board.up + board.down, *board.others]
        self._ways = {"Up": 0, "Down": len(board.up)}
        self._exact_discount = as_fraction(board.discount)
        self.worths = cache(self._worths)

    def actions(self, state: BanditState[int]) -> Sequence[Action]:
        letters = super().actions(state)
        return (*self._ways, *letters[1:]) if letters and state.at[0] == UNDECIDED else letters

    def pull(self, state: BanditState[int], action: Action) -> tuple[int, Sequence[Outcome[int]]]:
        arm = 0 if action in self._ways else self.letters.index(action)
        place, rewards = self._ways.get(action, state.at[arm]), self._rewards[arm]
        last = place + 1 == len(rewards) or (arm == 0 and place + 1 == self._ways["Down"])
        return arm, [Outcome("paid", 1.0, rewards[place], place if last else place + 1)]

    def after(self, state: BanditState[int], action: Action) -> BanditState[int]:
        """Where `action` leads while the casino stays open."""
        return self.outcomes(state, action)[0].state

    def plan(self, state: BanditState[int], first: Action) -> list[tuple[Action, float]]:
        """`first` and the best actions after it, with rewards. The last repeats for ever."""
        plan, action = [(first, self.reward(state, first))], first
        while True:
            state = self.after(state, action)
            action = self.values(state).best[0]
            step = action, self.reward(state, action)
            if self.after(state, action) == state:
                return plan if step == plan[-1] else [*plan, step]
            plan.append(step)

    def first_of_a_and_b(self, state: BanditState[int]) -> set[Action]:
        """The moves of A or B that come before any other of theirs in some best plan."""
        best = set(self.values(state).best)
        if "C" in best and (after := self.after(state, "C")) != state:
            best |= self.first_of_a_and_b(after)
        return best - {"C"}

    def values(self, state: BanditState[int]) -> Values:
        worths = self.worths(state)
        par = max(worths.values(), default=0)
        expected = {action: float(worth) for action, worth in worths.items()}
        return Values(float(par), expected, tuple(a for a in worths if worths[a] == par))

    def facts(self, state: BanditState[int], action: Action) -> Mapping[str, float]:
        return {"reward": self.reward(state, action)}

    def explain(self, state: BanditState[int], action: Action) -> str:
        values = self.values(state)
        right = action if action in values.best else values.best[0]
        *opening, last = [self._named(each) for each, _ in self.plan(state, right)]
        plan = ", then ".join([*opening, f"{last} for ever"])
        if action == right:
            return f"The best plan is {plan}, worth {money(values.par)}."
        best, own = apart(values.par, values.expected[action], money)
        return (
            f"The best plan is {plan}, worth {best}. "
            f"Nothing that begins with {self._named(action)} is worth more than {own}."
        )

    def place(self, arm: int, shown: object) -> int:
        if arm == 0 and shown == UNDECIDED:
            return UNDECIDED
        return whole(shown, below=len(self._rewards[arm]))

    def encoding(self) -> Encoding[BanditState[int]]:
        first, *others = map(len, self._rewards)
        return Encoding(
            (*self.letters, *self._ways),
            (first + 1, *others, 2),
            lambda state: (state.at[0] - UNDECIDED, *state.at[1:], state.closed),
        )

    def overlays(self, state: BanditState[int]) -> Json:
        return {}

    def _named(self, action: Action) -> str:
        return f"A {action}" if action in self._ways else action

    def _worths(self, state: BanditState[int]) -> Mapping[Action, Fraction]:
        """The exact value of each action."""
        discount = self._exact_discount
        paid = {action: as_fraction(self.reward(state, action)) for action in self.actions(state)}
        onward = {
            action: reward + discount * max(self.worths(after).values())
            for action, reward in paid.items()
            if (after := self.after(state, action)) != state
        }
        for_ever = [reward / (1 - discount) for a, reward in paid.items() if a not in onward]
        par = max([*onward.values(), *for_ever], default=Fraction(0))
        return {a: onward.get(a, reward + discount * par) for a, reward in paid.items()}
