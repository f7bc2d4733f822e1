"""Golf with two balls: the chip game on a chain of lies, compiled from the drawing of a hole."""

from gittins_engine.games.golf.board import GolfBoard
from gittins_engine.games.golf.game import GolfGame

__all__ = ["GolfBoard", "GolfGame"]
