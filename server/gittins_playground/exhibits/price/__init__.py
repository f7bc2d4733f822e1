"""The chapter on the grade as a fair prize."""

TITLE = "The price of a vertex"
SUMMARY = "Find the prize that makes playing fair."
