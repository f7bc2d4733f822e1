"""Races between strategies, on any board."""
