"""The simulation's jobs."""
