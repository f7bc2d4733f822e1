"""The chapter on the grades of infinite graphs."""

TITLE = "The atlas of grades"
SUMMARY = "The line, trees, the plane and space."
