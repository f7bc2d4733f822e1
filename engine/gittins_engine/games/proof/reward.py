"""One chip, and a choice at every turn between paying for a step and giving up.

In the reward game a prize r waits at the target. The game is worth E[max(r - R, 0)], so the grade
is the prize at which it breaks even. The teaser raises the prize to each higher grade visited,
which keeps it fair. The walk with free restarts costs E[min(g, R)], where g is the grade of home.
"""

import math
from collections.abc import Mapping
from random import Random
from typing import ClassVar

import numpy as np

from gittins_engine.chains.numbers import Floats
from gittins_engine.errors import InputError
from gittins_engine.games.chips import ChipGame
from gittins_engine.games.proof.game import ProofGame, ProofState, RuleOfThumb
from gittins_engine.games.protocol import Action, Direction, Directions, Json, Side
from gittins_engine.games.wording import apart, money
from gittins_engine.solvers.grading import is_tied

STEP, QUIT, RESTART = "A", "quit", "restart"
USUAL_PRIZE = 1.3
"""The usual prize, in hitting times: enough to make the first step worth taking."""


def lone_chip(chip_game: ChipGame) -> str:
    """The vertex of the board's first chip that is sure to reach a target."""
    return next(
        vertex for vertex in chip_game.start if math.isfinite(chip_game.hitting_time[vertex])
    )


def profit(prize: float, levels: Floats) -> Floats:
    """max(prize - R, 0) for each level of R. An infinite prize is a trapped chip's."""
    return np.maximum((prize if math.isfinite(prize) else 0.0) - levels, 0.0)


def raised(prize: float, grade: float) -> float:
    """A teaser's prize after a visit to a vertex of this grade."""
    return prize if is_tied(grade, prize) else grade


def _step_or(way_out: Action, grade: float, limit: float) -> tuple[Action, ...]:
    """Step while the grade is below `limit`, leave when it is above, and do either on it."""
    if math.isinf(grade) or not is_tied(grade, limit):
        return (way_out,)
    return (STEP, way_out) if is_tied(limit, grade) else (STEP,)


class RewardGame(ProofGame):
    free_moves = (QUIT,)
    directions: ClassVar[Directions] = {"grade": None, "prize": None}
    """Stepping and quitting have the same figures, so neither can tell them apart."""

    def __init__(self, chip_game: ChipGame, prize: float | None = None) -> None:
        vertex = lone_chip(chip_game)
        self._offer = (
            math.ceil(USUAL_PRIZE * chip_game.hitting_time[vertex]) if prize is None else prize
        )
        super().__init__(chip_game, (vertex,))

    def restore(self, position: Json) -> ProofState:
        return self._with_prizes(position, self._offer)

    def ways_out(self, state: ProofState) -> Mapping[Action, ProofState]:
        return {QUIT: state._replace(quit=True)}

    def gains(self, state: ProofState, chip: int) -> Floats:
        return profit(state.prizes[chip], self.highest_grade.levels)

    def best(self, state: ProofState) -> tuple[Action, ...]:
        return _step_or(QUIT, self.grade[state.chips[0]], state.prizes[0])

    def profit_curve(self, vertex: str) -> list[tuple[float, float]]:
        """(prize, expected profit) for stepping from `vertex` and then playing perfectly.

        The profit is linear between these prizes, the last of which is twice the highest grade.
        """
        levels = self.highest_grade.levels[:-1]
        prizes = np.append(levels, 2 * levels[-1])
        slopes = self.highest_grade.of(self._vertex(vertex))[1][:-1].cumsum()
        profits = np.append(0.0, (slopes * np.diff(prizes)).cumsum()) - self._cost(vertex)
        return list(zip(prizes.tolist(), profits.tolist(), strict=True))

    def explain(self, state: ProofState, action: Action) -> str:
        grade, prize, best = self.grade[state.chips[0]], state.prizes[0], self.best(state)
        if math.isinf(grade):
            return "The chip is trapped. No prize can be won, so quit."
        if len(best) > 1:
            return f"The {money(prize)} prize equals the grade: a fair bet, so either is right."
        offer, fair = apart(prize, grade, money)
        verdict = "you are ahead, so play on" if STEP in best else "a step loses money, so quit"
        return f"The prize is {offer} and this spot breaks even at {fair}: {verdict}."

    def rules_of_thumb(self) -> Mapping[str, RuleOfThumb]:
        hitting_time = self.chip_game.hitting_time

        def never_quit(state: ProofState, dice: Random) -> Action:
            """Plays on to the target, unless the chip is trapped."""
            return STEP if math.isfinite(self.grade[state.chips[0]]) else QUIT

        def by_hitting_time(state: ProofState, dice: Random) -> Action:
            """Plays on only while the prize would pay for the whole walk."""
            return _step_or(QUIT, hitting_time[state.chips[0]], state.prizes[0])[0]

        def one_step(state: ProofState, dice: Random) -> Action:
            """Takes a step, and quits as soon as the chip is off its first vertex."""
            return STEP if state.chips == self.start.chips else QUIT

        return {"Never quit": never_quit, "By hitting time": by_hitting_time, "One step": one_step}


class Teaser(RewardGame):
    def __init__(self, chip_game: ChipGame) -> None:
        super().__init__(chip_game, prize=0.0)

    def prize_on(self, vertex: str, prize: float) -> float:
        return raised(prize, self.grade[vertex])


class RestartGame(ProofGame):
    """There is no prize: the score is the cost of the steps."""

    side = Side.MIN
    free_moves = (RESTART,)
    directions: ClassVar[Directions] = {"grade": Direction.LOWEST}

    def __init__(self, chip_game: ChipGame) -> None:
        super().__init__(chip_game, (lone_chip(chip_game),))

    def restore(self, position: Json) -> ProofState:
        [vertex] = map(self._vertex, self._each_chip(position, "chips"))
        home = self._vertex(position.get("home", vertex))
        if not 0 < self.grade[home] < math.inf:
            raise InputError(f"Home must be a vertex that leads to a target, and {home!r} is not.")
        return ProofState((vertex,), (0.0,), home=home)

    def position(self, state: ProofState) -> Json:
        return {"chips": state.chips, "home": state.home}

    def ways_out(self, state: ProofState) -> Mapping[Action, ProofState]:
        home = (str(state.home),)
        return {} if state.chips == home else {RESTART: state._replace(chips=home)}

    def gains(self, state: ProofState, chip: int) -> Floats:
        return -np.minimum(self._home_grade(state), self.highest_grade.levels)

    def best(self, state: ProofState) -> tuple[Action, ...]:
        if not self.ways_out(state):
            return (STEP,)
        return _step_or(RESTART, self.grade[state.chips[0]], self._home_grade(state))

    def facts(self, state: ProofState, action: Action) -> Mapping[str, float]:
        return {"grade": self.grade[state.chips[0]] if action == STEP else self._home_grade(state)}

    def explain(self, state: ProofState, action: Action) -> str:
        if not self.ways_out(state):
            return "The chip is at home, so there is nothing to do but step."
        best = self.best(state)
        if len(best) > 1:
            return "This spot has the same grade as home, so either move is right."
        here, home = apart(self.grade[state.chips[0]], self._home_grade(state))
        verdict = "this is the better place, so step" if STEP in best else "jump back"
        return f"The grade is {here} here and {home} at home: {verdict}."

    def rules_of_thumb(self) -> Mapping[str, RuleOfThumb]:
        def unless_worse(figure: Mapping[str, float], state: ProofState) -> Action:
            here, home = figure[state.chips[0]], figure[str(state.home)]
            return _step_or(RESTART, here, home)[0] if self.ways_out(state) else STEP

        def never(state: ProofState, dice: Random) -> Action:
            """Walks on to the target, unless the chip is trapped."""
            return STEP if math.isfinite(self.grade[state.chips[0]]) else RESTART

        def when_farther(state: ProofState, dice: Random) -> Action:
            """Jumps back from any vertex that is farther from the target than home."""
            return unless_worse(self.chip_game.distance, state)

        def by_hitting_time(state: ProofState, dice: Random) -> Action:
            """Jumps back from any vertex with a higher hitting time than home's."""
            return unless_worse(self.chip_game.hitting_time, state)

        return {
            "Never restart": never,
            "When farther": when_farther,
            "By hitting time": by_hitting_time,
        }

    def _home_grade(self, state: ProofState) -> float:
        return self.grade[str(state.home)]
