"""The exhibit `bandits`."""
