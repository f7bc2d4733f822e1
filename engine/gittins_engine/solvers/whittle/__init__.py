"""Whittle indices of restless arms.

A restless arm moves by P0 and pays R0 while it rests, and by P1 and R1 when it is played. A state's
index is the charge for a play below which playing is best there, and above which resting is. The
arm is *indexable* if every state has one, so that none turns back to playing as the charge rises.

indices  checks the arm, and decides whether floats can be trusted with it
sweep    raises the charge, resting the states one by one, and sees whether any turns back
linear   the two solves that the sweep needs
"""

from gittins_engine.solvers.whittle.indices import whittle_indices

__all__ = ["whittle_indices"]
