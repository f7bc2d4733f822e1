"""Putting marks into the class list that a university's own gradebook exports."""
