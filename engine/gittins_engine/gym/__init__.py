"""Every game as a Gymnasium environment. Importing this registers `GittinsPlayground-v0`."""

import gymnasium

from gittins_engine.gym.environment import PlaygroundEnv
from gittins_engine.play.match import MAX_MOVES

__all__ = ["PlaygroundEnv"]

gymnasium.register(
    "GittinsPlayground-v0", f"{__name__}:{PlaygroundEnv.__name__}", max_episode_steps=MAX_MOVES
)
