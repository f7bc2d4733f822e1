"""The Gymnasium environment. Each step is priced, so that in every finished episode

return = par - mistakes + luck
"""

import json
import operator
from typing import Any, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from gittins_engine.errors import InputError
from gittins_engine.games.chip_rules import ChipsOnChains
from gittins_engine.games.protocol import Action, Game
from gittins_engine.gym.boards import ChipsWithoutBoard, GivenBoard, chosen
from gittins_engine.gym.priced_game import PricedGame

Observation: TypeAlias = NDArray[np.int64]
Info: TypeAlias = dict[str, Any]

LARGEST_COUNT = 2**31 - 1


class PlaygroundEnv(gymnasium.Env[Observation, Any]):
    """`game` on `board`: a built-in board's name, or a board, its JSON or its file.

    With no board, `game` may be chips on any chains, as (chain, state) pairs.
    In a game for two the agent takes `side`, by default whichever moves first.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str | ChipsOnChains | None = None,
        board: GivenBoard = None,
        side: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._priced = PricedGame(chosen(game, board), side)
        self._at = self._priced.start
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(self.actions))
        sizes = self._priced.encoding.sizes
        self.observation_space = (
            spaces.MultiDiscrete(list(sizes))
            if sizes
            else spaces.Box(0, LARGEST_COUNT, self._at.observation.shape, np.int64)
        )

    @property
    def game(self) -> Game[Any] | ChipsWithoutBoard:
        return self._priced.game

    @property
    def state(self) -> Any:
        """The position, as a strategy is handed it."""
        return self._at.state

    @property
    def actions(self) -> tuple[Action, ...]:
        """The name of each action, by number."""
        return tuple(self._priced.encoding.actions)

    def observe(self, state: Any) -> Observation:
        """What the agent would see in a position. With this, `evaluate` can judge its policy."""
        return np.array(self._priced.encoding.numbers(state), np.int64)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now."""
        return self._at.mask.astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._at = at = self._priced.reply(self._priced.start, self.np_random.random)[0]
        return at.observation.copy(), {"par": at.par, "action_mask": at.mask.copy()}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        before, flip = self._at, self.np_random.random
        if not before.mover:
            raise ResetNeeded("This episode is over. Call reset() to begin another.")
        move = before.moves[_number(action, len(before.moves))]
        at, reward = self._priced.play(before, move.action, flip)
        at, more = self._priced.reply(at, flip)
        self._at, reward = at, reward + more
        info = {
            "mistake": move.mistake,
            "luck": reward + at.par - (before.par - move.mistake),
            "par": at.par,
            "illegal": move.illegal,
            "action_mask": at.mask.copy(),
        }
        return at.observation.copy(), reward, not at.mover, False, info

    def render(self) -> Any:
        """In the mode "ansi", the position as JSON."""
        return json.dumps(self.game.position(self.state)) if self.render_mode == "ansi" else None


def _number(action: SupportsIndex, count: int) -> int:
    try:
        if 0 <= (number := operator.index(action)) < count:
            return number
    except TypeError:
        pass
    raise InputError(f"An action is a whole number from 0 to {count - 1}, not {action!r:.40}.")
