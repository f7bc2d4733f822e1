"""Assignments: lessons taken alone, on numbers of each student's own, for marks."""
