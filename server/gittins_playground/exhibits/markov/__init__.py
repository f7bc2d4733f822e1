"""The exhibit `markov`."""
