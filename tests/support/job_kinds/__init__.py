"""Kinds of job that behave, and misbehave, to order."""
