"""Pandora's boxes (Weitzman, 1979): pay to open boxes, stop at will, and keep the best prize."""

from gittins_engine.games.boxes.board import BoxBoard
from gittins_engine.games.boxes.game import BoxGame

__all__ = ["BoxBoard", "BoxGame"]
