"""Markov arms: each is a known chain, which pays its state's reward and steps when it is pulled.

They are priced as a chip game. Let each pull cost a chip `ceiling` - reward, for any ceiling above
every reward, and let the casino's closing be its target. There are 1 / (1 - discount) pulls on
average, whatever is played, so a bandit's value is ceiling / (1 - discount) - par, and mistakes
cost the same in both games.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from gittins_engine.chains import Chain
from gittins_engine.chains.numbers import Floats, Indices
from gittins_engine.games.bandits.arm_working import ExactArm, arm_working
from gittins_engine.games.bandits.discounted import BanditState, Discount, Reward, whole
from gittins_engine.games.bandits.game import BanditGame
from gittins_engine.games.board import Board, Data, Traits
from gittins_engine.games.chip_board import Amount, exactly
from gittins_engine.games.protocol import Action, Encoding, Json, Outcome
from gittins_engine.games.working import Line
from gittins_engine.solvers.bandits import gittins_indices
from gittins_engine.solvers.par import advise

MAX_ARMS = 5
MAX_STATES = 12
LONG_DISCOUNT = 0.97
"""Above this, the match that a review replays often has over a hundred pulls."""

ArmName = Annotated[str, Field(min_length=1, max_length=24)]


class ArmState(Data):
    name: ArmName
    reward: Reward
    next: dict[ArmName, Amount] = Field(default_factory=dict, max_length=MAX_STATES)
    """The chance of each following state. With none given, the arm stays here."""


class Arm(Data):
    """An arm starts in its first state."""

    name: ArmName
    states: Annotated[tuple[ArmState, ...], Field(min_length=1, max_length=MAX_STATES)]

    @model_validator(mode="after")
    def _is_a_chain(self) -> Self:
        names = [state.name for state in self.states]
        for state in self.states:
            if names.count(state.name) > 1:
                raise ValueError(f"Two states of {self.name!r} are called {state.name!r}.")
            if unknown := [name for name in state.next if name not in names]:
                raise ValueError(f"{self.name!r} has no state called {unknown[0]!r}.")
            total = float(sum(map(exactly, state.next.values())))
            if state.next and not math.isclose(total, 1, abs_tol=1e-6):
                raise ValueError(f"The chances after {state.name!r} add up to {total:g}, not 1.")
        return self

    def chances(self) -> list[list[Fraction]]:
        rows = [state.next or {state.name: 1} for state in self.states]
        weights = [[exactly(row.get(to.name, 0)) for to in self.states] for row in rows]
        return [[weight / sum(row) for weight in row] for row in weights]

    def matrix(self) -> list[list[float]]:
        return [[float(chance) for chance in row] for row in self.chances()]

    def in_fractions(self, letter: Action, at: int) -> ExactArm:
        names = [f"{letter} {state.name}" for state in self.states]
        rewards = (exactly(state.reward) for state in self.states)
        rows = ({to: p for to, p in zip(names, row, strict=True) if p} for row in self.chances())
        by_name = dict(zip(names, rewards, strict=True)), dict(zip(names, rows, strict=True))
        return ExactArm(letter, *by_name, names[at])


class ArmsBoard(Board):
    traits = Traits(title="Arms", in_menu=True, summary="Bandits whose odds you can see")

    game: Literal["arms"] = "arms"
    discount: Discount = 0.9
    arms: Annotated[tuple[Arm, ...], Field(min_length=2, max_length=MAX_ARMS)]

    def build(self) -> "ArmsGame":
        return ArmsGame(self)

    def slow_to_price(self, game: "ArmsGame") -> bool:
        return self.discount > LONG_DISCOUNT


def arm_chain(
    source: Indices, to: Indices, chance: Floats, costs: Floats, discount: float
) -> Chain:
    """The chain of an arm that steps from `source` to `to` with `chance`. Its target comes last."""
    from scipy.sparse import coo_array

    size = len(costs)
    rows, columns = np.append(source, np.arange(size)), np.append(to, np.full(size, size))
    chances = np.append(discount * chance, np.full(size, 1 - discount))
    matrix = coo_array((chances, (rows, columns)), shape=(size + 1, size + 1))
    return Chain.from_matrix(matrix, [size], np.append(costs, 1))


class ArmsGame(BanditGame[int]):
    """An arm's place is the number of its state."""

    index_reason = "may lead to better"

    def __init__(self, board: ArmsBoard) -> None:
        drawing = board.model_dump(include={"discount", "arms"})
        super().__init__([0] * len(board.arms), board.discount, drawing)
        self._arms = board.arms
        rewards = [[state.reward for state in arm.states] for arm in board.arms]
        self.ceiling = 2 * max(abs(reward) for own in rewards for reward in own) or 1.0
        self._steps: list[list[list[Outcome[int]]]] = []
        self._indices: list[list[float]] = []
        self._chains: list[Chain] = []
        for arm, paid in zip(board.arms, rewards, strict=True):
            rows = arm.matrix()
            self._steps.append(
                [
                    [
                        Outcome(str(to), chance, reward, to)
                        for to, chance in enumerate(row)
                        if chance
                    ]
                    for row, reward in zip(rows, paid, strict=True)
                ]
            )
            self._indices.append(gittins_indices(rows, paid, self.discount).tolist())
            source, to = np.array(rows).nonzero()
            chance, costs = np.array(rows)[source, to], self.ceiling - np.array(paid)
            self._chains.append(arm_chain(source, to, chance, costs, self.discount))

    def steps(self, arm: int, place: int) -> Sequence[Outcome[int]]:
        return self._steps[arm][place]

    def index(self, arm: int, place: int) -> float:
        return self._indices[arm][place]

    def chip(self, arm: int, place: int) -> tuple[Chain, int]:
        return self._chains[arm], place

    def prices(self, at: Sequence[int]) -> tuple[float, Sequence[float]]:
        advice = advise([self.chip(arm, place) for arm, place in enumerate(at)])
        par = self.ceiling / (1 - self.discount) - advice.par
        return par, [move.mistake for move in advice.moves]

    def working(self, state: BanditState[int], action: Action, figure: str) -> Sequence[Line]:
        return self.shared_working(state, [action], figure)

    def shared_working(
        self, state: BanditState[int], actions: Sequence[Action], figure: str
    ) -> Sequence[Line]:
        numbers = {letter: self.letters.index(letter) for letter in actions}
        arms = [self._arms[n].in_fractions(letter, state.at[n]) for letter, n in numbers.items()]
        return arm_working(arms, exactly(self.discount), figure)

    def place(self, arm: int, shown: object) -> int:
        return whole(shown, below=len(self._steps[arm]))

    def encoding(self) -> Encoding[BanditState[int]]:
        sizes = (*map(len, self._steps), 2)
        return Encoding(self.letters, sizes, lambda state: (*state.at, state.closed))

    def overlays(self, state: BanditState[int]) -> Json:
        return {"index": self._indices}
