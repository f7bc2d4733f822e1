"""The exhibit `grades`."""
