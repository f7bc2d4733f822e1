"""The exhibit `annealing`."""
