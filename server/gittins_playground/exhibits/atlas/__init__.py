"""The exhibit `atlas`."""
