"""A teaser on every chip, and no quitting: the chip that arrives collects its prize.

With r the chips' prizes, the grand teaser is worth E[max of (r - R, 0)], which is 0 at the start.
The rich uncle pays for the steps, and the least expected prize to be had from him is
E[min of max(r, R)].
"""

import math
from collections.abc import Mapping
from random import Random
from typing import ClassVar

from gittins_engine.chains.numbers import Floats
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.proof.game import ProofGame, ProofState, RuleOfThumb
from gittins_engine.games.proof.reward import profit, raised
from gittins_engine.games.protocol import Action, Direction, Directions, Json, Side
from gittins_engine.games.wording import apart, listed, money
from gittins_engine.solvers.grading import TIE, is_tied


class TeaserOnEveryChip(ProofGame):
    def __init__(self, chip_game: ChipGame) -> None:
        super().__init__(chip_game, chip_game.start)

    def restore(self, position: Json) -> ProofState:
        self.chip_game.restore(position)
        return self._with_prizes(position, usual_prize=0.0)

    def prize_on(self, vertex: str, prize: float) -> float:
        return raised(prize, self.grade[vertex])

    def rules_of_thumb(self) -> Mapping[str, RuleOfThumb]:
        def lowest(figure: Mapping[str, float], state: ProofState) -> Action:
            return min(zip(map(figure.__getitem__, state.chips), self.letters, strict=True))[1]

        def gittins(state: ProofState, dice: Random) -> Action:
            """Moves the one with the lowest grade."""
            return lowest(self.grade, state)

        def hitting_time(state: ProofState, dice: Random) -> Action:
            """Moves the one that would do best alone."""
            return lowest(self.chip_game.hitting_time, state)

        def greedy(state: ProofState, dice: Random) -> Action:
            """Moves the one with the highest prize that can still be won."""
            prizes = zip(state.prizes, self.letters, strict=True)
            return max(each for each in prizes if math.isfinite(each[0]))[1]

        return {"Gittins": gittins, "Lowest hitting time": hitting_time, "Highest prize": greedy}


class GrandTeaser(TeaserOnEveryChip):
    directions: ClassVar[Directions] = {"grade": Direction.LOWEST, "prize": None}
    """A high prize comes with a high cost: only its lead over the grade counts."""

    def gains(self, state: ProofState, chip: int) -> Floats:
        return profit(state.prizes[chip], self.highest_grade.levels)

    def best(self, state: ProofState) -> tuple[Action, ...]:
        leads = self._leads(state)
        rounding = TIE * max(filter(math.isfinite, state.prizes))
        enough = max(leads.values()) - rounding
        return tuple(letter for letter, lead in leads.items() if lead >= enough)

    def explain(self, state: ProofState, action: Action) -> str:
        leads, best = self._leads(state), self.best(state)
        if action not in leads:
            return f"{action} is trapped: its prize can never be collected."
        right = action if action in best else best[0]
        if not leads[right]:
            return (
                "No chip is ahead: each prize equals its chip's grade, so any step is a fair bet."
            )
        chip = self.letters.index(right)
        prize, grade = apart(state.prizes[chip], self.grade[state.chips[chip]], money)
        how = "furthest ahead" if sum(map(bool, leads.values())) > 1 else "ahead"
        lesson = "Stay with it" if action in best else "Leaving it wastes part of that lead"
        return f"{right} is {how}, with a {prize} prize where {grade} would be fair. {lesson}."

    def _leads(self, state: ProofState) -> dict[Action, float]:
        """Prize less grade, for each chip that is not trapped."""
        grades = map(self.grade.__getitem__, state.chips)
        return {
            letter: 0.0 if is_tied(prize, grade) else prize - grade
            for letter, prize, grade in zip(self.letters, state.prizes, grades, strict=True)
            if math.isfinite(grade)
        }


class RichUncle(TeaserOnEveryChip):
    side = Side.MIN
    pays_for_steps = False
    directions: ClassVar[Directions] = {"grade": Direction.LOWEST, "prize": Direction.LOWEST}

    def gains(self, state: ProofState, chip: int) -> Floats:
        levels = self.highest_grade.levels
        # Some chip is sure to arrive, so the least prize is never above this.
        ceiling = max(levels[-2], *filter(math.isfinite, state.prizes))
        return -levels.clip(state.prizes[chip], ceiling)

    def best(self, state: ProofState) -> tuple[Action, ...]:
        """A step is free, so it is only a mistake if it may collect more than the lowest prize."""
        lowest = self._lowest(state)
        harmless = (
            letter
            for letter, vertex in zip(self.letters, state.chips, strict=True)
            if letter not in lowest and self.chip_game.distance[vertex] > 1
        )
        return (*lowest, *harmless)

    def explain(self, state: ProofState, action: Action) -> str:
        lowest, prize = self._lowest(state), state.prizes[self.letters.index(action)]
        if action in lowest:
            return f"No prize is lower than {action}'s {money(prize)}, and prizes never fall."
        if action in self.best(state):
            return f"{action} cannot arrive in one step, and your uncle pays, so no harm is done."
        high, low = apart(prize, min(state.prizes), money)
        return f"{action} may arrive and collect {high}; {listed(lowest)} might win just {low}."

    def _lowest(self, state: ProofState) -> list[Action]:
        prizes = zip(self.letters, state.prizes, strict=True)
        return [letter for letter, prize in prizes if is_tied(prize, min(state.prizes))]
