"""The chapter on the grade as a fair prize."""

TITLE = "The price of a spot"
SUMMARY = "The grade is the prize that makes playing fair."
