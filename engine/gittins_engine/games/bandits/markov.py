"""Markov arms: each is a known chain, which pays its state's reward and steps when it is pulled."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from gittins_engine.chains import Chain
from gittins_engine.games.bandits.casino import Discount, Floor, Reward, whole
from gittins_engine.games.bandits.game import BanditGame, arm_chain
from gittins_engine.games.board import Board, Data
from gittins_engine.games.chip_board import Amount, exactly
from gittins_engine.games.protocol import Json, Outcome
from gittins_engine.solvers.bandits import gittins_indices

MAX_ARMS = 5
MAX_STATES = 12

Name = Annotated[str, Field(min_length=1, max_length=24)]


class ArmState(Data):
    name: Name
    reward: Reward
    next: dict[Name, Amount] = Field(default_factory=dict, max_length=MAX_STATES)
    """The chance of each following state. With none given, the arm stays here."""


class Arm(Data):
    """An arm starts in its first state."""

    name: Name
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

    def matrix(self) -> list[list[float]]:
        rows = [state.next or {state.name: 1} for state in self.states]
        weights = [[exactly(row.get(to.name, 0)) for to in self.states] for row in rows]
        return [[float(weight / sum(row)) for weight in row] for row in weights]


class ArmsBoard(Board):
    game: Literal["arms"] = "arms"
    discount: Discount = 0.9
    arms: Annotated[tuple[Arm, ...], Field(min_length=2, max_length=MAX_ARMS)]

    def build(self) -> "ArmsGame":
        return ArmsGame(self)


class ArmsGame(BanditGame[int]):
    """An arm's place is the number of its state."""

    prospect = "may lead to better"

    def __init__(self, board: ArmsBoard) -> None:
        drawing = board.model_dump(include={"discount", "arms"})
        super().__init__([0] * len(board.arms), board.discount, drawing)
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

    def place(self, arm: int, shown: object) -> int:
        return whole(shown, below=len(self._steps[arm]))

    def overlays(self, state: Floor[int]) -> Json:
        return {"index": self._indices}
