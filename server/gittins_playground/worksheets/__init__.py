"""Exercises on paper, in several versions, with a separate key."""
