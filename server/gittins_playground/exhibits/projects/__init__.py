"""The chapter on projects that have no index."""

TITLE = "Where it breaks"
SUMMARY = "One more choice, and no index can exist."
