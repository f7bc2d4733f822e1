"""The exhibit `tour`."""
