"""The exhibit `teaser`."""
