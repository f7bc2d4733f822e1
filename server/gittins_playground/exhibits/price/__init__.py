"""The exhibit `price`."""
