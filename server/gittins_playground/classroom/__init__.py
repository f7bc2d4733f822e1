"""Rooms: an instructor leads a class through a lesson. docs/lessons.md describes the events."""
