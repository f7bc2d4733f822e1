"""The exhibit `projects`."""
