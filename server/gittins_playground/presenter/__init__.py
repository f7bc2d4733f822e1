"""Demonstrations for a hall: a page, and the one event behind it."""
