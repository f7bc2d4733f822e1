"""A bandit whose best move is to pull an arm of highest index."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from gittins_engine.games.bandits.discounted import BanditState, DiscountedGame, P, mean_points
from gittins_engine.games.protocol import Action, Direction, Directions, Outcome, Values
from gittins_engine.games.strategies import ArmScores, Strategy, highest
from gittins_engine.games.wording import apart, listed, money


class BanditGame(DiscountedGame[P]):
    """An action is the letter of an arm, which changes only when it is pulled."""

    directions: ClassVar[Directions] = {"index": Direction.HIGHEST, "reward": Direction.HIGHEST}
    price_error = 0.0
    """How far par, or the value of an action, may be from the truth."""
    index_reason: str
    """Why an arm's index can be above its reward."""

    @abstractmethod
    def steps(self, arm: int, place: P) -> Sequence[Outcome[P]]:
        """What a pull may pay, and where it may leave the arm."""

    @abstractmethod
    def index(self, arm: int, place: P) -> float:
        """The Gittins index, in reward per pull."""

    @abstractmethod
    def prices(self, at: Sequence[P]) -> tuple[float, Sequence[float]]:
        """Par, and what is lost by pulling each arm first."""

    def pull(self, state: BanditState[P], action: Action) -> tuple[int, Sequence[Outcome[P]]]:
        arm = self.letters.index(action)
        return arm, self.steps(arm, state.at[arm])

    def indices(self, state: BanditState[P]) -> dict[Action, float]:
        return {self.letters[arm]: self.index(arm, place) for arm, place in enumerate(state.at)}

    def values(self, state: BanditState[P]) -> Values:
        if state.closed:
            return Values(0.0, {}, ())
        par, mistakes = self.prices(state.at)
        best = highest(self.indices(state))
        expected = {
            letter: par if letter in best else par - mistake
            for letter, mistake in zip(self.letters, mistakes, strict=True)
        }
        return Values(par, expected, best)

    def best_strategy(self) -> Strategy[BanditState[P]]:
        return self.taking_highest("Gittins", "Pulls the arm with the highest index.", self.indices)

    def strategies(self) -> Sequence[Strategy[BanditState[P]]]:
        in_bulk = self.arm_scores()
        return [replace(each, arm_scores=in_bulk.get(each.name)) for each in super().strategies()]

    def arm_scores(self) -> dict[str, ArmScores]:
        """The strategies that can be played on many games at once, by name."""
        return {
            "gittins": ArmScores(lambda arm, place: [self.index(arm, place)]),
            "greedy": ArmScores(lambda arm, place: [mean_points(self.steps(arm, place))]),
            "random": ArmScores(lambda arm, place: [0.0]),
        }

    def facts(self, state: BanditState[P], action: Action) -> Mapping[str, float]:
        return {"index": self.indices(state)[action], "reward": self.reward(state, action)}

    def explain(self, state: BanditState[P], action: Action) -> str:
        indices = self.indices(state)
        best = highest(indices)
        if action in best and len(best) > 1:
            index = money(indices[action])
            return f"{listed(best)} tie for the highest index, {index}, so each is right."
        right = action if action in best else best[0]
        others = [letter for letter in self.letters if letter not in best]
        other = action if action in others else max(others, key=lambda x: self.reward(state, x))
        high, low = apart(indices[right], indices[other], money)
        verdict = f"index is {high} a pull, against {low} for {other}."
        own, rival = self.reward(state, right), self.reward(state, other)
        if rival <= own or math.isclose(rival, own):
            return f"{right}’s {verdict}"
        more, less = apart(rival, own, money)
        return (
            f"{other} pays more now ({more} against {less}), but {right} {self.index_reason}: "
            f"its {verdict}"
        )
