"""Lessons and their steps, apart from any way of going through them."""
