"""The chapter on the algorithm that grades a chain."""

TITLE = "Computing grades"
SUMMARY = "Grow the graded set, one spot at a time."
